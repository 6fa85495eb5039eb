//! Tells a title above the board, or a remark below it, from a row.
//!
//! A line is a caption only if it is plainly unlike the rows. In doubt it stays a row, so that a
//! ragged or mistyped one is refused and not dropped.

use super::lines::is_blank;
use super::outcome::Note;
use super::row::{self, MinusOne, Row};
use super::symbol::{self, Alphabet, GAP, LETTER_FAMILIES};
use crate::board::MAX_SIDE;

/// The most captions at each end.
pub const MAX_CAPTIONS: usize = 4;

/// The lines between the captions.
pub fn strip<'a, 'b>(mut lines: &'a [&'b str], notes: &mut Vec<Note>) -> &'a [&'b str] {
    let holds_words = |line: &&str| row::has_words(line);
    for from_top in [true, false] {
        for _ in 0..MAX_CAPTIONS {
            let outermost = match from_top {
                true => lines.iter().position(holds_words),
                false => lines.iter().rposition(holds_words),
            };
            let Some(at) = outermost else { break };
            let rest = if from_top { &lines[at + 1..] } else { &lines[..at] };
            let mut filled = rest.iter().filter(|line| !is_blank(line));
            let inner = if from_top { filled.next() } else { filled.next_back() };
            if inner.is_some_and(|inner| are_alike(lines[at], inner))
                || !Style::of(rest).is_some_and(|style| style.rules_out(lines[at]))
            {
                break;
            }
            notes.push(Note::skipped(lines[at].trim_matches(row::SEPARATORS)));
            lines = rest;
        }
    }
    lines
}

/// Whether two lines are alike enough to be rows, whatever else the text holds.
fn are_alike(outer: &str, inner: &str) -> bool {
    let shape = |line| Style::of_first_row(line).map(|style| (style.alphabet, style.width));
    !is_capitalised(outer) && shape(outer).is_some() && shape(outer) == shape(inner)
}

/// What a typical row looks like.
pub struct Style {
    alphabet: Alphabet,
    width: usize,
    /// How many rows look like this.
    rows: usize,
    /// The distinct letters in those rows, in upper case.
    letters: Vec<char>,
}

impl Style {
    /// The commonest style among the rows of `lines` that can be read.
    pub fn of(lines: &[&str]) -> Option<Self> {
        let mut styles: Vec<Self> = Vec::new();
        // More rows than this are refused whatever they look like.
        for line in lines.iter().filter(|line| !is_blank(line) && !is_date(line)).take(4 * MAX_SIDE)
        {
            let texts = match row::texts(sample(line)) {
                texts if texts.len() == 1 => row::split_into_rows(texts[0]).unwrap_or(texts),
                texts => texts,
            };
            for text in texts.iter().take(MAX_SIDE) {
                let row = Row::read(text, MinusOne::TwoCells);
                // What follows the slashes of "Daily 12/25" is no row.
                if row.unreadable.is_some() {
                    break;
                }
                Self::tally(&row, &mut styles);
            }
        }
        // Any word is a row of letters, so the other alphabets win a tie.
        styles.into_iter().max_by_key(|style| (style.rows, style.alphabet != Alphabet::Letters))
    }

    fn of_first_row(line: &str) -> Option<Self> {
        let mut styles = Vec::new();
        Self::tally(&Row::read(row::texts(sample(line)).first()?, MinusOne::TwoCells), &mut styles);
        styles.pop()
    }

    fn tally(row: &Row, styles: &mut Vec<Self>) {
        let stars = row.symbols.iter().filter(|&&symbol| symbol != '0');
        let mut alphabets = stars.filter_map(|&symbol| Alphabet::of(symbol));
        let Some(alphabet) = alphabets.next() else { return };
        if row.unreadable.is_some() || alphabets.any(|other| other != alphabet) {
            return;
        }
        let width = row.filled_width().min(MAX_SIDE + 1);
        let known =
            styles.iter().position(|style| style.alphabet == alphabet && style.width == width);
        let index = known.unwrap_or(styles.len());
        if known.is_none() {
            styles.push(Self { alphabet, width, rows: 0, letters: Vec::new() });
        }
        let style = &mut styles[index];
        style.rows += 1;
        for &symbol in &row.symbols {
            if symbol.is_ascii_uppercase() && !style.letters.contains(&symbol) {
                style.letters.push(symbol);
            }
        }
    }

    /// Whether there are several such rows, which cannot be mere words.
    pub fn is_grid(&self) -> bool {
        self.rows > 1 && self.family().is_some()
    }

