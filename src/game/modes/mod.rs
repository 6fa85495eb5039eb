//! A file for each mode.

use std::fmt;

use serde::Serialize;

use super::Recipe;

mod challenge;
mod classic;
mod daily;
mod free;
mod journey;
mod pack;
mod puzzle;
mod rise;

pub use challenge::Rematch;
pub use classic::Classic;
pub use daily::Daily;
pub use free::Free;
pub use journey::Journey;
pub use pack::PackLevel;
pub use puzzle::Puzzle;
pub use rise::Rise;

macro_rules! register {
    ($($(#[$attribute:meta])* $mode:ident = $name:literal in $home:ident,)*) => {
        /// The modes, as programs name them.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        pub enum ModeName {
            $($(#[$attribute])* #[serde(rename = $name)] $mode,)*
        }

        impl ModeName {
            pub const ALL: &[Self] = &[$(Self::$mode),*];

            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$mode => $name,)*
                }
            }

            pub fn recipe(self) -> &'static Recipe {
                match self {
                    $(Self::$mode => &$home::RECIPE,)*
                }
            }
        }
    };
}

register! {
    #[default] Classic = "classic" in classic,
    Daily = "daily" in daily,
    Free = "free" in free,
    Challenge = "challenge" in challenge,
    Journey = "journey" in journey,
    Puzzle = "puzzle" in puzzle,
    Rise = "rise" in rise,
    Pack = "pack" in pack,
}

impl fmt::Display for ModeName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
