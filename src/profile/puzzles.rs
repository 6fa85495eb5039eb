//! First tries at puzzles, and the rating that follows from them.
//!
//! The tries are kept, and not the rating, so that two devices' tries can be merged.

use serde::Serialize;

use crate::board::Random;
use crate::board::puzzle::{self, MAX_GRADE};
use crate::game::{Game, PuzzleStanding};

/// Each try pulls the rating towards its grade, so those before the latest so many no longer show.
pub const REMEMBERED_TRIES: usize = 200;
/// A rating of 100 to 199 is given grade 1, and so on.
const POINTS_A_GRADE: i32 = 100;
const LOWEST_RATING: i32 = POINTS_A_GRADE;
const HIGHEST_RATING: i32 = POINTS_A_GRADE * (MAX_GRADE as i32 + 1) - 1;
/// What a puzzle of the player's own strength moves. The rating rests where three in five are solved.
const GAIN: i32 = 40;
const LOSS: i32 = 60;
/// A fifth of the gap between puzzle and player is added to the gain, or taken off the loss.
const GAP_SHARE: i32 = 5;
const LEAST_MOVE: i32 = 2;

/// They sort into the order in which they count, whichever copy they came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Try {
    /// How many tries had been made, with this one.
    pub serial: u32,
    /// Tells one puzzle from another.
    pub key: u32,
    pub grade: u8,
    pub is_solved: bool,
}

impl Try {
    fn rating_after(self, rating: i32) -> i32 {
        let strength = POINTS_A_GRADE * i32::from(self.grade) + POINTS_A_GRADE / 2;
        let surprise = (strength - rating) / GAP_SHARE;
        let change = match self.is_solved {
            true => (GAIN + surprise).max(LEAST_MOVE),
            false => (surprise - LOSS).min(-LEAST_MOVE),
        };
        (rating + change).clamp(LOWEST_RATING, HIGHEST_RATING)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleLog {
    /// How many were solved at the first try.
    pub(crate) solved: u32,
    /// In order, and each puzzle once.
    pub(crate) tries: Vec<Try>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleRecord {
    pub rating: i32,
    pub next_grade: u8,
    pub tried: u32,
    /// At the first try.
    pub solved: u32,
}

/// The key and the grade of the puzzle in `game`, if it has one.
fn puzzle_in(game: &Game) -> Option<(u32, u8)> {
    let options = game.setup().options();
    let grade = options.grade?;
    Some((Random::new(options.seed?.as_bytes(), grade.into()).below(1 << 30) as u32, grade))
}

fn rating(tries: &[Try]) -> i32 {
    tries.iter().fold(LOWEST_RATING, |rating, it| it.rating_after(rating))
}

impl PuzzleLog {
    /// A try is missed as soon as it takes a hint or can no longer succeed, so that neither an undo
    /// nor a restart can hide a miss.
    pub fn note(&mut self, game: &Game) {
        let Some((key, grade)) = puzzle_in(game).filter(|&(key, _)| self.find(key).is_none())
        else {
            return;
        };
        let is_missed = game.is_assisted() || puzzle::is_lost(game.board());
        if is_missed || game.position().is_goal_met() {
            let serial = self.tried().saturating_add(1);
            self.solved = self.solved.saturating_add(u32::from(!is_missed));
            self.enter(Try { serial, key, grade, is_solved: !is_missed });
        }
    }

    /// Keeps the tries of both. Of two at one puzzle, the earlier was the first.
    pub fn merge(&mut self, other: Self) {
        self.solved = self.solved.max(other.solved);
        // Loading is a merge into nothing. It happens on every move, so it must not search.
        if self.tries.is_empty() {
            self.tries = other.tries;
        } else {
            other.tries.into_iter().for_each(|it| self.enter(it));
            self.solved =
                self.solved.max(self.tries.iter().filter(|it| it.is_solved).count() as u32);
        }
    }

    pub fn record(&self) -> PuzzleRecord {
        let rating = rating(&self.tries);
        let next_grade = (rating / POINTS_A_GRADE) as u8;
        PuzzleRecord { rating, next_grade, tried: self.tried(), solved: self.solved }
    }

    pub fn standing(&self, game: &Game) -> PuzzleStanding {
        let PuzzleRecord { rating: now, next_grade, .. } = self.record();
        let change = match self.tries.split_last() {
            Some((last, earlier)) if puzzle_in(game) == Some((last.key, last.grade)) => {
                now - rating(earlier)
            }
            _ => 0,
        };
        PuzzleStanding { rating: now, change, next_grade }
    }

    fn tried(&self) -> u32 {
        self.tries.last().map_or(0, |last| last.serial).max(self.tries.len() as u32)
    }

    fn find(&self, key: u32) -> Option<usize> {
        self.tries.iter().position(|it| it.key == key)
    }

    fn enter(&mut self, new: Try) {
        if let Some(known) = self.find(new.key) {
            if self.tries[known] <= new {
                return;
            }
            self.tries.remove(known);
        }
        self.tries.insert(self.tries.partition_point(|old| *old < new), new);
        if self.tries.len() > REMEMBERED_TRIES {
            self.tries.remove(0);
        }
    }
}
