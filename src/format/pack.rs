//! A pack as a link, and a pack in whatever form a player or a page hands it in.

use serde_json::Value;

use super::error::{Cause, FormatError};
use super::sealed::CRC;
use super::{BASE32, MAX_TEXT_BYTES, link};
use crate::error::{ErrorCode, Problem};
use crate::game::levels::{Level, MAX_LEVELS, Pack, PackError};

const KEY: &str = "pack=";
const VERSION: u8 = 1;
/// It is no part of any text in UTF-8.
const END_OF_TEXT: u8 = 0xff;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackTextError {
    /// It is too long, or a link that is damaged or too new.
    #[error(transparent)]
    Text(#[from] FormatError),
    /// It names the level and the field.
    #[error(transparent)]
    Pack(#[from] PackError),
}

impl Problem for PackTextError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::Text(error) => error.code(),
            Self::Pack(error) => error.code(),
        }
    }

    fn facts(&self) -> Vec<String> {
        match self {
            Self::Text(error) => error.facts(),
            Self::Pack(error) => error.facts(),
        }
    }
}

/// The fragment of a link, without its `#`.
pub fn write_link(pack: &Pack) -> String {
    let mut bytes = vec![VERSION];
    push_texts(&mut bytes, [&pack.title, &pack.author]);
    for level in &pack.levels {
        push_texts(&mut bytes, [&level.title, &level.tip]);
        bytes.push(u8::from(level.marks.is_some()));
        bytes.extend(level.marks.iter().flatten().flat_map(|mark| mark.to_le_bytes()));
        link::push_start(&mut bytes, &level.position);
    }
    bytes.extend(CRC.checksum(&bytes).to_le_bytes());
    format!("{KEY}{}", BASE32.encode(&bytes))
}

/// Reads a whole URL, or only its fragment, whatever stands around it.
pub fn read_link(text: &str) -> Result<Pack, PackTextError> {
    let pack = payload(text).and_then(|bytes| decode(&bytes));
    // The one reader of packs has the last word, so a link can hold nothing that a file cannot.
    Ok(Pack::read(&pack.map_err(|cause| cause.within("link"))?.write())?)
}

/// Whether `text` has a pack link in it, be that whole or damaged.
pub fn is_link(text: &str) -> bool {
    !starts_as_json(text) && !matches!(payload(text), Err(Cause::Foreign | Cause::TooLong))
}

/// Reads what a page gives: a pack's JSON, or its link.
pub fn read_given(text: &str) -> Result<Pack, PackTextError> {
    if is_link(text) { read_link(text) } else { Ok(Pack::read(text)?) }
}

/// Reads what a player has pasted or picked. That may also be one level's JSON, and may stand in
/// a message or a code fence.
pub fn read(text: &str) -> Result<Pack, PackTextError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::TooLong.within("pack").into());
    }
    if is_link(text) {
        return read_link(text);
    }
    let braces = text.find('{').zip(text.rfind('}')).filter(|(open, close)| open < close);
    let json = match braces {
        _ if starts_as_json(text) => text,
        Some((open, close)) => &text[open..=close],
        None => return Err(Cause::Foreign.within("pack").into()),
    };
    match serde_json::from_str::<Value>(json) {
        Ok(value) if value.get("board").is_some() && value.get("levels").is_none() => {
            Ok(Pack::of_one(Level::from_json(&value)?))
        }
        _ => Ok(Pack::read(json)?),
    }
}

/// A fragment may also stand in a message by itself, but not as a parameter of an address.
fn payload(text: &str) -> Result<Vec<u8>, Cause> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::TooLong);
    }
    let parts_words = |it: char| !it.is_ascii_alphanumeric() && !"%=?&".contains(it);
    Ok(link::payload(&text.replace(parts_words, "#"), KEY)?.0)
}

fn starts_as_json(text: &str) -> bool {
    text.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}').starts_with('{')
}

fn decode(mut bytes: &[u8]) -> Result<Pack, Cause> {
    match bytes.split_off_first() {
        Some(&VERSION) => {}
        Some(&version @ 1..) => return Err(Cause::Newer(version.into())),
        _ => return Err(Cause::Field("version")),
    }
    let title = take_text(&mut bytes).ok_or(Cause::Field("title"))?;
    let author = take_text(&mut bytes).ok_or(Cause::Field("author"))?;
    let mut levels = Vec::new();
    // One level too many is enough to have the pack refused.
    while !bytes.is_empty() && levels.len() <= MAX_LEVELS {
        levels.push(take_level(&mut bytes).ok_or(Cause::Field("levels"))?);
    }
    Ok(Pack { title, author, levels })
}

fn take_level(bytes: &mut &[u8]) -> Option<Level> {
    let (title, tip) = (take_text(bytes)?, take_text(bytes)?);
    let marks = match bytes.split_off_first()? {
        0 => None,
        1 => Some([take_mark(bytes)?, take_mark(bytes)?]),
        _ => return None,
    };
    let (position, is_assisted) = link::take_start(bytes, link::VERSION)?;
    (position.items.is_none() && !is_assisted).then_some(Level { title, tip, position, marks })
}

fn take_mark(bytes: &mut &[u8]) -> Option<u32> {
    Some(u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?))
}

fn push_texts(bytes: &mut Vec<u8>, texts: [&String; 2]) {
    for text in texts {
        bytes.extend(text.bytes().chain([END_OF_TEXT]));
    }
}

fn take_text(bytes: &mut &[u8]) -> Option<String> {
    let length = bytes.iter().position(|&byte| byte == END_OF_TEXT)?;
    String::from_utf8(bytes.split_off(..=length)?[..length].to_vec()).ok()
}
