//! The frame around every stored text: `popstar-<format> <version> name=value … check=<CRC-32>`.
//!
//! Only the words count, not the white space between them, so an editor can do no harm.

use std::collections::VecDeque;
use std::fmt::{Display, Write};

use crc::{CRC_32_ISO_HDLC, Crc};

use super::error::{Cause, FormatError};
use super::max_bytes;

pub static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// One kind of sealed text. Each has its own versions, and its reader takes every one of them.
pub struct Format {
    pub name: &'static str,
    pub newest_version: u32,
}

/// Splits at white space, no-break spaces and byte-order marks.
pub fn words(text: &str) -> Vec<&str> {
    let is_gap = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
    text.split(is_gap).filter(|word| !word.is_empty()).collect()
}

fn check_word(words: &[&str]) -> String {
    format!("check={}", CRC.checksum(words.join(" ").as_bytes()))
}

#[derive(Default)]
pub struct Writer(String);

impl Writer {
    pub fn new(format: &Format) -> Self {
        Self(format!("popstar-{} {}\n", format.name, format.newest_version))
    }

    pub fn field(&mut self, name: &str, value: &dyn Display) {
        writeln!(self.0, "{name}={value}").expect("a string takes any text");
    }

    /// A field whose value is the fields that `write` writes.
    pub fn nested(&mut self, name: &str, write: impl FnOnce(&mut Self)) {
        let mut inner = Self::default();
        write(&mut inner);
        self.field(name, &fold(&inner.0));
    }

    /// Nothing follows the checksum, so a text that lacks even one character is refused.
    pub fn seal(self) -> String {
        format!("{}{}", self.0, check_word(&words(&self.0)))
    }
}

/// Reads the fields of a text in order.
pub struct Reader<'a> {
    pub version: u32,
    /// Whether the text is known to be damaged, and is read for what is left of it.
    pub is_salvaging: bool,
    words: VecDeque<&'a str>,
}

impl<'a> Reader<'a> {
    /// Checks the frame, and then that `read` takes every field.
    pub fn read<T>(
        text: &'a str,
        format: &Format,
        read: impl FnOnce(&mut Self) -> Result<T, Cause>,
    ) -> Result<T, FormatError> {
        let value = Self::open(text, format).and_then(|reader| reader.read_all(read));
        value.map_err(|cause| cause.within(format.name))
    }

    /// Ignores the frame, finds each field wherever it stands, and passes over bad lines of a list.
    pub fn salvage<T>(
        text: &'a str,
        format: &Format,
        read: impl FnOnce(&mut Self) -> Result<T, Cause>,
    ) -> Option<T> {
        let (version, words) = (format.newest_version, words(text).into());
        read(&mut Self { version, is_salvaging: true, words }).ok()
    }

    fn open(text: &'a str, format: &Format) -> Result<Self, Cause> {
        if text.len() > max_bytes(format.name) {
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
        Ok(Self { version, is_salvaging: false, words: words.into_iter().skip(2).collect() })
    }

    fn read_all<T>(mut self, read: impl FnOnce(&mut Self) -> Result<T, Cause>) -> Result<T, Cause> {
        let value = read(&mut self)?;
        let is_whole = self.words.is_empty() || self.is_salvaging;
        is_whole.then_some(value).ok_or(Cause::Field("check"))
    }

    /// The next field, if it has this name.
    pub fn optional(&mut self, name: &str) -> Option<&'a str> {
        let value_of = |word: &'a str| word.strip_prefix(name)?.strip_prefix('=');
        let reach = if self.is_salvaging { self.words.len() } else { 1 };
        let place = self.words.iter().take(reach).position(|word| value_of(word).is_some())?;
        self.words.remove(place).and_then(value_of)
    }

    /// The next field, which must have this name and a value that `parse` accepts.
    pub fn field<T>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, Cause> {
        self.optional(name).and_then(parse).ok_or(Cause::Field(name))
    }

    /// The same for a count, which the rest of a damaged text can do without.
    pub fn count(&mut self, name: &'static str) -> Result<u32, Cause> {
        let count = self.field(name, number);
        if self.is_salvaging { count.or(Ok(0)) } else { count }
    }

    /// Reads what [`Writer::nested`] wrote.
    pub fn nested<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&mut Self) -> Result<T, Cause>,
    ) -> Result<T, Cause> {
        let words = self.field(name, Some)?.split_terminator(';').collect();
        Self { words, ..*self }.read_all(read)
    }

    /// Hands `take` each of the next fields that have this name.
    pub fn each(
        &mut self,
        name: &'static str,
        mut take: impl FnMut(&'a str) -> Option<()>,
    ) -> Result<(), Cause> {
        self.groups(name, |value, _| take(value).ok_or(Cause::Field(name)))
    }

    /// The same, where further fields follow each.
    pub fn groups(
        &mut self,
        name: &'static str,
        mut take: impl FnMut(&'a str, &mut Self) -> Result<(), Cause>,
    ) -> Result<(), Cause> {
        while let Some(value) = self.optional(name) {
            match take(value, self) {
                Err(cause) if !self.is_salvaging => return Err(cause),
                _ => {}
            }
        }
        Ok(())
    }
}

/// The items of a value between its commas, if `parse` accepts them all. It may have none.
pub fn list<'a, T, Items: FromIterator<T>>(
    value: &'a str,
    parse: impl FnMut(&'a str) -> Option<T>,
) -> Option<Items> {
    value.split_terminator(',').map(parse).collect()
}

/// The inverse of [`list`].
pub fn commas(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(",")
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

pub fn name(text: &str) -> Option<String> {
    is_name(text).then(|| text.to_owned())
}

/// A whole sealed text as one value, for another to hold.
pub fn fold(text: &str) -> String {
    words(text).join(";")
}

/// The inverse of [`fold`].
pub fn unfold(value: &str) -> String {
    value.replace(';', " ")
}
