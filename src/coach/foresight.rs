//! What a pop would do, for a player who wants to see ahead.

use serde::Serialize;

use super::trail::Trail;
use crate::board::{Cell, Colour, MAX_COLOURS, Position, Shift};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Foresight {
    /// The stars of each colour as the board stands, from colour 1.
    pub counts: Vec<usize>,
    /// Every star or piece that would move.
    pub landings: Vec<Landing>,
    /// The groups that would be made of stars which are now apart, the largest first.
    pub joins: Vec<Join>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Landing {
    pub from: Cell,
    pub to: Cell,
    /// A colour, or the code of a piece.
    pub tile: Colour,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Join {
    pub colour: Colour,
    /// Where the group would be.
    pub cells: Vec<Cell>,
}

impl Foresight {
    /// Without a group at `selected`, it has only the counts.
    pub fn of(position: &Position, selected: Option<Cell>) -> Self {
        let board = &position.board;
        let counts = (1..=MAX_COLOURS).map(|colour| board.count_colour(colour)).collect();
        let Some(trail) = selected.and_then(|cell| Trail::of_pops(position, &[cell])) else {
            return Self { counts, landings: Vec::new(), joins: Vec::new() };
        };
        let after = &trail.end().board;
        let land = |&Shift { from, to }: &Shift| Landing { from, to, tile: after.get(to) };
        let landings = trail.pops()[0].shifts.iter().map(land).collect();
        let is_new = |cells: &Vec<Cell>| {
            let stars = trail.stars_on(cells, 1);
            let together = board.group(stars[0]);
            stars.iter().any(|star| !together.contains(star))
        };
        let join = |cells: Vec<Cell>| Join { colour: after.get(cells[0]), cells };
        let mut joins: Vec<_> = after.groups().into_iter().filter(is_new).map(join).collect();
        joins.sort_by_key(|join| std::cmp::Reverse(join.cells.len()));
        Self { counts, landings, joins }
    }
}
