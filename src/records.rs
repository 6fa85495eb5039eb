//! Best runs, best boards and totals. Noting a game twice, or merging a copy, changes nothing.

use crate::date::Date;
use crate::game::{Game, Status};
use crate::setup::Setup;

/// How many entries each list keeps.
pub const LIST_LENGTH: usize = 5;
/// More games than a player has open at once.
pub const REMEMBERED_GAMES: usize = 64;

/// One line of a list of best scores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The mode and set-up: see `list_name`.
    pub list: String,
    pub assisted: bool,
    pub score: u64,
    pub level: u32,
    pub date: Date,
    /// Tells one game from another, so that a run has one entry however often it is noted.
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub boards_played: u32,
    pub perfect_clears: u32,
    pub biggest_pop: u32,
    /// Best first; of equal scores, the one that was entered first.
    pub(crate) entries: Vec<Entry>,
    /// Oldest first.
    pub(crate) counted: Vec<Counted>,
}

/// The list of whole classic runs. Every other list is of single boards.
const RUNS: &str = "run";

/// The list for this game's boards, such as `daily` or `free/15x15/samegame/5/clearable`.
fn list_name(game: &Game) -> String {
    let (board, rules) = (game.board(), game.position().rules.name());
    let set_up = format!("{}x{}/{rules}", board.width(), board.height());
    match game.setup() {
        Setup::Classic { .. } | Setup::Daily { .. } => game.setup().mode().to_owned(),
        Setup::Free { shape, .. } => {
            let clearable = if shape.clearable() { "/clearable" } else { "" };
            format!("free/{set_up}/{}{clearable}", shape.colours())
        }
        Setup::Given { .. } => format!("pasted/{set_up}"),
        Setup::Challenge(_) => format!("challenge/{set_up}"),
    }
}

impl Entry {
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
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The score to beat in a game like this one, assisted or not as it is.
    pub fn best(&self, game: &Game) -> u64 {
        let list = if game.setup().has_levels() { RUNS.to_owned() } else { list_name(game) };
        let is_like = |entry: &&Entry| entry.list == list && entry.assisted == game.is_assisted();
        self.entries.iter().find(is_like).map_or(0, |entry| entry.score)
    }

    /// Takes in all that `game` has achieved so far.
    pub fn note(&mut self, game: &Game, game_id: &str, date: Date) {
        if game.moves().is_empty() {
            return;
        }
        let entry = |list, score| Entry {
            list,
            assisted: game.is_assisted(),
            score,
            level: game.banked().level,
            date,
            game_id: game_id.to_owned(),
        };
        self.biggest_pop = self.biggest_pop.max(game.position().biggest_pop as u32);
        if game.setup().has_levels() {
            self.enter(entry(RUNS.to_owned(), game.score()));
        }
        if game.status() == Status::Playing {
            return;
        }
        self.enter(entry(list_name(game), game.position().score().into()));
        let (level, serial) = (game.banked().level, self.boards_played.saturating_add(1));
        if self.count(Counted { game_id: game_id.to_owned(), level, serial }) {
            let is_perfect = game.board().star_count() == 0;
            self.boards_played = serial;
            self.perfect_clears = self.perfect_clears.saturating_add(is_perfect.into());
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

    fn enter(&mut self, entry: Entry) {
        if let Some(earlier) = self.entries.iter().position(|old| old.is_same_play(&entry)) {
            if self.entries[earlier].score >= entry.score {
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
