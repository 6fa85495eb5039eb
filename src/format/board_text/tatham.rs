//! Game IDs of Simon Tatham's Same Game: `W[xH][cC][sS][r]:` and then the cells from the top left.

use super::grid::{self, Grid};
use super::outcome::{BoardTextError, Note, Reading, excerpt};
use super::symbol::GAP;
use crate::board::Rules;
use crate::format::unescape;

/// What may surround an ID that is quoted in a sentence.
const WRAPPING: &[char] = &[' ', '.', ',', '"', '\'', '`', '(', ')', '<', '>'];

/// `None` if the text holds neither a game ID nor a random seed.
pub fn read(text: &str) -> Option<Result<Reading, BoardTextError>> {
    let text = &unescape(text);
    let mut previous = '\n';
    let mut stands_alone = true;
    for (at, character) in text.char_indices() {
        if !previous.is_ascii_alphanumeric()
            && let Some((before, from_here)) = text.split_at_checked(at)
            && let Some((parameters, rest)) = Parameters::read(from_here)
        {
            // A bare number is far more often part of a title or a mistyped row.
            let is_likely = parameters.is_unmistakable || parameters.has_height || stands_alone;
            let may_be_seed = parameters.has_height || previous == '#' || at == 0;
            if is_seed(rest) && (parameters.is_unmistakable || may_be_seed && is_one_word(rest)) {
                return Some(Err(BoardTextError::TathamSeed));
            }
            if is_likely
                && let Some(cells) = rest.strip_prefix(':')
                && parameters.introduce(cells)
            {
                return Some(read_id(before, &parameters, cells));
            }
        }
        if character != ' ' {
            stands_alone = matches!(character, '\n' | '#' | '"' | '\'' | '`');
        }
        previous = character;
    }
    None
}

struct Parameters {
    width: usize,
    height: usize,
    has_height: bool,
    /// They give colours or scoring, so they cannot be part of a title such as "10x10: hard".
    is_unmistakable: bool,
}

impl Parameters {
    /// The parameters at the start of `text`, and what follows them.
    fn read(text: &str) -> Option<(Self, &str)> {
        let (width, mut rest) = number(text)?;
        let mut option = |letter: char| {
            let (value, after) = number(rest.strip_prefix([letter, letter.to_ascii_uppercase()])?)?;
            rest = after;
            Some(value)
        };
        let (height, colours, scoring) = (option('x'), option('c'), option('s'));
        let parameters = Self {
            width,
            height: height.unwrap_or(width),
            has_height: height.is_some(),
            is_unmistakable: colours.is_some() || scoring.is_some(),
        };
        Some((parameters, rest.strip_prefix('r').unwrap_or(rest)))
    }

    /// Whether `text`, which follows the colon, is a list of cells and not the rest of a title.
    fn introduce(&self, text: &str) -> bool {
        let list = match self.is_unmistakable {
            true => text.trim_ascii_start(),
            false => text.strip_prefix(' ').unwrap_or(text),
        };
        match number(list) {
            Some((_, rest)) => {
                self.is_unmistakable || rest.starts_with(',') || self.has_height && is_end(rest)
            }
            None => self.is_unmistakable && is_end(list),
        }
    }
}

fn is_end(text: &str) -> bool {
    text.trim_ascii_start().is_empty()
}

fn is_seed(text: &str) -> bool {
    matches!(text.as_bytes(), [b'#', first, ..] if first.is_ascii_alphanumeric())
}

/// Whether only blanks follow the word that `text` starts with, leaving no room for a board.
fn is_one_word(text: &str) -> bool {
    text.bytes().skip(1).skip_while(u8::is_ascii_alphanumeric).all(|it| it.is_ascii_whitespace())
}

fn read_id(before: &str, parameters: &Parameters, text: &str) -> Result<Reading, BoardTextError> {
    let Parameters { width, height, .. } = *parameters;
    grid::check_size(width, height)?;
    let mut symbols = Vec::new();
    let mut after = text;
    // Mail and chat wrap a long ID, so there may be blanks around the commas.
    loop {
        let cell = after.trim_ascii_start();
        let Some((value, rest)) = number(cell) else { break };
        symbols.push(match value {
            0 => GAP,
            1..=9 => char::from(b'0' + value as u8),
            _ => {
                let (row, column) = (symbols.len() / width + 1, symbols.len() % width + 1);
                let text = excerpt(cell.strip_suffix(rest).unwrap_or(cell));
                return Err(BoardTextError::BadCell { row, column, text });
            }
        });
        after = rest;
        match rest.trim_ascii_start().strip_prefix(',') {
            Some(next) => after = next,
            None => break,
        }
    }
    let (expected, found) = (width * height, symbols.len());
    if found != expected {
        return Err(BoardTextError::TathamCellCount { expected, found });
    }
    let mut notes = Vec::new();
    let board = Grid { width, symbols }.into_board(&mut notes)?;
    for beside in [before, after] {
        let is_address = |line: &str| line.ends_with('#');
        let is_wrapping =
            |line: &str| line.starts_with("```") || line.chars().all(|c| WRAPPING.contains(&c));
        if let Some(line) = beside.lines().find(|line| !is_address(line) && !is_wrapping(line)) {
            notes.push(Note::skipped(line));
        }
    }
    Ok(Reading { board, rules: Some(Rules::SameGame), notes })
}

/// The number at the start of `text`, and what follows it. A huge one is the same on every platform.
fn number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) =
        text.split_at_checked(text.bytes().take_while(u8::is_ascii_digit).count())?;
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(u32::MAX) as usize, rest))
}
