//! The value network in floating point, forwards and backwards. `solver::layout` describes it.

use std::array::from_fn;

use popstar::board::Colour;
use popstar::solver::tuning::Column;
use popstar::solver::tuning::Outline;
use popstar::solver::tuning::key;
use popstar::solver::tuning::layout::*;
use popstar::solver::tuning::{Bitboard, COLOURS};
use popstar::solver::tuning::{StarFeatures, for_each_star};

use crate::rows::{add, dot, rectify, row, row_mut, where_active};
use crate::selfplay::Rivals;

/// The loss is Huber's: an error counts in full up to this share of the position's scale.
const ERROR_LIMIT: f32 = 0.2;
// A beam only compares rivals, so an error that they all share has a small weight. Guessing too
// low has the greater one, because the real search is far wider than self-play and does better.
const WEIGHT_TOO_HIGH: f32 = 0.08;
const WEIGHT_TOO_LOW: f32 = 0.24;

/// For each tower and colour.
type Sums = [[[f32; COLOUR_WIDTH]; COLOURS]; MOST_TOWERS];

const MOST_INPUTS: usize = MOST_TOWERS * RANKS * COLOUR_WIDTH + RATIOS;

/// A column between two neighbours. Rivals share most of them, so each is worked out once.
struct SharedColumn {
    stars: std::ops::Range<usize>,
    sums: Sums,
    slopes: Sums,
}

struct Star {
    colour: usize,
    features: StarFeatures,
    units: [[f32; STAR_WIDTH]; MOST_TOWERS],
}

/// One position's way through the network.
struct Pass {
    outline: Outline,
    /// Each column, and what its sums are multiplied by in each tower.
    columns: Vec<(usize, [f32; MOST_TOWERS])>,
    colour_units: Sums,
    inputs: [f32; MOST_INPUTS],
    hidden: [f32; HIDDEN],
    value: f32,
}

pub struct Gradient {
    layout: Layout,
    /// The slope of the loss for each weight, summed over every call of [`Gradient::add`].
    pub slopes: Vec<f32>,
    keys: Vec<u64>,
    columns: Vec<SharedColumn>,
    stars: Vec<Star>,
}

