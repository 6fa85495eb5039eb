//! One player's tries at a level, a pop at a time.

use super::{Attempt, Player, as_level};
use crate::board::{Position, Random};

pub struct Trial {
    player: Player,
    start: Position,
    random: Random,
    attempt: Attempt,
    /// How many are finished.
    pub tries: usize,
    /// The score of each that was won, in rising order.
    pub wins: Vec<u32>,
    pub work: u64,
}

impl Trial {
    pub fn new(player: Player, start: Position) -> Self {
        let (random, attempt) =
            (Random::new(b"assess", player as u32), Attempt::begin(start.clone()));
        Self { player, start, random, attempt, tries: 0, wins: Vec::new(), work: 0 }
    }

    /// Makes one pop, or else ends a try and returns it.
    pub fn step(&mut self) -> Option<Attempt> {
        if !self.attempt.end.is_finished() {
            let pop = self.player.choose(&self.attempt.end, &mut self.random, &mut self.work);
            assert!(self.attempt.pop(pop), "a player picks a group");
            return None;
        }
        let attempt = std::mem::replace(&mut self.attempt, Attempt::begin(self.start.clone()));
        self.tries += 1;
        if attempt.is_won() {
            let score = attempt.end.score();
            self.wins.insert(self.wins.partition_point(|&win| win < score), score);
        }
        Some(attempt)
    }

    pub fn pass_rate(&self) -> f64 {
        self.wins.len() as f64 / self.tries.max(1) as f64
    }
}

/// The share of its first so many tries that the casual player wins.
pub fn pass_rate(position: &Position, tries: usize) -> f64 {
    let mut trial = Trial::new(Player::Casual, as_level(position));
    while trial.tries < tries {
        trial.step();
    }
    trial.pass_rate()
}
