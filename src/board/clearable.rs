//! Deals boards that are certain to be clearable. The boards are frozen: stored seeds depend on them.
//!
//! A uniform deal is played forward with random pops. Whenever it is dead, a star is given the colour
//! of a neighbour, in the deal too. A star never takes the colour of a group that it touched as that
//! group was popped, so every earlier move still pops exactly the same stars.

use crate::board::Random;
use crate::board::{Board, Cell, Colour, MAX_COLOURS, MAX_SIDE};

/// Play gets stuck near its end, if at all. So it goes in stages, each of which leaves one star in
/// this many, and a stage that leads nowhere is played again.
const STAGE_RATIO: usize = 4;
/// How often a stage is played before the one before it is.
const STAGE_TRIES: usize = 4;
/// With fewer stars than this, a stage plays to the end.
const LAST_STAGE_STARS: usize = 24;
/// How many ways to revive a dead board are compared.
const REPAIRS_COMPARED: usize = 24;
/// Stars with many colours barred are what play gets stuck on, so repairs that pop them are favoured.
const BAR_WEIGHT: i32 = 2;

/// A full board, and the cells to pop in turn to clear it.
///
/// Panics unless each side is in `1..=MAX_SIDE`, there are two cells or more, and `colours` is in
/// `2..=MAX_COLOURS`.
pub fn deal(width: usize, height: usize, colours: u8, random: &mut Random) -> (Board, Vec<Cell>) {
    assert!(width <= MAX_SIDE && height <= MAX_SIDE && width * height >= 2);
    assert!((2..=MAX_COLOURS).contains(&colours));
    loop {
        if let Some(cleared) = Attempt::new(width, height, colours, random).clear(random) {
            return (cleared.deal, cleared.line);
        }
    }
}

#[derive(Clone, Copy)]
struct Star {
    colour: Colour,
    /// Its cell in the deal.
    origin: Cell,
    /// One bit for each colour that it must not take.
    barred: u8,
}

/// A way to make a group on a dead board: the star at `cell` takes the `colour` of a neighbour.
#[derive(Clone, Copy)]
struct Repair {
    cell: Cell,
    colour: Colour,
    /// How many colours are barred to the two stars.
    bars: i32,
}

/// How far the repairs have moved the deal from the uniform one that it began as.
#[derive(Clone, Copy, Default)]
struct Drift {
    /// The change in the number of equal neighbours: side by side, and one above the other.
    equal_pairs: [i32; 2],
    /// The change in the number of stars of each colour.
    stars: [i32; MAX_COLOURS as usize + 1],
}

impl Drift {
    fn after_recolouring(mut self, deal: &Board, cell: Cell, new: Colour) -> Self {
        let old = deal.get(cell);
        self.stars[usize::from(old)] -= 1;
        self.stars[usize::from(new)] += 1;
        for neighbour in deal.neighbours(cell) {
            let colour = deal.get(neighbour);
            self.equal_pairs[usize::from(neighbour.column == cell.column)] +=
                i32::from(colour == new) - i32::from(colour == old);
        }
        self
    }

    /// Clumps catch the eye more than uneven counts do.
    fn visibility(&self) -> i32 {
        let squares = |changes: &[i32]| changes.iter().map(|change| change * change).sum::<i32>();
        4 * squares(&self.equal_pairs) + squares(&self.stars)
    }
}

#[derive(Clone)]
struct Attempt {
    deal: Board,
    drift: Drift,
    line: Vec<Cell>,
    /// The stars left after `line`. Unlike on a [`Board`], a pop costs only the columns that it touches.
    columns: Vec<Vec<Star>>,
    stars_left: usize,
}

impl Attempt {
    fn new(width: usize, height: usize, colours: u8, random: &mut Random) -> Self {
        let mut columns = vec![Vec::new(); width];
        let mut cells = Vec::new();
        for (column, stars) in columns.iter_mut().enumerate() {
            for row in 0..height {
                let colour = 1 + random.below(colours.into()) as Colour;
                stars.push(Star { colour, origin: Cell::new(column, row), barred: 0 });
                cells.push(colour);
            }
        }
        let deal = Board::new(width, height, cells).expect("a full board is valid");
        Self {
            deal,
            drift: Drift::default(),
            line: Vec::new(),
            columns,
            stars_left: width * height,
        }
    }

