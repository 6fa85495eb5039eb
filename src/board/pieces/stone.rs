//! A stone breaks when a pop touches it.

use super::{CueKind, Piece, PieceGoal, Rule, Trigger};
use crate::board::{Aim, Board, Cell};

pub const RULE: Rule = Rule {
    code: 8,
    symbol: b'#',
    trigger: Trigger::Touch,
    blast: None,
    survives_blasts: false,
    goal: Some(PieceGoal { aim: Aim::Stones, cost, progress: contacts }),
    wait_ms: 0.0,
    cue: CueKind::Break,
};

/// A stone costs less while a group lies next to it.
fn cost(board: &Board) -> usize {
    let stones = board.count(RULE.code);
    let beside = board.cells_of(Piece::Stone).flat_map(|stone| board.neighbours(stone));
    500 * stones - 150 * beside.filter(|&cell| board.is_in_group(cell)).take(stones).count()
}

fn contacts(board: &Board, group: &[Cell]) -> usize {
    let beside = group.iter().flat_map(|&star| board.neighbours(star));
    beside.filter(|&cell| board.get(cell) == RULE.code).count()
}
