//! Takes the wrapping off: code fences, quotation marks of mail and chat, and array brackets.

use super::outcome::{BoardTextError, Note};
use super::row;
use super::symbol::is_wordy;

/// What mail and chat put before a quoted line.
const QUOTATION: &[char] = &[' ', '>'];

const FENCE: &[char] = &['`', '~'];

/// What may stand between an array's brackets and its items.
const PADDING: &[char] = &[' ', '\t', '\n', ','];

/// What an array may follow, spaces aside.
const BEFORE_ARRAY: &[char] = &['\n', '=', ':', '(', ']'];

/// The inside of the first code fence, or else the whole text without any stray fence.
pub fn unwrap_fence(text: &str, notes: &mut Vec<Note>) -> String {
    // The text before, inside and after the fence.
    let mut parts = [String::new(), String::new(), String::new()];
    let mut part = 0;
    for line in text.split('\n') {
        let unquoted = line.trim_matches(QUOTATION);
        let is_fence = unquoted.starts_with("```") || unquoted.starts_with("~~~");
        let content = match unquoted.trim_matches(FENCE) {
            // Spaces at the ends of a line may be empty cells.
            content if content == line.trim_matches(' ') => line,
            content => content,
        };
        if is_fence {
            part = (part + 1).min(2);
        }
        if !(is_fence && is_language(content)) {
            parts[part].push_str(content);
            parts[part].push('\n');
        }
    }
    let [before, inside, after] = parts;
    if part < 2 || inside.trim_ascii().is_empty() {
        return before + &inside + &after;
    }
    for outside in [before, after] {
        if !outside.trim_ascii().is_empty() {
            notes.push(Note::skipped(&outside));
        }
    }
    inside
}

/// Chat apps let the first row follow the fence directly, where Markdown has the language.
fn is_language(word: &str) -> bool {
    let word = word.trim_ascii();
    let is_name = word.starts_with(|first: char| first.is_ascii_lowercase())
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_name && is_wordy(word)
        || matches!(word, "board" | "c" | "code" | "cpp" | "go" | "py" | "r" | "raw" | "rb")
}

/// Rewrites arrays of strings or of arrays, however they are laid out, as one row a line.
pub fn unwrap_arrays(text: &str) -> Result<String, BoardTextError> {
    let (open, close) = brackets(text)?;
    let mut lines = String::new();
    let mut depth = 0_usize;
    // What the innermost array holds, until another bracket shows that it is not the innermost.
    let mut innermost = None;
    // A bracket in the middle of a title, as in "Level [3]", opens no array.
    let mut may_open = true;
    let has_one_array = text.matches(open).count() == 1;
    for character in text.chars() {
        match character {
            _ if character == open && (may_open || depth > 0) => {
                if let Some(items) = innermost.replace(String::new()) {
                    lines.push_str(items.trim_matches(PADDING));
                }
                depth += 1;
                lines.push('\n');
            }
            _ if character == close && depth > 0 => {
                depth -= 1;
                if let Some(items) = innermost.take() {
                    let is_whole_board = depth == 0 && (has_one_array || holds_quoted_rows(&items));
                    push_array(&items, is_whole_board, &mut lines);
                }
                lines.push('\n');
            }
            // What stands between two rows.
            _ if innermost.is_none() && depth > 0 && PADDING.contains(&character) => {}
            _ => innermost.as_mut().unwrap_or(&mut lines).push(character),
        }
        if !matches!(character, ' ' | '\t' | ',') {
            may_open = BEFORE_ARRAY.contains(&character) || character == close;
        }
    }
    if depth > 0 { Err(BoardTextError::UnclosedBracket) } else { Ok(lines) }
}

/// The brackets of the text's arrays. A JSON object is refused, unless it has an array to read.
fn brackets(text: &str) -> Result<(char, char), BoardTextError> {
    let Some((before, inside)) = text.split_once('{').filter(|(_, inside)| !inside.contains('['))
    else {
        return Ok(('[', ']'));
    };
    let before = before.trim_end_matches(row::SPACES);
    let first_string = inside.trim_ascii_start().strip_prefix(row::QUOTES);
    let after_key = first_string.and_then(|rest| rest.split_once(row::QUOTES));
    if before.trim_ascii().is_empty()
        && after_key.is_some_and(|(_, rest)| rest.trim_ascii_start().starts_with(':'))
    {
        return Err(BoardTextError::JsonObject);
    }
    let is_array = (before.is_empty() || before.ends_with(BEFORE_ARRAY))
        && (inside.contains(',') || inside.contains('{'));
    Ok(if is_array { ('{', '}') } else { ('[', ']') })
}

fn holds_quoted_rows(items: &str) -> bool {
    items.contains(row::QUOTES) && row::split_into_rows(&items.replace('\n', " ")).is_some()
}

/// Writes an array that holds no other: the whole board, or one row of it.
fn push_array(items: &str, is_whole_board: bool, lines: &mut String) {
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

/// The lines, of which those with mere wrapping are made blank. A board on one line is parted from
/// its label, as in "Board: 12/21".
pub fn split(text: &str) -> Vec<&str> {
    let is_wrapping = |line: &str| {
        !is_blank(line)
            && line
                .chars()
                .all(|character| matches!(character, ' ' | '"' | '\'' | '(' | ')' | '{' | '}'))
    };
    let lines: Vec<_> = text
        .split('\n')
        .filter(|line| !is_table_rule(line))
        .map(|line| if is_wrapping(line) { "" } else { line })
        .collect();
    let mut filled = lines.iter().filter(|line| !is_blank(line));
    if let (Some(only), None) = (filled.next(), filled.next())
        && let Some(colon) = only.bytes().rposition(|byte| byte == b':')
        && let Some((label, board)) = only.split_at_checked(colon + 1)
    {
        return vec![label, board];
    }
    lines
}

pub fn is_blank(line: &str) -> bool {
    line.chars().all(|character| character == ' ')
}

/// The line under the head of a Markdown table.
fn is_table_rule(line: &str) -> bool {
    line.chars().all(|character| matches!(character, '|' | '-' | ':' | ' '))
        && line.contains('|')
        && line.as_bytes().windows(3).any(|run| run == b"---")
}
