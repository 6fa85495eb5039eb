//! Tiles that fall as stars do, but have rules of their own. Each has a file, and a line in the list below.

mod comet;
mod effects;
mod ice;
mod nova;
mod prism;
mod rocket;
mod rule;
mod shower;
mod stone;
mod touch;

use std::ops::Range;

use serde::Serialize;

pub use effects::Blaster;
pub use rule::{Blast, CueKind, PieceGoal, Rule, Trigger};

use super::{Cell, Colour, MAX_COLOURS};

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

            pub const fn rule(self) -> &'static Rule {
                match self {
                    $(Self::$piece => &$home::RULE,)*
                }
            }
        }

        /// The pieces of each kind that a pop set off. Every cell is one of the board before the
        /// pop, and is listed once.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")]
        pub struct Effects {
            $(pub $list: Vec<Cell>,)*
            /// What those pieces took.
            pub taken: Vec<Cell>,
            /// Where the pop leaves a nova, which then falls as any tile does.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub new_nova: Option<Cell>,
            /// In the order of their links.
            #[serde(skip)]
            pub blasters: Vec<Blaster>,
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
    Nova in nova, listed as novas,
    Prism in prism, listed as prisms,
    Ice in ice, listed as ice,
    Shower in shower, listed as showers,
}

/// Searches ask what a tile is many times a move.
static BY_CODE: [Option<Piece>; 256] = {
    let (mut table, mut next) = ([None; 256], 0);
    while next < Piece::ALL.len() {
        let (piece, mut code) = (Piece::ALL[next], Piece::ALL[next].code());
        while code < piece.codes().end {
            assert!(code > MAX_COLOURS && table[code as usize].is_none(), "a code is taken");
            table[code as usize] = Some(piece);
            code += 1;
        }
        next += 1;
    }
    table
};

impl Piece {
    /// The first of its codes.
    pub const fn code(self) -> Colour {
        self.rule().code
    }

    /// One code, or one for each colour of the star inside.
    pub const fn codes(self) -> Range<Colour> {
        self.code()..self.code() + if self.rule().holds_star { MAX_COLOURS } else { 1 }
    }

    /// Its code with a star of `colour` inside. One that holds no star has its only code.
    pub fn holding(self, colour: Colour) -> Colour {
        self.code() + if self.rule().holds_star { colour - 1 } else { 0 }
    }

    pub fn symbol(self) -> u8 {
        self.rule().symbol
    }

    pub fn from_code(code: Colour) -> Option<Self> {
        BY_CODE[usize::from(code)]
    }

    pub fn from_symbol(symbol: u8) -> Option<Self> {
        let is_written =
            |piece: &Self| usize::from(symbol.wrapping_sub(piece.symbol())) < piece.codes().len();
        Self::ALL.iter().copied().find(is_written)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|piece| piece.name() == name)
    }
}
