//! A game in progress, and the modes.

mod play;
mod setup;

pub use play::{Game, Status, Tap};
pub use setup::{Banked, Challenge, MAX_SEED_BYTES, Setup};
