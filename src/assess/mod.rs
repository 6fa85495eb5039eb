//! Whether a level can be won, how hard it is, and the marks that it should have.
//!
//! All of it is seeded and metered by work, so every device gives the same answer.

mod assessor;
mod greed;
mod marks;
mod obstacle;
mod player;
mod proof;
mod report;
mod trial;

pub use assessor::{Assessor, assess};
pub use greed::largest_group_wins;
pub use marks::{propose_marks, quantile, round_down};
pub use obstacle::{Obstacle, obstacle};
pub use player::{Attempt, Player, casual_game};
pub use proof::prove;
pub use report::{Assessment, Difficulty};
pub use trial::pass_rate;

use crate::board::{Aim, Cell, Move, Position};

/// `position` as a level plays it: without items, and to be cleared if it has no goal.
fn as_level(position: &Position) -> Position {
    let goal = position.goal.or(Some(Aim::Clear.into()));
    Position { goal, items: None, is_reopened: false, ..position.clone() }
}

fn after(position: &Position, pop: Cell) -> Position {
    let mut next = position.clone();
    next.play(Move::Pop(pop)).expect("a group is popped");
    next
}

/// What it takes to make a move and look at the board, in the solver's units of work.
fn move_work(position: &Position) -> u64 {
    1 + position.board.colours().len() as u64 / 20
}
