//! What a game can be set up from, whether a program asks for it or a save names it.

use super::{Challenge, ModeName, Pace, PackPart};
use crate::board::{Aim, Board, Rules, Shape};
use crate::date::Date;

/// Keeps every save far below the limit of its reader.
pub const MAX_SEED_BYTES: usize = 1 << 16;

/// Each mode takes the options that it needs, and ignores the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub mode: Option<ModeName>,
    pub seed: Option<String>,
    pub date: Option<Date>,
    pub shape: Option<Shape>,
    pub board: Option<Board>,
    pub rules: Option<Rules>,
    pub challenge: Option<Challenge>,
    /// Of the Journey. A pack's level is named in `pack`.
    pub level: Option<u32>,
    pub pack: Option<PackPart>,
    pub grade: Option<u8>,
    pub goal: Option<Aim>,
    pub pace: Option<Pace>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionsError {
    #[error("the other options call for the mode {needed}, not {chosen}")]
    TwoModes { chosen: ModeName, needed: ModeName },
    #[error("the option {0} is missing")]
    Missing(&'static str),
}

impl Options {
    /// The mode that is named, else the one that the other options call for, else the default.
    pub fn chosen_mode(&self) -> Result<ModeName, OptionsError> {
        let mut called_for =
            ModeName::ALL.iter().copied().filter(|mode| (mode.recipe().is_called_for)(self));
        let chosen = self.mode.or_else(|| called_for.next()).unwrap_or_default();
        match called_for.find(|&other| other != chosen) {
            Some(needed) => Err(OptionsError::TwoModes { chosen, needed }),
            None => Ok(chosen),
        }
    }
}
