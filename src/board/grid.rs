//! Cells, groups, falling and merging.

use serde::Serialize;

use super::tile::{self, WILD, is_bare_star};
use super::{Piece, Row};

/// The most columns, and the most rows, that a board can have.
pub const MAX_SIDE: usize = 32;
pub const MAX_COLOURS: u8 = 7;

/// `1..=MAX_COLOURS` for a star, [`EMPTY`], or the code of a [`Piece`].
pub type Colour = u8;
pub const EMPTY: Colour = 0;

/// Whether two tiles that touch make a group.
fn are_linked(one: Colour, other: Colour) -> bool {
    is_bare_star(one) && (other == one || other == WILD) || one == WILD && is_bare_star(other)
}

/// A place on the board, counted from 0 at the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(into = "[u8; 2]")]
#[cfg_attr(target_arch = "wasm32", tsify(type = "[column: number, row: number]"))]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

impl Cell {
    pub fn new(column: usize, row: usize) -> Self {
        Self { column: column as u8, row: row as u8 }
    }

    /// The steps along rows and columns from here to `other`.
    pub fn steps_to(self, other: Self) -> u8 {
        self.column.abs_diff(other.column) + self.row.abs_diff(other.row)
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.column, cell.row]
    }
}

/// A star that fell or slid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub from: Cell,
    pub to: Cell,
}

/// A grid of stars that is within the limits, and in which no star floats.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: usize,
    height: usize,
    /// Column by column from the left, each from the bottom.
    colours: Vec<Colour>,
}

impl Board {
    /// Takes the colours column by column from the left, each from the bottom.
    /// `None` if they do not fill the size, pass a limit, or leave a star floating.
    pub fn new(width: usize, height: usize, colours: Vec<Colour>) -> Option<Self> {
        Self::with_pieces(width, height, colours).filter(|board| !board.has_pieces())
    }

    /// As [`Board::new`], which takes only stars.
    pub fn with_pieces(width: usize, height: usize, colours: Vec<Colour>) -> Option<Self> {
        let sides = 1..=MAX_SIDE;
        let floats =
            |column: &[Colour]| column.windows(2).any(|pair| pair[0] == EMPTY && pair[1] != EMPTY);
        let valid = sides.contains(&width)
            && sides.contains(&height)
            && colours.len() == width * height
            && colours
                .iter()
                .all(|&colour| colour <= MAX_COLOURS || Piece::from_code(colour).is_some())
            && !colours.chunks(height).any(floats);
        valid.then_some(Self { width, height, colours })
    }