impl Gradient {
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            slopes: vec![0.0; layout.weights],
            keys: vec![],
            columns: vec![],
            stars: vec![],
        }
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
        let layout = self.layout;
        let towers = layout.towers;
        let outline = Outline::new(position, layout.rules);
        let wall = [Column::default()];
        let walled = [&wall, position.columns(), &wall].concat();
        let columns: Vec<_> = (walled.windows(3).zip(outline.stakes(position.columns())))
            .map(|(three, stake)| {
                let three = from_fn(|index| &three[index]);
                let factors = [1.0, f32::from(stake) / 32768.0];
                (self.column(weights, three, outline.saved_colour()), factors)
            })
            .collect();

        let mut value = outline.usual_value();
        let mut colour_units = Sums::default();
        let mut inputs = [0.0; MOST_INPUTS];
        inputs[layout.inputs - RATIOS..layout.inputs].copy_from_slice(&outline.ratios);
        for input in outline.colours() {
            for tower in 0..towers {
                let mut units = [0.0; COLOUR_WIDTH];
                for tally in input.tally_rows {
                    add(&mut units, row(weights, layout.tally, tally * towers + tower), 1.0);
                }
                for &(column, factors) in &columns {
                    let sums = &self.columns[column].sums[tower][input.colour];
                    add(&mut units, sums, input.factor * factors[tower]);
                }
                let units = rectify(units);
                let shares = self.colour_shares(tower);
                value += dot(&units, &points_per_unit(weights, shares, &input.prizes));
                add(row_mut(&mut inputs, 0, input.rank * towers + tower), &units, 1.0);
                colour_units[tower][input.colour] = units;
            }
        }

        let mut hidden = [0.0; HIDDEN];
        for stage in outline.stage_rows {
            add(&mut hidden, row(weights, layout.stage, stage), 1.0);
        }
        for (index, &input) in inputs[..layout.inputs].iter().enumerate() {
            add(&mut hidden, row(weights, layout.hidden, index), input);
        }
        let hidden = rectify(hidden);
        value += dot(&hidden, &points_per_unit(weights, self.own_shares(), &outline.prizes));
        Pass { outline, columns, colour_units, inputs, hidden, value }
    }

    fn column(&mut self, weights: &[f32], three: [&Column; 3], saved: Option<Colour>) -> usize {
        let key = key(three, saved);
        if let Some(index) = self.keys.iter().position(|&known| known == key) {
            return index;
        }
        let towers = self.layout.towers;
        let first_star = self.stars.len();
        let mut sums = Sums::default();
        for_each_star(three, saved, |colour, features| {
            let colour = usize::from(colour) - 1;
            let mut units = [[0.0; STAR_WIDTH]; MOST_TOWERS];
            for (tower, units) in units[..towers].iter_mut().enumerate() {
                features
                    .for_each(|feature| add(units, row(weights, 0, feature * towers + tower), 1.0));
                *units = rectify(*units);
                let halves = from_fn(|unit| units[unit] - units[unit + COLOUR_WIDTH]);
                add(&mut sums[tower][colour], &halves, 1.0);
            }
            self.stars.push(Star { colour, features, units });
        });
        self.keys.push(key);
        let stars = first_star..self.stars.len();
        self.columns.push(SharedColumn { stars, sums, slopes: Sums::default() });
        self.columns.len() - 1
    }

    /// `slope` is that of the loss for the position's value.
    fn backward(&mut self, weights: &[f32], pass: &Pass, slope: f32) {
        let layout = self.layout;
        let towers = layout.towers;
        let (shares, prizes) = (self.own_shares(), &pass.outline.prizes);
        let hidden_slopes = self.through_prizes(weights, shares, prizes, &pass.hidden, slope);
        let hidden_slopes = where_active(hidden_slopes, &pass.hidden);
        for stage in pass.outline.stage_rows {
            add(row_mut(&mut self.slopes, layout.stage, stage), &hidden_slopes, 1.0);
        }

        let mut input_slopes = [0.0; MOST_INPUTS];
        for (index, &input) in pass.inputs[..layout.inputs].iter().enumerate() {
            add(row_mut(&mut self.slopes, layout.hidden, index), &hidden_slopes, input);
            input_slopes[index] = dot(&hidden_slopes, row(weights, layout.hidden, index));
        }

        for input in pass.outline.colours() {
            for tower in 0..towers {
                let units = &pass.colour_units[tower][input.colour];
                let shares = self.colour_shares(tower);
                let mut slopes = self.through_prizes(weights, shares, &input.prizes, units, slope);
                add(&mut slopes, row(&input_slopes, 0, input.rank * towers + tower), 1.0);
                let slopes = where_active(slopes, units);
                for tally in input.tally_rows {
                    add(
                        row_mut(&mut self.slopes, layout.tally, tally * towers + tower),
                        &slopes,
                        1.0,
                    );
                }
                for &(column, factors) in &pass.columns {
                    let sum = &mut self.columns[column].slopes[tower][input.colour];
                    add(sum, &slopes, input.factor * factors[tower]);
                }
            }
        }
    }

    /// Adds the slopes for the `shares` in `prizes`, and returns those for the `units` that feed them.
    fn through_prizes<const N: usize>(
        &mut self,
        weights: &[f32],
        shares: Shares,
        prizes: &[f32],
        units: &[f32; N],
        slope: f32,
    ) -> [f32; N] {
        for (index, prize) in prizes.iter().enumerate() {
            let row = row_mut(&mut self.slopes, shares.start, index * shares.stride);
            add(row, units, slope * prize * PRIZE_GAIN);
        }
        points_per_unit(weights, shares, prizes).map(|points| points * slope)
    }

    fn backward_through_stars(&mut self) {
        let towers = self.layout.towers;
        for column in &self.columns {
            for star in &self.stars[column.stars.clone()] {
                for tower in 0..towers {
                    let added = column.slopes[tower][star.colour];
                    let slopes = bytemuck::cast([added, added.map(|slope| -slope)]);
                    let slopes = where_active(slopes, &star.units[tower]);
                    star.features.for_each(|feature| {
                        add(row_mut(&mut self.slopes, 0, feature * towers + tower), &slopes, 1.0);
                    });
                }
            }
        }
    }

    fn own_shares(&self) -> Shares {
        Shares { start: self.layout.prize, stride: 1 }
    }

    fn colour_shares(&self, tower: usize) -> Shares {
        Shares {
            start: self.layout.colour_prize + tower * COLOUR_WIDTH,
            stride: self.layout.towers,
        }
    }
}

