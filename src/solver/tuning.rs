//! The parts of the solver that its tuner, `tools/tune`, builds on. They may change at any time.

pub use super::bitboard::{Bitboard, COLOURS};
pub use super::column::Column;
pub use super::crowd::Crowd;
pub use super::evaluator::{Evaluator, key};
pub use super::features::{StarFeatures, for_each_star};
pub use super::groups::{Group, for_each_group};
pub use super::memo::Memo;
pub use super::network::Network;
pub use super::outline::Outline;
pub use super::style::Style;

/// The shape of the network.
pub mod layout {
    pub use crate::solver::layout::*;
}
