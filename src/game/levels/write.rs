//! Writes packs and levels. Equal ones give the same text, and what is as usual is left out.

use serde::{Serialize, Serializer};

use super::{Level, Pack};
use crate::board::{Aim, Rules};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Written<'a> {
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    tip: &'a str,
    board: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nova_pop: Option<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    goals: Vec<Aim>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pops: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<[u32; 2]>,
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let position = &self.position;
        let written = Written {
            title: &self.title,
            tip: &self.tip,
            board: position.board.rows(),
            rules: Some(position.rules).filter(|&rules| rules != Rules::PopStar),
            nova_pop: position.nova_pop,
            goals: position.aims().collect(),
            pops: position.pops_left(),
            marks: self.marks,
        };
        written.serialize(serializer)
    }
}

impl Level {
    /// On one line.
    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("a level is plain data")
    }
}

impl Pack {
    /// On one line.
    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("a pack is plain data")
    }

    /// For a file that people read: each row of a board has a line, so that it looks like the board.
    pub fn write_pretty(&self) -> String {
        serde_json::to_string_pretty(self).expect("a pack is plain data") + "\n"
    }
}
