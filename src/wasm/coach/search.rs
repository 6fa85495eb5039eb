//! The search for the best line from one position.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::clock::{Deadline, clock};
use super::{WORK_PER_GLANCE, cells};
use crate::board::{Board, Cell, MAX_COLOURS, MAX_SIDE, Rules};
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

enum Budget {
    Work(u64),
    Time(Deadline),
}

/// Give it a budget with one of the `plan` methods, then call `advanceFor` until it answers.
/// Call `free()` to release its memory.
#[wasm_bindgen]
pub struct Search {
    search: solver::Search,
    budget: Budget,
}

#[wasm_bindgen]
impl Search {
    /// `rows` is the board, top first, a line a row: `1`–`7` a colour, `.` empty.
    #[wasm_bindgen(constructor)]
    pub fn new(rows: &str, rules: &str) -> Result<Search, JsError> {
        let board = Board::from_rows(rows.split('\n')).ok_or_else(|| {
            JsError::new(&format!(
                "rows must be up to {MAX_SIDE} lines of one length, up to {MAX_SIDE}, \
                 of 1-{MAX_COLOURS} and \".\", with no floating star"
            ))
        })?;
        let rules = Rules::from_name(rules)
            .ok_or_else(|| JsError::new("rules must be \"popstar\" or \"samegame\""))?;
        Ok(Self { search: solver::Search::new(&board, rules), budget: Budget::Work(0) })
    }

    /// Takes a known line as column, row pairs. If it is legal, it is played out to a dead board
    /// and the answer never scores less.
    pub fn offer(&mut self, moves: &[u8]) -> bool {
        cells(moves).is_some_and(|cells| self.search.offer(&cells))
    }

    /// So many units of one to two microseconds. The answer is the same on every device.
    #[wasm_bindgen(js_name = planWork)]
    pub fn plan_work(&mut self, total: f64) -> Result<(), JsError> {
        let total = amount("total", total)? as u64;
        self.search.plan(total);
        self.budget = Budget::Work(total);
        Ok(())
    }

    /// The answer is wanted `ms` from now.
    #[wasm_bindgen(js_name = planTime)]
    pub fn plan_time(&mut self, ms: f64) -> Result<(), JsError> {
        let start = clock()?.now();
        let end = start + amount("ms", ms)?;
        self.budget = Budget::Time(Deadline { start, end, work_at_start: self.work() });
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
    pub fn advance_for(&mut self, ms: f64) -> Result<Option<Ts<Line>>, JsError> {
        let clock = clock()?;
        let mut now = clock.now();
        let pause = now + ms;
        while let Some(slice) = self.next_slice(now) {
            if now >= pause {
                return Ok(None);
            }
            // Engines swap in optimised code only between calls, so one long call would stay slow.
            self.search.advance(slice);
            now = clock.now();
        }
        let solver::Line { score, moves } = self.search.best().clone();
        Ok(Some(js::typed(&Line { score, moves })))
    }

    /// The best line so far, which is a whole one at any moment.
    #[wasm_bindgen(getter)]
    pub fn solution(&self) -> Ts<Solution> {
        let solver::Line { score, moves } = self.search.best().clone();
        js::typed(&Solution { score, moves, proven: self.search.is_done() })
    }

    /// The units of work done so far.
    #[wasm_bindgen(getter)]
    pub fn work(&self) -> f64 {
        self.search.work() as f64
    }
}

impl Search {
    /// The work to do before the next look at the clock; `None` when the search is over.
    fn next_slice(&mut self, now: f64) -> Option<u64> {
        let slice = match &self.budget {
            _ if self.search.is_done() => 0,
            Budget::Work(total) => total.saturating_sub(self.search.work()).min(WORK_PER_GLANCE),
            Budget::Time(deadline) if now >= deadline.end => 0,
            Budget::Time(deadline) => {
                self.search.plan(deadline.work_in_reach(now, self.work()) as u64);
                WORK_PER_GLANCE
            }
        };
        (slice > 0).then_some(slice)
    }
}

fn amount(name: &str, value: f64) -> Result<f64, JsError> {
    if value.is_finite() && value >= 0.0 {
        Ok(value)
    } else {
        Err(JsError::new(&format!("{name} must be a finite number, 0 or more")))
    }
}
