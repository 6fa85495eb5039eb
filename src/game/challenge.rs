//! One board and the moves that somebody made on it: what a link carries.

use crate::board::{Move, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    start: Position,
    moves: Vec<Move>,
    score: u32,
}

impl Challenge {
    /// Works out the score by replaying. The error is the number of the first illegal move.
    pub fn new(start: Position, moves: Vec<Move>) -> Result<Self, usize> {
        let score = start.after(&moves).map_err(|(number, _)| number)?.score();
        Ok(Self { start, moves, score })
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn score(&self) -> u32 {
        self.score
    }
}
