//! What a pasted text is: board text, a copied level, a challenge link or a pack.

use percent_encoding::percent_decode_str;

use crate::board::{Position, Rules};
use crate::error::{ErrorCode, Problem};
use crate::format::board_text::{self, BoardTextError, Note, Reading};
use crate::format::{FormatError, MAX_TEXT_BYTES, link};
use crate::game::Challenge;
use crate::game::levels::{Level, Pack, PackError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pasted {
    /// A board alone, which can be played as a free game.
    Board(Reading),
    Level(Level),
    /// With the link, cut out of the message around it.
    Challenge(Challenge, String),
    /// A pack's JSON or its link, which is for the packs to open.
    Pack,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PasteError {
    #[error(transparent)]
    Board(#[from] BoardTextError),
    #[error(transparent)]
    Level(#[from] PackError),
    #[error(transparent)]
    Link(#[from] FormatError),
}

impl PasteError {
    fn cause(&self) -> &dyn Problem {
        match self {
            Self::Board(error) => error,
            Self::Level(error) => error,
            Self::Link(error) => error,
        }
    }
}

impl Problem for PasteError {
    fn code(&self) -> ErrorCode {
        self.cause().code()
    }

    fn facts(&self) -> Vec<String> {
        self.cause().facts()
    }
}

impl Pasted {
    pub fn read(text: &str) -> Result<Self, PasteError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(BoardTextError::TooLong.into());
        }
        // A tip may quote a link, and a board may be written in braces.
        if let Some(json) = json_object(text) {
            return if has_levels(json) {
                Ok(Pack::read(json).map(|_| Self::Pack)?)
            } else {
                Ok(Self::Level(Level::read(json)?))
            };
        }
        if fragment(text, "pack=").is_some() {
            return Ok(Self::Pack);
        }
        if let Some(link) = fragment(text, "play=") {
            return Ok(Self::Challenge(link::read(&link)?, link));
        }
        let mut reading = board_text::read(text)?;
        if !reading.board.remove(&[]).is_empty() {
            reading.notes.push(Note::ColumnsClosed);
        }
        Ok(Self::Board(reading))
    }

    /// What the maker would open. A challenge gives its board before the first move.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Board(Reading { board, rules, .. }) => {
                let rules = rules.unwrap_or(Rules::PopStar);
                Some(Level::of(&Position::new(board.clone(), rules, None)))
            }
            Self::Level(level) => Some(level.clone()),
            Self::Challenge(challenge, _) => Some(Level::of(challenge.start())),
            Self::Pack => None,
        }
    }
}

/// What stands in the outermost braces, if it begins with a quoted key.
fn json_object(text: &str) -> Option<&str> {
    let json = &text[text.find('{')?..];
    let json = json.rfind('}').map_or(json, |close| &json[..=close]);
    let key = json[1..].trim_start().strip_prefix('"')?;
    key.split_once('"')?.1.trim_start().starts_with(':').then_some(json)
}

fn has_levels(json: &str) -> bool {
    serde_json::from_str::<serde_json::Value>(json).is_ok_and(|it| it.get("levels").is_some())
}

/// A link's fragment, bare or in a message, and percent-encoded up to twice. Not a query parameter.
fn fragment(text: &str, key: &str) -> Option<String> {
    let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().to_ascii_lowercase();
    let text = decoded(&decoded(text));
    let is_word = |it: char| it.is_ascii_alphanumeric() || it == '_';
    let (start, _) = text
        .match_indices(key)
        .find(|&(at, _)| !text[..at].ends_with(|it| is_word(it) || it == '?' || it == '&'))?;
    let code = text[start + key.len()..].split(|it| !is_word(it) && it != '-').next()?;
    Some(format!("{key}{code}"))
}
