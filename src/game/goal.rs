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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub novas: Option<u32>,
    /// The limit on pops.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pops: Option<u8>,
    pub met: bool,
}

impl GoalState {
    /// One for each aim of `position`.
    pub fn all(position: &Position) -> Vec<Self> {
        position.aims().map(|aim| Self::of_aim(aim, position)).collect()
    }

    /// The first of them.
    pub fn of(position: &Position) -> Option<Self> {
        Some(Self::of_aim(position.goal?.aim, position))
    }

    fn of_aim(aim: Aim, position: &Position) -> Self {
        let (kind, met) = (Aim::KINDS[aim.parts().0], aim.missing(position) == 0);
        let pops = position.goal.and_then(|goal| goal.pops);
        let mut state =
            Self { kind, points: None, stars: None, colour: None, novas: None, pops, met };
        match aim {
            Aim::Score { points } => state.points = Some(points),
            Aim::Pop { stars } => state.stars = Some(stars),
            Aim::Colour { colour } => state.colour = Some(colour),
            Aim::Novas { novas } | Aim::Chain { novas } => state.novas = Some(novas),
            _ => {}
        }
        state
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct AimProgress {
    pub aim: Aim,
    /// The tiles, points, novas or stars of one pop that are still needed. At 0 it is met.
    pub missing: u32,
}

/// What the page shows of a board's goals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GoalCard {
    pub aim: Aim,
    /// What is still needed for the first aim.
    pub missing: u32,
    pub second: Option<AimProgress>,
    /// Whether both are met.
    pub is_met: bool,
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
            second: position
                .second_aim
                .map(|aim| AimProgress { aim, missing: aim.missing(position) }),
            is_met: position.is_goal_met(),
            pops_left: position.pops_left(),
            // A level without marks gives every star for the goal.
            marks: game.setup().marks().filter(|&marks| marks != [0, 0]),
            stars: game.stars().unwrap_or(0),
            most_stars: game.most_stars(),
            tip: game.setup().tip(),
        })
    }
}
