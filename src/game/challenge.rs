//! One board and the moves that somebody made on it: what a link carries.

use super::modes::Rematch;
use super::{Setup, Tide};
use crate::board::{Move, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    start: Position,
    tide: Option<Tide>,
    moves: Vec<Move>,
    score: u32,
    assisted: bool,
}

impl Challenge {
    /// Works out the score by replaying. The error is the number of the first illegal move.
    pub fn new(start: Position, moves: Vec<Move>) -> Result<Self, usize> {
        let end = start.after(&moves).map_err(|(number, _)| number)?;
        Ok(Self { start, tide: None, moves, score: end.score(), assisted: false })
    }

    /// The same for a game in which rows rise, where a row that is missing is an error too.
    pub fn against(tide: Tide, moves: Vec<Move>) -> Result<Self, usize> {
        let unplayed = Self { tide: Some(tide), ..Self::new(tide.start(), Vec::new())? };
        let end = Setup::from(Rematch(unplayed.clone())).after(&unplayed.start, &moves)?;
        Ok(Self { moves, score: end.score(), ..unplayed })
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

    pub fn tide(&self) -> Option<Tide> {
        self.tide
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn score(&self) -> u32 {
        self.score
    }
}
