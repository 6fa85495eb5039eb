//! A seed gives a board, the same on every platform and in every release.

use crate::board::Random;
use crate::board::clearable;
use crate::board::{Board, MAX_COLOURS, MAX_SIDE};

pub const MIN_COLOURS: u8 = 2;

/// The kind of board to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    width: usize,
    height: usize,
    colours: u8,
    clearable: bool,
}

impl Shape {
    pub const CLASSIC: Self = Self { width: 10, height: 10, colours: 5, clearable: false };

    /// `None` past a limit, or if there is no room for a group.
    pub fn new(width: usize, height: usize, colours: u8, clearable: bool) -> Option<Self> {
        let valid = width <= MAX_SIDE
            && height <= MAX_SIDE
            && width * height >= 2
            && (MIN_COLOURS..=MAX_COLOURS).contains(&colours);
        valid.then_some(Self { width, height, colours, clearable })
    }

    pub fn width(self) -> usize {
        self.width
    }

    pub fn height(self) -> usize {
        self.height
    }

    pub fn colours(self) -> u8 {
        self.colours
    }

    pub fn clearable(self) -> bool {
        self.clearable
    }
}

/// The board for one `level` of a `seed`. It always has a move.
pub fn deal(seed: &str, level: u32, shape: Shape) -> Board {
    let Shape { width, height, colours, clearable } = shape;
    let mut random = Random::new(seed.as_bytes(), level);
    if clearable {
        return clearable::deal(width, height, colours, &mut random).0;
    }
    loop {
        let stars = (0..width * height).map(|_| 1 + random.below(colours.into()) as u8).collect();
        let board = Board::new(width, height, stars).expect("a shape is within the limits");
        if !board.is_dead() {
            return board;
        }
    }
}