    /// Whether `line` cannot be a row of this style, even a faulty one.
    pub fn rules_out(&self, line: &str) -> bool {
        let line = line.trim_matches(' ');
        let words = row::words(line);
        let is_own_cell = |word: &&&str| row::cell(word).is_some_and(|s| s == GAP || self.has(s));
        let cells = words.iter().filter(is_own_cell).count();
        let is_as_wide = words.len() == self.width || cells == self.width;
        let is_long_word = |word: &&str| Census::of(word, self).distinct_strange >= 3;
        if cells * 2 > words.len() && (is_as_wide || !words.iter().any(is_long_word)) {
            return false;
        }
        let census = Census::of(line, self);
        let has_other_width = census.length != self.width;
        if self.is_size(line) || has_other_width && (is_date(line) || line.starts_with('#')) {
            return true;
        }
        // A row of digits or emoji among others is a mix-up. Above a single word it is the board.
        if Self::of_first_row(line).is_some_and(|style| {
            style.alphabet != Alphabet::Letters && (style.width == self.width || self.rows == 1)
        }) {
            return false;
        }
        if self.alphabet == Alphabet::Letters {
            return self.rules_out_among_letters(line, &census);
        }
        let is_strange_word = |word: &&str| {
            let word = Census::of(word, self);
            word.own == 0 && word.distinct_strange >= 2
        };
        match census.distinct_strange {
            0 => false,
            1 => census.own == 0 && has_other_width,
            distinct => {
                census.strange > census.own
                    || census.ideographs >= 2
                    || distinct >= 3 && has_other_width
                    || line.ends_with(':')
                    || words.iter().any(is_strange_word)
            }
        }
    }

    /// Any word is a row of letters, and a letter that no other row has may be one more colour.
    fn rules_out_among_letters(&self, line: &str, census: &Census) -> bool {
        let is_like_a_row = Self::of_first_row(line).is_some_and(|style| {
            style.alphabet == self.alphabet && style.width.abs_diff(self.width) <= 1
        });
        if is_like_a_row {
            census.distinct_strange >= 2 && self.family().is_some() && is_capitalised(line)
        } else {
            census.distinct_strange >= 2 || census.strange > 0 && census.own == 0
        }
    }

    /// Whether `line` is the board's size, such as "10x10".
    fn is_size(&self, line: &str) -> bool {
        let (width, rows) = (self.width.to_string(), self.rows.to_string());
        let sides = line.trim_ascii().split_once(['x', 'X', '×', '*']);
        sides.is_some_and(|sides| sides == (&width, &rows) || sides == (&rows, &width))
    }

    fn family(&self) -> Option<&'static [char]> {
        LETTER_FAMILIES
            .into_iter()
            .find(|family| self.letters.iter().all(|letter| family.contains(letter)))
    }

    /// Whether a row of this style might well hold `symbol`.
    fn has(&self, symbol: char) -> bool {
        match self.alphabet {
            _ if symbol == '0' => true,
            Alphabet::Letters => match self.family() {
                Some(family) => family.contains(&symbol),
                None => self.letters.contains(&symbol),
            },
            alphabet => Alphabet::of(symbol) == Some(alphabet),
        }
    }
}

/// As much of `line` as it takes to see its style, so that huge text is refused quickly.
fn sample(line: &str) -> &str {
    const CHARACTERS: usize = 4 * MAX_SIDE * MAX_SIDE;
    line.char_indices().nth(CHARACTERS).and_then(|(end, _)| line.get(..end)).unwrap_or(line)
}

/// Whether `line` is one word that is spelled like "Level".
fn is_capitalised(line: &str) -> bool {
    match line.trim_matches(row::SEPARATORS).as_bytes() {
        [first, rest @ ..] => {
            first.is_ascii_uppercase() && rest.len() >= 2 && rest.iter().all(u8::is_ascii_lowercase)
        }
        [] => false,
    }
}

/// Whether `line` is like "2030-01-31", although each of its characters could be a cell.
fn is_date(line: &str) -> bool {
    matches!(
        line.trim_ascii().as_bytes(),
        [b'2', b'0', _, _, b'-' | b'.' | b'/', b'0' | b'1', _, b'-' | b'.' | b'/', b'0'..=b'3', _]
    )
}

/// Counts of the characters of some text, separators aside.
#[derive(Default)]
struct Census {
    length: usize,
    /// Stars of the style.
    own: usize,
    /// Neither those nor marks for empty.
    strange: usize,
    /// How many of these differ, up to the few that matter.
    distinct_strange: usize,
    /// How many of these are Chinese or Japanese, where two characters make a word.
    ideographs: usize,
}

impl Census {
    fn of(text: &str, style: &Style) -> Self {
        let mut census = Self::default();
        let mut seen = Vec::new();
        for character in text.chars().filter(|&c| c != '/' && !row::SEPARATORS.contains(&c)) {
            census.length += 1;
            match symbol::of(character) {
                Some(GAP) => {}
                Some(symbol) if style.has(symbol) => census.own += 1,
                _ => {
                    census.strange += 1;
                    census.ideographs += usize::from(matches!(character, '\u{3040}'..='\u{9fff}'));
                    if census.distinct_strange < 3
                        && !seen.contains(&character.to_ascii_uppercase())
                    {
                        seen.push(character.to_ascii_uppercase());
                        census.distinct_strange += 1;
                    }
                }
            }
        }
        census
    }
}
