//! Checks that rows of symbols make a board, and gives each symbol its colour.

use super::outcome::{BoardTextError, Note, excerpt};
use super::row::Row;
use super::symbol::{self, Alphabet, BLACKS, BLANK, GAP, WHITES};
use crate::board::{Board, Colour, EMPTY, MAX_COLOURS, MAX_SIDE};

pub fn from_rows(mut rows: Vec<Row>, notes: &mut Vec<Note>) -> Result<Board, BoardTextError> {
    settle_blanks(&mut rows, notes);
    check_cells(&rows)?;
    let width = common_width(&rows)?;
    check_size(width, rows.len())?;
    let symbols = rows.into_iter().flat_map(|row| row.symbols).collect();
    let mut grid = Grid { width, symbols };
    grid.settle_doubtful_marks(notes);
    grid.into_board(notes)
}

pub fn check_size(width: usize, height: usize) -> Result<(), BoardTextError> {
    if width > MAX_SIDE {
        Err(BoardTextError::TooWide { found: width })
    } else if height > MAX_SIDE {
        Err(BoardTextError::TooTall { found: height })
    } else if width == 0 || height == 0 {
        Err(BoardTextError::NoStars)
    } else {
        Ok(())
    }
}

/// Blank cells are empty cells if some lie among the filled ones. If they only surround the board
/// they are indentation, trailing separators and blank lines.
fn settle_blanks(rows: &mut Vec<Row>, notes: &mut Vec<Note>) {
    let (mut left, mut right) = (usize::MAX, 0);
    for row in rows.iter().filter(|row| !row.is_blank()) {
        left = left.min(row.symbols.iter().take_while(|&&symbol| symbol == BLANK).count());
        right = right.max(row.filled_width());
    }
    let has_inner_blank = |row: &Row| {
        !row.is_blank() && row.symbols.iter().take(right).skip(left).any(|&cell| cell == BLANK)
    };
    let blanks_are_cells = rows.iter().any(has_inner_blank);
    if blanks_are_cells {
        notes.push(Note::BlankCells);
    }
    let length = rows.iter().find(|row| !row.is_blank()).map_or(0, |row| row.symbols.len());
    let is_table =
        blanks_are_cells && rows.iter().all(|row| row.is_blank() || row.symbols.len() == length);
    // A comma or semicolon after every row only ends it. Spreadsheets put no tab there.
    let is_terminated =
        rows.iter().all(|row| row.is_blank() || row.text.trim_ascii_end().ends_with([',', ';']));
    let width = if is_terminated { right.max(length.saturating_sub(1)) } else { length };
    let mut is_above_stars = true;
    rows.retain_mut(|row| {
        is_above_stars &= row.is_blank();
        let keep = !row.is_blank() || is_table && is_above_stars && row.symbols.len() == length;
        if is_table {
            row.symbols.truncate(width);
        } else {
            row.symbols.truncate(right);
            row.symbols.drain(..left.min(row.symbols.len()));
        }
        for symbol in row.symbols.iter_mut().filter(|symbol| **symbol == BLANK) {
            *symbol = GAP;
        }
        keep
    });
}

/// Refuses the first cell that cannot be read, or that is not of the commonest alphabet.
fn check_cells(rows: &[Row]) -> Result<(), BoardTextError> {
    // Zero can mark an empty cell among letters and emoji too.
    let alphabet = |symbol| Alphabet::of(symbol).filter(|_| symbol != '0').map(|a| a as usize);
    let mut counts = [0; 3];
    for row in rows {
        for index in row.symbols.iter().filter_map(|&symbol| alphabet(symbol)) {
            counts[index] += 1;
        }
    }
    let commonest = index_of_most(&counts);
    for (index, row) in rows.iter().enumerate() {
        let is_stray = |&symbol: &char| alphabet(symbol).is_some_and(|own| own != commonest);
        let (column, text) = match (row.unreadable, row.symbols.iter().position(is_stray)) {
            (Some(text), _) => (row.symbols.len(), excerpt(text)),
            (None, Some(column)) => (column, row.character(column).to_string()),
            (None, None) => continue,
        };
        return Err(BoardTextError::BadCell { row: index + 1, column: column + 1, text });
    }
    Ok(())
}

