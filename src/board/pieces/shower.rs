//! The stars of a shower wait on top of a column, and drop in as room appears.

use super::{CueKind, Piece, PieceGoal, Rule, Trigger};
use crate::board::{Aim, Board, Cell};

pub const RULE: Rule = Rule {
    code: 25,
    symbol: b'A',
    holds_star: true,
    trigger: Trigger::Room,
    blast: None,
    survives_blasts: true,
    goal: Some(PieceGoal { aim: Aim::Showers, cost, progress: room_made }),
    worth: 0,
    wait_ms: 0.0,
    cue: CueKind::Act,
};

/// Each waiting star needs a tile to go from under it, which is easier while a group lies there.
fn cost(board: &Board) -> usize {
    let cost_of = |star: Cell| {
        let has_group_under = (0..star.row).any(|row| board.is_in_group(Cell { row, ..star }));
        if has_group_under { 250 } else { 400 }
    };
    board.cells_of(Piece::Shower).map(cost_of).sum()
}

fn room_made(board: &Board, group: &[Cell]) -> usize {
    let is_under = |star: &&Cell| board.cells_of(Piece::Shower).any(|it| it.column == star.column);
    group.iter().filter(is_under).count()
}
