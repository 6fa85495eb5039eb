//! One level: a board, what it asks for, and what earns its stars.

use crate::board::{Aim, Goal, Position};
use crate::game::Game;

/// What is left of a level whose goals are all met.
const ANY_POP: Aim = Aim::Pop { stars: 2 };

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
        let mut rest = Position::new(position.board.clone(), position.rules, None)
            .with_nova_pop(position.nova_pop);
        let mut aims: Vec<_> = position.aims().filter_map(|aim| rest_of(aim, position)).collect();
        if aims.is_empty() && position.goal.is_some() {
            aims.push(ANY_POP);
        }
        if let Some(&aim) = aims.first() {
            let pops = position.pops_left().map(|pops| pops as u8);
            rest = rest.with_goal(Goal { aim, pops }).with_second_aim(aims.get(1).copied());
        }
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
        Position { goal: self.position.goal.or(Some(Aim::Clear.into())), ..self.position.clone() }
    }

    /// Without marks, passing earns every star.
    pub fn star_marks(&self) -> [u32; 2] {
        self.marks.unwrap_or_default()
    }
}

/// A new level counts from nothing. `None` for a goal that is met and would have to be met again.
fn rest_of(aim: Aim, position: &Position) -> Option<Aim> {
    match (aim, aim.missing(position)) {
        (Aim::Score { points }, _) => {
            let points = points.saturating_sub(position.points);
            (points > 0).then_some(Aim::Score { points })
        }
        (Aim::Pop { .. } | Aim::Novas { .. } | Aim::Chain { .. }, 0) => None,
        (Aim::Novas { .. }, novas) => Some(Aim::Novas { novas }),
        _ => Some(aim),
    }
}
