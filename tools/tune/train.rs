//! Fitted value iteration: play with the network, fit it to what the play found, and repeat.

use popstar::board::Random;
use popstar::solver::tuning::{Bitboard, Evaluator, Network};

use crate::deal;
use crate::gradient::Gradient;
use crate::selfplay::{Rivals, SelfPlay};
use crate::weights::Weights;

const SETS_PER_ROUND: usize = 500;
const STEPS_PER_ROUND: usize = 16;
const SETS_PER_STEP: usize = 40;
/// The rivals of one game are alike, so steps draw from a pool that holds many games.
const POOL_SETS: usize = 80_000;
/// A checkpoint leaves the pool out, so a run first plays until it has so many.
const FEWEST_SETS: usize = 10_000;
const CACHE_SLOTS: usize = 4096;

pub struct Trainer {
    /// Of the beams that play.
    width: usize,
    random: Random,
    weights: Weights,
    gradient: Gradient,
    pool: Vec<Rivals>,
}

impl Trainer {
    pub fn new(width: usize, weights: Weights) -> Self {
        // A resumed run must not meet the same boards again.
        let random = Random::new(format!("training {width}").as_bytes(), weights.steps());
        let gradient = Gradient::new(weights.layout);
        Self { width, random, weights, gradient, pool: Vec::new() }
    }

    pub fn rounds_done(&self) -> u32 {
        self.weights.steps() / STEPS_PER_ROUND as u32
    }

    pub fn weights(&self) -> &Weights {
        &self.weights
    }

    /// Returns the mean error in ranking rivals, in points.
    pub fn round(&mut self, rate: f32) -> f32 {
        self.play();
        let mut error = 0.0;
        for _ in 0..STEPS_PER_ROUND {
            for _ in 0..SETS_PER_STEP {
                let rivals = &self.pool[self.random.below(self.pool.len())];
                error += self.gradient.add(self.weights.rounded(), rivals);
            }
            self.weights.step(&mut self.gradient.slopes, rate);
        }
        error / (STEPS_PER_ROUND * SETS_PER_STEP) as f32
    }

    fn play(&mut self) {
        let rules = self.weights.layout.rules;
        let network = Network::new(self.weights.layout, &self.weights.fixed_point());
        let mut evaluator = Evaluator::new(network, CACHE_SLOTS);
        let mut fresh = Vec::new();
        while fresh.len() < SETS_PER_ROUND.max(FEWEST_SETS.saturating_sub(self.pool.len())) {
            let random = &mut self.random;
            let root = Bitboard::new(&deal::varied(random, rules));
            let play = SelfPlay::search(&mut evaluator, rules, root, self.width, random);
            fresh.extend(play.targets(random));
        }
        for rivals in fresh {
            if self.pool.len() < POOL_SETS {
                self.pool.push(rivals);
            } else {
                self.pool[self.random.below(POOL_SETS)] = rivals;
            }
        }
    }
}
