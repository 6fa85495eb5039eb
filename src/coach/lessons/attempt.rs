//! How a player's try at a lesson stands.

use serde::Serialize;

use super::LessonKind;
use super::lesson::stars_concerned;
use crate::board::{Cell, Move};
use crate::coach::trail::Trail;
use crate::game::Challenge;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Progress {
    Trying,
    /// The answer would have joined the stars by now. A longer way may still do.
    Astray,
    /// The stars are one group, which has yet to be popped.
    Joined,
    Solved,
    Missed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Attempt {
    pub progress: Progress,
    /// Where the stars that the lesson is about stand now.
    pub cells: Vec<Cell>,
    /// Once it is solved, the points of the pop, or the board's score for an ending.
    pub points: u32,
}

impl Attempt {
    /// Any way that does as well as `answer` solves a lesson, however many pops it takes.
    /// `None` if `game` has fewer than `at` moves, or `answer` is not allowed there.
    pub fn judge(game: &Challenge, kind: LessonKind, at: usize, answer: &[Cell]) -> Option<Self> {
        let (before, made) = game.moves().split_at_checked(at)?;
        let start = game.start().after(before).ok()?;
        let (taught, tried) = (Trail::of_pops(&start, answer)?, Trail::new(&start, made)?);
        let stars = stars_concerned(kind, &taught);
        let cells = tried.cells_of(&stars, tried.last_turn());
        let end = tried.end();
        let wanted = taught.pops().last()?;
        let (progress, points) = if made.iter().any(|action| !matches!(action, Move::Pop(_))) {
            (Progress::Missed, 0)
        } else if kind == LessonKind::Ending {
            match end.is_finished() {
                false => (Progress::Trying, 0),
                true if end.score() >= taught.end().score() => (Progress::Solved, end.score()),
                true => (Progress::Missed, 0),
            }
        } else {
            match tried.pops().iter().find(|pop| pop.stars.iter().any(|it| stars.contains(it))) {
                Some(pop) if pop.points >= wanted.points => (Progress::Solved, pop.points),
                None if tried.largest_group(&stars, tried.last_turn()) >= stars.len() => {
                    (Progress::Joined, 0)
                }
                None if end.is_finished() => (Progress::Missed, 0),
                None if made.len() + 1 >= answer.len() => (Progress::Astray, 0),
                None => (Progress::Trying, 0),
                Some(_) => (Progress::Missed, 0),
            }
        };
        Some(Self { progress, cells, points })
    }
}
