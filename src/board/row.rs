//! A row of stars that can rise into a board.

use super::{Colour, EMPTY, MAX_COLOURS, MAX_SIDE};

/// It is an array, so that a [`super::Move`] can hold it and stay `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row([Colour; MAX_SIDE]);

impl Row {
    /// Takes the stars from the left. `None` if one is no star, or no board is that wide.
    pub fn new(stars: &[Colour]) -> Option<Self> {
        let mut row = [EMPTY; MAX_SIDE];
        row.get_mut(..stars.len())?.copy_from_slice(stars);
        let is_star = |star| (1..=MAX_COLOURS).contains(star);
        (!stars.is_empty() && stars.iter().all(is_star)).then_some(Self(row))
    }

    pub fn stars(&self) -> &[Colour] {
        &self.0[..self.0.partition_point(|&star| star != EMPTY)]
    }
}
