//! The value network in fixed-point SIMD, which gives the same bits on every platform.

use std::array::from_fn;

use bytemuck::cast;
use wide::{f32x4, i16x8, i32x4};

use super::bitboard::COLOURS;
use super::column::Column;
use super::features::{FEATURES, for_each_star};
use super::layout::*;
use super::outline::Outline;
use crate::board::Colour;
use crate::board::Rules;

const LANES: usize = 8;
const COLOUR_VECTORS: usize = COLOUR_WIDTH / LANES;

/// For each colour, the sum of its stars' activations.
pub type Sums = [[i16x8; COLOUR_VECTORS]; COLOURS];
pub type WeightsFile = [u8; FILE_BYTES];

pub struct Network {
    star: Box<[[i16x8; STAR_WIDTH / LANES]; FEATURES]>,
    tally: Vec<[i16x8; COLOUR_VECTORS]>,
    stage: Vec<[i32x4; HIDDEN / 4]>,
    /// A row for each pair of inputs, their weights interleaved as the dot instruction wants them.
    hidden: Vec<[i16x8; HIDDEN / 4]>,
    prize: Vec<[i16x8; HIDDEN / LANES]>,
    colour_prize: Vec<[i16x8; COLOUR_VECTORS]>,
}

impl Network {
    /// The network that the tuner trained for `rules`.
    pub fn trained(rules: Rules) -> Self {
        Self::new(match rules {
            Rules::PopStar => include_bytes!("weights/popstar.bin"),
            Rules::SameGame => include_bytes!("weights/samegame.bin"),
        })
    }

    pub fn new(file: &WeightsFile) -> Self {
        let weights = read_weights(file);
        let bias = |index: usize| i32::from(weights[STAGE_TABLE + index]) * i32::from(FINE_ONE);
        let interleaved = |pair: usize, lane: usize| {
            weights[HIDDEN_TABLE + (2 * pair + lane % 2) * HIDDEN + lane / 2]
        };
        Self {
            star: rows(&weights[STAR_TABLE..TALLY_TABLE])
                .try_into()
                .expect("a row for each feature"),
            tally: rows(&weights[TALLY_TABLE..STAGE_TABLE]),
            stage: (0..STAGE_ROWS)
                .map(|row| cast::<[i32; HIDDEN], _>(from_fn(|unit| bias(row * HIDDEN + unit))))
                .collect(),
            hidden: (0..INPUTS / 2)
                .map(|pair| cast::<[i16; 2 * HIDDEN], _>(from_fn(|lane| interleaved(pair, lane))))
                .collect(),
            prize: rows(&weights[PRIZE_TABLE..COLOUR_PRIZE_TABLE]),
            colour_prize: rows(&weights[COLOUR_PRIZE_TABLE..]),
        }
    }

    /// Sets `sums` to what the stars of the middle column give.
    pub fn column_sums(&self, columns: [&Column; 3], saved: Option<Colour>, sums: &mut Sums) {
        *sums = Sums::default();
        for_each_star(columns, saved, |colour, features| {
            let mut star = [i16x8::ZERO; STAR_WIDTH / LANES];
            for feature in features {
                star = from_fn(|index| star[index] + self.star[feature][index]);
            }
            let rectified = |index: usize| star[index].max(i16x8::ZERO);
            for (index, sum) in sums[usize::from(colour) - 1].iter_mut().enumerate() {
                *sum += rectified(index) - rectified(index + COLOUR_VECTORS);
            }
        });
    }

    /// The points still to be won, given the sums over every column.
    pub fn value(&self, outline: &Outline, sums: &Sums) -> i32 {
        // The multiplication takes a fraction of 2¹⁵, and also turns coarse units into fine ones.
        const FACTOR_ONE: f32 = 32768.0 * (FINE_ONE / COARSE_ONE) as f32;
        const GAIN: f32 = PRIZE_GAIN / (FINE_ONE as f32 * FINE_ONE as f32);
        let mut inputs = [i16x8::ZERO; INPUTS / LANES];
        inputs[RANKS * COLOUR_VECTORS] =
            i16x8::new(outline.ratios.map(|ratio| (ratio * f32::from(FINE_ONE)) as i16));
        let mut won = f32x4::ZERO;
        for input in outline.colours() {
            let factor = i16x8::splat((input.factor * FACTOR_ONE) as i16);
            let [count, largest, second] = input.tally_rows.map(|row| &self.tally[row]);
            let units: [i16x8; COLOUR_VECTORS] = from_fn(|index| {
                let sum = sums[input.colour][index].mul_scale_round(factor);
                (sum + count[index] + largest[index] + second[index]).max(i16x8::ZERO)
            });
            for (index, &unit) in units.iter().enumerate() {
                inputs[input.rank * COLOUR_VECTORS + index] += unit;
            }
            won += winnings(&self.colour_prize, &units, &input.prizes);
        }
        won += winnings(&self.prize, &self.hidden_layer(outline, &inputs), &outline.prizes);
        // Added in a fixed order, which a SIMD reduction would not promise.
        let [a, b, c, d] = won.to_array();
        (outline.usual_value() + (a + b + c + d) * GAIN) as i32
    }

    #[inline]
    fn hidden_layer(
        &self,
        outline: &Outline,
        inputs: &[i16x8; INPUTS / LANES],
    ) -> [i16x8; HIDDEN / LANES] {
        let [by_stars, by_width] = outline.stage_rows.map(|row| &self.stage[row]);
        let mut units: [i32x4; HIDDEN / 4] = from_fn(|index| by_stars[index] + by_width[index]);
        let pairs: &[i32] = bytemuck::cast_slice(inputs);
        for (&pair, weights) in pairs.iter().zip(&self.hidden) {
            let pair: i16x8 = cast(i32x4::splat(pair));
            units = from_fn(|index| units[index] + weights[index].dot(pair));
        }
        let units = units.map(|unit| unit >> FINE_ONE.ilog2());
        from_fn(|index| {
            i16x8::from_i32x8_saturate(cast([units[2 * index], units[2 * index + 1]]))
                .max(i16x8::ZERO)
        })
    }
}

/// Every weight of the file, in the order of the tables.
pub fn read_weights(file: &WeightsFile) -> Vec<i16> {
    let (coarse, fine) = file.split_at(TALLY_TABLE);
    let fine = fine.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
    coarse.iter().map(|&byte| i16::from(byte as i8)).chain(fine).collect()
}

/// Each prize times the share that its row of `weights` makes of `units`, still in four parts.
#[inline]
fn winnings<const N: usize>(weights: &[[i16x8; N]], units: &[i16x8; N], prizes: &[f32]) -> f32x4 {
    prizes.iter().zip(weights).fold(f32x4::ZERO, |won, (&prize, weights)| {
        let share = (0..N).fold(i32x4::ZERO, |sum, index| sum + weights[index].dot(units[index]));
        won + share.round_float() * prize
    })
}

/// Cuts a table into rows of `N` vectors.
fn rows<const N: usize>(table: &[i16]) -> Vec<[i16x8; N]> {
    let row = |row: &[i16]| from_fn(|index| i16x8::from_slice_unaligned(&row[index * LANES..]));
    table.chunks(N * LANES).map(row).collect()
}
