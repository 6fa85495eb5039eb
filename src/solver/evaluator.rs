//! Values positions. Those of one search share most of their columns, so each column's part in
//! the network is worked out once and cached.

use super::bitboard::Bitboard;
use super::column::{Column, SCRAMBLE, mix, slot};
use super::network::{Network, Sums};
use super::outline::Outline;
use crate::board::Colour;
use crate::board::Rules;

pub struct Evaluator {
    network: Network,
    rules: Rules,
    /// For each slot, the hash of a column, its neighbours and the saved colour.
    keys: Vec<u64>,
    sums: Vec<Sums>,
    uncached_stars: usize,
}

impl Evaluator {
    pub fn new(network: Network, rules: Rules, slots: usize) -> Self {
        let (keys, sums) = (vec![0; slots], vec![Sums::default(); slots]);
        Self { network, rules, keys, sums, uncached_stars: 0 }
    }

    /// How many stars the cache has missed since the last call.
    pub fn take_uncached_stars(&mut self) -> usize {
        std::mem::take(&mut self.uncached_stars)
    }

    /// What good play is expected to win from here, in points as the tuner counts them.
    pub fn value(&mut self, position: &Bitboard) -> i32 {
        let outline = Outline::new(position, self.rules);
        let columns = position.columns();
        let wall = Column::default();
        let mut total = Sums::default();
        let mut left = &wall;
        for (index, middle) in columns.iter().enumerate() {
            let right = columns.get(index + 1).unwrap_or(&wall);
            let sums = self.column_sums([left, middle, right], outline.saved_colour());
            for (total, &sum) in total.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
                *total = total.saturating_add(sum);
            }
            left = middle;
        }
        self.network.value(&outline, &total)
    }

    #[inline]
    fn column_sums(&mut self, columns: [&Column; 3], saved: Option<Colour>) -> &Sums {
        let key = key(columns, saved);
        let slot = slot(key, self.keys.len());
        if self.keys[slot] != key {
            self.keys[slot] = key;
            self.network.column_sums(columns, saved, &mut self.sums[slot]);
            self.uncached_stars += columns[1].height() as usize;
        }
        &self.sums[slot]
    }
}

/// A hash of all that the middle column's sums depend on.
#[inline]
pub fn key(columns: [&Column; 3], saved: Option<Colour>) -> u64 {
    columns.iter().fold(saved.map_or(SCRAMBLE, u64::from), |key, column| mix(key, column.hash()))
}
