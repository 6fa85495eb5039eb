//! Tiles that fall as stars do, but belong to no group. Each has a file, and a line in the list below.

mod comet;
mod effects;
mod rocket;
mod rule;
mod stone;

use serde::Serialize;

pub use rule::{Blast, CueKind, PieceGoal, Rule, Trigger};

use super::{Cell, Colour};

macro_rules! register {
    ($($piece:ident in $home:ident, listed as $list:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "lowercase")]
        pub enum Piece {
            $($piece,)*
        }

        impl Piece {
            /// In the order in which the Journey brings them in.
            pub const ALL: &[Self] = &[$(Self::$piece),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$piece => stringify!($home),)*
                }
            }

            pub fn rule(self) -> &'static Rule {
                match self {
                    $(Self::$piece => &$home::RULE,)*
                }
            }
        }

        /// The pieces of each kind that a pop set off. Every cell is one of the board before the
        /// pop, and is listed once.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        pub struct Effects {
            $(pub $list: Vec<Cell>,)*
            /// What those pieces took.
            pub taken: Vec<Cell>,
        }

        impl Effects {
            pub fn of(&self, piece: Piece) -> &[Cell] {
                match piece {
                    $(Piece::$piece => &self.$list,)*
                }
            }

            fn add(&mut self, piece: Piece, cell: Cell) {
                match piece {
                    $(Piece::$piece => self.$list.push(cell),)*
                }
            }
        }
    };
}

register! {
    Stone in stone, listed as stones,
    Rocket in rocket, listed as rockets,
    Comet in comet, listed as comets,
}

impl Piece {
    pub fn code(self) -> Colour {
        self.rule().code
    }

    pub fn symbol(self) -> u8 {
        self.rule().symbol
    }

    pub fn from_code(code: Colour) -> Option<Self> {
        Self::ALL.iter().copied().find(|piece| piece.code() == code)
    }

    pub fn from_symbol(symbol: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|piece| piece.symbol() == symbol)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|piece| piece.name() == name)
    }
}
