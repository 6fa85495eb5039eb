//! What is painted with.

use serde::{Deserialize, Serialize};

use crate::board::{Colour, EMPTY, MAX_COLOURS, Piece, tile};

/// The tile that it paints, or [`EMPTY`] for the eraser. It is written as in a board's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
#[serde(into = "char", try_from = "char")]
pub struct Brush(Colour);

impl Brush {
    pub const ERASER: Self = Self(EMPTY);

    pub fn star(colour: Colour) -> Self {
        Self(colour.clamp(1, MAX_COLOURS))
    }

    /// A piece that holds a star holds one of this `colour`.
    pub fn piece(piece: Piece, colour: Colour) -> Self {
        Self(piece.holding(Self::star(colour).0))
    }

    pub fn tile(self) -> Colour {
        self.0
    }

    /// What a cell that held `old` holds afterwards. A piece that holds a star takes in the one that
    /// is there, so that a stroke of ice freezes a picture and does not wipe it out.
    pub fn over(self, old: Colour) -> Colour {
        match (Piece::from_code(self.0), tile::colour(self.0), tile::colour(old)) {
            (Some(piece), Some(_), Some(colour)) => piece.holding(colour),
            _ => self.0,
        }
    }
}

impl From<Brush> for char {
    fn from(brush: Brush) -> Self {
        tile::symbol(brush.0)
    }
}

impl TryFrom<char> for Brush {
    type Error = &'static str;

    fn try_from(symbol: char) -> Result<Self, Self::Error> {
        u8::try_from(symbol).ok().and_then(tile::from_symbol).map(Self).ok_or("no such tile")
    }
}
