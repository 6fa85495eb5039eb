//! A nova bursts the cells around it when a pop touches it. A big pop can leave one behind.

use super::{Blast, CueKind, Rule, Trigger};
use crate::board::Cell;

pub const RULE: Rule = Rule {
    code: 11,
    symbol: b'+',
    holds_star: false,
    trigger: Trigger::Touch,
    blast: Some(Blast { reaches, chains: true, points_a_star: 30, ms_a_cell: 55.0 }),
    survives_blasts: false,
    goal: None,
    worth: 150,
    // It draws in before it bursts, and so each link of a chain is seen on its own.
    wait_ms: 260.0,
    cue: CueKind::Act,
};

/// The eight cells around it. One that a blast sets off also takes the next cell in each direction.
fn reaches(nova: Cell, link: u16, cell: Cell) -> bool {
    let is_around = nova.column.abs_diff(cell.column) <= 1 && nova.row.abs_diff(cell.row) <= 1;
    is_around || link > 0 && nova.steps_to(cell) == 2
}

/// Where a popped `group` leaves its nova: the cell nearest to its middle, wherever it was tapped.
pub fn birthplace(group: &[Cell]) -> Option<Cell> {
    let off_middle = |cell: Cell, axis: fn(&Cell) -> u8| {
        group.iter().map(|it| i64::from(axis(it)) - i64::from(axis(&cell))).sum::<i64>().pow(2)
    };
    let distance = |cell| off_middle(cell, |it| it.column) + off_middle(cell, |it| it.row);
    group.iter().copied().min_by_key(|&cell| (distance(cell), cell))
}
