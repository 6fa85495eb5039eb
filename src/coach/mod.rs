//! What the solver is asked on a player's behalf: hints and their reasons, par, lessons and the review.

mod advice;
mod distance;
mod foresight;
mod goal_search;
pub mod lessons;
pub mod prospect;
mod reason;
mod rescue;
mod review;
mod trail;

pub use advice::Advice;
pub use foresight::{Foresight, Join, Landing};
pub use reason::{Idea, Purpose, Reason};
pub use rescue::{best_rescue, best_rescue_item};
pub use review::{MoveCost, Review, ReviewReport};

/// Par is what the solver finds with so much work. Work, not time, so that every device agrees.
pub const PAR_WORK: u64 = 1_000_000;
/// How long a hint is searched for.
pub const HINT_MS: f64 = 250.0;
