//! The names under which a game is stored, counted and asked for.

use std::fmt;

use crate::date::Date;

const MAX_WORD_LENGTH: usize = 32;

/// The date on which a game was begun, a hyphen, and a word of small letters and digits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId {
    text: String,
    begun: Date,
}

impl GameId {
    pub fn new(begun: Date, word: u32) -> Self {
        Self { text: format!("{begun}-{word:x}"), begun }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (date, word) = text.rsplit_once('-')?;
        let is_word = (1..=MAX_WORD_LENGTH).contains(&word.len())
            && word.bytes().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit());
        let begun = Date::parse(date).filter(|_| is_word)?;
        Some(Self { text: text.into(), begun })
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn begun(&self) -> Date {
        self.begun
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Names one version of a game, and whatever is played on from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameKey {
    pub id: GameId,
    pub stint: u32,
}

impl GameKey {
    pub fn parse(text: &str) -> Option<Self> {
        let (id, stint) = text.split_once('.')?;
        Some(Self { id: GameId::parse(id)?, stint: stint.parse().ok()? })
    }
}

impl fmt::Display for GameKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.id, self.stint)
    }
}
