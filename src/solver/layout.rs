//! The shape of the value network and of its weights file, shared with the tuner.
//!
//! 1. Each star adds up a row of weights for each of its features. The two halves of the sum are
//!    rectified and subtracted, and the result goes to the sum for the star's colour.
//! 2. Each colour's sum is normalised, biased by its count and its largest groups, and rectified.
//!    That gives the share of each of its [`COLOUR_PRIZES`] prizes that the colour will win.
//! 3. The colours fill [`RANKS`] slots, commonest first, and feed one rectified hidden layer.
//! 4. That gives the share of each of the position's own [`PRIZES`] prizes.
//!
//! Steps 1 and 2 are a *tower*. Where a colour is saved there is a second one, with weights of its
//! own, which multiplies each column's sums by what is at stake there.

use super::{features, saving};
use crate::board::Rules;

pub const MOST_TOWERS: usize = 2;
pub const COLOUR_WIDTH: usize = 16;
pub const STAR_WIDTH: usize = 2 * COLOUR_WIDTH;
/// The rarer colours share the last rank.
pub const RANKS: usize = 4;
pub const RATIOS: usize = 8;
pub const HIDDEN: usize = 32;
pub const PRIZES: usize = 8;
pub const COLOUR_PRIZES: usize = 3;

// How many of each figure have a bias of their own. Higher ones share the last.
pub const COUNTS: usize = 24;
pub const LARGEST_SIZES: usize = 32;
pub const SECOND_SIZES: usize = 16;
pub const STAR_STAGES: usize = 32;
pub const WIDTH_STAGES: usize = 16;
/// The commonest colour has its own rows for its count.
pub const TALLY_ROWS: usize = 2 * COUNTS + LARGEST_SIZES + SECOND_SIZES;
pub const STAGE_ROWS: usize = STAR_STAGES + WIDTH_STAGES;

/// The file holds the star table as `i8`, with 1.0 written as this.
pub const COARSE_ONE: i16 = 64;
/// It then holds the other tables as little-endian `i16`, with 1.0 written as this.
pub const FINE_ONE: i16 = 256;
/// Scales the shares down, so that their weights are large enough to round well.
pub const PRIZE_GAIN: f32 = 0.125;
/// The network learns how far the shares of the position's prizes are from these.
pub const USUAL_SHARES: [f32; PRIZES] = [0.4, 0.4, 0.25, 0.25, 0.2, 0.2, 0.2, 0.2];

/// Good SameGame play keeps the commonest colour for last. In PopStar the best line too often
/// gathers another, or several.
pub const fn saves_a_colour(rules: Rules) -> bool {
    matches!(rules, Rules::SameGame)
}

/// The size of one network, and where each of its tables starts among its weights. The star table
/// comes first. A table that belongs to the towers has each row once for each tower, in turn.
#[derive(Clone, Copy)]
pub struct Layout {
    pub rules: Rules,
    pub towers: usize,
    /// Of the hidden layer: each rank's units in each tower, and then the ratios.
    pub inputs: usize,
    pub tally: usize,
    pub stage: usize,
    pub hidden: usize,
    pub prize: usize,
    pub colour_prize: usize,
    pub weights: usize,
}

impl Layout {
    pub const fn of(rules: Rules) -> Self {
        let (towers, features) = if saves_a_colour(rules) {
            (MOST_TOWERS, features::FEATURES + saving::FEATURES)
        } else {
            (1, features::FEATURES)
        };
        let inputs = towers * RANKS * COLOUR_WIDTH + RATIOS;
        let tally = towers * features * STAR_WIDTH;
        let stage = tally + towers * TALLY_ROWS * COLOUR_WIDTH;
        let hidden = stage + STAGE_ROWS * HIDDEN;
        let prize = hidden + inputs * HIDDEN;
        let colour_prize = prize + PRIZES * HIDDEN;
        let weights = colour_prize + towers * COLOUR_PRIZES * COLOUR_WIDTH;
        Self { rules, towers, inputs, tally, stage, hidden, prize, colour_prize, weights }
    }

    /// Every weight of `file`, in the order of the tables, or `None` if it has the wrong size.
    pub fn read(&self, file: &[u8]) -> Option<Vec<i16>> {
        let (coarse, fine) = file.split_at_checked(self.tally)?;
        let (fine, []) = fine.as_chunks() else { return None };
        let coarse = coarse.iter().map(|&byte| i16::from(byte as i8));
        let weights: Vec<i16> =
            coarse.chain(fine.iter().copied().map(i16::from_le_bytes)).collect();
        (weights.len() == self.weights).then_some(weights)
    }
}
