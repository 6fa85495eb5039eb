//! Takes the wrapping off: code fences, and the quotation marks of mail and chat.

use super::outcome::Note;
use super::symbol::is_wordy;

/// What mail and chat put before a quoted line.
const QUOTATION: &[char] = &[' ', '>'];

const FENCE: &[char] = &['`', '~'];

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
