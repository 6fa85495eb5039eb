//! All that a player keeps: games, records, results and settings.
//!
//! A [`Profile`] changes only by merging [`Row`]s into it. A merge keeps the better of everything,
//! and gives the same profile in any order and any number of times. So a move, another tab's write
//! and an import are all the same operation.

pub mod bests;
pub mod daily;
mod id;
pub mod journey;
mod latest;
mod library;
mod lineage;
pub mod packs;
pub mod past;
pub mod puzzles;
pub mod records;
mod results;
mod row;
mod stored;
pub mod trend;
pub mod work;

use std::collections::{BTreeMap, BTreeSet};

pub use id::{GameId, GameKey};
pub use latest::{Latest, Stamp};
pub use library::{Library, Opening, Request, Stored};
pub use lineage::{Lineage, Stint};
pub use row::Row;
pub use stored::{Clock, GameRow, Highlights, HintedMove, Notes, Snapshot, Version};

use crate::date::Date;
use bests::Bests;
use daily::DailyLog;
use journey::Progress;
use packs::Packs;
use past::Pasts;
use trend::Trend;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    games: BTreeMap<GameId, GameRow>,
    bests: Bests,
    daily: DailyLog,
    /// A day's par is known before its result is.
    pars: BTreeMap<Date, u32>,
    journey: Progress,
    packs: Packs,
    /// Whether each puzzle, by its key, was solved at the first try.
    first_tries: BTreeMap<u32, bool>,
    rating: Option<Latest<i32>>,
    pasts: Pasts,
    trend: Trend,
    last_board: Option<Latest<Snapshot>>,
    settings: BTreeMap<String, Latest<String>>,
    told: BTreeSet<String>,
    damaged: BTreeSet<String>,
    /// The latest stamp in any row.
    clock: Stamp,
}

impl Profile {
    pub fn daily(&self) -> &DailyLog {
        &self.daily
    }

    pub fn journey(&self) -> &Progress {
        &self.journey
    }

    pub fn packs(&self) -> &Packs {
        &self.packs
    }

    pub fn trend(&self) -> &Trend {
        &self.trend
    }

    pub fn par(&self, date: Date) -> Option<u32> {
        self.pars.get(&date).copied()
    }

    /// The board that was finished last, for the review.
    pub fn last_board(&self) -> Option<&Snapshot> {
        self.last_board.as_ref().map(|latest| &latest.value)
    }

    /// The settings that the player has chosen, by name.
    pub fn settings(&self) -> impl Iterator<Item = (&str, &str)> {
        self.settings.iter().map(|(name, latest)| (name.as_str(), latest.value.as_str()))
    }

    pub fn setting(&self, name: &str) -> Option<&str> {
        self.settings.get(name).map(|latest| latest.value.as_str())
    }

    pub fn has_been_told(&self, tip: &str) -> bool {
        self.told.contains(tip)
    }

    pub fn game(&self, id: &GameId) -> Option<&GameRow> {
        self.games.get(id)
    }

    /// A stamp that is later than all in the profile, even if the clock has been put back.
    pub fn stamp(&self, now: Stamp) -> Stamp {
        now.max(self.clock + 1)
    }
}
