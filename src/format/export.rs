//! Everything that a player has stored, as one text to carry to another device.

use super::error::{Cause, FormatError};
use super::sealed::{Format, Reader, Writer, words};
use super::{MAX_EXPORT_BYTES, migration, row};
use crate::profile::Row;

const FORMAT: Format = Format { name: "export", newest_version: 4 };
const FIRST_WITH_ROWS: u32 = 4;
const HEADING: &str = "popstar-export";

pub fn write(rows: &[Row]) -> Result<String, FormatError> {
    let mut text = Writer::new(&FORMAT);
    rows.iter().for_each(|it| row::write_fields(&mut text, it));
    // Better to hear of it now than on the other device.
    let text = Some(text.seal()).filter(|text| text.len() <= MAX_EXPORT_BYTES);
    text.ok_or(Cause::TooLong.within(FORMAT.name))
}

/// Reads each export in `message`, whatever stands around it. One bad part refuses the whole.
pub fn read(message: &str) -> Result<Vec<Row>, FormatError> {
    if message.len() > MAX_EXPORT_BYTES {
        return Err(Cause::TooLong.within(FORMAT.name));
    }
    let texts: Vec<_> = message.split(HEADING).skip(1).filter_map(cut_out).collect();
    if texts.is_empty() {
        return Err(Cause::Foreign.within(FORMAT.name));
    }
    let mut rows = Vec::new();
    for text in &texts {
        rows.extend(Reader::read(text, &FORMAT, read_fields)?);
    }
    Ok(rows)
}

/// The export that follows a heading, without the marks that mail quotes with, and what comes after
/// its checksum. `None` if the heading is only mentioned, with no version.
fn cut_out(after_heading: &str) -> Option<String> {
    let unquoted = words(after_heading).into_iter().map(|word| word.trim_start_matches('>'));
    let mut words = unquoted.filter(|word| !word.is_empty()).peekable();
    words.peek().filter(|version| version.starts_with(|it: char| it.is_ascii_digit()))?;
    let mut text = HEADING.to_owned();
    for word in words {
        if let Some(checksum) = word.strip_prefix("check=") {
            let digits = checksum.chars().take_while(char::is_ascii_digit);
            text.extend(" check=".chars().chain(digits));
            break;
        }
        text.extend([" ", word]);
    }
    Some(text)
}

fn read_fields(fields: &mut Reader) -> Result<Vec<Row>, Cause> {
    let mut rows = Vec::new();
    if fields.version < FIRST_WITH_ROWS {
        rows = migration::read_export(fields)?;
    } else {
        fields
            .groups("row", |name, fields| row::read_fields(name, fields).map(|it| rows.push(it)))?;
    }
    rows.iter().all(has_legal_moves).then_some(rows).ok_or(Cause::Field("save"))
}

fn has_legal_moves(row: &Row) -> bool {
    match row {
        Row::Game(_, game) => {
            game.versions().iter().flat_map(|it| &it.snapshot).all(|it| it.game().is_some())
        }
        Row::LastBoard(board) => board.value.game().is_some(),
        _ => true,
    }
}
