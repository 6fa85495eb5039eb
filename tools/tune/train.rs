//! Fitted value iteration: play with the network, fit it to what the play found, and repeat.

use popstar::board::Random;
use popstar::board::Rules;
use popstar::solver::tuning::Evaluator;
use popstar::solver::tuning::{Network, WeightsFile};

use crate::deal;
use crate::gradient::Gradient;
use crate::selfplay::{Rivals, SelfPlay};
use crate::weights::Weights;

const BEAMS_PER_ROUND: usize = 1000;
const STEPS_PER_ROUND: usize = 16;
const BEAMS_PER_STEP: usize = 80;
/// Beams of one game are alike, so steps draw from a pool that holds many games.
const POOL_BEAMS: usize = 40_000;
/// It falls evenly to nothing over the run.
const FIRST_RATE: f32 = 0.004;
const CACHE_SLOTS: usize = 1024;

pub struct Trainer {
    rules: Rules,
    random: Random,
    weights: Weights,
    gradient: Gradient,
    pool: Vec<Rivals>,
}

impl Trainer {
    pub fn new(rules: Rules) -> Self {
        let mut random = Random::new(b"training", 0);
        let weights = Weights::new(&mut random);
        Self { rules, random, weights, gradient: Gradient::new(rules), pool: Vec::new() }
    }

    /// `progress` runs from 0 to 1. Returns the mean error in ranking rivals, in points.
    pub fn round(&mut self, progress: f32) -> f32 {
        self.play();
        let mut error = 0.0;
        for _ in 0..STEPS_PER_ROUND {
            for _ in 0..BEAMS_PER_STEP {
                let rivals = &self.pool[self.random.below(self.pool.len())];
                error += self.gradient.add(self.weights.rounded(), rivals);
            }
            self.weights.step(&mut self.gradient.slopes, FIRST_RATE * (1.0 - progress));
        }
        error / (STEPS_PER_ROUND * BEAMS_PER_STEP) as f32
    }

    pub fn file(&self) -> WeightsFile {
        self.weights.file()
    }

    fn play(&mut self) {
        let mut evaluator = Evaluator::new(Network::new(&self.file()), self.rules, CACHE_SLOTS);
        let mut fresh = Vec::new();
        while fresh.len() < BEAMS_PER_ROUND {
            let board = deal::varied(&mut self.random, self.rules);
            let play = SelfPlay::search(&mut evaluator, self.rules, &board, &mut self.random);
            fresh.extend(play.targets());
        }
        for rivals in fresh {
            if self.pool.len() < POOL_BEAMS {
                self.pool.push(rivals);
            } else {
                self.pool[self.random.below(POOL_BEAMS)] = rivals;
            }
        }
    }
}