    /// Reads what [`Board::rows`] writes of stars. Text from people goes through `format::board_text`.
    pub fn from_rows<'a>(rows: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        Self::from_rows_with_pieces(rows).filter(|board| !board.has_pieces())
    }

    /// Reads exactly what [`Board::rows`] writes.
    pub fn from_rows_with_pieces<'a>(rows: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let rows = rows.into_iter().map(str::as_bytes).collect::<Vec<_>>();
        let width = rows.first()?.len();
        if rows.iter().any(|row| row.len() != width) {
            return None;
        }
        let mut colours = Vec::new();
        for column in 0..width {
            for row in rows.iter().rev() {
                colours.push(tile::from_symbol(row[column])?);
            }
        }
        Self::with_pieces(width, rows.len(), colours)
    }

    /// The rows, top first: `1`–`7` a colour, `.` empty, or the symbol of a piece.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |cell| tile::symbol(self.get(cell));
        (0..self.height)
            .rev()
            .map(|row| (0..self.width).map(|column| symbol(Cell::new(column, row))).collect())
            .collect()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// Every cell's colour, in the order of [`Board::index`].
    pub fn colours(&self) -> &[Colour] {
        &self.colours
    }

    pub fn contains(&self, cell: Cell) -> bool {
        usize::from(cell.column) < self.width && usize::from(cell.row) < self.height
    }

    /// Numbers the cells column by column from the left, each from the bottom.
    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.column) * self.height + usize::from(cell.row)
    }

    /// The inverse of [`Board::index`].
    pub fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.height, index % self.height)
    }

    /// The colour at `cell`; [`EMPTY`] off the board.
    pub fn get(&self, cell: Cell) -> Colour {
        if self.contains(cell) { self.colours[self.index(cell)] } else { EMPTY }
    }

    /// Whether `cell` holds a star, bare or inside a piece.
    pub fn is_star(&self, cell: Cell) -> bool {
        tile::colour(self.get(cell)).is_some()
    }

    /// The piece at `cell`, if that is what it holds.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        Piece::from_code(self.get(cell))
    }

    /// Each kind of piece that is on the board, in the order of [`Piece::ALL`].
    pub fn pieces(&self) -> impl DoubleEndedIterator<Item = Piece> + '_ {
        Piece::ALL.iter().copied().filter(|&piece| self.count_piece(piece) > 0)
    }

    /// The cells that hold `piece`, in the order of [`Board::index`].
    pub fn cells_of(&self, piece: Piece) -> impl Iterator<Item = Cell> + '_ {
        let codes = piece.codes();
        let indices = (0..self.colours.len()).filter(move |&at| codes.contains(&self.colours[at]));
        indices.map(|index| self.cell(index))
    }

    pub fn has_pieces(&self) -> bool {
        self.colours.iter().fold(0, |all, &tile| all | tile) > MAX_COLOURS
    }

    /// How many cells hold `colour`.
    pub fn count(&self, colour: Colour) -> usize {
        self.colours.iter().filter(|&&other| other == colour).count()
    }

    /// How many stars have `colour`, those inside pieces included.
    pub fn count_colour(&self, colour: Colour) -> usize {
        self.colours.iter().filter(|&&code| tile::colour(code) == Some(colour)).count()
    }

    pub fn count_piece(&self, piece: Piece) -> usize {
        let codes = piece.codes();
        self.colours.iter().filter(|code| codes.contains(code)).count()
    }

    /// The cells that hold a star, in the order of [`Board::index`].
    pub fn stars(&self) -> impl Iterator<Item = Cell> + '_ {
        self.tiles().filter(|&cell| self.is_star(cell))
    }

    /// The cells that hold a star or a piece, in the order of [`Board::index`].
    pub fn tiles(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.colours.len())
            .filter(|&index| self.colours[index] != EMPTY)
            .map(|index| self.cell(index))
    }

    /// Those inside pieces count too.
    pub fn star_count(&self) -> usize {
        if self.has_pieces() {
            self.colours.iter().filter(|&&code| tile::colour(code).is_some()).count()
        } else {
            self.colours.len() - self.count(EMPTY)
        }
    }

    /// The stars and pieces that touch `cell`: left, right, below, above.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        [(-1, 0), (1, 0), (0, -1), (0, 1)]
            .into_iter()
            .map(move |(right, up)| Cell {
                column: cell.column.wrapping_add_signed(right),
                row: cell.row.wrapping_add_signed(up),
            })
            .filter(|&neighbour| self.get(neighbour) != EMPTY)
    }

    /// The group at `start`, nearest stars first, with the prisms that join it. Empty for a lone
    /// star, a piece or an empty cell.
    pub fn group(&self, start: Cell) -> Vec<Cell> {
        if !self.is_in_group(start) {
            return Vec::new();
        }
        let mut seen = [0_u32; MAX_SIDE];
        let mut is_new = |cell: Cell| {
            let column = &mut seen[usize::from(cell.column)];
            let before = *column;
            *column |= 1 << cell.row;
            *column != before
        };
        is_new(start);
        let (colour, mut group) = (self.get(start), vec![start]);
        let mut next = 0;
        while let Some(&cell) = group.get(next) {
            next += 1;
            for neighbour in self.neighbours(cell) {
                let tile = self.get(neighbour);
                if (tile == colour || tile == WILD) && is_new(neighbour) {
                    group.push(neighbour);
                }
            }
        }
        group
    }

    /// Every group, ordered by its first star, which is its lowest in its leftmost column.
    /// A prism is in each group that it joins.
    pub fn groups(&self) -> Vec<Vec<Cell>> {
        let mut seen = vec![false; self.colours.len()];
        let mut groups = Vec::new();
        for cell in self.tiles() {
            if !seen[self.index(cell)] && self.is_in_group(cell) {
                let group = self.group(cell);
                for &member in &group {
                    seen[self.index(member)] = true;
                }
                groups.push(group);
            }
        }
        groups
    }

    /// Whether a pop can start at `cell`, which it never does at a piece.
    pub fn is_in_group(&self, cell: Cell) -> bool {
        let colour = self.get(cell);
        is_bare_star(colour) && self.neighbours(cell).any(|it| are_linked(colour, self.get(it)))
    }

    pub fn is_dead(&self) -> bool {
        let (colours, height) = (self.colours.as_slice(), self.height);
        !(0..colours.len()).any(|at| {
            let is_twin = |other| colours.get(other).is_some_and(|&it| are_linked(colours[at], it));
            is_twin(at + height) || is_twin(at + 1) && (at + 1) % height > 0
        })
    }

    /// Changes the colour of a star. Panics if there is none at `cell`, or `colour` is not one.
    pub fn recolour(&mut self, cell: Cell, colour: Colour) {
        assert!(self.get(cell) != EMPTY && (1..=MAX_COLOURS).contains(&colour));
        self.put(cell, colour);
    }

    /// Swaps the tile at `cell` for another.
    pub(super) fn put(&mut self, cell: Cell, tile: Colour) {
        let index = self.index(cell);
        self.colours[index] = tile;
    }

    /// Whether `row` is as wide as the board, and no column is full.
    pub fn has_room_for(&self, row: &Row) -> bool {
        row.stars().len() == self.width
            && self.colours.chunks(self.height).all(|column| column.last() == Some(&EMPTY))
    }

    /// Pushes every column up, and puts `row` under them. Panics if there is no room for it.
    pub fn raise(&mut self, row: &Row) {
        assert!(self.has_room_for(row));
        for (column, &star) in self.colours.chunks_mut(self.height).zip(row.stars()) {
            column.rotate_right(1);
            column[0] = star;
        }
    }

    /// Takes `cells` away, lets the stars fall and closes every empty column.
    /// Returns the stars that moved, in an order in which each lands on a free cell.
    pub fn remove(&mut self, cells: &[Cell]) -> Vec<Shift> {
        let (colours, height) = (self.colours.as_mut_slice(), self.height);
        let mut touched = 0_u32;
        for cell in cells {
            colours[usize::from(cell.column) * height + usize::from(cell.row)] = EMPTY;
            touched |= 1 << cell.column;
        }
        let mut shifts = Vec::with_capacity(MAX_SIDE);
        let mut free_column = 0;
        for column in 0..self.width {
            // Most columns neither fall nor slide.
            if touched >> column & 1 == 0
                && (free_column == column || colours[column * height] == EMPTY)
            {
                free_column += usize::from(colours[column * height] != EMPTY);
                continue;
            }
            let mut free_row = 0;
            for row in 0..height {
                let (from, to) = (column * height + row, free_column * height + free_row);
                if colours[from] == EMPTY {
                    continue;
                }
                if from != to {
                    colours[to] = std::mem::replace(&mut colours[from], EMPTY);
                    let (from, to) = (Cell::new(column, row), Cell::new(free_column, free_row));
                    shifts.push(Shift { from, to });
                }
                free_row += 1;
            }
            free_column += usize::from(free_row > 0);
        }
        shifts
    }
}
