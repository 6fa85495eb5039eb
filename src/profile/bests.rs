//! The lists of best scores, and the biggest pop.

use std::cmp::Reverse;

use serde::Serialize;

use crate::date::Date;
use crate::game::{Game, Status};

/// How many entries each list keeps.
pub const LIST_LENGTH: usize = 5;
/// The list of whole runs. Every other list is of single boards.
const RUNS: &str = "run";

/// One line of a list of best scores.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RecordEntry {
    /// The mode and set-up: such as `daily` or `free/15x15/samegame/5`.
    pub list: String,
    pub assisted: bool,
    pub score: u64,
    pub level: u32,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub date: Date,
    /// Tells one game from another, so that a run has one entry however often it is noted.
    #[serde(skip)]
    pub game_id: String,
}

impl RecordEntry {
    fn shares_list(&self, other: &Self) -> bool {
        self.list == other.list && self.assisted == other.assisted
    }

    fn is_same_play(&self, other: &Self) -> bool {
        self.shares_list(other)
            && self.game_id == other.game_id
            && (self.list == RUNS || self.level == other.level)
    }

    /// The better comes first. No two entries tie, so that the order of a merge does not show.
    fn place(&self) -> impl Ord {
        let merit = (Reverse(self.score), Reverse(self.level), self.date);
        (merit, &self.game_id, Reverse(&self.list), self.assisted)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    pub biggest_pop: u32,
    /// Best first.
    entries: Vec<RecordEntry>,
}

impl Bests {
    /// What `game` has achieved so far. A day's board is listed under its own date.
    pub fn of(game: &Game, game_id: &str, today: Date) -> Self {
        let mut bests = Self::default();
        if !game.can_undo() && game.banked().level == 1 {
            return bests;
        }
        let entry = |list, score| RecordEntry {
            list,
            assisted: game.is_assisted(),
            score,
            level: game.banked().level,
            date: game.setup().day().unwrap_or(today),
            game_id: game_id.to_owned(),
        };
        bests.biggest_pop = game.position().biggest_pop as u32;
        if game.setup().is_run() {
            bests.enter(entry(RUNS.to_owned(), game.score()));
        }
        // An endless game may be left at any score, as a run may.
        let has_result = game.status() != Status::Playing || game.setup().tide().is_some();
        if let Some(list) = game.setup().record_list().filter(|_| has_result) {
            bests.enter(entry(list, game.position().score().into()));
        }
        bests
    }

    pub fn entries(&self) -> &[RecordEntry] {
        &self.entries
    }

    /// The score at a place, counted from 0, in the list for games like this one.
    pub fn score_at(&self, place: usize, game: &Game) -> Option<u64> {
        let list =
            if game.setup().is_run() { RUNS.to_owned() } else { game.setup().record_list()? };
        let is_like =
            |entry: &&RecordEntry| entry.list == list && entry.assisted == game.is_assisted();
        self.entries.iter().filter(is_like).nth(place).map(|entry| entry.score)
    }

    pub fn merge(&mut self, other: Self) {
        self.biggest_pop = self.biggest_pop.max(other.biggest_pop);
        other.entries.into_iter().for_each(|entry| self.enter(entry));
    }

    pub fn enter(&mut self, entry: RecordEntry) {
        if let Some(earlier) = self.entries.iter().position(|old| old.is_same_play(&entry)) {
            if self.entries[earlier].place() <= entry.place() {
                return;
            }
            self.entries.remove(earlier);
        }
        let place = self.entries.partition_point(|old| old.place() < entry.place());
        self.entries.insert(place, entry);
        let entries = &self.entries;
        let mut list = (0..entries.len()).filter(|&at| entries[at].shares_list(&entries[place]));
        if let Some(surplus) = list.nth(LIST_LENGTH) {
            self.entries.remove(surplus);
        }
    }
}
