//! Tells the numbers that people write round a board from its stars: rulers and a size line.

use super::caption::MAX_CAPTIONS;
use super::outcome::{BoardTextError, Note, excerpt};
use super::row::{self, DELIMITERS, MinusOne, Row, SEPARATORS};
use super::symbol::{self, Alphabet, BLANK};
use crate::board::MAX_COLOURS;

/// Refuses rows that are plainly numbered. This comes before captions are set aside, because such
/// rows look less like a board than the ruler above them does.
pub fn check_rulers(lines: &[&str]) -> Result<(), BoardTextError> {
    let mut lines: Vec<_> = lines.iter().copied().filter(|line| row::has_words(line)).collect();
    let set_apart = lines.iter().filter_map(|line| NumberedRow::read(line));
    let numbers: Vec<_> =
        set_apart.filter(NumberedRow::is_set_apart).map(|row| row.number).collect();
    let mut is_numbered = are_consecutive(&numbers);
    // The ruler may be above the rows or below them.
    for _ in 0..2 {
        is_numbered |= (0..lines.len().min(MAX_CAPTIONS + 1))
            .any(|at| heads_numbered_rows(lines[at], &lines[at + 1..]));
        lines.reverse();
    }
    if is_numbered { Err(BoardTextError::Numbered) } else { Ok(()) }
}

/// Whether `ruler` counts the columns of `lines`, apart from a first one that counts the rows.
fn heads_numbered_rows(ruler: &str, lines: &[&str]) -> bool {
    let mut labels = cells(ruler);
    // A corner such as "y\x" counts nothing.
    if labels.first().is_some_and(|corner| !counts(&labels) && row::cell(corner).is_none()) {
        labels.remove(0);
    }
    // The top row of a part-played board may be short too, but then its blanks are on the right.
    let is_flush_left = !ruler.starts_with(SEPARATORS) && ruler.ends_with(row::SPACES);
    if !counts(&labels) || is_flush_left {
        return false;
    }
    let others = lines.iter().filter(|line| line.trim_ascii() != ruler.trim_ascii());
    let rows: Vec<_> = others.filter_map(|line| NumberedRow::read(line)).collect();
    let numbers: Vec<_> = rows.iter().map(|row| row.number).collect();
    let widths = rows.iter().map(|row| cells(row.rest).len());
    // Blank cells may shorten rows. Stars often count to two, so such a ruler needs full rows.
    let width = if labels.len() > 2 { widths.max() } else { widths.min() };
    are_consecutive(&numbers)
        && numbers.iter().any(|&number| number <= 1)
        && width == Some(labels.len())
}

/// A line that starts with a number, which may be its first star.
struct NumberedRow<'a> {
    number: u32,
    /// Whether something like the colon of "1: 2 2" follows the number and no other cell.
    is_marked: bool,
    rest: &'a str,
}

impl<'a> NumberedRow<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let line = line.trim_matches(SEPARATORS);
        let (word, after) = line.split_at_checked(line.find(SEPARATORS)?)?;
        let rest = after.trim_start_matches(SEPARATORS);
        let digits = word.strip_suffix([':', '.', ')']).unwrap_or(word);
        let has_own_delimiter =
            after.contains(DELIMITERS) && !rest.contains(DELIMITERS) && rest.contains(' ');
        Some(Self {
            number: digits.parse().ok()?,
            is_marked: digits != word || has_own_delimiter,
            rest,
        })
    }

    /// Whether the rest is a row to which the number cannot belong.
    fn is_set_apart(&self) -> bool {
        let row = Row::read(self.rest, MinusOne::TwoCells);
        let alphabet = row.symbols.iter().find_map(|&symbol| Alphabet::of(symbol));
        let is_unseparated = row::cell(self.rest).is_none() && !self.rest.contains(SEPARATORS);
        row.unreadable.is_none()
            && !symbol::is_wordy(self.rest)
            && (self.is_marked
                || is_unseparated
                || alphabet.is_some_and(|it| it != Alphabet::Digits))
    }
}

