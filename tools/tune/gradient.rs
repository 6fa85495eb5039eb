//! The value network in floating point, forwards and backwards. `solver::layout` describes it.

use std::array::from_fn;

use popstar::board::Colour;
use popstar::board::Rules;
use popstar::solver::tuning::Column;
use popstar::solver::tuning::Outline;
use popstar::solver::tuning::key;
use popstar::solver::tuning::layout::*;
use popstar::solver::tuning::{Bitboard, COLOURS};
use popstar::solver::tuning::{StarFeatures, for_each_star};

use crate::selfplay::Rivals;

/// The loss is Huber's: an error counts in full up to this share of the position's scale.
const ERROR_LIMIT: f32 = 0.2;
// A beam only compares rivals, so an error that they all share has a small weight. Guessing too
// low has the greater one, because the real search is far wider than self-play and does better.
const WEIGHT_TOO_HIGH: f32 = 0.08;
const WEIGHT_TOO_LOW: f32 = 0.24;

type Sums = [[f32; COLOUR_WIDTH]; COLOURS];

/// A column between two neighbours. Rivals share most of them, so each is worked out once.
struct SharedColumn {
    stars: std::ops::Range<usize>,
    sums: Sums,
    slopes: Sums,
}

struct Star {
    colour: usize,
    features: StarFeatures,
    units: [f32; STAR_WIDTH],
}

/// One position's way through the network.
struct Pass {
    outline: Outline,
    columns: Vec<usize>,
    colour_units: Sums,
    inputs: [f32; INPUTS],
    hidden: [f32; HIDDEN],
    value: f32,
}

pub struct Gradient {
    rules: Rules,
    /// The slope of the loss for each weight, summed over every call of [`Gradient::add`].
    pub slopes: Vec<f32>,
    keys: Vec<u64>,
    columns: Vec<SharedColumn>,
    stars: Vec<Star>,
}

impl Gradient {
    pub fn new(rules: Rules) -> Self {
        Self { rules, slopes: vec![0.0; WEIGHTS], keys: vec![], columns: vec![], stars: vec![] }
    }

    /// Adds the slopes for one beam, and returns the mean error in ranking it, in points.
    pub fn add(&mut self, weights: &[f32], rivals: &Rivals) -> f32 {
        self.keys.clear();
        self.columns.clear();
        self.stars.clear();
        let passes: Vec<Pass> =
            rivals.iter().map(|(position, _)| self.forward(weights, position)).collect();
        let errors: Vec<f32> =
            passes.iter().zip(rivals).map(|(pass, (_, target))| pass.value - target).collect();
        let level = errors.iter().sum::<f32>() / errors.len() as f32;
        // Boards with few colours have huge prizes, which must not drown out the others.
        let scale =
            passes.iter().map(|pass| 0.7 * pass.outline.usual_value()).fold(1500.0, f32::max);
        let limit = |error: f32| (error / scale).clamp(-ERROR_LIMIT, ERROR_LIMIT);
        let shared = limit(level) * if level > 0.0 { WEIGHT_TOO_HIGH } else { WEIGHT_TOO_LOW };
        let own: Vec<f32> = errors.iter().map(|error| limit(error - level)).collect();
        let own_mean = own.iter().sum::<f32>() / own.len() as f32;
        for (pass, own) in passes.iter().zip(own) {
            self.backward(weights, pass, (own - own_mean + shared) / scale);
        }
        self.backward_through_stars();
        errors.iter().map(|error| (error - level).abs()).sum::<f32>() / errors.len() as f32
    }

    fn forward(&mut self, weights: &[f32], position: &Bitboard) -> Pass {
        let outline = Outline::new(position, self.rules);
        let wall = [Column::default()];
        let walled = [&wall, position.columns(), &wall].concat();
        let columns: Vec<usize> = (walled.windows(3))
            .map(|three| {
                self.column(weights, from_fn(|index| &three[index]), outline.saved_colour())
            })
            .collect();

        let mut value = outline.usual_value();
        let mut colour_units = Sums::default();
        let mut inputs = [0.0; INPUTS];
        inputs[INPUTS - RATIOS..].copy_from_slice(&outline.ratios);
        for input in outline.colours() {
            let colour = input.colour;
            let mut units = [0.0; COLOUR_WIDTH];
            for tally in input.tally_rows {
                add(&mut units, row(weights, TALLY_TABLE, tally), 1.0);
            }
            for &column in &columns {
                add(&mut units, &self.columns[column].sums[colour], input.factor);
            }
            colour_units[colour] = rectify(units);
            let points = points_per_unit(weights, COLOUR_PRIZE_TABLE, &input.prizes);
            value += dot(&colour_units[colour], &points);
            add(row_mut(&mut inputs, 0, input.rank), &colour_units[colour], 1.0);
        }

        let mut hidden = [0.0; HIDDEN];
        for stage in outline.stage_rows {
            add(&mut hidden, row(weights, STAGE_TABLE, stage), 1.0);
        }
        for (index, &input) in inputs.iter().enumerate() {
            add(&mut hidden, row(weights, HIDDEN_TABLE, index), input);
        }
        let hidden = rectify(hidden);
        value += dot(&hidden, &points_per_unit(weights, PRIZE_TABLE, &outline.prizes));
        Pass { outline, columns, colour_units, inputs, hidden, value }
    }

