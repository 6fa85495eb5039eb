//! What is known of a level.

use serde::Serialize;

use super::Obstacle;
use crate::board::Cell;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Assessment {
    /// `false` only if every line has been ruled out, and absent if that is not decided.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winnable: Option<bool>,
    /// A line that wins, to the end of the board. It is empty if none is known.
    pub moves: Vec<Cell>,
    /// The share of its tries that the casual simulated player wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pass_rate: Option<f64>,
    /// For a level that can be won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// The scores proposed for the second star and the third. `moves` reaches both.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<[u32; 2]>,
    /// Why the level cannot be won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub obstacle: Option<Obstacle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    /// The Journey begins easy and ends hard.
    pub fn of(pass_rate: f64) -> Self {
        match pass_rate {
            0.6.. => Self::Easy,
            0.3.. => Self::Medium,
            0.05.. => Self::Hard,
            _ => Self::Expert,
        }
    }
}
