//! Stones, rockets and comets: tiles that fall as stars do, but belong to no group.

use serde::Serialize;

use super::{Board, Cell, Colour, EMPTY, MAX_COLOURS};

/// What a rocket pays for each star that it takes.
pub const ROCKET_POINTS: u32 = 20;

/// On a board, the pieces are numbered on from the colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[repr(u8)]
pub enum Piece {
    Stone = MAX_COLOURS + 1,
    Rocket,
    Comet,
}

impl Piece {
    pub const ALL: [Self; 3] = [Self::Stone, Self::Rocket, Self::Comet];

    /// What a cell that holds it contains.
    pub const fn code(self) -> Colour {
        self as Colour
    }

    pub fn from_code(code: Colour) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.code() == code)
    }

    /// How it is written in a board's rows.
    pub fn symbol(self) -> u8 {
        match self {
            Self::Stone => b'#',
            Self::Rocket => b'*',
            Self::Comet => b'@',
        }
    }

    pub fn from_symbol(symbol: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.symbol() == symbol)
    }
}

/// What a pop sets off. Every cell is one of the board before the pop, and is listed once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Effects {
    /// The stones that the pop touched.
    pub stones: Vec<Cell>,
    /// The rockets that the pop touched.
    pub rockets: Vec<Cell>,
    /// What those rockets took.
    pub taken: Vec<Cell>,
    /// The comets that came down to the bottom row.
    pub comets: Vec<Cell>,
}

impl Effects {
    pub fn of_pop(board: &Board, popped: &[Cell]) -> Self {
        let mut effects = Self::default();
        if !board.has_pieces() {
            return effects;
        }
        let mut left = board.colours().to_vec();
        let mut take = |cell| std::mem::replace(&mut left[board.index(cell)], EMPTY) != EMPTY;
        for &cell in popped {
            take(cell);
        }
        for cell in popped.iter().flat_map(|&star| board.neighbours(star)) {
            match board.piece(cell) {
                Some(Piece::Stone) if take(cell) => effects.stones.push(cell),
                Some(Piece::Rocket) if take(cell) => effects.rockets.push(cell),
                _ => {}
            }
        }
        for rocket in &effects.rockets {
            for cell in (0..board.width()).map(|column| Cell::new(column, rocket.row.into())) {
                if board.piece(cell) != Some(Piece::Comet) && take(cell) {
                    effects.taken.push(cell);
                }
            }
        }
        for (column, tiles) in left.chunks(board.height()).enumerate() {
            let standing = tiles.iter().enumerate().filter(|&(_, &tile)| tile != EMPTY);
            for (row, _) in standing.take_while(|&(_, &tile)| tile == Piece::Comet.code()) {
                effects.comets.push(Cell::new(column, row));
            }
        }
        effects
    }

    /// Every cell that they empty.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        [&self.stones, &self.rockets, &self.taken, &self.comets].into_iter().flatten().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.cells().next().is_none()
    }

    /// What the rockets score on `board`, which is the one before the pop.
    pub fn points(&self, board: &Board) -> u32 {
        ROCKET_POINTS * self.taken.iter().filter(|&&cell| board.is_star(cell)).count() as u32
    }
}
