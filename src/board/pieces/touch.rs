//! How the coach weighs a goal of touching every piece of one kind.

use super::Piece;
use crate::board::{Board, Cell};

/// A piece costs less while a group lies next to it.
pub fn cost(board: &Board, piece: Piece) -> usize {
    let pieces = board.count_piece(piece);
    let beside = board.cells_of(piece).flat_map(|cell| board.neighbours(cell));
    500 * pieces - 150 * beside.filter(|&cell| board.is_in_group(cell)).take(pieces).count()
}

pub fn contacts(board: &Board, group: &[Cell], piece: Piece) -> usize {
    let beside = group.iter().flat_map(|&star| board.neighbours(star));
    beside.filter(|&cell| board.piece(cell) == Some(piece)).count()
}
