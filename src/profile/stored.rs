//! All that is kept of one game: each way that it went, and what it added to the totals.

use std::collections::BTreeSet;

use super::lineage::add_version;
use super::puzzles::RatedTry;
use super::{Lineage, Stamp};
use crate::board::{Board, Cell, Move, Random};
use crate::game::{Game, LastChance, Milestones, SavedGame};

/// A game, with what the player knows of it beyond its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub saved: SavedGame,
    pub notes: Notes,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Of a run's earlier levels. `None` if there are none, or they are not known.
    pub highlights: Option<Highlights>,
    /// The lines that hints have promised on this board, each from its start to its end.
    pub promises: Vec<Vec<Move>>,
    /// The pops that hints have shown on this board.
    pub hinted: Vec<HintedMove>,
    /// Whether the player has turned down this board's last chance.
    pub has_given_up: bool,
    /// Whether it is a puzzle that somebody chose, so that it moves no rating.
    pub is_unrated: bool,
    /// How it moved the rating, if it was a first try.
    pub rated_try: Option<RatedTry>,
    /// In a rush, the time of the row that waits. `None` while it has all of it.
    pub clock: Option<Clock>,
    /// What it was the first to reach in the Journey. Its ending celebrates that, whenever it comes.
    pub reached: Milestones,
}

/// A running clock is stored by the time at which it runs out, so that a page which is closed
/// before it can stop the clock gains nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    Running { due: u64 },
    Stopped { ms_left: u32 },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Highlights {
    pub best_board: u32,
    pub biggest_pop: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintedMove {
    /// A hash of the board on which it was shown.
    pub board: u32,
    pub cell: Cell,
}

impl HintedMove {
    pub fn new(board: &Board, cell: Cell) -> Self {
        Self { board: Random::new(board.colours(), 0).below(1 << 30) as u32, cell }
    }
}

impl Snapshot {
    /// `None` if one of its moves is illegal.
    pub fn game(&self) -> Option<Game> {
        Game::replay(self.saved.clone()).ok()
    }

    /// Settles a tie between two copies, the same way on every device.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let (saved, notes) = (&self.saved, &self.notes);
        let position = (saved.banked.score, saved.played, saved.last_chance == LastChance::Open);
        (position, notes.highlights, notes.promises.len(), notes.hinted.len())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Version {
    pub lineage: Lineage,
    pub played_at: Stamp,
    /// `None` once the game has been ended. The rest stays, so that no older copy brings it back.
    pub snapshot: Option<Snapshot>,
}

impl Version {
    /// Whether it is a board that was only dealt. A friend's challenge is worth keeping even so.
    pub fn is_blank(&self) -> bool {
        let is_kept = |snapshot: &Snapshot| snapshot.saved.setup.idle_games_kept() > 0;
        let has_past = |snapshot: &Snapshot| snapshot.saved.banked.level > 1;
        self.lineage.is_at_start()
            && !self.snapshot.as_ref().is_some_and(|it| is_kept(it) || has_past(it))
    }

    fn rank(&self) -> impl Ord + use<> {
        (self.played_at, self.snapshot.as_ref().map(Snapshot::rank))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameRow {
    /// None of them leads to another. There are several if tabs or devices went different ways.
    versions: Vec<Version>,
    /// The first and the last level that were played to the end.
    pub finished: Option<(u32, u32)>,
    /// The levels that were cleared.
    pub cleared: BTreeSet<u32>,
}

impl From<Version> for GameRow {
    fn from(version: Version) -> Self {
        Self { versions: vec![version], ..Self::default() }
    }
}

impl GameRow {
    pub fn versions(&self) -> &[Version] {
        &self.versions
    }

    pub fn boards_finished(&self) -> u32 {
        self.finished.map_or(0, |(first, last)| last - first + 1)
    }

    pub fn add(&mut self, new: Version) {
        add_version(&mut self.versions, new, |it| &it.lineage, Version::rank);
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.versions.into_iter().for_each(|version| self.add(version));
        self.finished = match (self.finished, other.finished) {
            (Some(ours), Some(theirs)) => Some((ours.0.min(theirs.0), ours.1.max(theirs.1))),
            (ours, theirs) => ours.or(theirs),
        };
        self.cleared.extend(other.cleared);
    }
}
