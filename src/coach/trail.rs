//! Follows each star through a line of moves, so that a later pop can be shown on an earlier board.

use crate::board::pieces::Effects;
use crate::board::{Cell, Colour, Move, Outcome, Position, Shift};

/// A line as it was played. A *turn* is the position after so many of its moves.
pub struct Trail {
    positions: Vec<Position>,
    /// For each turn, by [`crate::board::Board::index`], where the tile there stood at turn 0.
    origins: Vec<Vec<Option<Cell>>>,
    pops: Vec<Pop>,
}

/// Stars, each named by where it stood at turn 0.
pub type Stars = Vec<Cell>;

pub struct Pop {
    /// The turn at which it was made.
    pub turn: usize,
    pub colour: Colour,
    pub stars: Stars,
    pub points: u32,
    /// These two are in the cells of its own turn.
    pub effects: Effects,
    pub shifts: Vec<Shift>,
}

impl Trail {
    /// `None` if a move is not allowed.
    pub fn new(start: &Position, moves: &[Move]) -> Option<Self> {
        let mut position = start.clone();
        let board = &start.board;
        let mut origin = vec![None; board.colours().len()];
        for cell in board.tiles() {
            origin[board.index(cell)] = Some(cell);
        }
        let mut trail =
            Self { positions: vec![start.clone()], origins: vec![origin.clone()], pops: vec![] };
        for (turn, &action) in moves.iter().enumerate() {
            let outcome = position.play(action).ok()?;
            let mut take = |cell: Cell| origin[board.index(cell)].take();
            let stars = outcome.removed.iter().copied().filter_map(&mut take).collect();
            for cell in outcome.effects.cells() {
                take(cell);
            }
            for shift in &outcome.shifts {
                origin.swap(board.index(shift.from), board.index(shift.to));
            }
            if let Move::Pop(cell) = action {
                let colour = trail.positions[turn].board.get(cell);
                let Outcome { points, effects, shifts, .. } = outcome;
                trail.pops.push(Pop { turn, colour, stars, points, effects, shifts });
            }
            trail.positions.push(position.clone());
            trail.origins.push(origin.clone());
        }
        Some(trail)
    }

    /// The same for a line of pops.
    pub fn of_pops(start: &Position, pops: &[Cell]) -> Option<Self> {
        Self::new(start, &pops.iter().copied().map(Move::Pop).collect::<Vec<_>>())
    }

    pub fn position(&self, turn: usize) -> &Position {
        &self.positions[turn]
    }

    pub fn last_turn(&self) -> usize {
        self.positions.len() - 1
    }

    pub fn end(&self) -> &Position {
        self.position(self.last_turn())
    }

    pub fn pops(&self) -> &[Pop] {
        &self.pops
    }

    /// `None` where an item was used, or the line is over.
    pub fn pop_at(&self, turn: usize) -> Option<&Pop> {
        self.pops.iter().find(|pop| pop.turn == turn)
    }

    /// Where those of `stars` that are left stand at `turn`.
    pub fn cells_of(&self, stars: &[Cell], turn: usize) -> Vec<Cell> {
        let board = &self.positions[turn].board;
        let is_wanted = |&cell: &Cell| {
            self.origins[turn][board.index(cell)].is_some_and(|star| stars.contains(&star))
        };
        board.tiles().filter(is_wanted).collect()
    }

    /// The stars that stand on `cells` at `turn`.
    pub fn stars_on(&self, cells: &[Cell], turn: usize) -> Stars {
        let board = &self.positions[turn].board;
        cells.iter().filter_map(|&cell| self.origins[turn][board.index(cell)]).collect()
    }

    /// The size of the largest group at `turn` that holds one of `stars`; 1 if each is alone.
    pub fn largest_group(&self, stars: &[Cell], turn: usize) -> usize {
        let cells = self.cells_of(stars, turn);
        let groups = self.positions[turn].board.groups();
        let holds_one = |group: &&Vec<Cell>| group.iter().any(|cell| cells.contains(cell));
        groups.iter().filter(holds_one).map(Vec::len).max().unwrap_or(1)
    }
}