    fn column(&mut self, weights: &[f32], three: [&Column; 3], saved: Option<Colour>) -> usize {
        let key = key(three, saved);
        if let Some(index) = self.keys.iter().position(|&known| known == key) {
            return index;
        }
        let first_star = self.stars.len();
        let mut sums = Sums::default();
        for_each_star(three, saved, |colour, features| {
            let colour = usize::from(colour) - 1;
            let mut units = [0.0; STAR_WIDTH];
            for feature in features {
                add(&mut units, row(weights, STAR_TABLE, feature), 1.0);
            }
            let units = rectify(units);
            add(&mut sums[colour], &from_fn(|unit| units[unit] - units[unit + COLOUR_WIDTH]), 1.0);
            self.stars.push(Star { colour, features, units });
        });
        self.keys.push(key);
        let stars = first_star..self.stars.len();
        self.columns.push(SharedColumn { stars, sums, slopes: Sums::default() });
        self.columns.len() - 1
    }

    /// `slope` is that of the loss for the position's value.
    fn backward(&mut self, weights: &[f32], pass: &Pass, slope: f32) {
        let prizes = &pass.outline.prizes;
        let hidden_slopes = self.through_prizes(weights, PRIZE_TABLE, prizes, &pass.hidden, slope);
        let hidden_slopes = where_active(hidden_slopes, &pass.hidden);
        for stage in pass.outline.stage_rows {
            add(row_mut(&mut self.slopes, STAGE_TABLE, stage), &hidden_slopes, 1.0);
        }

        let mut input_slopes = [0.0; INPUTS];
        for (index, &input) in pass.inputs.iter().enumerate() {
            add(row_mut(&mut self.slopes, HIDDEN_TABLE, index), &hidden_slopes, input);
            input_slopes[index] = dot(&hidden_slopes, row(weights, HIDDEN_TABLE, index));
        }

        for input in pass.outline.colours() {
            let colour = input.colour;
            let units = &pass.colour_units[colour];
            let mut slopes =
                self.through_prizes(weights, COLOUR_PRIZE_TABLE, &input.prizes, units, slope);
            add(&mut slopes, row(&input_slopes, 0, input.rank), 1.0);
            let slopes = where_active(slopes, units);
            for tally in input.tally_rows {
                add(row_mut(&mut self.slopes, TALLY_TABLE, tally), &slopes, 1.0);
            }
            for &column in &pass.columns {
                add(&mut self.columns[column].slopes[colour], &slopes, input.factor);
            }
        }
    }

    /// Adds the slopes for a `table` of shares, and returns those for the `units` that feed it.
    fn through_prizes<const N: usize>(
        &mut self,
        weights: &[f32],
        table: usize,
        prizes: &[f32],
        units: &[f32; N],
        slope: f32,
    ) -> [f32; N] {
        for (index, prize) in prizes.iter().enumerate() {
            add(row_mut(&mut self.slopes, table, index), units, slope * prize * PRIZE_GAIN);
        }
        points_per_unit(weights, table, prizes).map(|points| points * slope)
    }

    fn backward_through_stars(&mut self) {
        for column in &self.columns {
            for star in &self.stars[column.stars.clone()] {
                let added = column.slopes[star.colour];
                let slopes = bytemuck::cast([added, added.map(|slope| -slope)]);
                let slopes = where_active(slopes, &star.units);
                for feature in star.features {
                    add(row_mut(&mut self.slopes, STAR_TABLE, feature), &slopes, 1.0);
                }
            }
        }
    }
}

/// What each unit adds to the value, through a `table` of shares in `prizes`.
fn points_per_unit<const N: usize>(weights: &[f32], table: usize, prizes: &[f32]) -> [f32; N] {
    let mut points = [0.0; N];
    for (index, prize) in prizes.iter().enumerate() {
        add(&mut points, row(weights, table, index), prize * PRIZE_GAIN);
    }
    points
}

fn row<const N: usize>(weights: &[f32], table: usize, index: usize) -> &[f32; N] {
    weights[table + index * N..].first_chunk().expect("the row is in the table")
}

fn row_mut<const N: usize>(weights: &mut [f32], table: usize, index: usize) -> &mut [f32; N] {
    weights[table + index * N..].first_chunk_mut().expect("the row is in the table")
}

#[inline]
fn add<const N: usize>(sum: &mut [f32; N], term: &[f32; N], factor: f32) {
    *sum = from_fn(|index| sum[index] + term[index] * factor);
}

#[inline]
fn dot<const N: usize>(first: &[f32; N], second: &[f32; N]) -> f32 {
    // Eight running sums, since the compiler may not reorder one to use SIMD.
    let mut sums = [0.0; 8];
    for (first, second) in first.as_chunks::<8>().0.iter().zip(second.as_chunks::<8>().0) {
        sums = from_fn(|index| sums[index] + first[index] * second[index]);
    }
    sums.iter().sum()
}

#[inline]
fn rectify<const N: usize>(units: [f32; N]) -> [f32; N] {
    where_active(units, &units)
}

#[inline]
fn where_active<const N: usize>(values: [f32; N], units: &[f32; N]) -> [f32; N] {
    from_fn(|index| if units[index] > 0.0 { values[index] } else { 0.0 })
}
