//! Best runs, best boards and totals. Noting a game twice, or merging a copy, changes nothing.

use serde::Serialize;

use crate::date::Date;
use crate::game::{Game, Status};

/// How many entries each list keeps.
pub const LIST_LENGTH: usize = 5;
/// More games than a player has open at once.
pub const REMEMBERED_GAMES: usize = 64;
const MAX_ID_LENGTH: usize = 64;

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

/// The last level of a game that went into the totals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counted {
    pub game_id: String,
    pub level: u32,
    /// How many boards had been played by then. It tells which games are the oldest to forget,
    /// in whatever order copies are merged.
    pub serial: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", tsify(rename = "RecordsState"))]
pub struct Records {
    pub boards_played: u32,
    pub perfect_clears: u32,
    pub biggest_pop: u32,
    /// Best first; of equal scores, the one that was entered first.
    pub(crate) entries: Vec<RecordEntry>,
    /// Oldest first.
    #[serde(skip)]
    pub(crate) counted: Vec<Counted>,
}

/// The list of whole runs. Every other list is of single boards.
const RUNS: &str = "run";

/// The name under which a game's perfect clears are counted. It is no longer than an id may be.
fn perfect_id(game_id: &str) -> String {
    "perfect/".chars().chain(game_id.chars()).take(MAX_ID_LENGTH).collect()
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
}

impl Records {
    pub fn entries(&self) -> &[RecordEntry] {
        &self.entries
    }

    /// The score to beat in a game like this one, assisted or not as it is.
    pub fn best(&self, game: &Game) -> u64 {
        self.score_at(0, game).unwrap_or(0)
    }

    /// The score at a place, counted from 0, in the list for games like this one.
    pub fn score_at(&self, place: usize, game: &Game) -> Option<u64> {
        let list =
            if game.setup().is_run() { Some(RUNS.to_owned()) } else { game.setup().record_list() };
        let is_like = |entry: &&RecordEntry| {
            Some(&entry.list) == list.as_ref() && entry.assisted == game.is_assisted()
        };
        self.entries.iter().filter(is_like).nth(place).map(|entry| entry.score)
    }

    /// Takes in all that `game` has achieved so far. A day's board is listed under its own date.
    pub fn note(&mut self, game: &Game, game_id: &str, today: Date) {
        if !game.can_undo() && game.banked().level == 1 {
            return;
        }
        let entry = |list, score| RecordEntry {
            list,
            assisted: game.is_assisted(),
            score,
            level: game.banked().level,
            date: game.setup().day().unwrap_or(today),
            game_id: game_id.to_owned(),
        };
        self.biggest_pop = self.biggest_pop.max(game.position().biggest_pop as u32);
        if game.setup().is_run() {
            self.enter(entry(RUNS.to_owned(), game.score()));
        }
        if game.status() == Status::Playing {
            return;
        }
        if let Some(list) = game.setup().record_list() {
            self.enter(entry(list, game.position().score().into()));
        }
        self.add_to_totals(game, game_id);
    }

    /// Whether these records have seen the game of this id go further than `game`.
    pub fn has_outrun(&self, game: &Game, game_id: &str) -> bool {
        let finished = game.banked().level - u32::from(!game.has_played_out());
        self.counted.iter().any(|it| it.game_id == game_id && it.level > finished)
            || self.entries.iter().any(|it| it.game_id == game_id && it.score > game.score())
    }

    fn add_to_totals(&mut self, game: &Game, game_id: &str) {
        let (level, serial) = (game.banked().level, self.boards_played.saturating_add(1));
        let is_new = self.count(Counted { game_id: game_id.to_owned(), level, serial });
        if is_new {
            self.boards_played = serial;
        }
        // Only with help or a rescue can a board that has been counted end again, and perhaps better.
        if game.board().star_count() == 0 && (is_new || game.is_assisted() || game.is_rescued()) {
            let serial = self.boards_played;
            let is_first = self.count(Counted { game_id: perfect_id(game_id), level, serial });
            self.perfect_clears = self.perfect_clears.saturating_add(is_first.into());
        }
    }

    /// Keeps the better of everything. Totals take the larger, as the two may share a past.
    pub fn merge(&mut self, other: Self) {
        self.boards_played = self.boards_played.max(other.boards_played);
        self.perfect_clears = self.perfect_clears.max(other.perfect_clears);
        self.biggest_pop = self.biggest_pop.max(other.biggest_pop);
        // Loading is a merge into nothing. It happens on every move, so it must not search.
        if self.entries.is_empty() {
            self.entries = other.entries;
        } else {
            other.entries.into_iter().for_each(|entry| self.enter(entry));
        }
        for counted in other.counted {
            self.count(counted);
        }
    }

    fn enter(&mut self, entry: RecordEntry) {
        if let Some(earlier) = self.entries.iter().position(|old| old.is_same_play(&entry)) {
            let RecordEntry { score, level, .. } = self.entries[earlier];
            if (score, level) >= (entry.score, entry.level) {
                return;
            }
            self.entries.remove(earlier);
        }
        let place = self.entries.iter().take_while(|old| old.score >= entry.score).count();
        self.entries.insert(place, entry);
        let entries = &self.entries;
        let mut list = (0..entries.len()).filter(|&at| entries[at].shares_list(&entries[place]));
        if let Some(surplus) = list.nth(LIST_LENGTH) {
            self.entries.remove(surplus);
        }
    }

    /// Returns whether this level of this game is new.
    pub(crate) fn count(&mut self, board: Counted) -> bool {
        if let Some(known) = self.counted.iter().position(|old| old.game_id == board.game_id) {
            if self.counted[known].level >= board.level {
                return false;
            }
            self.counted.remove(known);
        }
        let place = self.counted.iter().take_while(|old| old.serial <= board.serial).count();
        self.counted.insert(place, board);
        if self.counted.len() > REMEMBERED_GAMES {
            self.counted.remove(0);
        }
        true
    }
}
