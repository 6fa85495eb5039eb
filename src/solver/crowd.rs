//! Keeps near twins from filling a beam.
//!
//! The best-ranked positions are mostly one position with small changes near its top, and a flaw
//! that the network misses lies under all of them. So only a part of a beam may have the same two
//! bottom rows, and only a part the same count of each colour.

use super::bitboard::Bitboard;
use super::column::mix;
use super::memo::Memo;

const SLOTS_PER_WIDTH: usize = 8;
const FEWEST_SLOTS: usize = 1 << 10;
/// At most 1/24 of a beam has the same bottom rows, and at most 1/64 the same counts.
const PARTS: [usize; 2] = [24, 64];

/// Hashes of a position's bottom rows and of its counts, which hold for one beam.
#[derive(Clone, Copy)]
pub struct Likeness([u64; 2]);

pub struct Crowd {
    /// How many positions have been admitted with each hash.
    counts: Memo,
    /// Part of every hash, which saves clearing `counts`.
    beam: u32,
    limits: [i32; 2],
}

impl Default for Crowd {
    fn default() -> Self {
        Self { counts: Memo::new(FEWEST_SLOTS), beam: 0, limits: [1; 2] }
    }
}

impl Crowd {
    /// Forgets those admitted, and makes ready for a beam of about `width` positions.
    pub fn start_beam(&mut self, width: usize) {
        self.beam = self.beam.wrapping_add(1);
        if self.counts.slots() < SLOTS_PER_WIDTH * width {
            self.counts = Memo::new((SLOTS_PER_WIDTH * width).next_power_of_two());
        }
        self.limits = PARTS.map(|parts| (width / parts).max(1) as i32);
    }

    pub fn likeness(&self, position: &Bitboard) -> Likeness {
        let feet = position.columns().iter().map(|column| column.foot());
        let counts = position.counts().iter().map(|&count| u32::from(count));
        Likeness([feet.fold(mix(1, self.beam), mix), counts.fold(mix(2, self.beam), mix)])
    }

    pub fn is_full(&self, Likeness(hashes): Likeness) -> bool {
        hashes.into_iter().zip(self.limits).any(|(hash, limit)| self.count(hash) >= limit)
    }

    pub fn admit(&mut self, Likeness(hashes): Likeness) {
        for hash in hashes {
            self.counts.set(hash, self.count(hash) + 1);
        }
    }

    fn count(&self, hash: u64) -> i32 {
        self.counts.get(hash).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;

    /// How many times a beam of `width` that holds `first` would admit `second`.
    fn room_for(first: &str, second: &str, width: usize) -> usize {
        let mut crowd = Crowd::default();
        crowd.start_beam(width);
        let [first, second] = [first, second].map(|rows| {
            crowd.likeness(&Bitboard::new(&Board::from_rows(rows.split('/')).unwrap()))
        });
        crowd.admit(first);
        std::iter::from_fn(|| (!crowd.is_full(second)).then(|| crowd.admit(second))).count()
    }

    #[test]
    fn a_narrow_beam_takes_one_position_for_each_bottom_and_each_set_of_counts() {
        assert_eq!(room_for("11/23/45", "22/23/45", 10), 0);
        assert_eq!(room_for("11/23/45", "45/23/11", 10), 0);
        assert_eq!(room_for("11/23/45", "11/27/45", 10), 1);
    }

    #[test]
    fn a_wider_beam_takes_more() {
        assert_eq!(room_for("11/23/45", "45/23/11", 640), 9);
    }

    #[test]
    fn a_new_beam_starts_empty() {
        let position = Bitboard::new(&Board::from_rows(["11"]).unwrap());
        let mut crowd = Crowd::default();
        crowd.admit(crowd.likeness(&position));
        assert!(crowd.is_full(crowd.likeness(&position)));
        crowd.start_beam(1);
        assert!(!crowd.is_full(crowd.likeness(&position)));
    }
}
