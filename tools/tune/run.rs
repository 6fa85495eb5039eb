//! A training run and its files. It can be stopped at any moment, and the same command resumes it.

use std::fs;
use std::path::{Path, PathBuf};

use popstar::board::Rules;
use popstar::solver::tuning::layout::Layout;

use crate::train::Trainer;
use crate::weights::Weights;

const ROUNDS_PER_CHECKPOINT: u32 = 50;
// The learning rate falls evenly from one of these to nothing over the run.
const RATE_FROM_RANDOM: f32 = 0.004;
const RATE_FROM_TRAINED: f32 = 0.002;

pub struct Run {
    pub rules: Rules,
    pub rounds: u32,
    pub width: usize,
    pub file: PathBuf,
    /// A weights file to start from, in place of random weights.
    pub start: Option<PathBuf>,
}

impl Run {
    pub fn train(&self) -> Result<(), String> {
        let mut trainer = Trainer::new(self.width, self.first_weights()?);
        let first_rate = if self.start.is_some() { RATE_FROM_TRAINED } else { RATE_FROM_RANDOM };
        let mut errors = Vec::new();
        for done in trainer.rounds_done()..self.rounds {
            errors.push(trainer.round(first_rate * (1.0 - done as f32 / self.rounds as f32)));
            let round = done + 1;
            if round % ROUNDS_PER_CHECKPOINT == 0 || round == self.rounds {
                let error = errors.iter().sum::<f32>() / errors.len() as f32;
                errors.clear();
                println!("round {round} of {}: rivals are ranked within {error:.2}", self.rounds);
                replace(&self.file, &trainer.weights().file())?;
                replace(&self.checkpoint(), &trainer.weights().checkpoint())?;
            }
        }
        println!("{} has had {} rounds", self.file.display(), trainer.rounds_done());
        Ok(())
    }

    fn checkpoint(&self) -> PathBuf {
        self.file.with_extension("checkpoint")
    }

    fn first_weights(&self) -> Result<Weights, String> {
        let read = |path: &Path| fs::read(path).map_err(|error| about(path, error));
        let layout = Layout::of(self.rules);
        let checkpoint = self.checkpoint();
        if checkpoint.exists() {
            return Weights::from_checkpoint(layout, &read(&checkpoint)?)
                .ok_or_else(|| about(&checkpoint, "not a checkpoint of this network"));
        }
        let Some(start) = &self.start else { return Ok(Weights::random(layout)) };
        Weights::from_file(layout, &read(start)?)
            .ok_or_else(|| about(start, "not this network's weights"))
    }
}

/// Writes beside the file and then renames, so that a run stopped midway leaves the old one whole.
fn replace(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let draft = path.with_extension("draft");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    written.map_err(|error| about(path, error))
}

fn about(path: &Path, problem: impl std::fmt::Display) -> String {
    format!("{}: {problem}", path.display())
}
