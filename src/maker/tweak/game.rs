//! A game that knows where each of its tiles began.

use crate::assess::casual_game;
use crate::board::{Cell, Move, Position, Random};

/// A pop costs about one unit of work for so many cells of the board.
const CELLS_A_UNIT: usize = 10;
/// What one goal counts for in a shortfall, while nothing has been done for it.
pub const WHOLE_GOAL: u64 = 10_000;

pub struct Game {
    position: Position,
    /// By [`Board::index`](crate::board::Board::index), the cell at which each tile began.
    origins: Vec<Cell>,
    /// The pops, as they are played.
    pub line: Vec<Cell>,
    /// The same, by where the popped star began. Unlike its cell, that survives a change of the board.
    pub stars: Vec<Cell>,
}

impl Game {
    pub fn new(start: Position) -> Self {
        let origins = (0..start.board.colours().len()).map(|it| start.board.cell(it)).collect();
        Self { position: start, origins, line: Vec::new(), stars: Vec::new() }
    }

    /// Pops those of another game's `stars` that can be popped in this one.
    pub fn follow(mut self, stars: &[Cell]) -> Self {
        for star in stars {
            if let Some(index) = self.origins.iter().position(|origin| origin == star) {
                self.pop(self.position.board.cell(index));
            }
        }
        self
    }

    /// Has the casual player go on until the goal is met or the game is over.
    pub fn finish(mut self, random: &mut Random) -> Self {
        for cell in casual_game(&self.position, random).moves {
            self.pop(cell);
        }
        self
    }

    pub fn is_won(&self) -> bool {
        self.position.is_goal_met()
    }

    /// How much of what was missing at `start` still is. It is 0 only if the game is won.
    pub fn shortfall(&self, start: &Position) -> u64 {
        let shares = start.aims().map(|aim| {
            let (left, whole) = (aim.missing(&self.position), aim.missing(start).max(1));
            (WHOLE_GOAL * u64::from(left)).div_ceil(whole.into())
        });
        shares.sum()
    }

    /// Where the tiles that are still on the board began.
    pub fn leftovers(&self) -> Vec<Cell> {
        let board = &self.position.board;
        board.tiles().map(|cell| self.origins[board.index(cell)]).collect()
    }

    pub fn work(&self) -> u64 {
        ((self.line.len() + 2) * (2 + self.origins.len() / CELLS_A_UNIT)) as u64
    }

    fn pop(&mut self, cell: Cell) {
        if self.is_won() {
            return;
        }
        let Ok(outcome) = self.position.play(Move::Pop(cell)) else { return };
        let board = &self.position.board;
        self.line.push(cell);
        self.stars.push(self.origins[board.index(cell)]);
        for shift in outcome.shifts {
            self.origins.swap(board.index(shift.from), board.index(shift.to));
        }
    }
}
