//! The weights while they are learnt: Adam on exact values, rounded as the file will hold them.

use popstar::board::Random;
use popstar::solver::tuning::layout::*;
use popstar::solver::tuning::{WeightsFile, read_weights};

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
    steps: u32,
}

impl Weights {
    pub fn random() -> Self {
        let mut random = Random::new(b"weights", 0);
        let weight = |index| {
            let unit = random.below(2001) as f32 / 1000.0 - 1.0;
            match index {
                ..TALLY_TABLE => 0.1 * unit,
                TALLY_TABLE..STAGE_TABLE => 0.07,
                STAGE_TABLE..HIDDEN_TABLE => 0.0,
                HIDDEN_TABLE..COLOUR_PRIZE_TABLE => 0.2 * unit,
                _ => 0.0,
            }
        };
        Self::new((0..WEIGHTS).map(weight).collect())
    }

    pub fn from_file(file: &WeightsFile) -> Self {
        let one = |index| f32::from(if index < TALLY_TABLE { COARSE_ONE } else { FINE_ONE });
        let weights = read_weights(file).into_iter().enumerate();
        Self::new(weights.map(|(index, weight)| f32::from(weight) / one(index)).collect())
    }

    fn new(exact: Vec<f32>) -> Self {
        let zeros = || vec![0.0; WEIGHTS];
        let mut weights =
            Self { exact, rounded: zeros(), momentum: zeros(), variance: zeros(), steps: 0 };
        weights.round();
        weights
    }

    /// The count of steps, then the exact weights and their two moments, all little-endian.
    pub fn checkpoint(&self) -> Vec<u8> {
        let numbers = [&self.exact, &self.momentum, &self.variance].into_iter().flatten();
        let numbers = numbers.flat_map(|number| number.to_le_bytes());
        self.steps.to_le_bytes().into_iter().chain(numbers).collect()
    }

    /// `None` unless it has the size for this network.
    pub fn from_checkpoint(bytes: &[u8]) -> Option<Self> {
        let ([steps, numbers @ ..], []) = bytes.as_chunks() else { return None };
        let numbers: Vec<f32> = numbers.iter().copied().map(f32::from_le_bytes).collect();
        let ([exact, momentum, variance], []) = numbers.as_chunks::<WEIGHTS>() else { return None };
        Some(Self {
            momentum: momentum.to_vec(),
            variance: variance.to_vec(),
            steps: u32::from_le_bytes(*steps),
            ..Self::new(exact.to_vec())
        })
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn rounded(&self) -> &[f32] {
        &self.rounded
    }

    /// Takes one step down `slopes`, and clears them.
    pub fn step(&mut self, slopes: &mut [f32], rate: f32) {
        self.steps += 1;
        // The variance starts too low. This more than makes up for it, so that a run starts gently.
        let rate = rate * (1.0 - VARIANCE_KEPT.powf(self.steps as f32));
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
        self.round();
    }

    fn round(&mut self) {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn step(weights: &mut Weights) {
        let seed = weights.steps() as usize;
        let mut slopes: Vec<f32> = (0..WEIGHTS).map(|i| ((i + seed) % 7) as f32 - 3.0).collect();
        weights.step(&mut slopes, 0.1);
    }

    #[test]
    fn a_checkpoint_goes_on_as_the_run_would_have() {
        let mut weights = Weights::random();
        step(&mut weights);
        let mut resumed = Weights::from_checkpoint(&weights.checkpoint()).unwrap();
        assert_eq!(resumed.rounded(), weights.rounded());
        step(&mut weights);
        step(&mut resumed);
        assert_eq!(resumed.checkpoint(), weights.checkpoint());
    }

    #[test]
    fn a_checkpoint_of_another_size_is_refused() {
        let whole = Weights::random().checkpoint();
        for size in [0, 4, whole.len() - 4, whole.len() - 1] {
            assert!(Weights::from_checkpoint(&whole[..size]).is_none());
        }
    }

    #[test]
    fn a_weights_file_is_read_as_it_was_written() {
        let weights = Weights::random();
        assert_eq!(Weights::from_file(&weights.file()).rounded(), weights.rounded());
    }
}
