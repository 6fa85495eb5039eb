//! The weights while they are learnt: Adam on exact values, rounded as the file will hold them.

use popstar::board::Random;
use popstar::solver::tuning::WeightsFile;
use popstar::solver::tuning::layout::*;

const MOMENTUM_KEPT: f32 = 0.9;
const VARIANCE_KEPT: f32 = 0.998;
/// Keeps the weights small, which also makes the file compress well.
const DECAY: f32 = 0.01;

pub struct Weights {
    exact: Vec<f32>,
    /// The network learns with these, so that it makes up for the rounding.
    rounded: Vec<f32>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
}

impl Weights {
    pub fn new(random: &mut Random) -> Self {
        let exact: Vec<f32> = (0..WEIGHTS)
            .map(|index| {
                let unit = random.below(2001) as f32 / 1000.0 - 1.0;
                match index {
                    ..TALLY_TABLE => 0.1 * unit,
                    TALLY_TABLE..STAGE_TABLE => 0.07,
                    STAGE_TABLE..HIDDEN_TABLE => 0.0,
                    HIDDEN_TABLE..COLOUR_PRIZE_TABLE => 0.2 * unit,
                    _ => 0.0,
                }
            })
            .collect();
        Self {
            rounded: exact.clone(),
            exact,
            momentum: vec![0.0; WEIGHTS],
            variance: vec![1.0; WEIGHTS],
        }
    }

    pub fn rounded(&self) -> &[f32] {
        &self.rounded
    }

    /// Takes one step down `slopes`, and clears them.
    pub fn step(&mut self, slopes: &mut [f32], rate: f32) {
        let moments = self.momentum.iter_mut().zip(&mut self.variance);
        for ((weight, slope), (momentum, variance)) in
            self.exact.iter_mut().zip(slopes).zip(moments)
        {
            // The tiny terms keep unused weights' moments from becoming slow subnormal numbers.
            *momentum = MOMENTUM_KEPT * *momentum + (1.0 - MOMENTUM_KEPT) * *slope + 1e-20;
            *variance = VARIANCE_KEPT * *variance + (1.0 - VARIANCE_KEPT) * *slope * *slope + 1e-10;
            *weight -= rate * (*momentum / variance.sqrt() + DECAY * *weight);
            *slope = 0.0;
        }
        let (coarse, fine) = self.rounded.split_at_mut(TALLY_TABLE);
        round(coarse, &mut self.exact[..TALLY_TABLE], COARSE_ONE, i8::MAX.into());
        round(fine, &mut self.exact[TALLY_TABLE..], FINE_ONE, 8 * FINE_ONE);
    }

    pub fn file(&self) -> WeightsFile {
        let (coarse, fine) = self.rounded.split_at(TALLY_TABLE);
        let coarse = coarse.iter().map(|weight| (weight * f32::from(COARSE_ONE)) as i8 as u8);
        let fine =
            fine.iter().flat_map(|weight| ((weight * f32::from(FINE_ONE)) as i16).to_le_bytes());
        coarse.chain(fine).collect::<Vec<u8>>().try_into().expect("the tables fill the file")
    }
}

/// Rounds to whole steps of 1 / `one`, at most `most` of them.
fn round(rounded: &mut [f32], exact: &mut [f32], one: i16, most: i16) {
    let (one, most) = (f32::from(one), f32::from(most));
    for (rounded, exact) in rounded.iter_mut().zip(exact) {
        *exact = exact.clamp(-most / one, most / one);
        *rounded = (*exact * one).round_ties_even() * (1.0 / one);
    }
}
