//! The shape of the value network and of its weights file, shared with the tuner.
//!
//! 1. Each star adds up a row of weights for each of its features. The two halves of the sum are
//!    rectified and subtracted, and the result goes to the sum for the star's colour.
//! 2. Each colour's sum is normalised, biased by its count and its largest groups, and rectified.
//!    That gives the share of each of its [`COLOUR_PRIZES`] prizes that the colour will win.
//! 3. The colours fill [`RANKS`] slots, commonest first, and feed one rectified hidden layer.
//! 4. That gives the share of each of the position's own [`PRIZES`] prizes.

use super::features::FEATURES;

pub const COLOUR_WIDTH: usize = 16;
pub const STAR_WIDTH: usize = 2 * COLOUR_WIDTH;
/// The rarer colours share the last rank.
pub const RANKS: usize = 4;
pub const RATIOS: usize = 8;
pub const INPUTS: usize = RANKS * COLOUR_WIDTH + RATIOS;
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

// Where each table starts among the weights.
pub const STAR_TABLE: usize = 0;
pub const TALLY_TABLE: usize = STAR_TABLE + FEATURES * STAR_WIDTH;
pub const STAGE_TABLE: usize = TALLY_TABLE + TALLY_ROWS * COLOUR_WIDTH;
pub const HIDDEN_TABLE: usize = STAGE_TABLE + STAGE_ROWS * HIDDEN;
pub const PRIZE_TABLE: usize = HIDDEN_TABLE + INPUTS * HIDDEN;
pub const COLOUR_PRIZE_TABLE: usize = PRIZE_TABLE + PRIZES * HIDDEN;
pub const WEIGHTS: usize = COLOUR_PRIZE_TABLE + COLOUR_PRIZES * COLOUR_WIDTH;

/// The file holds the star table as `i8`, with 1.0 written as this.
pub const COARSE_ONE: i16 = 64;
/// It then holds the other tables as little-endian `i16`, with 1.0 written as this.
pub const FINE_ONE: i16 = 256;
pub const FILE_BYTES: usize = TALLY_TABLE + 2 * (WEIGHTS - TALLY_TABLE);
/// Scales the shares down, so that their weights are large enough to round well.
pub const PRIZE_GAIN: f32 = 0.125;
/// The network learns how far the shares of the position's prizes are from these.
pub const USUAL_SHARES: [f32; PRIZES] = [0.4, 0.4, 0.25, 0.25, 0.2, 0.2, 0.2, 0.2];
