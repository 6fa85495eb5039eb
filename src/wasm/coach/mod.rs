//! The exports of the coach's WASM file. Each class is a task that is worked on a slice at a time.

mod advice;
mod assess;
mod clock;
mod lessons;
mod position;
mod review;
mod search;

pub use advice::Advice;
pub use assess::{Assess, TweakSearch};
pub use lessons::{Lessons, judge_attempt};
pub use position::foresee;
pub use review::Review;
pub use search::Search;

use crate::board::Cell;

/// The work between two looks at the clock.
const WORK_PER_GLANCE: u64 = 200;

/// `None` unless the numbers make whole column, row pairs.
fn cells(pairs: &[u8]) -> Option<Vec<Cell>> {
    let (pairs, odd) = pairs.as_chunks();
    odd.is_empty().then(|| pairs.iter().map(|&[column, row]| Cell { column, row }).collect())
}
