//! Time, for searches that have a deadline.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

/// Node, workers and windows share `globalThis.performance`, but no `Window`.
pub fn clock() -> Result<Performance, JsError> {
    js_sys::Reflect::get(&js_sys::global(), &"performance".into())
        .ok()
        .filter(JsValue::is_object)
        .map(JsCast::unchecked_into)
        .ok_or_else(|| JsError::new("this host has no performance.now()"))
}

/// Repeats `step` until it says that the work is done, or `ms` have passed. Returns whether it is done.
pub fn work_for(ms: f64, mut step: impl FnMut() -> bool) -> Result<bool, JsError> {
    let clock = clock()?;
    let end = clock.now() + ms;
    while !step() {
        if clock.now() >= end {
            return Ok(false);
        }
    }
    Ok(true)
}

/// When an answer is wanted, in the clock's milliseconds.
pub struct Deadline {
    pub start: f64,
    pub end: f64,
    pub work_at_start: f64,
}

impl Deadline {
    /// The total work that the pace so far, pauses included, will have done by the end.
    pub fn work_in_reach(&self, now: f64, work: f64) -> f64 {
        // The nominal pace counts as so many milliseconds of evidence, for want of any at first.
        const NOMINAL_MS: f64 = 2.0;
        const NOMINAL_WORK_PER_MS: f64 = 1000.0;
        let pace = (work - self.work_at_start + NOMINAL_MS * NOMINAL_WORK_PER_MS)
            / (now - self.start + NOMINAL_MS);
        work + pace * (self.end - now).max(0.0)
    }
}
