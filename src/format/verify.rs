//! Replays a classic run from one save for each level.
//!
//! A save holds only its own board's moves, and takes the score before it on trust. A chain of
//! them takes nothing on trust but `assisted`. It proves a run legal, not that a person played it.

use serde::Serialize;

use super::{FormatError, save};
use crate::error::{ErrorCode, Problem};
use crate::game::{Banked, Game, ModeName, Status};

/// Where a run stands after its last save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct VerifiedRun {
    pub score: u64,
    pub level: u32,
    pub assisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("save {number}: {flaw}")]
pub struct VerifyError {
    /// Of the save, counted from 1.
    pub number: usize,
    pub flaw: Flaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("{0}")]
    Unreadable(FormatError),
    #[error("the mode is not classic")]
    WrongMode,
    #[error("the seed is wrong")]
    WrongSeed,
    #[error("level {0} is missing")]
    MissingLevel(u32),
    #[error("level {0} is repeated")]
    RepeatedLevel(u32),
    #[error("level {0} is out of order")]
    UnorderedLevel(u32),
    #[error("level {0} was not passed")]
    LevelNotPassed(u32),
    #[error("the banked score is {banked}, not the {earned} that was earned")]
    WrongScore { banked: u64, earned: u64 },
    #[error("the items are not those that were earned")]
    WrongItems,
}

/// A stable name for each [`Flaw`]. No player sees these, so they are no [`ErrorCode`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FlawCode {
    WrongMode,
    WrongSeed,
    MissingLevel,
    RepeatedLevel,
    UnorderedLevel,
    LevelNotPassed,
    WrongScore,
    WrongItems,
    #[serde(untagged)]
    Unreadable(ErrorCode),
}

impl Flaw {
    pub fn code(self) -> FlawCode {
        match self {
            Self::Unreadable(error) => FlawCode::Unreadable(error.code()),
            Self::WrongMode => FlawCode::WrongMode,
            Self::WrongSeed => FlawCode::WrongSeed,
            Self::MissingLevel(_) => FlawCode::MissingLevel,
            Self::RepeatedLevel(_) => FlawCode::RepeatedLevel,
            Self::UnorderedLevel(_) => FlawCode::UnorderedLevel,
            Self::LevelNotPassed(_) => FlawCode::LevelNotPassed,
            Self::WrongScore { .. } => FlawCode::WrongScore,
            Self::WrongItems => FlawCode::WrongItems,
        }
    }
}

/// Takes the saves in order from level 1. The last may be of a board that is still being played.
/// A lost level may come again, rescued or retried.
pub fn verify(saves: &[impl AsRef<str>], seed: &str) -> Result<VerifiedRun, VerifyError> {
    let mut last: Option<Game> = None;
    let mut assisted = false;
    for (index, text) in saves.iter().enumerate() {
        let at_fault = |flaw| VerifyError { number: index + 1, flaw };
        let game = read(text.as_ref(), seed).map_err(at_fault)?;
        check_sequel(last.as_ref(), &game).map_err(|flaw| match flaw {
            Flaw::MissingLevel(level) if has_level(&saves[index..], level) => {
                at_fault(Flaw::UnorderedLevel(game.banked().level))
            }
            _ => at_fault(flaw),
        })?;
        // Only an undo leaves a move to redo.
        assisted |= game.is_assisted() || game.can_redo();
        last = Some(game);
    }
    let last = last.ok_or(VerifyError { number: 1, flaw: Flaw::MissingLevel(1) })?;
    Ok(VerifiedRun { score: last.score(), level: last.banked().level, assisted })
}

fn read(text: &str, seed: &str) -> Result<Game, Flaw> {
    let game = save::read(text).map_err(Flaw::Unreadable)?;
    if game.setup().name() != ModeName::Classic {
        return Err(Flaw::WrongMode);
    }
    if game.setup().options().seed.as_deref() != Some(seed) {
        return Err(Flaw::WrongSeed);
    }
    Ok(game)
}

fn has_level(saves: &[impl AsRef<str>], level: u32) -> bool {
    let mut readable = saves.iter().filter_map(|text| save::read_unplayed(text.as_ref()).ok());
    readable.any(|saved| saved.banked.level == level)
}

/// Whether `game` starts with just what the save before it leaves.
fn check_sequel(earlier: Option<&Game>, game: &Game) -> Result<(), Flaw> {
    let banked = game.banked();
    let earned = match earlier {
        None => Banked::default(),
        Some(earlier) => carried_over(earlier, game)?,
    };
    if banked.level != earned.level {
        Err(Flaw::MissingLevel(earned.level))
    } else if banked.score != earned.score {
        Err(Flaw::WrongScore { banked: banked.score, earned: earned.score })
    } else if banked.items != earned.items {
        Err(Flaw::WrongItems)
    } else {
        Ok(())
    }
}

/// What `earlier` leaves for `game`, which is a later level or the same one again.
fn carried_over(earlier: &Game, game: &Game) -> Result<Banked, Flaw> {
    let (level, earlier_level) = (game.banked().level, earlier.banked().level);
    if level > earlier_level {
        let mut next = earlier.clone();
        next.next_level().map_err(|_| Flaw::LevelNotPassed(earlier_level))?;
        Ok(next.banked())
    } else if level == earlier_level && is_second_chance(earlier, game) {
        Ok(earlier.banked())
    } else {
        Err(Flaw::RepeatedLevel(level))
    }
}

/// A rescue goes on from the moves that lost. Any other way back, a retry or an undo, is help.
fn is_second_chance(lost: &Game, game: &Game) -> bool {
    let goes_on = game.moves().len() > lost.moves().len() && game.moves().starts_with(lost.moves());
    lost.status() == Status::Over && (goes_on || game.is_assisted())
}
