//! Boards with pieces, which are read only as the game writes them: digits for the stars, and
//! nothing between the cells. Among other letters or signs, a piece could not be told from a slip.

use super::grid::{check_size, common_width};
use super::outcome::{BoardTextError, Note};
use super::row::{self, Row};
use super::several;
use super::symbol::is_wordy;
use crate::board::{Board, tile};

/// `None` unless `lines` are such rows, with a star and a piece, between any lines of words.
pub fn read(lines: &[&str]) -> Option<Result<(Board, Vec<Note>), BoardTextError>> {
    let is_row = |line: &&str| row::has_words(line) && !is_wordy(line) && !names_columns(line);
    let (first, last) = (lines.iter().position(is_row)?, lines.iter().rposition(is_row)?);
    let texts = lines[first..=last].iter().flat_map(|line| row::texts(line));
    let rows = texts.map(only_tiles).collect::<Option<Vec<_>>>()?;

    let has = |test: fn(&u8) -> bool| rows.iter().any(|row| row.as_bytes().iter().any(test));
    if !has(u8::is_ascii_digit) || !has(|&symbol| symbol != b'.' && !symbol.is_ascii_digit()) {
        return None;
    }
    let around = [&lines[..first], &lines[last + 1..]];
    let skipped = around.into_iter().filter_map(|lines| lines.iter().find(|it| row::has_words(it)));
    let notes = skipped.map(|line| Note::skipped(line)).chain([Note::Pieces]).collect();
    // Only a blank line parts two such boards, since a row of stones looks like a rule.
    let mask = |line: &&str| if row::has_words(line) { "11" } else { "" };
    let outline: Vec<_> = lines[first..=last].iter().map(mask).collect();
    Some(several::check(&outline).and(board_of(&rows)).map(|board| (board, notes)))
}

/// A line such as `ABCD` is a heading, though each of its letters is also a tile.
fn names_columns(line: &str) -> bool {
    let line = line.trim();
    line.len() > 2 && ["ABCDEFG", "abcdefg"].iter().any(|letters| letters.starts_with(line))
}

/// The row without any quotes or comma around it, if all of it is tiles and empty cells.
fn only_tiles(text: &str) -> Option<&str> {
    let [word] = row::words(text)[..] else { return None };
    word.bytes().all(|symbol| tile::from_symbol(symbol).is_some()).then_some(word)
}

fn board_of(texts: &[&str]) -> Result<Board, BoardTextError> {
    let row = |&text| Row { text, symbols: str::chars(text).collect(), unreadable: None };
    check_size(common_width(&texts.iter().map(row).collect::<Vec<_>>())?, texts.len())?;
    for (index, pair) in texts.windows(2).enumerate() {
        let floats = |(tile, under)| tile != b'.' && under == b'.';
        if let Some(column) = pair[0].bytes().zip(pair[1].bytes()).position(floats) {
            return Err(BoardTextError::FloatingStar { row: index + 1, column: column + 1 });
        }
    }
    Board::from_rows_with_pieces(texts.iter().copied()).ok_or(BoardTextError::NoStars)
}
