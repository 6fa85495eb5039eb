//! The weights while they are learnt: Adam on exact values, rounded as the file will hold them.

use popstar::board::Random;
use popstar::solver::tuning::layout::*;

const MOMENTUM_KEPT: f32 = 0.9;
const VARIANCE_KEPT: f32 = 0.998;
/// Keeps the weights small, which also makes the file compress well.
const DECAY: f32 = 0.01;

pub struct Weights {
    pub layout: Layout,
    exact: Vec<f32>,
    /// The network learns with these, so that it makes up for the rounding.
    rounded: Vec<f32>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
    steps: u32,
}

impl Weights {
    pub fn random(layout: Layout) -> Self {
        let mut random = Random::new(b"weights", 0);
        let mut exact = Vec::new();
        // Where each stretch of tables ends, its mean and its spread.
        for (end, mean, spread) in [
            (layout.tally, 0.0, 0.1),
            (layout.stage, 0.07, 0.0),
            (layout.hidden, 0.0, 0.0),
            (layout.colour_prize, 0.0, 0.2),
            (layout.weights, 0.0, 0.0),
        ] {
            exact.resize_with(end, || mean + spread * (random.below(2001) as f32 / 1000.0 - 1.0));
        }
        Self::new(layout, exact)
    }

    /// `None` unless it has the size for this network.
    pub fn from_file(layout: Layout, file: &[u8]) -> Option<Self> {
        let weights = layout.read(file)?.into_iter().enumerate();
        let exact = weights.map(|(index, weight)| f32::from(weight) / one(layout, index));
        Some(Self::new(layout, exact.collect()))
    }

    fn new(layout: Layout, exact: Vec<f32>) -> Self {
        let zeros = || vec![0.0; layout.weights];
        let mut weights = Self {
            layout,
            exact,
            rounded: zeros(),
            momentum: zeros(),
            variance: zeros(),
            steps: 0,
        };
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
    pub fn from_checkpoint(layout: Layout, bytes: &[u8]) -> Option<Self> {
        let ([steps, numbers @ ..], []) = bytes.as_chunks() else { return None };
        let numbers: Vec<f32> = numbers.iter().copied().map(f32::from_le_bytes).collect();
        if numbers.len() != 3 * layout.weights {
            return None;
        }
        let part = |index: usize| numbers[index * layout.weights..][..layout.weights].to_vec();
        Some(Self {
            momentum: part(1),
            variance: part(2),
            steps: u32::from_le_bytes(*steps),
            ..Self::new(layout, part(0))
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
        let (coarse, fine) = self.rounded.split_at_mut(self.layout.tally);
        round(coarse, &mut self.exact[..self.layout.tally], COARSE_ONE, i8::MAX.into());
        round(fine, &mut self.exact[self.layout.tally..], FINE_ONE, 8 * FINE_ONE);
    }

    /// The weights as the solver's network takes them.
    pub fn fixed_point(&self) -> Vec<i16> {
        let weights = self.rounded.iter().enumerate();
        weights.map(|(index, weight)| (weight * one(self.layout, index)) as i16).collect()
    }

    pub fn file(&self) -> Vec<u8> {
        let weights = self.fixed_point();
        let (coarse, fine) = weights.split_at(self.layout.tally);
        let fine = fine.iter().flat_map(|weight| weight.to_le_bytes());
        coarse.iter().map(|&weight| weight as u8).chain(fine).collect()
    }
}

/// How 1.0 is written for the weight at `index`.
fn one(layout: Layout, index: usize) -> f32 {
    f32::from(if index < layout.tally { COARSE_ONE } else { FINE_ONE })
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
    use popstar::board::Rules;

    use super::*;

    const LAYOUT: Layout = Layout::of(Rules::SameGame);

    fn step(weights: &mut Weights) {
        let seed = weights.steps() as usize;
        let mut slopes: Vec<f32> =
            (0..LAYOUT.weights).map(|i| ((i + seed) % 7) as f32 - 3.0).collect();
        weights.step(&mut slopes, 0.1);
    }

    #[test]
    fn a_checkpoint_goes_on_as_the_run_would_have() {
        let mut weights = Weights::random(LAYOUT);
        step(&mut weights);
        let mut resumed = Weights::from_checkpoint(LAYOUT, &weights.checkpoint()).unwrap();
        assert_eq!(resumed.rounded(), weights.rounded());
        step(&mut weights);
        step(&mut resumed);
        assert_eq!(resumed.checkpoint(), weights.checkpoint());
    }

    #[test]
    fn a_checkpoint_of_another_size_is_refused() {
        let whole = Weights::random(LAYOUT).checkpoint();
        for size in [0, 4, whole.len() - 4, whole.len() - 1] {
            assert!(Weights::from_checkpoint(LAYOUT, &whole[..size]).is_none());
        }
    }

    #[test]
    fn a_weights_file_is_read_as_it_was_written() {
        let weights = Weights::random(LAYOUT);
        let file = weights.file();
        assert_eq!(Weights::from_file(LAYOUT, &file).unwrap().rounded(), weights.rounded());
        assert!(Weights::from_file(Layout::of(Rules::PopStar), &file).is_none());
    }
}
