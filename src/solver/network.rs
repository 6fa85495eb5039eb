//! The value network in fixed-point SIMD, which gives the same bits on every platform.

use std::array::from_fn;

use bytemuck::cast;
use wide::{f32x4, i16x8, i32x4};

use super::bitboard::COLOURS;
use super::column::Column;
use super::features::for_each_star;
use super::layout::*;
use super::outline::Outline;
use crate::board::Colour;
use crate::board::Rules;

const LANES: usize = 8;
const COLOUR_VECTORS: usize = COLOUR_WIDTH / LANES;

/// For each colour, the sum of its stars' activations in one tower.
pub type Sums = [[i16x8; COLOUR_VECTORS]; COLOURS];

pub struct Network {
    pub layout: Layout,
    star: Vec<[i16x8; STAR_WIDTH / LANES]>,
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
        let file: &[u8] = match rules {
            Rules::PopStar => include_bytes!("weights/popstar.bin"),
            Rules::SameGame => include_bytes!("weights/samegame.bin"),
        };
        let layout = Layout::of(rules);
        Self::new(layout, &layout.read(file).expect("the weights were made for this layout"))
    }

    pub fn new(layout: Layout, weights: &[i16]) -> Self {
        let bias = |index: usize| i32::from(weights[layout.stage + index]) * i32::from(FINE_ONE);
        let interleaved = |pair: usize, lane: usize| {
            weights[layout.hidden + (2 * pair + lane % 2) * HIDDEN + lane / 2]
        };
        Self {
            layout,
            star: rows(&weights[..layout.tally]),
            tally: rows(&weights[layout.tally..layout.stage]),
            stage: (0..STAGE_ROWS)
                .map(|row| cast::<[i32; HIDDEN], _>(from_fn(|unit| bias(row * HIDDEN + unit))))
                .collect(),
            hidden: (0..layout.inputs / 2)
                .map(|pair| cast::<[i16; 2 * HIDDEN], _>(from_fn(|lane| interleaved(pair, lane))))
                .collect(),
            prize: rows(&weights[layout.prize..layout.colour_prize]),
            colour_prize: rows(&weights[layout.colour_prize..]),
        }
    }

    /// Sets `sums` to what the stars of the middle column give in each tower.
    pub fn column_sums<const TOWERS: usize>(
        &self,
        columns: [&Column; 3],
        saved: Option<Colour>,
        sums: &mut [Sums; TOWERS],
    ) {
        let (table, _) = self.star.as_chunks::<TOWERS>();
        *sums = [Sums::default(); TOWERS];
        for_each_star(columns, saved, |colour, features| {
            let mut stars = [[i16x8::ZERO; STAR_WIDTH / LANES]; TOWERS];
            features.for_each(|feature| {
                let rows = &table[feature];
                stars = from_fn(|tower| from_fn(|index| stars[tower][index] + rows[tower][index]));
            });
            for (sums, star) in sums.iter_mut().zip(stars) {
                let rectified = |index: usize| star[index].max(i16x8::ZERO);
                for (index, sum) in sums[usize::from(colour) - 1].iter_mut().enumerate() {
                    *sum += rectified(index) - rectified(index + COLOUR_VECTORS);
                }
            }
        });
    }

    /// The points still to be won, given each tower's sums over every column.
    pub fn value<const TOWERS: usize>(&self, outline: &Outline, sums: &[Sums; TOWERS]) -> i32 {
        // The multiplication takes a fraction of 2¹⁵, and also turns coarse units into fine ones.
        const FACTOR_ONE: f32 = 32768.0 * (FINE_ONE / COARSE_ONE) as f32;
        const GAIN: f32 = PRIZE_GAIN / (FINE_ONE as f32 * FINE_ONE as f32);
        let (tally, _) = self.tally.as_chunks::<TOWERS>();
        let (colour_prize, _) = self.colour_prize.as_chunks::<TOWERS>();
        let mut ranks = [[[i16x8::ZERO; COLOUR_VECTORS]; TOWERS]; RANKS];
        let mut won = f32x4::ZERO;
        for input in outline.colours() {
            let factor = i16x8::splat((input.factor * FACTOR_ONE) as i16);
            let [count, largest, second] = input.tally_rows.map(|row| &tally[row]);
            let units: [[i16x8; COLOUR_VECTORS]; TOWERS] = from_fn(|tower| {
                from_fn(|index| {
                    let sum = sums[tower][input.colour][index].mul_scale_round(factor);
                    let bias = count[tower][index] + largest[tower][index] + second[tower][index];
                    (sum + bias).max(i16x8::ZERO)
                })
            });
            let units = units.as_flattened();
            for (sum, &unit) in ranks[input.rank].as_flattened_mut().iter_mut().zip(units) {
                *sum += unit;
            }
            won +=
                winnings(colour_prize.iter().map(|row| row.as_flattened()), units, &input.prizes);
        }
        let hidden = self.hidden_layer(outline, ranks.as_flattened().as_flattened());
        won += winnings(self.prize.iter().map(|row| &row[..]), &hidden, &outline.prizes);
        // Added in a fixed order, which a SIMD reduction would not promise.
        let [a, b, c, d] = won.to_array();
        (outline.usual_value() + (a + b + c + d) * GAIN) as i32
    }

    #[inline]
    fn hidden_layer(&self, outline: &Outline, ranks: &[i16x8]) -> [i16x8; HIDDEN / LANES] {
        let [by_stars, by_width] = outline.stage_rows.map(|row| &self.stage[row]);
        let mut units: [i32x4; HIDDEN / 4] = from_fn(|index| by_stars[index] + by_width[index]);
        let mut add = |pairs: &[i32], rows: &[[i16x8; HIDDEN / 4]]| {
            for (&pair, weights) in pairs.iter().zip(rows) {
                let pair: i16x8 = cast(i32x4::splat(pair));
                units = from_fn(|index| units[index] + weights[index].dot(pair));
            }
        };
        let ratios = outline.ratios.map(|ratio| (ratio * f32::from(FINE_ONE)) as i16);
        let (rank_rows, ratio_rows) = self.hidden.split_at(ranks.len() * LANES / 2);
        add(bytemuck::cast_slice(ranks), rank_rows);
        add(&cast::<_, [i32; RATIOS / 2]>(ratios), ratio_rows);
        let units = units.map(|unit| unit >> FINE_ONE.ilog2());
        from_fn(|index| {
            i16x8::from_i32x8_saturate(cast([units[2 * index], units[2 * index + 1]]))
                .max(i16x8::ZERO)
        })
    }
}

/// Each prize times the share that its row of weights makes of `units`, still in four parts.
#[inline]
fn winnings<'a>(rows: impl Iterator<Item = &'a [i16x8]>, units: &[i16x8], prizes: &[f32]) -> f32x4 {
    prizes.iter().zip(rows).fold(f32x4::ZERO, |won, (&prize, row)| {
        let terms = row.iter().zip(units);
        let share = terms.fold(i32x4::ZERO, |sum, (weight, &unit)| sum + weight.dot(unit));
        won + share.round_float() * prize
    })
}

/// Cuts a table into rows of `N` vectors.
fn rows<const N: usize>(table: &[i16]) -> Vec<[i16x8; N]> {
    let row = |row: &[i16]| from_fn(|index| i16x8::from_slice_unaligned(&row[index * LANES..]));
    table.chunks(N * LANES).map(row).collect()
}
