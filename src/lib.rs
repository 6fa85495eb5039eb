//! PopStar: the rules, the timeline, the formats and the solver.

pub mod board;
pub mod clearable;
pub mod format;
pub mod problem;
pub mod random;
pub mod rules;
pub mod solver;
#[cfg(target_arch = "wasm32")]
pub mod wasm;