/// The length of every row. If they differ, the row that differs from most is at fault.
pub fn common_width(rows: &[Row]) -> Result<usize, BoardTextError> {
    let longest = rows.iter().map(|row| row.symbols.len()).max().unwrap_or(0);
    let mut counts = vec![0; longest + 1];
    for row in rows {
        counts[row.symbols.len()] += 1;
    }
    let expected = index_of_most(&counts);
    match rows.iter().position(|row| row.symbols.len() != expected) {
        None => Ok(expected),
        Some(index) => {
            let found = rows[index].symbols.len();
            Err(BoardTextError::RaggedRow { row: index + 1, found, expected })
        }
    }
}

/// The last index with the greatest count.
fn index_of_most(counts: &[usize]) -> usize {
    (0..counts.len()).max_by_key(|&index| counts[index]).unwrap_or(0)
}

/// The symbol of each colour.
type Palette = [Option<char>; MAX_COLOURS as usize];

/// A rectangle of symbols that is within the limits of size.
pub struct Grid {
    pub width: usize,
    /// Row by row from the top.
    pub symbols: Vec<char>,
}

impl Grid {
    /// Zero, black and white are colours, unless nothing else marks an empty cell and no other
    /// colour stands above them.
    fn settle_doubtful_marks(&mut self, notes: &mut Vec<Note>) {
        for marks in [&['0'], BLACKS, WHITES] {
            let Some(&mark) = self.symbols.iter().find(|symbol| marks.contains(symbol)) else {
                continue;
            };
            if !self.symbols.contains(&GAP) && self.first_resting_on(mark).is_none() {
                for symbol in self.symbols.iter_mut().filter(|symbol| **symbol == mark) {
                    *symbol = GAP;
                }
                notes.push(Note::ReadAsEmpty(mark.to_string()));
            } else if symbol::named_colour(mark).is_none() {
                notes.push(Note::ReadAsColour(mark.to_string()));
            }
        }
    }

    /// The first cell that is directly above `mark` and holds something else.
    fn first_resting_on(&self, mark: char) -> Option<usize> {
        (0..self.symbols.len() - self.width)
            .find(|&index| self.symbols[index] != mark && self.symbols[index + self.width] == mark)
    }

    pub fn into_board(self, notes: &mut Vec<Note>) -> Result<Board, BoardTextError> {
        let palette = self.palette(notes)?;
        if let Some(index) = self.first_resting_on(GAP) {
            let (row, column) = (index / self.width + 1, index % self.width + 1);
            return Err(BoardTextError::FloatingStar { row, column });
        }
        let height = self.symbols.len() / self.width;
        let mut colours = Vec::new();
        for column in 0..self.width {
            for row in (0..height).rev() {
                let symbol = Some(self.symbols[row * self.width + column]);
                let place = palette.iter().position(|&entry| entry == symbol);
                colours.push(place.map_or(EMPTY, |place| place as Colour + 1));
            }
        }
        Board::new(self.width, height, colours).ok_or(BoardTextError::NoStars)
    }

    /// A symbol gets the colour that it names, or else the first free one.
    fn palette(&self, notes: &mut Vec<Note>) -> Result<Palette, BoardTextError> {
        // The distinct stars, in order.
        let mut stars = Vec::new();
        for &star in self.symbols.iter().filter(|&&symbol| symbol != GAP) {
            if let Err(place) = stars.binary_search(&star) {
                stars.insert(place, star);
            }
        }
        let mut palette = [None; MAX_COLOURS as usize];
        if stars.is_empty() {
            return Err(BoardTextError::NoStars);
        }
        if stars.len() > palette.len() {
            return Err(BoardTextError::TooManyColours { found: stars.len() });
        }
        // In "ABC", B is only the second letter.
        let is_alphabetical = stars[0] == 'A' && stars.iter().all(|&star| star <= 'G');
        let mut unnamed = Vec::new();
        for star in stars {
            match symbol::named_colour(star).map(|colour| &mut palette[usize::from(colour) - 1]) {
                Some(entry @ None) if !is_alphabetical => *entry = Some(star),
                Some(Some(_)) => {
                    notes.push(Note::Recoloured(star.to_string()));
                    unnamed.push(star);
                }
                _ => unnamed.push(star),
            }
        }
        for (entry, star) in palette.iter_mut().filter(|entry| entry.is_none()).zip(unnamed) {
            *entry = Some(star);
        }
        Ok(palette)
    }
}
