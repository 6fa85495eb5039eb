//! What reading gives: a board with notes, or a refusal.

use std::fmt;

use serde::Serialize;

use crate::board::Rules;
use crate::board::{Board, MAX_COLOURS, MAX_SIDE};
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
    /// A space, or nothing between two separators, was read as an empty cell.
    BlankCells,
    /// Spaces or other cell separators were taken to end rows.
    RowsOnOneLine,
    /// Empty columns between stars, which close up before the first move.
    ColumnsClosed,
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
    BlankCells,
    RowsOnOneLine,
    ColumnsClosed,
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
            Self::BlankCells => NoteCode::BlankCells,
            Self::RowsOnOneLine => NoteCode::RowsOnOneLine,
            Self::ColumnsClosed => NoteCode::ColumnsClosed,
        }
    }

    /// The words that the note's message needs.
    pub fn facts(&self) -> Vec<String> {
        match self {
            Self::SkippedText(text)
            | Self::ReadAsEmpty(text)
            | Self::ReadAsColour(text)
            | Self::ReadAsStars(text) => {
                vec![text.clone()]
            }
            Self::BlankCells | Self::RowsOnOneLine | Self::ColumnsClosed => Vec::new(),
        }
    }
}

/// Why text is not a board. Rows and columns count from 1 at the top left, as a reader would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardTextError {
    TooLong,
    /// Far more text than any board within the limits takes, so it is not read at all.
    TooLarge,
    NoStars,
    BadCell {
        row: usize,
        column: usize,
        text: String,
    },
    RaggedRow {
        row: usize,
        found: usize,
        expected: usize,
    },
    FloatingStar {
        row: usize,
        column: usize,
    },
    TooManyColours {
        found: usize,
    },
    TooWide {
        found: usize,
    },
    TooTall {
        found: usize,
    },
    SeveralBoards {
        found: usize,
    },
    /// The rows or columns have numbers beside them.
    Numbered,
    JsonObject,
    UnclosedBracket,
    TathamSeed,
    TathamCellCount {
        expected: usize,
        found: usize,
    },
}

impl fmt::Display for BoardTextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => {
                write!(f, "the board text is over the limit of {} MiB", MAX_TEXT_BYTES >> 20)
            }
            Self::TooLarge => write!(
                f,
                "the text is far too much for a board, whose limit is {MAX_SIDE} columns and rows"
            ),
            Self::NoStars => f.write_str("there are no stars in the board text"),
            Self::BadCell { row, column, text } => write!(
                f,
                "cannot read \"{text}\" in row {row}, column {column}: write one character a star \
                 (all digits, all letters or all emoji) and \".\" for an empty cell"
            ),
            Self::RaggedRow { row, found, expected } => {
                let cells = if *found == 1 { "cell" } else { "cells" };
                write!(f, "row {row} has {found} {cells} and the others {expected}")
            }
            Self::FloatingStar { row, column } => {
                write!(f, "the star in row {row}, column {column} has nothing under it")
            }
            Self::TooManyColours { found } => {
                write!(f, "the board has {found} colours, and the limit is {MAX_COLOURS}")
            }
            Self::TooWide { found } => {
                write!(f, "the board has {found} columns, and the limit is {MAX_SIDE}")
            }
            Self::TooTall { found } => {
                write!(f, "the board has {found} rows, and the limit is {MAX_SIDE}")
            }
            Self::SeveralBoards { found } => write!(
                f,
                "there are {found} boards: paste one, with no blank lines between its rows"
            ),
            Self::Numbered => {
                f.write_str("the rows or columns are numbered: the numbers round the board must go")
            }
            Self::JsonObject => f.write_str("this is a JSON object: paste the board alone"),
            Self::UnclosedBracket => {
                f.write_str("a bracket is never closed: the board text may be cut short")
            }
            Self::TathamSeed => {
                f.write_str("a Same Game random seed cannot be read: copy the game ID instead")
            }
            Self::TathamCellCount { expected, found } => {
                write!(
                    f,
                    "the game ID does not fit its size: {expected} cells expected, {found} found"
                )
            }
        }
    }
}

impl std::error::Error for BoardTextError {}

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
