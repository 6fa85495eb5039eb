//! Decides whether a position is worth searching, and how much.

use super::bitboard::Bitboard;
use super::column::mix;
use super::evaluator::Evaluator;
use super::memo::Memo;
use super::network::Network;
use super::style::Style;
use super::work::{self, Meter};
use crate::board::Rules;

const CACHE_SLOTS: usize = 1 << 12;
/// A large cache takes milliseconds to set up, which only beams of this width win back.
const LARGE_CACHE_WIDTH: usize = 128;
const LARGE_CACHE_SLOTS: usize = 1 << 14;
const FEWEST_SCORE_SLOTS: usize = 1 << 13;
const MOST_SCORE_SLOTS: usize = 1 << 18;
const SCORE_SLOTS_PER_WIDTH: usize = 32;
/// Up to so many points are added at random, so that no two passes search alike.
const JITTER: u64 = 4;
/// How far apart the passes of differently seeded searches are numbered.
const SEED_SPACING: u32 = 7_919;

pub enum Verdict {
    /// It cannot beat the best line, or it has been reached before with as high a score.
    Needless,
    /// The board is dead, with a final score that beats the best line.
    Record(u32),
    /// The score so far plus the network's value.
    Rank(i32),
}

pub struct Judge {
    rules: Rules,
    evaluator: Evaluator,
    /// The highest score with which each position has been reached.
    scores: Memo,
    /// Part of every key in `scores`, which saves clearing it. It also seeds the jitter.
    pass: u32,
    pub meter: Meter,
}

impl Judge {
    pub fn new(rules: Rules, network: Network, seed: u32) -> Self {
        let evaluator = Evaluator::new(network, CACHE_SLOTS);
        let scores = Memo::new(FEWEST_SCORE_SLOTS);
        // The jitter depends on the low bits alone, so the seed must reach those.
        let pass = seed.wrapping_mul(SEED_SPACING);
        Self { rules, evaluator, scores, pass, meter: Meter::default() }
    }

    /// Forgets which positions have been reached.
    pub fn start_pass(&mut self) {
        self.pass = self.pass.wrapping_add(1);
    }

    /// Grows the tables towards what beams of `width` need. The table of positions doubles at
    /// most once a call, so that no call is slow.
    pub fn make_room(&mut self, width: usize) {
        if Style::of(self.rules).grows_cache && width >= LARGE_CACHE_WIDTH {
            self.evaluator.reserve(LARGE_CACHE_SLOTS);
        }
        if self.scores.slots() < (width * SCORE_SLOTS_PER_WIDTH).min(MOST_SCORE_SLOTS) {
            self.scores = Memo::new(2 * self.scores.slots());
        }
    }

    /// Judges `position`, reached with `score`, when the best line makes `record`.
    pub fn verdict(&mut self, position: &Bitboard, score: u32, record: u32) -> Verdict {
        self.meter.charge(work::COLUMN_MADE, position.columns().len());
        let key = self.key(position);
        let known = self.scores.get(key).is_some_and(|known| known >= score as i32);
        if known || score + position.ceiling(self.rules) <= record {
            return Verdict::Needless;
        }
        self.scores.set(key, score as i32);
        if position.is_dead() {
            let total = score + self.rules.bonus(position.stars());
            return if total > record { Verdict::Record(total) } else { Verdict::Needless };
        }
        let jitter = ((key >> 24) % JITTER) as i32;
        Verdict::Rank(score as i32 + self.value(position) + jitter)
    }

    /// Whether a position that was given a rank has since become needless.
    pub fn is_outdone(&mut self, position: &Bitboard, score: u32, record: u32) -> bool {
        self.meter.charge(work::COLUMN_MADE, position.columns().len());
        self.scores.get(self.key(position)).is_some_and(|known| known > score as i32)
            || score + position.ceiling(self.rules) <= record
    }

    pub fn value(&mut self, position: &Bitboard) -> i32 {
        let value = self.evaluator.value(position);
        let towers = self.evaluator.towers();
        self.meter.charge(work::VALUE, towers);
        self.meter.charge(work::STAR_VALUED, towers * position.stars());
        self.meter.charge(work::STAR_UNCACHED, towers * self.evaluator.take_uncached_stars());
        value
    }

    fn key(&self, position: &Bitboard) -> u64 {
        mix(position.hash(), self.pass)
    }
}
