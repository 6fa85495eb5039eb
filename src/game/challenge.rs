//! One board and the moves that somebody made on it: what a link carries.

use crate::board::{Move, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    start: Position,
    moves: Vec<Move>,
    score: u32,
    assisted: bool,
}

impl Challenge {
    /// Works out the score by replaying. The error is the number of the first illegal move.
    pub fn new(start: Position, moves: Vec<Move>) -> Result<Self, usize> {
        let end = start.after(&moves).map_err(|(number, _)| number)?;
        Ok(Self { start, moves, score: end.score(), assisted: false })
    }

    /// The same, saying whether the moves were made with undo, a hint or a retry.
    pub fn assisted(self, assisted: bool) -> Self {
        Self { assisted, ..self }
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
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
