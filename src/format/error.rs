//! Why a save, a link, the records or an export could not be read.

use std::fmt;

use super::max_bytes;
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
    /// It would have to be merged with stored data that a newer release has written.
    NewerStore,
    Checksum,
    Field(&'static str),
    IllegalMove(usize),
}

impl Cause {
    pub(super) fn within(self, format: &'static str) -> FormatError {
        FormatError { format, cause: self }
    }
}

impl FormatError {
    /// What is wrong with the text that holds this one. A part may be newer than the whole.
    pub(super) fn as_part(self) -> Cause {
        match self.cause {
            newer @ Cause::Newer(_) => newer,
            _ => Cause::Field(self.format),
        }
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let format = self.format;
        match self.cause {
            Cause::TooLong => {
                write!(f, "the {format} is over the limit of {} MiB", max_bytes(format) >> 20)
            }
            Cause::Foreign => write!(f, "this is not a PopStar {format}"),
            Cause::Newer(version) => {
                write!(f, "the {format} is of version {version}, from a newer PopStar")
            }
            Cause::NewerStore => write!(f, "the stored data is from a newer PopStar"),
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
            Cause::Newer(_) | Cause::NewerStore => ErrorCode::Newer,
            Cause::Checksum | Cause::Field(_) | Cause::IllegalMove(_) => ErrorCode::Damaged,
        }
    }

    fn facts(&self) -> Vec<String> {
        match self.cause {
            Cause::TooLong => vec![(max_bytes(self.format) >> 20).to_string()],
            _ => Vec::new(),
        }
    }
}
