//! The search for the best line from one position.

use std::num::NonZeroU32;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::clock::{Deadline, clock};
use super::{WORK_PER_GLANCE, cells};
use crate::board::{Board, Cell, MAX_COLOURS, MAX_SIDE, Rules};
use crate::solver::{Portfolio, Thread};
use crate::wasm::js;
use crate::{coach, solver};

/// Moves that end on a dead board, and what they score with the bonus.
#[derive(Serialize, Tsify)]
pub struct Line {
    score: u32,
    /// Of each group, the lowest star in its leftmost column.
    moves: Vec<Cell>,
}

/// Moves that end on a dead board, and what they score with the bonus.
#[derive(Serialize, Tsify)]
pub struct Solution {
    score: u32,
    /// Of each group, the lowest star in its leftmost column.
    moves: Vec<Cell>,
    /// Whether the search ruled out every better line.
    proven: bool,
}

/// One thread's best line so far.
#[derive(Serialize, Tsify)]
pub struct Finding {
    solution: Solution,
    /// The number of the search that found it. Of equal lines, keep the lowest number's.
    search: u32,
}

/// Give it a budget with one of the `plan` methods, then call `advanceFor` until it answers.
/// Call `free()` to release its memory.
#[wasm_bindgen]
pub struct Search {
    portfolio: Portfolio,
    deadline: Option<Deadline>,
}

#[wasm_bindgen]
impl Search {
    /// `rows` is the board, top first, a line a row: `1`–`7` a colour, `.` empty.
    /// This is number `thread`, from 0, of so many `threads` that are given the same plan.
    #[wasm_bindgen(constructor)]
    pub fn new(rows: &str, rules: &str, thread: u32, threads: u32) -> Result<Search, JsError> {
        let board = Board::from_rows(rows.split('\n')).ok_or_else(|| {
            JsError::new(&format!(
                "rows must be up to {MAX_SIDE} lines of one length, up to {MAX_SIDE}, \
                 of 1-{MAX_COLOURS} and \".\", with no floating star"
            ))
        })?;
        let rules = Rules::from_name(rules)
            .ok_or_else(|| JsError::new("rules must be \"popstar\" or \"samegame\""))?;
        let count = NonZeroU32::new(threads)
            .filter(|_| thread < threads)
            .ok_or_else(|| JsError::new("thread must be less than threads"))?;
        let portfolio = Portfolio::new(&board, rules, Thread { index: thread, count });
        Ok(Self { portfolio, deadline: None })
    }

    /// Takes a known line as column, row pairs. If it is legal, it is played out to a dead board
    /// and the answer never scores less.
    pub fn offer(&mut self, moves: &[u8]) -> bool {
        cells(moves).is_some_and(|cells| self.portfolio.offer(&cells))
    }

    /// So many units of one to two microseconds, among all the threads. The
    /// answer is the same on every device.
    #[wasm_bindgen(js_name = planWork)]
    pub fn plan_work(&mut self, total: f64) -> Result<(), JsError> {
        self.portfolio.plan_shared(amount("total", total)? as u64);
        self.deadline = None;
        Ok(())
    }

    /// The answer is wanted `ms` from now.
    #[wasm_bindgen(js_name = planTime)]
    pub fn plan_time(&mut self, ms: f64) -> Result<(), JsError> {
        let start = clock()?.now();
        let end = start + amount("ms", ms)?;
        let deadline = Deadline { start, end, work_at_start: self.work() };
        self.portfolio.plan_own(deadline.work_in_reach(start, self.work()) as u64);
        self.deadline = Some(deadline);
        Ok(())
    }

    #[wasm_bindgen(js_name = planPar)]
    pub fn plan_par(&mut self) -> Result<(), JsError> {
        self.plan_work(coach::PAR_WORK as f64)
    }

    #[wasm_bindgen(js_name = planHint)]
    pub fn plan_hint(&mut self) -> Result<(), JsError> {
        self.plan_time(coach::HINT_MS)
    }

    /// Works for up to `ms`. Returns the best line once the budget is spent, or none can be better.
    #[wasm_bindgen(js_name = advanceFor)]
    pub fn advance_for(&mut self, ms: f64) -> Result<Option<Ts<Line>>, JsValue> {
        let clock = clock()?;
        let mut now = clock.now();
        let pause = now + ms;
        while self.goes_on(now) {
            if now >= pause {
                return Ok(None);
            }
            // Engines swap in optimised code only between calls, so one long call would stay slow.
            self.portfolio.advance(WORK_PER_GLANCE);
            now = clock.now();
        }
        let solver::Line { score, moves } = self.portfolio.finding().line;
        js::typed(&Line { score, moves }).map(Some)
    }

    /// The best line so far, which is a whole one at any moment.
    #[wasm_bindgen(getter)]
    pub fn finding(&self) -> Result<Ts<Finding>, JsValue> {
        let solver::Finding { line, search, proven } = self.portfolio.finding();
        let solution = Solution { score: line.score, moves: line.moves, proven };
        js::typed(&Finding { solution, search })
    }

    /// How many threads the plan can keep busy.
    #[wasm_bindgen(getter)]
    pub fn searches(&self) -> u32 {
        self.portfolio.searches()
    }

    /// The units of work done so far.
    #[wasm_bindgen(getter)]
    pub fn work(&self) -> f64 {
        self.portfolio.work() as f64
    }
}

impl Search {
    /// Whether there is more to do. Against a deadline, it revises the plan by the pace so far.
    fn goes_on(&mut self, now: f64) -> bool {
        let Some(deadline) = &self.deadline else { return !self.portfolio.is_over() };
        self.portfolio.plan_own(deadline.work_in_reach(now, self.work()) as u64);
        now < deadline.end && !self.portfolio.is_proven()
    }
}

fn amount(name: &str, value: f64) -> Result<f64, JsError> {
    if value.is_finite() && value >= 0.0 {
        Ok(value)
    } else {
        Err(JsError::new(&format!("{name} must be a finite number, 0 or more")))
    }
}
