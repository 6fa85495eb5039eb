//! Notices a text that holds more than one board.

use super::caption::Style;
use super::outcome::BoardTextError;
use super::row;
use super::symbol::{Alphabet, GAP};

/// Boards end where rows lie further apart than the closest two, so a double-spaced board is one.
/// A lone row is not counted: a stray blank line is likelier than a board of one row.
pub fn check(lines: &[&str]) -> Result<(), BoardTextError> {
    let Some(style) = Style::of(lines) else { return Ok(()) };
    let has_cells = |line: &str| line.chars().any(|c| c == GAP || Alphabet::of(c).is_some());
    let line_of_each_row: Vec<usize> = lines
        .iter()
        .enumerate()
        .filter(|(_, line)| has_cells(line) && !style.rules_out(line))
        .flat_map(|(number, line)| row::texts(line).into_iter().map(move |_| number))
        .collect();
    let closest = line_of_each_row.windows(2).map(|pair| pair[1] - pair[0]).min();
    let blocks = line_of_each_row.chunk_by(|above, below| Some(below - above) == closest);
    match blocks.filter(|rows| rows.len() > 1).count() {
        0 | 1 => Ok(()),
        found => Err(BoardTextError::SeveralBoards { found }),
    }
}
