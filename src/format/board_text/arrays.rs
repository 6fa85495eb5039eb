//! Rewrites arrays as one row a line. Every kind of bracket is alike, and so is one with a name
//! before it, as in `Array(1, 2)`: each innermost pair holds a row.

use super::caption::Style;
use super::outcome::BoardTextError;
use super::row;

const OPENERS: [char; 3] = ['(', '[', '{'];
const CLOSERS: [char; 3] = [')', ']', '}'];
/// What may stand between an array's brackets and its items.
const PADDING: &[char] = &[' ', '\t', '\n', ','];

/// Captions have brackets too, so brackets are an array only if nothing else is more like a board.
pub fn unwrap(text: &str) -> Result<String, BoardTextError> {
    if is_object(text.trim_ascii_start()) && !text.contains('[') {
        return Err(BoardTextError::JsonObject);
    }
    let (groups, rest) = outermost_brackets(text);
    let outside = groups.iter().map(|group| group.before).chain([rest]);
    let outside: Vec<_> = outside.flat_map(str::lines).collect();
    let has_bare_grid = Style::of(&outside).is_some_and(|style| style.is_grid());
    let holds_rows = |text: &str| text[1..].contains(OPENERS) || holds_quoted_rows(text);
    let has_nested_array = groups.iter().any(|group| holds_rows(group.text));

    let mut lines = String::from('\n');
    for Group { before, text, is_closed } in &groups {
        lines.push_str(before);
        let last = lines.trim_end_matches([' ', '\t', ',']).chars().next_back();
        let is_array = match last {
            Some('\n') if has_bare_grid && holds_rows(text) => {
                return Err(BoardTextError::SeveralBoards { found: 2 });
            }
            _ if holds_rows(text) => !has_bare_grid,
            _ if has_bare_grid || has_nested_array => false,
            Some('=' | ':') => *is_closed,
            _ => last == Some('\n'),
        };
        if !is_array {
            lines.push_str(text);
        } else if *is_closed {
            lines.truncate(lines.trim_end_matches(is_in_name).len());
            push_rows(text, groups.len() == 1, &mut lines);
        } else {
            return Err(BoardTextError::UnclosedBracket);
        }
    }
    Ok(lines + rest)
}

/// A pair of brackets with all that it holds, and the text since the pair before.
struct Group<'a> {
    before: &'a str,
    text: &'a str,
    is_closed: bool,
}

/// Also returns the text after the last pair.
fn outermost_brackets(text: &str) -> (Vec<Group<'_>>, &str) {
    let (mut groups, mut depth, mut start, mut end) = (Vec::new(), 0, 0, 0);
    for (at, character) in text.char_indices() {
        if OPENERS.contains(&character) && (depth > 0 || !is_object(&text[at..])) {
            start = if depth == 0 { at } else { start };
            depth += 1;
        } else if CLOSERS.contains(&character) && depth > 0 {
            depth -= 1;
        } else if depth == 0 {
            continue;
        }
        let next = at + character.len_utf8();
        if depth == 0 || next == text.len() {
            let (before, text) = (&text[end..start], &text[start..next]);
            groups.push(Group { before, text, is_closed: depth == 0 });
            end = next;
        }
    }
    (groups, &text[end..])
}

/// Whether `text` starts like `{"key":`.
fn is_object(text: &str) -> bool {
    let key = text.strip_prefix('{').and_then(|it| it.trim_ascii_start().strip_prefix(row::QUOTES));
    let after_key = key.and_then(|key| key.split_once(row::QUOTES));
    after_key.is_some_and(|(_, rest)| rest.trim_ascii_start().starts_with(':'))
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphabetic() || "._!#".contains(character)
}

fn holds_quoted_rows(array: &str) -> bool {
    let items = array.trim_start_matches(OPENERS).trim_end_matches(CLOSERS);
    items.contains(row::QUOTES) && row::split_into_rows(&items.replace('\n', " ")).is_some()
}

/// Each bracket becomes a line end, so that two boards lie further apart than two rows.
fn push_rows(array: &str, is_only_array: bool, lines: &mut String) {
    let is_flat = OPENERS.iter().all(|&opener| array.matches(opener).count() < 2);
    let mut follows_opener = false;
    for piece in array.split_inclusive(|c| OPENERS.contains(&c) || CLOSERS.contains(&c)) {
        let (items, opens) = (&piece[..piece.len() - 1], piece.ends_with(OPENERS));
        if follows_opener && !opens {
            push_innermost(items, is_only_array && is_flat || holds_quoted_rows(items), lines);
        } else {
            let unnamed = items.trim_end_matches(|c| opens && (is_in_name(c) || c == ' '));
            lines.push_str(unnamed.trim_matches(PADDING));
        }
        lines.push('\n');
        follows_opener = opens;
    }
}

/// Writes an array that holds no other: the whole board, or one row of it.
fn push_innermost(items: &str, is_whole_board: bool, lines: &mut String) {
    let is_quoted = items.contains(row::QUOTES);
    let mut in_string = false;
    for character in items.trim_matches(PADDING).chars() {
        in_string ^= row::QUOTES.contains(&character);
        let written = match character {
            ',' if is_whole_board && is_quoted && !in_string => '\n',
            '\n' if !is_whole_board => ' ',
            '\t' => ' ',
            _ => character,
        };
        // Rows must lie evenly however the array is wrapped, or they would seem several boards.
        if !(matches!(written, '\n' | ' ') && lines.ends_with('\n')) {
            lines.push(written);
        }
    }
}
