//! What a board asks of its player.

use serde::Serialize;

use super::pieces::PieceGoal;
use super::{Colour, EMPTY, MAX_COLOURS, MAX_SIDE, Piece, Position};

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
}

impl Aim {
    /// The names of the kinds. Their order is part of the link format.
    pub const KINDS: [&str; 6] = ["clear", "score", "pop", "colour", "stones", "comets"];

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

    /// How far `position` is from it, in tiles, points or stars of one pop. At 0 it is met.
    pub fn missing(self, position: &Position) -> u32 {
        let board = &position.board;
        match self {
            Self::Clear => (board.colours().len() - board.count(EMPTY)) as u32,
            Self::Score { points } => points.saturating_sub(position.score()),
            Self::Pop { stars } => stars.saturating_sub(position.biggest_pop as u32),
            Self::Colour { colour } => board.count(colour) as u32,
            Self::Stones | Self::Comets => {
                self.piece().map_or(0, |(piece, _)| board.count(piece.code()) as u32)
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
