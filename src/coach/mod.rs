//! What the solver is asked on a player's behalf: advice, par, and the review of a finished board.

mod advice;
mod goal_search;
pub mod prospect;
mod review;

pub use advice::Advice;
pub use review::{MoveCost, Review, ReviewReport};

/// Par is what the solver finds with so much work. Work, not time, so that every device agrees.
pub const PAR_WORK: u64 = 1_000_000;
/// How long a hint is searched for.
pub const HINT_MS: f64 = 250.0;
