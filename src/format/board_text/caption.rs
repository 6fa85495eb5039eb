//! Tells a title above the board, or a remark below it, from a row.
//!
//! A line is a caption only if it is plainly unlike the rows. In doubt it stays a row, so that a
//! ragged or mistyped one is refused and not dropped.

use super::outcome::Note;
use super::row::{self, MinusOne, Row};
use super::symbol::{self, Alphabet, GAP, is_among};
use crate::board::MAX_SIDE;

/// The most captions at each end. Each costs one pass over the text.
const MAX_CAPTIONS: usize = 4;

/// Letters that go together, so that a board with some of them may well have the others.
const LETTER_FAMILIES: [&str; 2] = ["RGBYPOW", "ABCDEFG"];

/// The lines between the captions.
pub fn strip<'a, 'b>(mut lines: &'a [&'b str], notes: &mut Vec<Note>) -> &'a [&'b str] {
    let holds_words = |line: &&str| !row::words(line).is_empty();
    for from_top in [true, false] {
        for _ in 0..MAX_CAPTIONS {
            let outermost = match from_top {
                true => lines.iter().position(holds_words),
                false => lines.iter().rposition(holds_words),
            };
            let Some(at) = outermost else { break };
            let rest = if from_top { &lines[at + 1..] } else { &lines[..at] };
            if !Style::of(rest).is_some_and(|style| style.rules_out(lines[at])) {
                break;
            }
            notes.push(Note::skipped(row::trim(lines[at], row::SEPARATORS)));
            lines = rest;
        }
    }
    lines
}

/// What a typical row looks like.
#[derive(Clone)]
struct Style {
    alphabet: Alphabet,
    width: usize,
    /// How many rows look like this.
    rows: usize,
    /// The distinct letters in those rows, in upper case.
    letters: String,
}

impl Style {
    /// The commonest style among the rows of `lines` that can be read.
    fn of(lines: &[&str]) -> Option<Self> {
        let mut styles: Vec<Self> = Vec::new();
        // More rows than this are refused whatever they look like.
        for text in lines.iter().flat_map(|line| row::texts(line)).take(4 * MAX_SIDE) {
            for text in row::split_into_rows(text).unwrap_or(vec![text]).iter().take(MAX_SIDE) {
                Self::tally(&Row::read(text, MinusOne::TwoCells), &mut styles);
            }
        }
        // Any word is a row of letters, so one row of digits or emoji counts for more than a few.
        styles.into_iter().max_by_key(|style| match style.alphabet {
            Alphabet::Letters => style.rows,
            _ => style.rows * MAX_CAPTIONS * 4,
        })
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
            styles.push(Self { alphabet, width, rows: 0, letters: String::new() });
        }
        let style = &mut styles[index];
        style.rows += 1;
        for &symbol in &row.symbols {
            if symbol.is_ascii_uppercase() && !is_among(symbol, &style.letters) {
                style.letters.push(symbol);
            }
        }
    }

    /// Whether `line` cannot be a row of this style, even a faulty one.
    fn rules_out(&self, line: &str) -> bool {
        let words = row::words(line);
        let is_own_cell = |word: &&&str| row::cell(word).is_some_and(|s| s == GAP || self.has(s));
        if words.iter().filter(is_own_cell).count() * 2 > words.len() {
            return false;
        }
        let is_label = line.ends_with(':') || line.starts_with("# ");
        let text = Census::of(line, self);
        if text.strange == 0 {
            return false;
        }
        if self.alphabet == Alphabet::Letters {
            let row = Row::read(line, MinusOne::TwoCells);
            let could_be_row = row.unreadable.is_none()
                && row.symbols.iter().all(|&symbol| !symbol.is_ascii_digit() || symbol == '0');
            let is_several_rows = row::texts(line).len() > 1 && words.len() == 1;
            if is_several_rows || could_be_row && row.filled_width() == self.width {
                return text.distinct_strange >= 2 && self.is_plain_word(line);
            }
            let is_phrase = words.len() > 1 && words.iter().any(|word| word.len() > 2);
            return is_phrase || text.own == 0 || text.distinct_strange >= 2;
        }
        let has_strange_word = words.iter().any(|word| {
            let word = Census::of(word, self);
            word.own == 0 && word.distinct_strange >= 2
        });
        text.strange > text.own
            || has_strange_word
            || text.length != self.width && text.distinct_strange >= 3
            || is_label && text.distinct_strange >= 2
            || text.ideographs >= 2
    }

    /// Whether `line` is spelled like "Level", above rows that keep to one family of letters.
    fn is_plain_word(&self, line: &str) -> bool {
        let mut letters = row::trim(line, row::SEPARATORS).chars();
        self.family().is_some()
            && self.letters.len() > 1
            && self.width > 2
            && letters.next().is_some_and(|first| first.is_ascii_uppercase())
            && letters.all(|letter| letter.is_ascii_lowercase())
    }

    fn family(&self) -> Option<&'static str> {
        LETTER_FAMILIES
            .into_iter()
            .find(|family| self.letters.chars().all(|letter| is_among(letter, family)))
    }

    /// Whether a row of this style might well hold `symbol`.
    fn has(&self, symbol: char) -> bool {
        match self.alphabet {
            _ if symbol == '0' => true,
            Alphabet::Letters => is_among(symbol, self.family().unwrap_or(&self.letters)),
            alphabet => Alphabet::of(symbol) == Some(alphabet),
        }
    }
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
        for character in text.chars().filter(|&c| c != '/' && !is_among(c, row::SEPARATORS)) {
            census.length += 1;
            match symbol::of(character) {
                Some(GAP) => {}
                Some(symbol) if style.has(symbol) => census.own += 1,
                _ => {
                    census.strange += 1;
                    census.ideographs += usize::from(matches!(character, '\u{3040}'..='\u{9fff}'));
                    if seen.len() < 3 && !seen.contains(&character.to_ascii_uppercase()) {
                        seen.push(character.to_ascii_uppercase());
                    }
                }
            }
        }
        census.distinct_strange = seen.len();
        census
    }
}
