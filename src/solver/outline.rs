//! What the network sees of a position as a whole: each colour's count and its large groups.

use super::bitboard::{Bitboard, COLOURS};
use super::column::Column;
use super::groups::for_each_large_group;
use super::layout::*;
use crate::board::Colour;
use crate::board::Rules;

/// A position with more stars than the tuner ever deals is shrunk to look like one with this many.
const MOST_STARS: usize = 225;

pub struct Outline {
    rules: Rules,
    /// The commonest first.
    tallies: [Tally; COLOURS],
    shrink: f32,
    pub stage_rows: [usize; 2],
    /// How the commonest colours are joined up, and their part of the stars.
    pub ratios: [f32; RATIOS],
    /// In points: a constant, whole colours in one pop each, and groups as they are.
    pub prizes: [f32; PRIZES],
}

#[derive(Clone, Copy, Default)]
struct Tally {
    colour: Colour,
    count: usize,
    largest: usize,
    second: usize,
    /// For popping each of the large groups.
    points: u32,
}

/// How one colour's sum enters the network.
pub struct ColourInput {
    /// From 0.
    pub colour: usize,
    pub rank: usize,
    /// Below 1/4.
    pub factor: f32,
    pub tally_rows: [usize; 3],
    /// In points: the colour in one pop, its large groups as they are, and something between.
    pub prizes: [f32; COLOUR_PRIZES],
}

impl Outline {
    #[inline]
    pub fn new(position: &Bitboard, rules: Rules) -> Self {
        let tallies = tally(position, rules);
        let [first, second, third, ..] = tallies;
        let stars = position.stars();
        let shrink = MOST_STARS as f32 / stars.max(MOST_STARS) as f32;
        let of_colour = |size: usize, tally: Tally| 2.0 * size as f32 / tally.count.max(1) as f32;
        let of_all = |tally: Tally| 3.0 * tally.count as f32 / stars.max(1) as f32;
        let pop = |size: usize| pop_points(rules, size);
        Self {
            rules,
            tallies,
            shrink,
            stage_rows: [
                (stars / 7).min(STAR_STAGES - 1),
                STAR_STAGES + position.columns().len().min(WIDTH_STAGES - 1),
            ],
            ratios: [
                of_colour(first.largest, first),
                of_colour(second.largest, second),
                of_colour(third.largest, third),
                of_colour(2 * first.second, first),
                of_colour(2 * second.second, second),
                of_all(first),
                of_all(second),
                of_all(third),
            ],
            prizes: [
                2000.0 / shrink,
                pop(first.count),
                pop(second.count),
                tallies[2..].iter().map(|tally| pop(tally.count)).sum(),
                pop(first.largest),
                pop(second.largest),
                pop(third.largest),
                tallies.iter().map(|tally| tally.points).sum::<u32>() as f32,
            ],
        }
    }

    /// What the network's own part of the value is added to.
    #[inline]
    pub fn usual_value(&self) -> f32 {
        self.prizes.iter().zip(USUAL_SHARES).map(|(prize, share)| prize * share).sum()
    }

    pub fn saved_colour(&self) -> Option<Colour> {
        saves_a_colour(self.rules).then_some(self.tallies[0].colour)
    }

    /// For each column, what the saved colour would lose if it broke in two there, as a fraction of
    /// 2¹⁵. That is most in the middle of its stars, and nothing at their ends.
    #[inline]
    pub fn stakes(&self, columns: &[Column]) -> impl Iterator<Item = i16> {
        let Tally { colour, count, .. } = self.tallies[0];
        let all = count as u32;
        let scale = ((i16::MAX as u32) << 16) / (all * all).max(1);
        let mut passed = 0;
        columns.iter().map(move |column| {
            let own = column.stars_of(colour).count_ones();
            // In half stars, as the break is in the middle of the column.
            let left = 2 * passed + own;
            passed += own;
            ((left * (2 * all - left) * scale) >> 16) as i16
        })
    }

    /// The colours that have stars, commonest first.
    #[inline]
    pub fn colours(&self) -> impl Iterator<Item = ColourInput> {
        let present = self.tallies.iter().take_while(|tally| tally.count > 0);
        present.enumerate().map(|(rank, tally)| {
            let whole = pop_points(self.rules, tally.count);
            let between = (whole * pop_points(self.rules, tally.largest)).sqrt();
            ColourInput {
                colour: usize::from(tally.colour) - 1,
                rank: rank.min(RANKS - 1),
                factor: self.shrink / (tally.count as f32 * self.shrink + 16.0).sqrt(),
                tally_rows: [
                    2 * tally.count.min(COUNTS - 1) + usize::from(rank == 0),
                    2 * COUNTS + tally.largest.min(LARGEST_SIZES - 1),
                    2 * COUNTS + LARGEST_SIZES + tally.second.min(SECOND_SIZES - 1),
                ],
                prizes: [whole, between, tally.points as f32],
            }
        })
    }
}

#[inline]
fn tally(position: &Bitboard, rules: Rules) -> [Tally; COLOURS] {
    let mut tallies = [Tally::default(); COLOURS];
    for_each_large_group(position.columns(), |group| {
        let tally = &mut tallies[usize::from(group.colour()) - 1];
        tally.second = tally.second.max(tally.largest.min(group.size()));
        tally.largest = tally.largest.max(group.size());
        tally.points += rules.pop_score(group.size());
    });
    position.ranking().map(|(colour, count)| Tally {
        colour,
        count: count.into(),
        ..tallies[usize::from(colour) - 1]
    })
}

#[inline]
fn pop_points(rules: Rules, size: usize) -> f32 {
    if size < 2 { 0.0 } else { rules.pop_score(size) as f32 }
}
