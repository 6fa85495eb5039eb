//! PopStar: the rules, the timeline, the formats and the solver.

pub mod board;
pub mod format;
pub mod problem;
pub mod random;
pub mod rules;
