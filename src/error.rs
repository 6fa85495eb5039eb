//! What every error offers, so that a page can say it in the player's language.

use serde::Serialize;

/// A stable name for each kind of error. Programs see it in kebab case, such as `"ragged-row"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    BadArgument,
    NotAllowed,
    NoRandom,

    Damaged,
    Foreign,
    Newer,
    TooLong,
    BadPack,

    TextTooLong,
    NoStars,
    BadCell,
    RaggedRow,
    FloatingStar,
    TooManyColours,
    TooLarge,
    TooWide,
    TooTall,
    SeveralBoards,
    NumberedBoard,
    JsonObject,
    UnclosedBracket,
    TathamSeed,
    TathamCellCount,
}

/// An error that was seen coming. Its `Display` names the cause in English.
pub trait Problem: std::error::Error {
    fn code(&self) -> ErrorCode;

    /// The figures and words that a translation of the message needs.
    fn facts(&self) -> Vec<String> {
        Vec::new()
    }
}
