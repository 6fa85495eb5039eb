//! The tips that the game has words for, in every language.

use serde::Serialize;

use crate::board::Piece;

/// The one thing that a level teaches, which the page puts into a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Tip {
    Topic(Topic),
    Piece(Piece),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    Tap,
    Big,
    Between,
    Top,
    Save,
    Column,
    Alone,
    Limit,
    Marks,
    Picture,
    Chain,
    NovaPop,
    Both,
}

impl Tip {
    pub fn from_name(name: &str) -> Option<Self> {
        Topic::from_name(name).map(Self::Topic).or_else(|| Piece::from_name(name).map(Self::Piece))
    }
}

impl Topic {
    fn from_name(name: &str) -> Option<Self> {
        Some(match name {
            "tap" => Self::Tap,
            "big" => Self::Big,
            "between" => Self::Between,
            "top" => Self::Top,
            "save" => Self::Save,
            "column" => Self::Column,
            "alone" => Self::Alone,
            "limit" => Self::Limit,
            "marks" => Self::Marks,
            "picture" => Self::Picture,
            "chain" => Self::Chain,
            "novapop" => Self::NovaPop,
            "both" => Self::Both,
            _ => return None,
        })
    }
}