/// The weights that give the shares in some prizes: every `stride`th row from the weight `start`.
#[derive(Clone, Copy)]
struct Shares {
    start: usize,
    stride: usize,
}

/// What each unit adds to the value, through its `shares` in `prizes`.
fn points_per_unit<const N: usize>(weights: &[f32], shares: Shares, prizes: &[f32]) -> [f32; N] {
    let mut points = [0.0; N];
    for (index, prize) in prizes.iter().enumerate() {
        add(&mut points, row(weights, shares.start, index * shares.stride), prize * PRIZE_GAIN);
    }
    points
}

#[cfg(test)]
mod tests {
    use popstar::board::{Random, Rules};
    use popstar::solver::tuning::{Evaluator, Network};

    use super::*;
    use crate::deal;
    use crate::weights::Weights;

    /// Random weights after a large step, so that no table is all zeros.
    fn weights(layout: Layout) -> Weights {
        let mut random = Random::new(b"gradient", 0);
        let mut weights = Weights::random(layout);
        let mut slopes: Vec<f32> =
            (0..layout.weights).map(|_| random.below(3) as f32 - 1.0).collect();
        weights.step(&mut slopes, 20.0);
        weights
    }

    fn position(rules: Rules) -> Bitboard {
        Bitboard::new(&deal::usual(&mut Random::new(b"gradient", 1), rules))
    }

    #[test]
    fn the_tuner_and_the_solver_give_a_position_the_same_value() {
        for layout in Rules::ALL.map(Layout::of) {
            let (weights, position) = (weights(layout), position(layout.rules));
            let pass = Gradient::new(layout).forward(weights.rounded(), &position);
            let network = Network::new(layout, &weights.fixed_point());
            let error = Evaluator::new(network, 64).value(&position) as f32 - pass.value;
            let learnt = pass.value - pass.outline.usual_value();
            assert!(error.abs() < 0.02 * learnt.abs(), "{error} in {learnt}");
        }
    }

    #[test]
    fn the_slopes_of_each_table_tell_how_the_value_moves() {
        for layout in Rules::ALL.map(Layout::of) {
            let (weights, position) = (weights(layout).rounded().to_vec(), position(layout.rules));
            let mut gradient = Gradient::new(layout);
            let pass = gradient.forward(&weights, &position);
            gradient.backward(&weights, &pass, 1.0);
            gradient.backward_through_stars();

            let Layout { tally, stage, hidden, prize, colour_prize, .. } = layout;
            for ends in [0, tally, stage, hidden, prize, colour_prize, layout.weights].windows(2) {
                let slopes = &gradient.slopes[ends[0]..ends[1]];
                let steepness: f32 = slopes.iter().map(|slope| slope * slope).sum();
                let mut moved = weights.clone();
                for (weight, slope) in moved[ends[0]..].iter_mut().zip(slopes) {
                    *weight += slope / steepness;
                }
                let gain = Gradient::new(layout).forward(&moved, &position).value - pass.value;
                assert!((gain - 1.0).abs() < 0.1, "the table at {} gains {gain}", ends[0]);
            }
        }
    }
}
