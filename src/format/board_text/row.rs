//! Cuts the text of one row into cells.

use super::symbol::{self, BLANK, GAP};

pub const SPACES: &[char] = &[' ', '\t'];
const SPACE_AND_QUOTES: &[char] = &[' ', '"', '\''];
pub const QUOTES: &[char] = &['"', '\''];
/// What can stand between cells. A row is cut at the first of these that it has.
pub const DELIMITERS: &[char] = &[';', '|', ',', '\t'];
pub const SEPARATORS: &[char] = &[';', '|', ',', '\t', ' ', '"', '\''];

/// How `-1` is read in a row that has nothing between its cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MinusOne {
    OneCell,
    TwoCells,
}

pub struct Row<'a> {
    pub text: &'a str,
    /// One symbol a cell, up to the first text that is not a cell.
    pub symbols: Vec<char>,
    /// That text, if there is any.
    pub unreadable: Option<&'a str>,
}

impl<'a> Row<'a> {
    pub fn read(text: &'a str, minus_one: MinusOne) -> Self {
        let mut symbols = Vec::new();
        let outcome = match words(text)[..] {
            [word] if cell(word).is_none() || !text.contains(DELIMITERS) => {
                read_unseparated(word, minus_one, &mut symbols)
            }
            _ => read_separated(text, &mut symbols),
        };
        Self { text, symbols, unreadable: outcome.err() }
    }

    /// The number of cells, not counting blank ones at the end.
    pub fn filled_width(&self) -> usize {
        self.symbols.iter().rposition(|&symbol| symbol != BLANK).map_or(0, |last| last + 1)
    }

    /// The symbol in `column`, in the case in which it was typed.
    pub fn character(&self, column: usize) -> char {
        let symbol = self.symbols[column];
        self.text.chars().find(|typed| typed.to_ascii_uppercase() == symbol).unwrap_or(symbol)
    }

    pub fn is_blank(&self) -> bool {
        self.unreadable.is_none() && self.filled_width() == 0
    }
}

/// Reads rows that have a character a cell and a space for an empty one, as Same Game copies them.
/// They are all as long, but do not all hold as many stars, and the bottom one has no gaps.
pub fn read_padded<'a>(lines: &[&'a str]) -> Option<Vec<Row<'a>>> {
    let bottom = lines.iter().rfind(|line| has_words(line))?;
    let width = bottom.chars().count();
    let mut rows = Vec::new();
    for &text in lines {
        if text.chars().count() == width {
            let symbols = text.chars().map(|c| if c == ' ' { Some(BLANK) } else { symbol::of(c) });
            rows.push(Row { text, symbols: symbols.collect::<Option<_>>()?, unreadable: None });
        } else if has_words(text) {
            return None;
        }
    }
    let spaces = |text: &str| text.matches(' ').count();
    let bottom_spaces = spaces(bottom);
    let is_uneven = rows.iter().any(|row| !row.is_blank() && spaces(row.text) > bottom_spaces);
    (is_uneven && words(bottom).len() == 1).then_some(rows)
}

fn read_unseparated<'a>(
    word: &'a str,
    minus_one: MinusOne,
    symbols: &mut Vec<char>,
) -> Result<(), &'a str> {
    let mut previous = "";
    for character in characters(word) {
        if !(minus_one == MinusOne::OneCell && previous == "-" && character == "1") {
            symbols.push(cell(character).ok_or(character)?);
        }
        previous = character;
    }
    Ok(())
}

fn read_separated<'a>(text: &'a str, symbols: &mut Vec<char>) -> Result<(), &'a str> {
    for field in fields(text) {
        let words = words(field);
        if words.is_empty() {
            symbols.push(BLANK);
        }
        for word in words {
            symbols.push(cell(word).ok_or(word)?);
        }
    }
    Ok(())
}

/// The symbol of a word that is one cell.
pub fn cell(word: &str) -> Option<char> {
    let word = without_zero_fraction(word);
    if matches!(word, "-1" | "null" | "None") {
        return Some(GAP);
    }
    let mut characters = word.chars();
    symbol::of(characters.next()?).filter(|_| characters.next().is_none())
}

/// Number crunchers write 2 as `2.0` or `2.000e+00`.
fn without_zero_fraction(word: &str) -> &str {
    let number = word.strip_suffix("e+00").or(word.strip_suffix("E+00")).unwrap_or(word);
    match number.trim_end_matches('0').strip_suffix('.') {
        Some(whole)
            if number.ends_with('0') && whole.ends_with(|last: char| last.is_ascii_digit()) =>
        {
            whole
        }
        _ => number,
    }
}

/// The rows of a line: one, or several with `/` between them.
pub fn texts(line: &str) -> Vec<&str> {
    line.split('/').filter(|text| !text.trim_matches(SPACE_AND_QUOTES).is_empty()).collect()
}

/// The rows of a board whose line ends became something else, as in `121 112` or `1 2 1; 1 1 2`.
pub fn split_into_rows(text: &str) -> Option<Vec<&str>> {
    let has_letters = text.bytes().any(|byte| byte.is_ascii_alphabetic());
    let has_digits = text.bytes().any(|byte| matches!(byte, b'1'..=b'9'));
    if symbol::is_wordy(text) || has_letters && has_digits {
        return None;
    }
    let mut parts = if text.contains(DELIMITERS) { fields(text) } else { words(text) };
    parts.retain(|part| has_words(part));
    let holds_several_cells = |part: &&str| cell(part.trim_matches(SEPARATORS)).is_none();
    (parts.len() > 1 && parts.iter().all(holds_several_cells)).then_some(parts)
}

fn fields(text: &str) -> Vec<&str> {
    let text = text.trim_matches(' ');
    // A Markdown table has a bar at each end of a row.
    let text = text.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(text);
    match DELIMITERS.iter().copied().find(|&delimiter| text.chars().any(|c| c == delimiter)) {
        Some(delimiter) => text.split(delimiter).collect(),
        None => vec![text],
    }
}

/// The runs of characters between separators and quotes.
pub fn words(text: &str) -> Vec<&str> {
    text.split(SEPARATORS).filter(|word| !word.is_empty()).collect()
}

/// Each character of `word`, as a text of its own.
pub fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}

pub fn has_words(text: &str) -> bool {
    !text.trim_start_matches(SEPARATORS).is_empty()
}
