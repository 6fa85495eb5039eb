//! What a press means while stars are on their way.

use serde::Serialize;

use super::{Phase, Point, Timeline};
use crate::board::{Board, Cell};

/// A pointer presses the star that is drawn under it; a key, the one that settles in its cell.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    At(Point),
    Cell(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Press {
    /// On the settled board.
    pub cell: Cell,
    pub sight: Sight,
}

/// How much the player has seen of the group that a press would pop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Sight {
    /// It is the group that is drawn.
    Drawn,
    /// A fall that is under way makes it another.
    Changing,
    /// Its board was still raining in.
    Unseen,
}

impl Timeline {
    /// The star that is pressed, if any. Between two boards, a press skips ahead.
    pub fn press(&mut self, board: &Board, target: Target) -> Option<Press> {
        let phase = self.phase();
        if phase != Phase::Playing {
            self.skip();
        }
        let cell = match target {
            Target::At(point) => self.hit(point)?,
            Target::Cell(cell) => cell,
        };
        self.stars.iter().find(|star| star.burst.is_none() && star.cell == cell)?;
        let sight = match phase {
            Phase::Dealing => Sight::Unseen,
            _ if self.is_drawn_as_settled(board, cell) => Sight::Drawn,
            _ => Sight::Changing,
        };
        Some(Press { cell, sight })
    }

    /// Whether the star at `cell` had the same group before the motions that have yet to end.
    fn is_drawn_as_settled(&self, board: &Board, cell: Cell) -> bool {
        let (mut group, mut others): (Vec<_>, Vec<_>) = (self.stars.iter())
            .filter(|star| star.burst.is_none() && star.colour == board.get(cell))
            .map(|star| (star.cell, star.origin(self.now)))
            .partition(|&(settled, _)| settled == cell);
        let mut next = 0;
        while let Some(&(_, Point { x, y })) = group.get(next) {
            next += 1;
            group
                .extend(others.extract_if(.., |(_, at)| (at.x - x).abs() + (at.y - y).abs() < 1.5));
        }
        let settled = board.group(cell);
        group.len() == settled.len().max(1)
            && group.iter().all(|(member, _)| *member == cell || settled.contains(member))
    }
}
