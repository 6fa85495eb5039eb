//! Why a save, a link, the records or an export could not be read.

use std::fmt;

use super::MAX_TEXT_BYTES;
use crate::error::{ErrorCode, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FormatError {
    /// The format that was expected, such as `"save"`.
    pub format: &'static str,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    TooLong,
    Foreign,
    Newer(u32),
    Checksum,
    Field(&'static str),
    IllegalMove(usize),
}

impl Cause {
    pub(super) fn within(self, format: &'static str) -> FormatError {
        FormatError { format, cause: self }
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let format = self.format;
        match self.cause {
            Cause::TooLong => {
                write!(f, "the {format} is over the limit of {} MiB", MAX_TEXT_BYTES >> 20)
            }
            Cause::Foreign => write!(f, "this is not a PopStar {format}"),
            Cause::Newer(version) => {
                write!(f, "the {format} is of version {version}, from a newer PopStar")
            }
            Cause::Checksum => {
                write!(f, "the {format} is cut short or damaged: its checksum does not match")
            }
            Cause::Field(name) => write!(f, "the {format} is damaged: bad or missing \"{name}\""),
            Cause::IllegalMove(number) => {
                write!(f, "the {format} is damaged: move {number} is not legal")
            }
        }
    }
}

impl std::error::Error for FormatError {}

impl Problem for FormatError {
    fn code(&self) -> ErrorCode {
        match self.cause {
            Cause::TooLong => ErrorCode::TooLong,
            Cause::Foreign => ErrorCode::Foreign,
            Cause::Newer(_) => ErrorCode::Newer,
            Cause::Checksum | Cause::Field(_) | Cause::IllegalMove(_) => ErrorCode::Damaged,
        }
    }
}
