//! Boards as people type and paste them. `docs/board-text.md` lists the forms.
//!
//! The text is normalised, cut into lines and then into rows of symbols. Captions are set aside,
//! what is not one bare board is refused, and the symbols become colours. Each step takes linear
//! time.

mod arrays;
mod caption;
mod grid;
mod lines;
mod numbers;
mod outcome;
mod pieces;
mod row;
mod several;
mod symbol;
mod tatham;

pub use outcome::{BoardTextError, Note, NoteCode, Reading};

use super::MAX_TEXT_BYTES;
use crate::board::Board;
use row::{MinusOne, Row};

/// Twice what the largest board takes in the wordiest form, `2.000000000000000000e+00` a cell.
const MOST_INK_BYTES: usize = 1 << 16;

/// Reads a board in any of the supported forms.
pub fn read(text: &str) -> Result<Reading, BoardTextError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(BoardTextError::TooLong);
    }
    if text.bytes().filter(|byte| !byte.is_ascii_whitespace()).count() > MOST_INK_BYTES {
        return Err(BoardTextError::TooLarge);
    }
    let text = symbol::normalise(text);
    match tatham::read(&text) {
        None => read_lines(&text),
        // A stone between stars looks like a seed.
        Some(Err(seed @ BoardTextError::TathamSeed)) => {
            read_lines(&text).ok().filter(|reading| reading.board.has_pieces()).ok_or(seed)
        }
        Some(outcome) => outcome,
    }
}

fn read_lines(text: &str) -> Result<Reading, BoardTextError> {
    let mut notes = Vec::new();
    let text = arrays::unwrap(&lines::unwrap_fence(text, &mut notes))?;
    let lines = lines::split(&text);
    let (board, later_notes) = match pieces::read(&lines) {
        None => read_stars(&lines)?,
        Some(Ok(found)) => found,
        // What looks like a ragged row of pieces may be a title, such as "#12".
        Some(Err(error)) => read_stars(&lines).or(Err(error))?,
    };
    notes.extend(later_notes);
    Ok(Reading { board, rules: None, notes })
}

fn read_stars(lines: &[&str]) -> Result<(Board, Vec<Note>), BoardTextError> {
    // With nothing between the cells, "-1" is a gap and a star, unless the rows then differ in length.
    match read_rows(lines, MinusOne::TwoCells) {
        Err(ragged @ BoardTextError::RaggedRow { .. }) => {
            let (board, mut notes) = read_rows(lines, MinusOne::OneCell).or(Err(ragged))?;
            notes.push(Note::ReadAsEmpty("-1".into()));
            Ok((board, notes))
        }
        outcome => outcome,
    }
}

fn read_rows(lines: &[&str], minus_one: MinusOne) -> Result<(Board, Vec<Note>), BoardTextError> {
    let mut notes = Vec::new();
    numbers::check_rulers(lines)?;
    let lines = caption::strip(lines, &mut notes);
    several::check(lines)?;

    let mut rows = cut_into_rows(lines, minus_one, &mut notes);
    numbers::strip_size(&mut rows, &mut notes);
    numbers::check_edges(&rows, &mut notes)?;
    let board = grid::from_rows(rows, &mut notes)?;
    Ok((board, notes))
}

fn cut_into_rows<'a>(
    lines: &[&'a str],
    minus_one: MinusOne,
    notes: &mut Vec<Note>,
) -> Vec<Row<'a>> {
    if let Some(rows) = row::read_padded(lines) {
        return rows;
    }
    let mut texts: Vec<_> = lines.iter().flat_map(|line| row::texts(line)).collect();
    if let [only] = texts[..]
        && let Some(parts) = row::split_into_rows(only)
    {
        texts = parts;
        notes.push(Note::RowsOnOneLine);
    }
    texts.into_iter().map(|text| Row::read(text, minus_one)).collect()
}
