//! What reading gives: a board with notes, or a refusal.

use serde::Serialize;

use crate::board::{Board, MAX_COLOURS, MAX_SIDE, Rules};
use crate::error::{ErrorCode, Problem};
use crate::format::MAX_TEXT_BYTES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub board: Board,
    /// The rules that the text implies: SameGame for a Tatham ID.
    pub rules: Option<Rules>,
    pub notes: Vec<Note>,
}

/// A judgement that was made in reading, and that a preview should state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// A title or other text beside the board, which starts like this.
    SkippedText(String),
    /// A mark that could have been a star: `0`, `-1`, or a black or white square.
    ReadAsEmpty(String),
    /// A mark that could have been an empty cell: `0` or a black square.
    ReadAsColour(String),
    /// A row or column that could have been a ruler or the board's size.
    ReadAsStars(String),
    /// A star whose own colour went to another symbol, as with a red square and a red heart.
    Recoloured(String),
    /// A space, or nothing between two separators, was read as an empty cell.
    BlankCells,
    /// Spaces or other cell separators were taken to end rows.
    RowsOnOneLine,
    /// Empty columns between stars, which close up before the first move.
    ColumnsClosed,
    /// Signs or letters among the digits were read as pieces.
    Pieces,
}

/// A stable name for each kind of [`Note`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum NoteCode {
    SkippedText,
    ReadAsEmpty,
    ReadAsColour,
    ReadAsStars,
    Recoloured,
    BlankCells,
    RowsOnOneLine,
    ColumnsClosed,
    Pieces,
}

impl Note {
    pub(super) fn skipped(text: &str) -> Self {
        Self::SkippedText(excerpt(text))
    }

    pub fn code(&self) -> NoteCode {
        match self {
            Self::SkippedText(_) => NoteCode::SkippedText,
            Self::ReadAsEmpty(_) => NoteCode::ReadAsEmpty,
            Self::ReadAsColour(_) => NoteCode::ReadAsColour,
            Self::ReadAsStars(_) => NoteCode::ReadAsStars,
            Self::Recoloured(_) => NoteCode::Recoloured,
            Self::BlankCells => NoteCode::BlankCells,
            Self::RowsOnOneLine => NoteCode::RowsOnOneLine,
            Self::ColumnsClosed => NoteCode::ColumnsClosed,
            Self::Pieces => NoteCode::Pieces,
        }
    }

    /// The words that the note's message needs.
    pub fn facts(&self) -> Vec<String> {
        match self {
            Self::SkippedText(text)
            | Self::ReadAsEmpty(text)
            | Self::ReadAsColour(text)
            | Self::ReadAsStars(text)
            | Self::Recoloured(text) => vec![text.clone()],
            Self::BlankCells | Self::RowsOnOneLine | Self::ColumnsClosed | Self::Pieces => {
                Vec::new()
            }
        }
    }
}

/// Why text is not a board. Rows and columns count from 1 at the top left, as a reader would.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardTextError {
    #[error("the board text is over the limit of {} MiB", MAX_TEXT_BYTES >> 20)]
    TooLong,
    /// Far more text than any board within the limits takes, so it is not read at all.
    #[error("the text is far too much for a board, whose limit is {MAX_SIDE} columns and rows")]
    TooLarge,
    #[error("there are no stars in the board text")]
    NoStars,
    #[error(
        "cannot read \"{text}\" in row {row}, column {column}: write one character a star \
         (all digits, all letters or all emoji) and \".\" for an empty cell"
    )]
    BadCell { row: usize, column: usize, text: String },
    #[error("row {row} has {found} cell{} and the others {expected}", if *.found == 1 { "" } else { "s" })]
    RaggedRow { row: usize, found: usize, expected: usize },
    #[error("the star in row {row}, column {column} has nothing under it")]
    FloatingStar { row: usize, column: usize },
    #[error("the board has {found} colours, and the limit is {MAX_COLOURS}")]
    TooManyColours { found: usize },
    #[error("the board has {found} columns, and the limit is {MAX_SIDE}")]
    TooWide { found: usize },
    #[error("the board has {found} rows, and the limit is {MAX_SIDE}")]
    TooTall { found: usize },
    #[error("there are {found} boards: paste one, with no blank lines between its rows")]
    SeveralBoards { found: usize },
    #[error("the rows or columns are numbered: the numbers round the board must go")]
    Numbered,
    #[error("this is a JSON object: paste the board alone")]
    JsonObject,
    #[error("a bracket is never closed: the board text may be cut short")]
    UnclosedBracket,
    #[error("a Same Game random seed cannot be read: copy the game ID instead")]
    TathamSeed,
    #[error("the game ID does not fit its size: {expected} cells expected, {found} found")]
    TathamCellCount { expected: usize, found: usize },
}

impl Problem for BoardTextError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::TooLong => ErrorCode::TextTooLong,
            Self::TooLarge => ErrorCode::TooLarge,
            Self::NoStars => ErrorCode::NoStars,
            Self::BadCell { .. } => ErrorCode::BadCell,
            Self::RaggedRow { .. } => ErrorCode::RaggedRow,
            Self::FloatingStar { .. } => ErrorCode::FloatingStar,
            Self::TooManyColours { .. } => ErrorCode::TooManyColours,
            Self::TooWide { .. } => ErrorCode::TooWide,
            Self::TooTall { .. } => ErrorCode::TooTall,
            Self::SeveralBoards { .. } => ErrorCode::SeveralBoards,
            Self::Numbered => ErrorCode::NumberedBoard,
            Self::JsonObject => ErrorCode::JsonObject,
            Self::UnclosedBracket => ErrorCode::UnclosedBracket,
            Self::TathamSeed => ErrorCode::TathamSeed,
            Self::TathamCellCount { .. } => ErrorCode::TathamCellCount,
        }
    }

    fn facts(&self) -> Vec<String> {
        let figures: &[usize] = match *self {
            Self::NoStars
            | Self::Numbered
            | Self::JsonObject
            | Self::UnclosedBracket
            | Self::TathamSeed => &[],
            Self::TooLong => &[MAX_TEXT_BYTES >> 20],
            Self::SeveralBoards { found } => &[found],
            Self::TooLarge => &[MAX_SIDE],
            Self::BadCell { row, column, .. } | Self::FloatingStar { row, column } => {
                &[row, column]
            }
            Self::RaggedRow { row, found, expected } => &[row, found, expected],
            Self::TooManyColours { found } => &[found, MAX_COLOURS.into()],
            Self::TooWide { found } | Self::TooTall { found } => &[found, MAX_SIDE],
            Self::TathamCellCount { expected, found } => &[expected, found],
        };
        let mut facts: Vec<_> = figures.iter().map(usize::to_string).collect();
        if let Self::BadCell { text, .. } = self {
            facts.push(text.clone());
        }
        facts
    }
}

/// The start of the first line of `text`, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    const MAX_CHARACTERS: usize = 40;
    let mut excerpt = String::new();
    for (count, character) in text.trim_ascii().chars().enumerate() {
        if count == MAX_CHARACTERS || character == '\n' {
            excerpt.push('…');
            break;
        }
        excerpt.push(character);
    }
    excerpt
}
