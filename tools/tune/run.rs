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
        // A file that cannot be written is found before any work is done.
        self.save(trainer.weights())?;
        let mut errors = Vec::new();
        for done in trainer.rounds_done()..self.rounds {
            errors.push(trainer.round(first_rate * (1.0 - done as f32 / self.rounds as f32)));
            let round = done + 1;
            if round % ROUNDS_PER_CHECKPOINT == 0 || round == self.rounds {
                let error = errors.iter().sum::<f32>() / errors.len() as f32;
                errors.clear();
                println!("round {round} of {}: mean error {error:.2} points", self.rounds);
                self.save(trainer.weights())?;
            }
        }
        println!("{} has had {} rounds", self.file.display(), trainer.rounds_done());
        Ok(())
    }

    fn save(&self, weights: &Weights) -> Result<(), String> {
        replace(&self.checkpoint(), &weights.checkpoint())?;
        replace(&self.file, &weights.file())
    }

    fn checkpoint(&self) -> PathBuf {
        beside(&self.file, ".checkpoint")
    }

    fn first_weights(&self) -> Result<Weights, String> {
        let read = |path: &Path| fs::read(path).map_err(|error| about(path, error));
        let layout = Layout::of(self.rules);
        let checkpoint = self.checkpoint();
        let rules = self.rules.name();
        if checkpoint.exists() {
            let weights = Weights::from_checkpoint(layout, &read(&checkpoint)?)
                .ok_or_else(|| about(&checkpoint, format!("not a checkpoint for {rules}")))?;
            let unused = if self.start.is_some() { ", not from START" } else { "" };
            println!("resuming from {}{unused}", checkpoint.display());
            return Ok(weights);
        }
        if self.file.exists() {
            return Err(about(
                &self.file,
                "it has no checkpoint, and a new run would overwrite it",
            ));
        }
        let Some(start) = &self.start else { return Ok(Weights::random(layout)) };
        Weights::from_file(layout, &read(start)?)
            .ok_or_else(|| about(start, format!("not a weights file for {rules}")))
    }
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Writes beside the file and then renames, so that a run stopped midway leaves the old one whole.
fn replace(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let draft = beside(path, ".draft");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    written.map_err(|error| about(path, error))
}

fn about(path: &Path, problem: impl std::fmt::Display) -> String {
    format!("{}: {problem}", path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_run_leaves_an_existing_file_alone() {
        let file = PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml"));
        let run = Run { rules: Rules::PopStar, rounds: 1, width: 1, file, start: None };
        assert!(run.first_weights().is_err_and(|error| error.contains("would overwrite")));
    }
}
