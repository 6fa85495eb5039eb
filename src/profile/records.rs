//! Best scores and totals in one text, for programs that keep their own.

use serde::Serialize;

use super::bests::{Bests, RecordEntry};
use super::past::{Past, Totals};
use crate::date::Date;
use crate::game::{Game, Status};

/// More games than a player has open at once.
pub const REMEMBERED_GAMES: usize = 64;
const MAX_ID_LENGTH: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RecordsState {
    pub boards_played: u32,
    pub perfect_clears: u32,
    pub biggest_pop: u32,
    /// Best first.
    pub entries: Vec<RecordEntry>,
}

impl RecordsState {
    pub(super) fn new(bests: &Bests, totals: Totals) -> Self {
        let Totals { boards_played, perfect_clears, .. } = totals;
        let (biggest_pop, entries) = (bests.biggest_pop, bests.entries().to_vec());
        Self { boards_played, perfect_clears, biggest_pop, entries }
    }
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

/// Noting a game twice, or merging a copy, changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub boards_played: u32,
    pub perfect_clears: u32,
    pub bests: Bests,
    /// Oldest first.
    pub(crate) counted: Vec<Counted>,
}

/// The name under which a game's perfect clears are counted. It is no longer than an id may be.
pub(super) fn perfect_id(game_id: &str) -> String {
    "perfect/".chars().chain(game_id.chars()).take(MAX_ID_LENGTH).collect()
}

impl Records {
    pub fn state(&self) -> RecordsState {
        RecordsState::new(&self.bests, self.totals())
    }

    /// The score to beat in a game like this one, assisted or not as it is.
    pub fn best(&self, game: &Game) -> u64 {
        self.bests.score_at(0, game).unwrap_or(0)
    }

    /// Takes in all that `game` has achieved so far.
    pub fn note(&mut self, game: &Game, game_id: &str, today: Date) {
        self.bests.merge(Bests::of(game, game_id, today));
        if game.can_undo() && game.status() != Status::Playing {
            self.add_to_totals(game, game_id);
        }
    }

    /// Keeps the better of everything. Totals take the larger, as the two may share a past.
    pub fn merge(&mut self, other: Self) {
        self.boards_played = self.boards_played.max(other.boards_played);
        self.perfect_clears = self.perfect_clears.max(other.perfect_clears);
        self.bests.merge(other.bests);
        for counted in other.counted {
            self.count(counted);
        }
    }

    /// Its totals, with every game that it names.
    pub fn to_past(&self) -> Past {
        let listed = self.bests.entries().iter().map(|entry| (entry.game_id.clone(), 0));
        let counted = self.counted.iter().map(|board| (board.game_id.clone(), board.level));
        let mut past = Past { totals: self.totals(), ..Past::default() };
        past.games.extend(listed.chain(counted));
        past
    }

    fn totals(&self) -> Totals {
        let &Self { boards_played, perfect_clears, .. } = self;
        Totals { boards_played, perfect_clears, ..Totals::default() }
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