/// Sets aside a first row such as "4 4 3" that gives the sides of the rest, and perhaps its colours.
/// One that is written just like the other rows stays, with a note.
pub fn strip_size(rows: &mut Vec<Row>, notes: &mut Vec<Note>) {
    let Some(at) = rows.iter().position(|row| !row.is_blank()) else { return };
    let words = row::words(rows[at].text);
    let Ok(numbers) = words.iter().map(|word| word.parse()).collect::<Result<Vec<usize>, _>>()
    else {
        return;
    };
    let rest: Vec<_> = rows[at + 1..].iter().filter(|row| !row.is_blank()).collect();
    let [_, .., bottom] = rest[..] else { return };
    let (width, height) = (bottom.filled_width(), rest.len());
    let are_sides = |a, b| (a, b) == (width, height) || (b, a) == (width, height);
    let is_used = |digit: &char| rest.iter().any(|row| row.symbols.contains(digit));
    let is_size = match numbers[..] {
        [side] => side > 2 && are_sides(side, side),
        [a, b] => are_sides(a, b),
        [a, b, colours] => are_sides(a, b) && colours >= ('1'..='9').filter(is_used).count(),
        _ => false,
    };
    if !is_size {
        return;
    }
    let text = excerpt(rows[at].text.trim_matches(SEPARATORS));
    let has_blank_cells = rows[at].symbols.iter().take(width).any(|&symbol| symbol == BLANK);
    let is_spaced_alike = has_blank_cells || words.len() == row::words(bottom.text).len();
    if is_spaced_alike && rows[at].symbols.len() >= width && rows[at].filled_width() <= width {
        notes.push(Note::ReadAsStars(text));
    } else {
        notes.push(Note::SkippedText(text));
        rows.drain(..=at);
    }
}

/// An edge of separated cells that counts up may be a ruler or stars, so it is noted. It is refused
/// only if it is too long to be stars.
pub fn check_edges(rows: &[Row], notes: &mut Vec<Note>) -> Result<(), BoardTextError> {
    /// Shorter runs are common among stars.
    const SHORTEST: usize = 4;
    let rows: Vec<_> =
        rows.iter().map(|row| row::words(row.text)).filter(|row| row.len() > 1).collect();
    let [top, .., bottom] = &rows[..] else { return Ok(()) };
    let downwards: Vec<_> = rows.iter().map(|row| row[0]).collect();
    let upwards = downwards.iter().rev().copied().collect();
    let edges = [top, bottom, &downwards, &upwards];
    match edges.into_iter().find(|edge| edge.len() >= SHORTEST && counts(edge)) {
        // Zero may mark an empty cell.
        Some(edge) if edge.len() > usize::from(MAX_COLOURS) + 1 => {
            return Err(BoardTextError::Numbered);
        }
        Some(edge) => notes.push(Note::ReadAsStars(edge.join(" "))),
        None => {}
    }
    Ok(())
}

/// The words of `text`, or the characters of its only word.
fn cells(text: &str) -> Vec<&str> {
    match row::words(text)[..] {
        [word] if row::cell(word).is_none() => row::characters(word).collect(),
        ref words => words.to_vec(),
    }
}

/// Whether `labels` count up from 0, 1 or A. A narrow ruler leaves out the tens.
fn counts(labels: &[&str]) -> bool {
    let counts_from = |first: u32| {
        labels.iter().zip(first..).all(|(label, number)| {
            label.parse().is_ok_and(|label: u32| label == number || label == number % 10)
        })
    };
    let is_alphabet =
        labels.iter().zip('A'..).all(|(label, letter)| row::cell(label) == Some(letter));
    labels.len() > 1 && (counts_from(0) || counts_from(1) || is_alphabet)
}

/// Whether there are several `numbers`, which go up by one or down by one.
fn are_consecutive(numbers: &[u32]) -> bool {
    let steps_by =
        |step| numbers.windows(2).all(|pair| i64::from(pair[1]) - i64::from(pair[0]) == step);
    numbers.len() > 1 && (steps_by(1) || steps_by(-1))
}
