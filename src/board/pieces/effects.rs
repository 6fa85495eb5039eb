//! What a pop sets off: first the pieces that it touches, then their blasts, then those that land.

use super::{Blast, Effects, Piece, Trigger};
use crate::board::{Board, Cell, Colour, EMPTY};

fn piece_with(trigger: Trigger, tile: Colour) -> Option<Piece> {
    Piece::from_code(tile).filter(|piece| piece.rule().trigger == trigger)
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
            if let Some(piece) = piece_with(Trigger::Touch, board.get(cell))
                && take(cell)
            {
                effects.add(piece, cell);
            }
        }
        let survives = |cell| board.piece(cell).is_some_and(|piece| piece.rule().survives_blasts);
        let reached = effects.blasts().flat_map(|(_, blast, from)| {
            board.tiles().filter(move |&cell| (blast.reaches)(from, cell))
        });
        effects.taken = reached.filter(|&cell| !survives(cell) && take(cell)).collect();
        for (column, tiles) in left.chunks(board.height()).enumerate() {
            for (row, &tile) in tiles.iter().enumerate().filter(|&(_, &tile)| tile != EMPTY) {
                let Some(piece) = piece_with(Trigger::Landing, tile) else { break };
                effects.add(piece, Cell::new(column, row));
            }
        }
        effects
    }

    /// Every piece that was set off, kind by kind.
    pub fn pieces(&self) -> impl Iterator<Item = (Piece, Cell)> + '_ {
        Piece::ALL.iter().flat_map(|&piece| self.of(piece).iter().map(move |&cell| (piece, cell)))
    }

    /// Every cell that they empty.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.pieces().map(|(_, cell)| cell).chain(self.taken.iter().copied())
    }

    pub fn is_empty(&self) -> bool {
        self.cells().next().is_none()
    }

    /// The nearest piece whose blast reaches a cell of `taken`, that blast, and how many cells it travels.
    pub fn taker(&self, cell: Cell) -> (Piece, &'static Blast, u8) {
        let distance = |from: Cell| from.column.abs_diff(cell.column) + from.row.abs_diff(cell.row);
        self.blasts()
            .filter(|&(_, blast, from)| (blast.reaches)(from, cell))
            .map(|(piece, blast, from)| (piece, blast, distance(from)))
            .min_by_key(|&(_, _, distance)| distance)
            .expect("only a blast takes a tile")
    }

    /// What the blasts score on `board`, which is the one before the pop.
    pub fn points(&self, board: &Board) -> u32 {
        let stars = self.taken.iter().filter(|&&cell| board.is_star(cell));
        stars.map(|&star| self.taker(star).1.points_a_star).sum()
    }

    fn blasts(&self) -> impl Iterator<Item = (Piece, &'static Blast, Cell)> + '_ {
        self.pieces().filter_map(|(piece, cell)| Some((piece, piece.rule().blast.as_ref()?, cell)))
    }
}
