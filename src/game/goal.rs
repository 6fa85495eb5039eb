//! A board's goal as plain data, for programs and for the page.

use serde::Serialize;

use super::Game;
use super::levels::Tip;
use crate::board::{Aim, Colour, Position};

/// A goal, and the verdict so far. Each figure is there only for the kind that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GoalState {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Aim[\"kind\"]"))]
    pub kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub colour: Option<Colour>,
    /// The limit on pops.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pops: Option<u8>,
    pub met: bool,
}

impl GoalState {
    pub fn of(position: &Position) -> Option<Self> {
        let goal = position.goal?;
        let (kind, met) = (Aim::KINDS[goal.aim.parts().0], position.is_goal_met());
        let mut state =
            Self { kind, points: None, stars: None, colour: None, pops: goal.pops, met };
        match goal.aim {
            Aim::Score { points } => state.points = Some(points),
            Aim::Pop { stars } => state.stars = Some(stars),
            Aim::Colour { colour } => state.colour = Some(colour),
            _ => {}
        }
        Some(state)
    }
}

/// What the page shows of a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GoalCard {
    pub aim: Aim,
    /// The tiles, points or stars of one pop that are still needed. At 0 the goal is met.
    pub missing: u32,
    pub pops_left: Option<u32>,
    /// The scores for the second star and the third, where there are stars to earn.
    pub marks: Option<[u32; 2]>,
    /// The stars earned so far.
    pub stars: u32,
    /// The most that this attempt can earn.
    pub most_stars: u32,
    pub tip: Option<Tip>,
}

impl GoalCard {
    pub fn of(game: &Game) -> Option<Self> {
        let (position, aim) = (game.position(), game.position().goal?.aim);
        Some(Self {
            aim,
            missing: aim.missing(position),
            pops_left: position.pops_left(),
            marks: game.setup().marks(),
            stars: game.stars().unwrap_or(0),
            most_stars: game.most_stars(),
            tip: game.setup().tip(),
        })
    }
}
