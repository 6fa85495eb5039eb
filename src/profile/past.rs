//! Totals that came as bare figures, from storage or an export of version 3 or before.
//!
//! Such a figure does not say which boards it counts, and names only the latest few. Two that name
//! the same game or puzzle share a past, so the larger stands for both. Any others add up.

use std::collections::{BTreeMap, BTreeSet};

/// More than a player has devices and old files. Adding them up tries every choice of them.
const PASTS_KEPT: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Totals {
    pub boards_played: u32,
    pub perfect_clears: u32,
    pub puzzles_tried: u32,
    /// At the first try.
    pub puzzles_solved: u32,
}

impl Totals {
    pub fn plus(self, other: Self) -> Self {
        self.combine(other, u32::saturating_add)
    }

    fn combine(self, other: Self, by: fn(u32, u32) -> u32) -> Self {
        Self {
            boards_played: by(self.boards_played, other.boards_played),
            perfect_clears: by(self.perfect_clears, other.perfect_clears),
            puzzles_tried: by(self.puzzles_tried, other.puzzles_tried),
            puzzles_solved: by(self.puzzles_solved, other.puzzles_solved),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Past {
    pub totals: Totals,
    /// The games that it names, each with the last level that it counts.
    pub games: BTreeMap<String, u32>,
    /// The keys of the puzzles that it names.
    pub puzzles: BTreeSet<u32>,
}

impl Past {
    fn overlaps(&self, other: &Self) -> bool {
        self.games.keys().any(|id| other.games.contains_key(id))
            || !self.puzzles.is_disjoint(&other.puzzles)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pasts(BTreeSet<Past>);

impl Pasts {
    pub fn iter(&self) -> impl Iterator<Item = &Past> {
        self.0.iter()
    }

    pub fn enter(&mut self, past: Past) {
        self.0.insert(past);
        if self.0.len() > PASTS_KEPT {
            self.0.pop_first();
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|past| self.enter(past));
    }

    pub(super) fn counts_board(&self, game: &str, level: u32) -> bool {
        self.iter().any(|past| past.games.get(game) >= Some(&level))
    }

    pub(super) fn counts_puzzle(&self, key: u32) -> bool {
        self.iter().any(|past| past.puzzles.contains(&key))
    }

    pub(super) fn totals(&self) -> Totals {
        largest_sum(&self.iter().collect::<Vec<_>>())
    }
}

/// The most that pasts with nothing in common add up to. No further past can lower it.
fn largest_sum(pasts: &[&Past]) -> Totals {
    let Some((first, others)) = pasts.split_first() else { return Totals::default() };
    let apart: Vec<_> = others.iter().copied().filter(|other| !first.overlaps(other)).collect();
    let with_first = first.totals.plus(largest_sum(&apart));
    match apart.len() == others.len() {
        true => with_first,
        false => with_first.combine(largest_sum(others), u32::max),
    }
}
