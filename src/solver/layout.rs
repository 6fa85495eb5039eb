//! The shape of the value network and of its weights file, shared with the tuner.
//!
//! 1. Each star adds up a row of weights for each of its features. The two halves of the sum are
//!    rectified and subtracted, and the result goes to the sum for the star's colour.
//! 2. Each colour's sum is normalised, biased by its count of stars and rectified.
//! 3. The colours fill [`RANKS`] slots, commonest first, and feed one rectified hidden layer.
//! 4. That gives the share of each of [`PRIZES`] prizes that the position will win.

use super::features::FEATURES;
use super::groups::for_each_group_of;
use super::position::{COLOURS, Position};
use crate::board::Colour;
use crate::rules::Rules;

pub const COLOUR_WIDTH: usize = 16;
pub const STAR_WIDTH: usize = 2 * COLOUR_WIDTH;
/// The rarer colours share the last rank.
pub const RANKS: usize = 4;
pub const RATIOS: usize = 8;
pub const INPUTS: usize = RANKS * COLOUR_WIDTH + RATIOS;
pub const HIDDEN: usize = 32;
pub const PRIZES: usize = 4;

/// Counts of a colour from here up share a bias.
const MANY: usize = 23;
pub const COUNT_ROWS: usize = 2 * (MANY + 1);
const STAR_STAGES: usize = 32;
const WIDTH_STAGES: usize = 16;
pub const STAGE_ROWS: usize = STAR_STAGES + WIDTH_STAGES;

// Where each table starts among the weights.
pub const STAR_TABLE: usize = 0;
pub const COUNT_TABLE: usize = STAR_TABLE + FEATURES * STAR_WIDTH;
pub const STAGE_TABLE: usize = COUNT_TABLE + COUNT_ROWS * COLOUR_WIDTH;
pub const HIDDEN_TABLE: usize = STAGE_TABLE + STAGE_ROWS * HIDDEN;
pub const PRIZE_TABLE: usize = HIDDEN_TABLE + INPUTS * HIDDEN;
pub const WEIGHTS: usize = PRIZE_TABLE + PRIZES * HIDDEN;

/// The file holds the star table as `i8`, with 1.0 written as this.
pub const COARSE_ONE: i16 = 64;
/// It then holds the other tables as little-endian `i16`, with 1.0 written as this.
pub const FINE_ONE: i16 = 256;
pub const FILE_BYTES: usize = COUNT_TABLE + 2 * (WEIGHTS - COUNT_TABLE);
/// Scales the shares down, so that their weights are large enough to round well.
pub const PRIZE_GAIN: f32 = 0.125;
/// The network learns how far the shares are from these.
pub const USUAL_SHARES: [f32; PRIZES] = [0.4, 0.6, 0.3, 0.25];

/// A position with more stars than the tuner ever deals is shrunk to look like one with this many.
const MOST_STARS: usize = 225;

/// The network's inputs that belong to the position as a whole.
pub struct Outline {
    ranking: [(Colour, u16); COLOURS],
    shrink: f32,
    pub stage_rows: [usize; 2],
    /// What no star can see from its place: how the main colour is joined up, and its lead.
    pub ratios: [f32; RATIOS],
    /// In points: a constant, the whole main colour in one pop, its largest group as it is, and
    /// each other colour in one pop.
    pub prizes: [f32; PRIZES],
}

/// How one colour's sum enters the hidden layer.
pub struct ColourInput {
    pub colour: Colour,
    pub rank: usize,
    /// Below 1/4.
    pub factor: f32,
    pub count_row: usize,
}

impl Outline {
    #[inline]
    pub fn new(position: &Position, rules: Rules) -> Self {
        let ranking = position.ranking();
        let stars = position.stars();
        let shrink = MOST_STARS as f32 / stars.max(MOST_STARS) as f32;
        let prize = |rank: usize| rules.pop_score(usize::from(ranking[rank].1));
        let others: u32 = (1..COLOURS).map(prize).sum();

        let (mut largest, mut groups, mut span) = ([0; 3], 0, 0);
        for_each_group_of(position, ranking[0].0, |group| {
            let (size, [first, second, third]) = (group.size() as u32, largest);
            let (left, right) = group.columns().into_inner();
            largest = [size.max(first), size.min(first).max(second), size.min(second).max(third)];
            span = span.max(right - left + 1);
            groups += 1;
        });
        let count = |rank: usize| f32::from(ranking[rank].1);
        let (per_main, per_star) = (2.0 / count(0).max(1.0), 3.0 / stars.max(1) as f32);
        Self {
            ranking,
            shrink,
            stage_rows: [
                (stars / 7).min(STAR_STAGES - 1),
                STAR_STAGES + position.columns().len().min(WIDTH_STAGES - 1),
            ],
            ratios: [
                largest[0] as f32 * per_main,
                largest[1] as f32 * per_main * 2.0,
                largest[2] as f32 * per_main * 2.0,
                groups as f32 * shrink / 6.0,
                2.0 * span as f32 / position.columns().len().max(1) as f32,
                count(0) * per_star,
                count(1) * per_star,
                count(2) * per_star,
            ],
            prizes: [
                2000.0 / shrink,
                prize(0) as f32,
                rules.pop_score(largest[0] as usize) as f32,
                others as f32,
            ],
        }
    }

    pub fn main_colour(&self) -> Colour {
        self.ranking[0].0
    }

    /// The colours that have stars, commonest first.
    #[inline]
    pub fn colours(&self) -> impl Iterator<Item = ColourInput> {
        let present = self.ranking.iter().take_while(|&&(_, count)| count > 0);
        present.enumerate().map(|(rank, &(colour, count))| ColourInput {
            colour,
            rank: rank.min(RANKS - 1),
            factor: self.shrink / (f32::from(count) * self.shrink + 16.0).sqrt(),
            count_row: 2 * usize::from(count).min(MANY) + usize::from(rank == 0),
        })
    }
}
