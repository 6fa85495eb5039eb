//! The solver's JavaScript face.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

use crate::board::Rules;
use crate::board::{Board, Cell, MAX_COLOURS, MAX_SIDE};
use crate::solver;

/// The work between two looks at the clock.
const WORK_PER_GLANCE: u64 = 200;

/// A resumable search for the best line from one position. Call `free()` to release its memory.
#[wasm_bindgen]
pub struct Search {
    search: solver::Search,
    deadline: Option<Deadline>,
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
        Ok(Self { search: solver::Search::new(&board, rules), deadline: None })
    }

    /// Takes a known line as column, row pairs. If it is legal, it is played out to a dead board
    /// and `score` never falls below it.
    pub fn offer(&mut self, moves: &[u8]) -> bool {
        let (pairs, odd) = moves.as_chunks();
        let cells: Vec<Cell> = pairs.iter().map(|&[column, row]| Cell { column, row }).collect();
        odd.is_empty() && self.search.offer(&cells)
    }

    /// Optional: says that `advance` will be given `total` units in all. The search then spends
    /// them in a few wide passes that end just in time, which scores more. Call it once, first.
    #[wasm_bindgen(js_name = planWork)]
    pub fn plan_work(&mut self, total: f64) -> Result<(), JsError> {
        self.search.plan(amount("total", total)? as u64);
        Ok(())
    }

    /// Like `planWork`, for `advanceFor`: says that the answer is wanted `ms` from now.
    #[wasm_bindgen(js_name = planTime)]
    pub fn plan_time(&mut self, ms: f64) -> Result<(), JsError> {
        let start = clock()?.now();
        let end = start + amount("ms", ms)?;
        self.deadline = Some(Deadline { start, end, work_at_start: self.work() });
        Ok(())
    }

    /// Does about `work` more units. The result depends on the total, not on how it is sliced.
    pub fn advance(&mut self, work: f64) -> Result<(), JsError> {
        let mut left = amount("work", work)? as u64;
        // Engines swap in optimised code only between calls, so one long call would stay slow.
        while left > 0 && !self.search.is_done() {
            let slice = left.min(WORK_PER_GLANCE);
            self.search.advance(slice);
            left -= slice;
        }
        Ok(())
    }

    /// Works until `ms` have passed or the search is done.
    #[wasm_bindgen(js_name = advanceFor)]
    pub fn advance_for(&mut self, ms: f64) -> Result<(), JsError> {
        let clock = clock()?;
        let mut now = clock.now();
        let end = now + amount("ms", ms)?;
        while !self.search.is_done() && now < end {
            if let Some(deadline) = &self.deadline {
                self.search.plan(deadline.work_in_reach(now, self.work()) as u64);
            }
            self.search.advance(WORK_PER_GLANCE);
            now = clock.now();
        }
        Ok(())
    }

    /// The units of work done so far. One takes one to two microseconds.
    #[wasm_bindgen(getter)]
    pub fn work(&self) -> f64 {
        self.search.work() as f64
    }

    /// Whether more work can gain nothing.
    #[wasm_bindgen(getter)]
    pub fn done(&self) -> bool {
        self.search.is_done()
    }

    /// The score of the best line so far, bonus included.
    #[wasm_bindgen(getter)]
    pub fn score(&self) -> u32 {
        self.search.best().score
    }

    /// The best line so far as column, row pairs: the lowest star in each group's leftmost column.
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> Vec<u8> {
        self.search.best().moves.iter().flat_map(|cell| [cell.column, cell.row]).collect()
    }
}

/// When an answer is wanted, in the clock's milliseconds.
struct Deadline {
    start: f64,
    end: f64,
    work_at_start: f64,
}

impl Deadline {
    /// The total work that the pace so far, pauses included, will have done by the end.
    fn work_in_reach(&self, now: f64, work: f64) -> f64 {
        // The nominal pace counts as so many milliseconds of evidence, for want of any at first.
        const NOMINAL_MS: f64 = 2.0;
        const NOMINAL_WORK_PER_MS: f64 = 1000.0;
        let pace = (work - self.work_at_start + NOMINAL_MS * NOMINAL_WORK_PER_MS)
            / (now - self.start + NOMINAL_MS);
        work + pace * (self.end - now).max(0.0)
    }
}

fn amount(name: &str, value: f64) -> Result<f64, JsError> {
    if value.is_finite() && value >= 0.0 {
        Ok(value)
    } else {
        Err(JsError::new(&format!("{name} must be a finite number, 0 or more")))
    }
}

/// Node, workers and windows share `globalThis.performance`, but no `Window`.
fn clock() -> Result<Performance, JsError> {
    js_sys::Reflect::get(&js_sys::global(), &"performance".into())
        .ok()
        .filter(JsValue::is_object)
        .map(JsCast::unchecked_into)
        .ok_or_else(|| JsError::new("this host has no performance.now()"))
}
