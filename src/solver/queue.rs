//! Moves that wait for their turn in a beam.

use std::collections::BinaryHeap;

use crate::board::Cell;

/// A parent's number must fit beside a cell's ten bits in 32.
pub const MOST_PARENTS: usize = 1 << 22;

/// A move from an expanded position. The order is total, so that ties break alike everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The score after the move plus the value of the position that it leaves.
    pub rank: i32,
    /// The number of the expansion that found the move.
    pub parent: u32,
    pub cell: Cell,
    /// Whether `rank` comes from the network rather than from a guess.
    pub valued: bool,
}

impl Candidate {
    fn key(&self) -> i64 {
        // The earlier parent, which was the better, wins a tie.
        let origin =
            self.parent << 10 | u32::from(self.cell.column) << 5 | u32::from(self.cell.row);
        i64::from(self.rank) << 32 | i64::from(!origin)
    }
}

impl Ord for Candidate {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for Candidate {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

/// Collects the best candidates that leave one count of stars.
#[derive(Clone, Default)]
pub struct Shortlist {
    candidates: Vec<Candidate>,
    /// The rank that the last cut asked for.
    floor: i32,
    /// How many the last cut kept. Once there is much more room, the floor no longer holds.
    kept: usize,
}

impl Shortlist {
    /// Adds `candidate` if it may be among the best `room`. Returns whether nothing was lost.
    #[inline]
    pub fn add(&mut self, candidate: Candidate, room: usize) -> bool {
        if candidate.rank <= self.floor && room <= self.kept + self.kept / 4 {
            return false;
        }
        // Cutting now and then costs less than keeping a heap in order.
        let most = room + room / 2 + 1;
        if self.candidates.len() == self.candidates.capacity() {
            let len = self.candidates.len();
            // Doubles, but never past what can be needed.
            self.candidates.reserve_exact((2 * len + 16).min(most).max(len + 1) - len);
        }
        self.candidates.push(candidate);
        if self.candidates.len() < most {
            return true;
        }
        self.floor = self.candidates.select_nth_unstable_by(room, |a, b| b.cmp(a)).1.rank;
        self.candidates.truncate(room);
        self.kept = room;
        false
    }

    pub fn into_queue(self) -> BinaryHeap<Candidate> {
        self.candidates.into()
    }
}
