//! One level: a board, what it asks for, and what earns its stars.

use crate::board::{Aim, Goal, Position};
use crate::game::Game;

/// A text that was left out is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub title: String,
    pub tip: String,
    /// As it was written, perhaps without a goal. Play begins from [`Level::start`].
    pub position: Position,
    /// The scores that earn the second star and the third.
    pub marks: Option<[u32; 2]>,
}

impl Level {
    /// The level that asks for what is left to do in `position`, in the pops that are left.
    pub fn of(position: &Position) -> Self {
        let mut rest = Position::new(position.board.clone(), position.rules, None);
        rest.goal = position.goal.map(|goal| Goal {
            aim: rest_of(goal.aim, position),
            pops: position.pops_left().map(|pops| pops as u8),
        });
        Self { title: String::new(), tip: String::new(), position: rest, marks: None }
    }

    /// As [`Level::of`], with what is left of the game's marks.
    pub fn of_game(game: &Game) -> Self {
        let points = game.position().points;
        let marks = game.setup().marks().filter(|&marks| marks != [0, 0]);
        let marks = marks.map(|marks| marks.map(|mark| mark.saturating_sub(points)));
        Self { marks, ..Self::of(game.position()) }
    }

    /// A level that names no goal asks for the board to be cleared.
    pub fn start(&self) -> Position {
        let goal = self.position.goal.unwrap_or(Aim::Clear.into());
        self.position.clone().with_goal(goal)
    }

    /// Without marks, passing earns every star.
    pub fn star_marks(&self) -> [u32; 2] {
        self.marks.unwrap_or_default()
    }
}

/// A new level counts from nothing, so a goal that is met asks for the least that it can.
fn rest_of(aim: Aim, position: &Position) -> Aim {
    match aim {
        Aim::Score { points } => {
            Aim::Score { points: points.saturating_sub(position.points).max(1) }
        }
        Aim::Pop { .. } if aim.missing(position) == 0 => Aim::Pop { stars: 2 },
        _ => aim,
    }
}
