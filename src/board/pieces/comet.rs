//! A comet leaves when it comes down to the bottom row.

use super::{CueKind, Piece, PieceGoal, Rule, Trigger};
use crate::board::{Aim, Board, Cell};

pub const RULE: Rule = Rule {
    code: 10,
    symbol: b'@',
    holds_star: false,
    trigger: Trigger::Landing,
    blast: None,
    survives_blasts: true,
    goal: Some(PieceGoal { aim: Aim::Comets, cost, progress: stars_under_a_comet }),
    worth: 0,
    // It rests on the bottom row, so that the player sees why it leaves.
    wait_ms: 200.0,
    cue: CueKind::Comet,
};

/// Every tile under a comet has to go, and one in a group goes more easily.
fn cost(board: &Board) -> usize {
    let under = |comet: Cell| (0..comet.row).map(move |row| Cell { row, ..comet });
    let in_the_way = board.cells_of(Piece::Comet).flat_map(under);
    in_the_way.map(|cell| if board.is_in_group(cell) { 150 } else { 350 }).sum()
}

fn stars_under_a_comet(board: &Board, group: &[Cell]) -> usize {
    let is_under = |star: &&Cell| {
        board.cells_of(Piece::Comet).any(|it| it.column == star.column && it.row > star.row)
    };
    group.iter().filter(is_under).count()
}
