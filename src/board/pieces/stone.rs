//! A stone breaks when a pop touches it.

use super::{CueKind, Piece, PieceGoal, Rule, Trigger, touch};
use crate::board::Aim;

pub const RULE: Rule = Rule {
    code: 8,
    symbol: b'#',
    holds_star: false,
    trigger: Trigger::Touch,
    blast: None,
    survives_blasts: false,
    goal: Some(PieceGoal {
        aim: Aim::Stones,
        cost: |board| touch::cost(board, Piece::Stone),
        progress: |board, group| touch::contacts(board, group, Piece::Stone),
    }),
    worth: 0,
    wait_ms: 0.0,
    cue: CueKind::Break,
};
