//! What one transaction on the store does. The page reads and writes texts, and never looks inside.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::format::{Cause, row};
use crate::profile::{Profile, Row};

/// Rows on their way to the store, or from it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Batch {
    /// When the data that they belong to was last erased, or 0. Rows of an earlier generation are
    /// dropped wherever they meet a later one, so a tab that has yet to hear brings nothing back.
    pub generation: u64,
    /// Names and texts.
    pub rows: Vec<(String, String)>,
}

impl Batch {
    pub fn new(generation: u64, rows: impl IntoIterator<Item = (String, String)>) -> Self {
        Self { generation, rows: rows.into_iter().collect() }
    }
}

pub(super) fn entry(row: &Row) -> (String, String) {
    (row::name_of(row), row::write(row))
}

/// What is to be stored, given what is `stored` under the names of `writes`.
/// If its generation is later than the store's, all else in the store goes first.
pub fn merge(stored: &Batch, writes: &Batch) -> Batch {
    if stored.generation != writes.generation {
        let is_erasure = writes.generation > stored.generation;
        return if is_erasure { writes.clone() } else { Batch::new(stored.generation, []) };
    }
    let stored: BTreeMap<_, _> = stored.rows.iter().map(|(name, text)| (name, text)).collect();
    let rows = writes.rows.iter().flat_map(|(name, text)| match stored.get(name) {
        Some(old) => merge_texts(name, old, text),
        None => vec![(name.clone(), text.clone())],
    });
    Batch::new(writes.generation, rows)
}

fn merge_texts(name: &str, old: &str, new: &str) -> Vec<(String, String)> {
    let kept = match row::read(old) {
        Ok(row) => vec![row],
        Err(error) if matches!(error.cause, Cause::Newer(_)) => {
            return vec![(name.to_owned(), old.to_owned())];
        }
        Err(_) => salvage(name, old),
    };
    let merged: Profile = kept.into_iter().chain(row::read(new)).collect();
    merged.rows().iter().map(entry).collect()
}

/// What is left of a damaged text, and the text itself, which is never thrown away.
pub(super) fn salvage(name: &str, text: &str) -> Vec<Row> {
    row::salvage(name, text).into_iter().chain([Row::Damaged(text.to_owned())]).collect()
}
