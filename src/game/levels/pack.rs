//! Levels in order, with a title and an author.

use serde::Serialize;

use super::Level;

pub const MAX_PACK_BYTES: usize = 1 << 20;
pub const MAX_LEVELS: usize = 200;
/// For a title or an author's name. Characters are code points, as JSON Schema counts them.
pub const MAX_TITLE_CHARS: usize = 60;
pub const MAX_TIP_CHARS: usize = 200;

/// A text that was left out is empty. One that has been read has a level or more.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pack {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    pub levels: Vec<Level>,
}
