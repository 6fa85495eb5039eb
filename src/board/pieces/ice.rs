//! A frozen star joins no group until a pop beside it thaws it.

use super::{CueKind, Piece, PieceGoal, Rule, Trigger, touch};
use crate::board::Aim;

pub const RULE: Rule = Rule {
    code: 17,
    symbol: b'a',
    holds_star: true,
    trigger: Trigger::Touch,
    blast: None,
    survives_blasts: false,
    goal: Some(PieceGoal {
        aim: Aim::Ice,
        cost: |board| touch::cost(board, Piece::Ice),
        progress: |board, group| touch::contacts(board, group, Piece::Ice),
    }),
    worth: 0,
    wait_ms: 0.0,
    cue: CueKind::Act,
};
