//! What a board asks of its player.

use serde::Serialize;

use super::pieces::PieceGoal;
use super::{Cell, Colour, EMPTY, MAX_COLOURS, MAX_SIDE, Piece, Position};

/// More than any board can score.
pub const MAX_GOAL_POINTS: u32 = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Aim {
    /// To leave nothing on the board.
    Clear,
    Score {
        points: u32,
    },
    /// To take so many stars with one pop.
    Pop {
        stars: u32,
    },
    /// To leave no star of this colour.
    Colour {
        colour: Colour,
    },
    Stones,
    Comets,
    /// To leave no star frozen.
    Ice,
    /// To leave no star waiting.
    Showers,
    /// To set off so many novas in all.
    Novas {
        novas: u32,
    },
    /// To set off so many novas with one pop.
    Chain {
        novas: u32,
    },
}

impl Aim {
    /// The names of the kinds. Their order is part of the link format.
    pub const KINDS: [&str; 10] =
        ["clear", "score", "pop", "colour", "stones", "comets", "ice", "showers", "novas", "chain"];

    /// Takes an index into [`Aim::KINDS`], and its figure or 0. `None` if they make no aim.
    pub fn from_parts(kind: usize, figure: u32) -> Option<Self> {
        const MOST_STARS: u32 = (MAX_SIDE * MAX_SIDE) as u32;
        const LAST_COLOUR: u32 = MAX_COLOURS as u32;
        Some(match (kind, figure) {
            (0, 0) => Self::Clear,
            (1, 1..=MAX_GOAL_POINTS) => Self::Score { points: figure },
            (2, 2..=MOST_STARS) => Self::Pop { stars: figure },
            (3, 1..=LAST_COLOUR) => Self::Colour { colour: figure as Colour },
            (4, 0) => Self::Stones,
            (5, 0) => Self::Comets,
            (6, 0) => Self::Ice,
            (7, 0) => Self::Showers,
            (8, 1..=MOST_STARS) => Self::Novas { novas: figure },
            (9, 2..=MOST_STARS) => Self::Chain { novas: figure },
            _ => return None,
        })
    }

    /// The inverse of [`Aim::from_parts`].
    pub fn parts(self) -> (usize, u32) {
        match self {
            Self::Clear => (0, 0),
            Self::Score { points } => (1, points),
            Self::Pop { stars } => (2, stars),
            Self::Colour { colour } => (3, colour.into()),
            Self::Stones => (4, 0),
            Self::Comets => (5, 0),
            Self::Ice => (6, 0),
            Self::Showers => (7, 0),
            Self::Novas { novas } => (8, novas),
            Self::Chain { novas } => (9, novas),
        }
    }

    /// What `state.goal` calls its figure, if it has one.
    pub fn figure_name(self) -> Option<&'static str> {
        match self {
            Self::Score { .. } => Some("points"),
            Self::Pop { .. } => Some("stars"),
            Self::Colour { .. } => Some("colour"),
            Self::Novas { .. } | Self::Chain { .. } => Some("novas"),
            _ => None,
        }
    }

    /// Reads a kind, and after a colon its figure if it has one: `clear`, `score:500`.
    pub fn parse(text: &str) -> Option<Self> {
        let (name, figure) = text.split_once(':').unwrap_or((text, "0"));
        Self::from_parts(Self::KINDS.iter().position(|&kind| kind == name)?, figure.parse().ok()?)
    }

    /// The piece that it asks to be rid of.
    pub fn piece(self) -> Option<(Piece, &'static PieceGoal)> {
        Piece::ALL.iter().find_map(|&piece| {
            Some((piece, piece.rule().goal.as_ref().filter(|goal| goal.aim == self)?))
        })
    }

    /// How far `position` is from it, in tiles, points, novas or stars of one pop. At 0 it is met.
    pub fn missing(self, position: &Position) -> u32 {
        let board = &position.board;
        match self {
            Self::Clear => (board.colours().len() - board.count(EMPTY)) as u32,
            Self::Score { points } => points.saturating_sub(position.score()),
            Self::Pop { stars } => stars.saturating_sub(position.biggest_pop as u32),
            Self::Colour { colour } => board.count_colour(colour) as u32,
            Self::Novas { novas } => novas.saturating_sub(position.novas),
            Self::Chain { novas } => novas.saturating_sub(position.longest_chain),
            Self::Stones | Self::Comets | Self::Ice | Self::Showers => {
                self.piece().map_or(0, |(piece, _)| board.count_piece(piece) as u32)
            }
        }
    }

    /// How much popping `group` does for it, as a player sees it at a glance.
    pub fn progress(self, position: &Position, group: &[Cell]) -> usize {
        let board = &position.board;
        let set_off = || position.effects_of(group).novas.len();
        let leaves_nova = usize::from(position.leaves_nova(group.len()));
        match self {
            Self::Clear | Self::Score { .. } => 0,
            Self::Pop { stars } => usize::from(group.len() >= stars as usize),
            Self::Colour { colour } => usize::from(group.iter().any(|&it| board.get(it) == colour)),
            Self::Novas { .. } => 2 * set_off() + leaves_nova,
            Self::Chain { novas } => 2 * usize::from(set_off() >= novas as usize) + leaves_nova,
            Self::Stones | Self::Comets | Self::Ice | Self::Showers => {
                self.piece().map_or(0, |(_, goal)| (goal.progress)(board, group))
            }
        }
    }
}

/// Writes what [`Aim::parse`] reads.
impl std::fmt::Display for Aim {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.parts() {
            (kind, 0) => f.write_str(Self::KINDS[kind]),
            (kind, figure) => write!(f, "{}:{figure}", Self::KINDS[kind]),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub aim: Aim,
    /// Play stops after so many pops, which are 1 or more.
    pub pops: Option<u8>,
}

impl From<Aim> for Goal {
    fn from(aim: Aim) -> Self {
        Self { aim, pops: None }
    }
}
