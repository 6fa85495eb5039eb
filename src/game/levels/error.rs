//! Why a pack or a level is refused, and where.

use std::fmt;

use super::MAX_PACK_BYTES;
use crate::board::MAX_SIDE;
use crate::error::{ErrorCode, Problem};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackError {
    /// Counted from 1. `None` for a field of the pack itself, and for a level that is read alone.
    pub level: Option<usize>,
    /// Such as `board` or `goals[1].points`. It is empty if the fault lies with the whole.
    pub field: String,
    pub fault: Fault,
}

/// Rows and columns count from 1 at the top left, as a reader would.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("is over the limit of {} MiB", MAX_PACK_BYTES >> 20)]
    TooManyBytes,
    #[error("is not JSON: {reason}")]
    NotJson { line: usize, column: usize, reason: String },
    #[error("is missing")]
    Missing,
    #[error("is unknown: the fields here are {}", .0.join(", "))]
    Unknown(Vec<&'static str>),
    /// It should have been an `object`, a `list` or a `text`.
    #[error("must be {} {}", if *.0 == "object" { "an" } else { "a" }, .0)]
    WrongType(&'static str),
    #[error("must be one of {}", .0.join(", "))]
    NotOneOf(Vec<&'static str>),
    #[error("must be a whole number from {least} to {most}")]
    OutOfRange { least: u32, most: u32 },
    #[error("is over the limit of {0} characters")]
    TooLong(usize),
    #[error("is over the limit of {0} entries")]
    TooMany(usize),
    #[error("is empty")]
    Empty,
    #[error("has no star")]
    NoStar,
    #[error("repeats an earlier one")]
    Repeated,
    #[error("must be two scores, the lower first")]
    OutOfOrder,
    #[error("is over the limit of {MAX_SIDE} columns and {MAX_SIDE} rows")]
    TooLarge,
    #[error("has {found} cells in row {row}, and {expected} in the first")]
    RaggedRow { row: usize, found: usize, expected: usize },
    #[error(
        "has {symbol:?} in row {row}, column {column}, which is no colour from 1 to 7 and no piece"
    )]
    BadCell { row: usize, column: usize, symbol: char },
    #[error("has nothing under row {row}, column {column}")]
    Floating { row: usize, column: usize },
}

impl Fault {
    /// Its stable name, and the figures of its message.
    fn parts(&self) -> (&'static str, Vec<String>) {
        let all = |figures: &[&dyn ToString]| figures.iter().map(|it| it.to_string()).collect();
        match self {
            Self::TooManyBytes => ("too-many-bytes", all(&[&(MAX_PACK_BYTES >> 20)])),
            Self::NotJson { line, column, .. } => ("not-json", all(&[line, column])),
            Self::Missing => ("missing", Vec::new()),
            Self::Unknown(_) => ("unknown", Vec::new()),
            Self::WrongType(expected) => ("wrong-type", all(&[expected])),
            Self::NotOneOf(choices) => ("not-one-of", vec![choices.join(", ")]),
            Self::OutOfRange { least, most } => ("out-of-range", all(&[least, most])),
            Self::TooLong(most) => ("too-long", all(&[most])),
            Self::TooMany(most) => ("too-many", all(&[most])),
            Self::Empty => ("empty", Vec::new()),
            Self::NoStar => ("no-star", Vec::new()),
            Self::Repeated => ("repeated", Vec::new()),
            Self::OutOfOrder => ("out-of-order", Vec::new()),
            Self::TooLarge => ("too-large", all(&[&MAX_SIDE])),
            Self::RaggedRow { row, found, expected } => {
                ("ragged-row", all(&[row, found, expected]))
            }
            Self::BadCell { row, column, symbol } => ("bad-cell", all(&[row, column, symbol])),
            Self::Floating { row, column } => ("floating", all(&[row, column])),
        }
    }
}

impl From<Fault> for PackError {
    fn from(fault: Fault) -> Self {
        Self { level: None, field: String::new(), fault }
    }
}

impl fmt::Display for PackError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { level, field, fault } = self;
        match (level, field.is_empty()) {
            (None, true) => write!(f, "the pack {fault}"),
            (None, false) => write!(f, "the pack's \"{field}\" {fault}"),
            (Some(level), true) => write!(f, "level {level} of the pack {fault}"),
            (Some(level), false) => write!(f, "level {level} of the pack: \"{field}\" {fault}"),
        }
    }
}

impl std::error::Error for PackError {}

impl Problem for PackError {
    fn code(&self) -> ErrorCode {
        if self.fault == Fault::TooManyBytes { ErrorCode::TooLong } else { ErrorCode::BadPack }
    }

    /// For a bad pack: the fault's name, the level or nothing, the field, and the fault's figures.
    fn facts(&self) -> Vec<String> {
        let (name, figures) = self.fault.parts();
        if self.code() == ErrorCode::TooLong {
            return figures;
        }
        let level = self.level.map(|level| level.to_string()).unwrap_or_default();
        [vec![name.to_owned(), level, self.field.clone()], figures].concat()
    }
}
