//! What single characters mean.

use crate::board::Colour;

/// The symbol of a cell that is marked as empty. A star's symbol is its character, in upper case.
pub const GAP: char = '.';
/// The symbol of a cell with nothing in it: an empty cell, or the margin of a table.
pub const BLANK: char = ' ';

pub const BLACKS: &[char] = &['⬛', '⚫', '◼', '◾', '▪', '🖤'];
pub const WHITES: &[char] = &['⬜', '⚪', '◻', '◽', '▫', '□', '🤍'];

/// The symbols that name each of the game's colours, in the order of the colours.
const COLOUR_NAMES: [&[char]; 7] = [
    &['1', 'R', '🟥', '🔴', '❤', '红', '紅'],
    &['2', 'G', '🟩', '🟢', '💚', '绿', '綠'],
    &['3', 'B', '🟦', '🔵', '💙', '蓝', '藍'],
    &['4', 'Y', '🟨', '🟡', '💛', '黄', '黃'],
    &['5', 'P', '🟪', '🟣', '💜', '紫'],
    &['6', 'O', '🟧', '🟠', '🧡', '橙'],
    &['7', 'W', '⬜', '⚪', '🤍', '白'],
];

/// Letters that go together, so that a board with some of them may well have the others.
pub const LETTER_FAMILIES: [&[char]; 2] =
    [&['R', 'G', 'B', 'Y', 'P', 'O', 'W'], &['A', 'B', 'C', 'D', 'E', 'F', 'G']];

/// The stars of one board are all of one alphabet, so that a slip of the finger is not a new colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Alphabet {
    Letters,
    Pictures,
    Digits,
}

impl Alphabet {
    pub fn of(character: char) -> Option<Self> {
        match character {
            '0'..='9' => Some(Self::Digits),
            'A'..='Z' | 'a'..='z' => Some(Self::Letters),
            // Geometric shapes, symbols and dingbats, more shapes, and the emoji blocks.
            '\u{25a0}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f300}'..='\u{1faff}' => {
                Some(Self::Pictures)
            }
            _ => named_colour(character).map(|_| Self::Pictures),
        }
    }
}

/// The symbol that `character` stands for in a row, if any.
pub fn of(character: char) -> Option<char> {
    match character {
        '.' | '-' | '_' => Some(GAP),
        _ => Alphabet::of(character).map(|_| character.to_ascii_uppercase()),
    }
}

pub fn named_colour(symbol: char) -> Option<Colour> {
    COLOUR_NAMES.iter().position(|names| names.contains(&symbol)).map(|index| index as Colour + 1)
}

/// Whether `text` has a letter that is in no family, as nearly every word of a language has.
pub fn is_wordy(text: &str) -> bool {
    let is_in_family = |letter: char| LETTER_FAMILIES.iter().any(|family| family.contains(&letter));
    text.chars()
        .any(|letter| letter.is_ascii_alphabetic() && !is_in_family(letter.to_ascii_uppercase()))
}

/// Folds the many spellings of a character into one, and drops what cannot be seen.
pub fn normalise(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let folded = match character {
            '\r' if characters.peek() == Some(&'\n') => continue,
            // Byte-order mark, zero-width and direction marks, variation selectors, keycap, DOS end of file.
            '\u{feff}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{20e3}'
            | '\u{1a}' => continue,
            '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
            // The full-width forms are ASCII at a fixed offset.
            '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
            '\u{2010}'..='\u{2015}' | '−' => '-',
            '。' | '·' | '・' => '.',
            '、' => ',',
            '“' | '”' => '"',
            '‘' | '’' => '\'',
            // Phones and word processors make this of three full stops.
            '…' => {
                plain.push_str("..");
                '.'
            }
            _ => character,
        };
        plain.push(folded);
    }
    plain
}
