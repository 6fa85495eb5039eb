//! What one cell holds, as a code: nothing, a star, or a piece, which may have a star inside.

use super::{Colour, EMPTY, MAX_COLOURS, Piece};

/// The code that joins a group of any colour.
pub const WILD: Colour = Piece::Prism.code();

/// Whether it is a star with nothing around it, which alone can start a group.
pub fn is_bare_star(code: Colour) -> bool {
    (1..=MAX_COLOURS).contains(&code)
}

/// The colour of a star, whether it is bare or inside a piece.
pub fn colour(code: Colour) -> Option<Colour> {
    if is_bare_star(code) {
        return Some(code);
    }
    let piece = Piece::from_code(code).filter(|piece| piece.rule().holds_star)?;
    Some(code - piece.code() + 1)
}

/// Every code but [`EMPTY`], in order.
pub fn all() -> impl Iterator<Item = Colour> {
    (1..=MAX_COLOURS).chain(Piece::ALL.iter().flat_map(|piece| piece.codes()))
}

/// How a board's rows write it.
pub fn symbol(code: Colour) -> char {
    char::from(match Piece::from_code(code) {
        Some(piece) => piece.symbol() + (code - piece.code()),
        None if code == EMPTY => b'.',
        None => b'0' + code,
    })
}

/// The inverse of [`symbol`].
pub fn from_symbol(symbol: u8) -> Option<Colour> {
    match symbol {
        b'.' => Some(EMPTY),
        b'1'..=b'7' => Some(symbol - b'0'),
        _ => Piece::from_symbol(symbol).map(|piece| piece.code() + (symbol - piece.symbol())),
    }
}
