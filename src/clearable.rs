//! Deals boards that are certain to be clearable. The boards are frozen: stored seeds depend on them.
//!
//! A uniform deal is played forward with random pops. Whenever it is dead, a star is given the colour
//! of a neighbour, in the deal too. A star never takes the colour of a group that it touched as that
//! group was popped, so every earlier move still pops exactly the same stars.

use crate::board::{Board, Cell, Colour, EMPTY, MAX_COLOURS, MAX_SIDE};
use crate::random::Random;

/// A full board, and the cells to pop in turn to clear it.
///
/// Panics unless each side is in `1..=MAX_SIDE`, there are two cells or more, and `colours` is in
/// `2..=MAX_COLOURS`.
pub fn deal(width: usize, height: usize, colours: u8, random: &mut Random) -> (Board, Vec<Cell>) {
    assert!(width <= MAX_SIDE && height <= MAX_SIDE && width * height >= 2);
    assert!((2..=MAX_COLOURS).contains(&colours));
    loop {
        if let Some(dealt) = Attempt::new(width, height, colours, random).clear(random) {
            return dealt;
        }
    }
}

/// What is remembered of a star while it falls and slides.
#[derive(Clone, Copy)]
struct Star {
    /// Its cell in the deal.
    origin: Cell,
    /// One bit for each colour that it must not take.
    barred: u8,
}

struct Attempt {
    colours: u8,
    deal: Board,
    /// The deal after the moves of `line`.
    position: Board,
    /// The stars of `position`, by [`Board::index`].
    stars: Vec<Star>,
    line: Vec<Cell>,
}

impl Attempt {
    fn new(width: usize, height: usize, colours: u8, random: &mut Random) -> Self {
        let cells = (0..width * height).map(|_| 1 + random.below(colours.into()) as Colour);
        let deal = Board::new(width, height, cells.collect()).expect("a full board is valid");
        let stars = deal.stars().map(|origin| Star { origin, barred: 0 }).collect();
        Self { colours, position: deal.clone(), deal, stars, line: Vec::new() }
    }

    fn clear(mut self, random: &mut Random) -> Option<(Board, Vec<Cell>)> {
        while self.position.get(Cell::new(0, 0)) != EMPTY {
            match self.random_move(random) {
                Some(cell) => self.pop(cell),
                None => self.repair(random)?,
            }
        }
        Some((self.deal, self.line))
    }

    fn random_move(&self, random: &mut Random) -> Option<Cell> {
        let count = self.stars.len();
        let start = random.below(count);
        (start..count)
            .chain(0..start)
            .filter(|&i| self.position.colours()[i] != EMPTY)
            .map(|i| self.position.cell(i))
            .find(|&cell| self.position.is_in_group(cell))
    }

    fn pop(&mut self, cell: Cell) {
        let group = self.position.group(cell);
        let colour = self.position.get(cell);
        for &member in &group {
            for neighbour in self.position.neighbours(member) {
                self.stars[self.position.index(neighbour)].barred |= 1 << colour;
            }
        }
        for shift in self.position.remove(&group) {
            self.stars[self.position.index(shift.to)] = self.stars[self.position.index(shift.from)];
        }
        self.line.push(cell);
    }

    fn repair(&mut self, random: &mut Random) -> Option<()> {
        let mut options = Vec::new();
        for cell in self.position.stars() {
            for neighbour in self.position.neighbours(cell) {
                let colour = self.position.get(neighbour);
                if self.stars[self.position.index(cell)].barred & 1 << colour == 0
                    && colour <= self.colours
                {
                    options.push((cell, colour));
                }
            }
        }
        let &(cell, colour) = options.get(random.below(options.len()))?;
        self.position.recolour(cell, colour);
        self.deal.recolour(self.stars[self.position.index(cell)].origin, colour);
        Some(())
    }
}
