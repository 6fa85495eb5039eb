//! First tries at puzzles, and the rating that they move.

use serde::Serialize;

use crate::board::Random;
use crate::board::puzzle::{self, MAX_GRADE};
use crate::game::{Game, TryOutcome};

/// A rating of 100 to 199 is given grade 1, and so on.
const POINTS_A_GRADE: i32 = 100;
pub const LOWEST_RATING: i32 = POINTS_A_GRADE;
pub const HIGHEST_RATING: i32 = POINTS_A_GRADE * (MAX_GRADE as i32 + 1) - 1;
/// What a puzzle of the player's own strength moves. The rating rests where three in five are solved.
const GAIN: i32 = 40;
const LOSS: i32 = 60;
/// A fifth of the gap between puzzle and player is added to the gain, or taken off the loss.
const GAP_SHARE: i32 = 5;
const LEAST_MOVE: i32 = 2;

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

/// A first try that has been settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedTry {
    pub outcome: TryOutcome,
    /// How far it moved the rating.
    pub change: i32,
}

/// The key that tells the puzzle in `game` from others, and its grade.
pub fn puzzle_in(game: &Game) -> Option<(u32, u8)> {
    let options = game.setup().options();
    let grade = options.grade?;
    Some((Random::new(options.seed?.as_bytes(), grade.into()).below(1 << 30) as u32, grade))
}

/// A try is missed as soon as it takes a hint or can no longer succeed, so that neither an undo
/// nor a restart can hide a miss. `None` while it is open.
pub fn outcome(game: &Game) -> Option<TryOutcome> {
    if game.is_assisted() {
        Some(TryOutcome::Hinted)
    } else if puzzle::is_lost(game.board()) {
        Some(TryOutcome::Missed)
    } else {
        game.position().is_goal_met().then_some(TryOutcome::Solved)
    }
}

pub fn rating_after(rating: i32, grade: u8, is_solved: bool) -> i32 {
    let strength = POINTS_A_GRADE * i32::from(grade) + POINTS_A_GRADE / 2;
    let surprise = (strength - rating) / GAP_SHARE;
    let change = match is_solved {
        true => (GAIN + surprise).max(LEAST_MOVE),
        false => (surprise - LOSS).min(-LEAST_MOVE),
    };
    (rating + change).clamp(LOWEST_RATING, HIGHEST_RATING)
}

pub fn grade_for(rating: i32) -> u8 {
    (rating / POINTS_A_GRADE) as u8
}
