//! The frame around every stored text: `popstar-<format> <version> name=value … check=<CRC-32>`.
//!
//! Only the words count, not the white space between them, so an editor can do no harm.

use std::fmt::Display;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::MAX_TEXT_BYTES;
use super::error::{Cause, FormatError};

pub const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// One kind of sealed text. Each has its own versions, and its reader takes every one of them.
pub struct Format {
    pub name: &'static str,
    pub newest_version: u32,
}

/// Splits at white space, no-break spaces and byte-order marks.
fn words(text: &str) -> Vec<&str> {
    let is_gap = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
    text.split(is_gap).filter(|word| !word.is_empty()).collect()
}

fn check_word(words: &[&str]) -> String {
    format!("check={}", CRC.checksum(words.join(" ").as_bytes()))
}

pub struct Writer(String);

impl Writer {
    pub fn new(format: &Format, version: u32) -> Self {
        Self(format!("popstar-{} {version}\n", format.name))
    }

    pub fn field(&mut self, name: &str, value: &dyn Display) {
        self.0 += &format!("{name}={value}\n");
    }

    /// Nothing follows the checksum, so a text that lacks even one character is refused.
    pub fn seal(self) -> String {
        format!("{}{}", self.0, check_word(&words(&self.0)))
    }
}

/// Reads the fields of a text in order.
pub struct Reader<'a> {
    pub version: u32,
    words: Vec<&'a str>,
    next: usize,
}

impl<'a> Reader<'a> {
    /// Checks the frame, and then that `read` takes every field.
    pub fn read<T>(
        text: &'a str,
        format: &Format,
        read: impl FnOnce(&mut Self) -> Result<T, Cause>,
    ) -> Result<T, FormatError> {
        let read_all = || {
            let mut reader = Self::open(text, format)?;
            let value = read(&mut reader)?;
            if reader.next == reader.words.len() { Ok(value) } else { Err(Cause::Field("check")) }
        };
        read_all().map_err(|cause| cause.within(format.name))
    }

    fn open(text: &'a str, format: &Format) -> Result<Self, Cause> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(Cause::TooLong);
        }
        let mut words = words(text);
        if words.first().and_then(|word| word.strip_prefix("popstar-")) != Some(format.name) {
            return Err(Cause::Foreign);
        }
        // The version comes before the checksum, which a later format is free to change.
        let version = words.get(1).and_then(|word| number(word)).filter(|&version| version > 0);
        let version = version.ok_or(Cause::Field("version"))?;
        if version > format.newest_version {
            return Err(Cause::Newer(version));
        }
        if words.pop() != Some(&check_word(&words)) {
            return Err(Cause::Checksum);
        }
        Ok(Self { version, words, next: 2 })
    }

    /// The next field, if it has this name.
    pub fn optional(&mut self, name: &str) -> Option<&'a str> {
        let value = self.words.get(self.next)?.strip_prefix(name)?.strip_prefix('=')?;
        self.next += 1;
        Some(value)
    }

    /// The next field, which must have this name and a value that `parse` accepts.
    pub fn field<T>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, Cause> {
        self.optional(name).and_then(parse).ok_or(Cause::Field(name))
    }

    /// Hands `take` each of the next fields that have this name.
    pub fn each(
        &mut self,
        name: &'static str,
        mut take: impl FnMut(&'a str) -> Option<()>,
    ) -> Result<(), Cause> {
        while let Some(value) = self.optional(name) {
            take(value).ok_or(Cause::Field(name))?;
        }
        Ok(())
    }
}

/// The parts of a value between its commas, if there are exactly `N`.
pub fn parts<const N: usize>(value: &str) -> Option<[&str; N]> {
    value.split(',').collect::<Vec<_>>().try_into().ok()
}

/// Up to 18 digits, perhaps after a minus sign.
pub fn number<T: TryFrom<i64>>(value: &str) -> Option<T> {
    let digits = value.strip_prefix('-').unwrap_or(value);
    let is_plain = digits.len() <= 18 && digits.bytes().all(|digit| digit.is_ascii_digit());
    value.parse::<i64>().ok().filter(|_| is_plain)?.try_into().ok()
}

pub fn flag(value: &str) -> Option<bool> {
    match value {
        "0" => Some(false),
        "1" => Some(true),
        _ => None,
    }
}

/// Whether `text` can stand as one part of a value: a game's id, say, or a setting.
pub fn is_name(text: &str) -> bool {
    let is_plain =
        |letter: u8| letter.is_ascii_alphanumeric() || matches!(letter, b'-' | b'_' | b'/');
    (1..=64).contains(&text.len()) && text.bytes().all(is_plain)
}

/// A whole sealed text as one value, for another to hold.
pub fn fold(text: &str) -> String {
    words(text).join(";")
}

/// The inverse of [`fold`].
pub fn unfold(value: &str) -> String {
    value.replace(';', " ")
}
