//! Values positions. Those of one search share most of their columns, so each column's part in
//! the network is worked out once and cached.

use wide::i16x8;

use super::bitboard::Bitboard;
use super::column::{Column, SCRAMBLE, mix, slot};
use super::layout::MOST_TOWERS;
use super::network::{Network, Sums};
use super::outline::Outline;
use crate::board::Colour;

pub struct Evaluator {
    network: Network,
    /// For each slot, the hash of a column, its neighbours and the saved colour.
    keys: Vec<u64>,
    /// For each slot, that column's sums in each tower.
    sums: Vec<Sums>,
    uncached_stars: usize,
}

impl Evaluator {
    pub fn new(network: Network, slots: usize) -> Self {
        let mut evaluator = Self { network, keys: Vec::new(), sums: Vec::new(), uncached_stars: 0 };
        evaluator.reserve(slots);
        evaluator
    }

    /// Starts the cache again with so many slots, if it has fewer.
    pub fn reserve(&mut self, slots: usize) {
        if self.keys.len() < slots {
            self.keys = vec![0; slots];
            self.sums = vec![Sums::default(); slots * self.towers()];
        }
    }

    pub fn towers(&self) -> usize {
        self.network.layout.towers
    }

    /// How many stars the cache has missed since the last call.
    pub fn take_uncached_stars(&mut self) -> usize {
        std::mem::take(&mut self.uncached_stars)
    }

    /// What good play is expected to win from here, in points as the tuner counts them.
    pub fn value(&mut self, position: &Bitboard) -> i32 {
        let outline = Outline::new(position, self.network.layout.rules);
        // With the count as a constant, the loops over the towers are unrolled.
        match self.towers() {
            1 => self.value_by::<1>(&outline, position.columns()),
            _ => self.value_by::<MOST_TOWERS>(&outline, position.columns()),
        }
    }

    fn value_by<const TOWERS: usize>(&mut self, outline: &Outline, columns: &[Column]) -> i32 {
        let wall = Column::default();
        let mut totals = [Sums::default(); TOWERS];
        let mut left = &wall;
        for ((index, middle), stake) in columns.iter().enumerate().zip(outline.stakes(columns)) {
            let right = columns.get(index + 1).unwrap_or(&wall);
            let sums = self.column_sums::<TOWERS>([left, middle, right], outline.saved_colour());
            add(&mut totals[0], &sums[0], |sum| sum);
            for (total, sums) in totals.iter_mut().zip(sums).skip(1) {
                add(total, sums, |sum| sum.mul_scale_round(i16x8::splat(stake)));
            }
            left = middle;
        }
        self.network.value(outline, &totals)
    }

    #[inline]
    fn column_sums<const TOWERS: usize>(
        &mut self,
        columns: [&Column; 3],
        saved: Option<Colour>,
    ) -> &[Sums; TOWERS] {
        let key = key(columns, saved);
        let slot = slot(key, self.keys.len());
        let sums = &mut self.sums.as_chunks_mut().0[slot];
        if self.keys[slot] != key {
            self.keys[slot] = key;
            self.network.column_sums(columns, saved, sums);
            self.uncached_stars += columns[1].height() as usize;
        }
        sums
    }
}

#[inline]
fn add(total: &mut Sums, sums: &Sums, weigh: impl Fn(i16x8) -> i16x8) {
    for (total, &sum) in total.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
        *total = total.saturating_add(weigh(sum));
    }
}

/// A hash of all that the middle column's sums depend on.
#[inline]
pub fn key(columns: [&Column; 3], saved: Option<Colour>) -> u64 {
    columns.iter().fold(saved.map_or(SCRAMBLE, u64::from), |key, column| mix(key, column.hash()))
}