    /// Plays until no star is left. `None` if the board keeps dying beyond repair.
    fn clear(mut self, random: &mut Random) -> Option<Self> {
        let goal =
            if self.stars_left < LAST_STAGE_STARS { 0 } else { self.stars_left / STAGE_RATIO };
        while self.stars_left > goal {
            let first_column = random.below(self.columns.len());
            let cell = match self.find_group(first_column, random) {
                Some(cell) => cell,
                None => self.repair(first_column, random)?,
            };
            self.pop(cell);
        }
        if self.stars_left == 0 {
            return Some(self);
        }
        (0..STAGE_TRIES).find_map(|_| self.clone().clear(random))
    }

    /// A star of some group in the first column that has one, going right and wrapping round.
    fn find_group(&self, first_column: usize, random: &mut Random) -> Option<Cell> {
        for step in 0..self.columns.len() {
            let column = (first_column + step) % self.columns.len();
            let stars = &self.columns[column];
            let right = self.columns.get(column + 1).map_or(&[][..], Vec::as_slice);
            let mut rows = [0; MAX_SIDE];
            let mut found = 0;
            for (row, star) in stars.iter().enumerate() {
                if row + 1 < stars.len() && stars[row + 1].colour == star.colour
                    || row < right.len() && right[row].colour == star.colour
                {
                    rows[found] = row;
                    found += 1;
                }
            }
            if found > 0 {
                return Some(Cell::new(column, rows[random.below(found)]));
            }
        }
        None
    }

    /// Makes a group on a dead board, in the way that shows least, and returns one of its stars.
    fn repair(&mut self, first_column: usize, random: &mut Random) -> Option<Cell> {
        let mut repairs = Vec::new();
        for step in 0..self.columns.len() {
            let column = (first_column + step) % self.columns.len();
            for (row, star) in self.columns[column].iter().enumerate() {
                let cell = Cell::new(column, row);
                for neighbour in self.neighbours(cell) {
                    let Star { colour, barred, .. } = self.star(neighbour);
                    if star.barred & (1 << colour) == 0 {
                        let bars = star.barred.count_ones() + barred.count_ones();
                        repairs.push(Repair { cell, colour, bars: bars as i32 });
                    }
                }
            }
            if repairs.len() >= REPAIRS_COMPARED {
                break;
            }
        }
        random.shuffle(&mut repairs);
        let drift_after = |repair: Repair| {
            self.drift.after_recolouring(&self.deal, self.star(repair.cell).origin, repair.colour)
        };
        let best @ Repair { cell, colour, .. } = repairs
            .into_iter()
            .take(REPAIRS_COMPARED)
            .min_by_key(|&repair| drift_after(repair).visibility() - BAR_WEIGHT * repair.bars)?;
        self.drift = drift_after(best);
        self.deal.recolour(self.star(cell).origin, colour);
        self.star_mut(cell).colour = colour;
        Some(cell)
    }

    fn pop(&mut self, start: Cell) {
        let colour = self.star(start).colour;
        // For each column, one bit for each row that is in the group.
        let mut group = [0_u32; MAX_SIDE];
        let mut pending = vec![start];
        while let Some(cell) = pending.pop() {
            let star = self.star_mut(cell);
            star.barred |= 1 << colour;
            let rows = &mut group[usize::from(cell.column)];
            if star.colour == colour && *rows & (1 << cell.row) == 0 {
                *rows |= 1 << cell.row;
                self.neighbours(cell).for_each(|neighbour| pending.push(neighbour));
            }
        }
        for (stars, mut rows) in self.columns.iter_mut().zip(group) {
            while let Some(highest) = rows.checked_ilog2() {
                rows ^= 1 << highest;
                stars.remove(highest as usize);
                self.stars_left -= 1;
            }
        }
        self.columns.retain(|stars| !stars.is_empty());
        self.line.push(start);
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        let (column, row) = (usize::from(cell.column), usize::from(cell.row));
        [
            (column.wrapping_sub(1), row),
            (column + 1, row),
            (column, row.wrapping_sub(1)),
            (column, row + 1),
        ]
        .into_iter()
        .filter(|&(column, row)| self.columns.get(column).is_some_and(|stars| row < stars.len()))
        .map(|(column, row)| Cell::new(column, row))
    }

    fn star(&self, cell: Cell) -> Star {
        self.columns[usize::from(cell.column)][usize::from(cell.row)]
    }

    fn star_mut(&mut self, cell: Cell) -> &mut Star {
        &mut self.columns[usize::from(cell.column)][usize::from(cell.row)]
    }
}
