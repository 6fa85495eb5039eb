//! A lossy table from hashes to numbers.

use super::column::slot;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    value: i32,
}

/// A newer entry pushes out an older one in the same slot.
pub struct Memo {
    entries: Vec<Entry>,
}

impl Memo {
    pub fn new(slots: usize) -> Self {
        Self { entries: vec![Entry::default(); slots] }
    }

    pub fn slots(&self) -> usize {
        self.entries.len()
    }

    pub fn get(&self, key: u64) -> Option<i32> {
        let entry = &self.entries[slot(key, self.entries.len())];
        (entry.key == key).then_some(entry.value)
    }

    pub fn set(&mut self, key: u64, value: i32) {
        let slot = slot(key, self.entries.len());
        self.entries[slot] = Entry { key, value };
    }
}
