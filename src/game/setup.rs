//! The modes of play, and where each gets its board.

use crate::board::Board;
use crate::board::Rules;
use crate::board::deal::{Shape, deal};
use crate::board::items::Items;
use crate::board::{Move, Position};
use crate::date::Date;

/// Keeps every save far below the limit of its reader.
pub const MAX_SEED_BYTES: usize = 1 << 16;

/// All that is fixed for the length of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setup {
    Classic { seed: String },
    Daily { date: Date },
    Free { seed: String, shape: Shape, rules: Rules },
    Given { board: Board, rules: Rules },
    Challenge(Challenge),
}

/// One board and the moves that somebody made on it.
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

/// What a classic run brings to a level. The other modes keep the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Banked {
    pub level: u32,
    pub score: u64,
    pub items: Items,
}

impl Default for Banked {
    fn default() -> Self {
        Self { level: 1, score: 0, items: Items::default() }
    }
}

impl Setup {
    pub fn mode(&self) -> &'static str {
        match self {
            Self::Classic { .. } => "classic",
            Self::Daily { .. } => "daily",
            Self::Free { .. } | Self::Given { .. } => "free",
            Self::Challenge(_) => "challenge",
        }
    }

    pub fn has_levels(&self) -> bool {
        matches!(self, Self::Classic { .. })
    }

    /// The position before the first move.
    pub fn start(&self, banked: Banked) -> Position {
        match self {
            Self::Classic { seed } => {
                let board = deal(seed, banked.level, Shape::CLASSIC);
                Position::new(board, Rules::PopStar, Some(banked.items))
            }
            // No level is numbered 0, so no typed seed can show a daily board ahead of time.
            Self::Daily { date } => {
                Position::new(deal(&date.to_string(), 0, Shape::CLASSIC), Rules::PopStar, None)
            }
            Self::Free { seed, shape, rules } => Position::new(deal(seed, 1, *shape), *rules, None),
            Self::Given { board, rules } => Position::new(board.clone(), *rules, None),
            Self::Challenge(challenge) => challenge.start.clone(),
        }
    }
}
