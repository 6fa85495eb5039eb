//! A JSON value that knows where it stands, so that a refusal can name it.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::{Fault, MAX_TITLE_CHARS, PackError};

pub struct Field<'a> {
    /// `Null` for a field that is left out.
    value: &'a Value,
    path: String,
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { value, path: String::new() }
    }

    /// The same value, with paths that start from it.
    pub fn as_root(&self) -> Self {
        Self::root(self.value)
    }

    pub fn refuse(&self, fault: Fault) -> PackError {
        PackError { level: None, field: self.path.clone(), fault }
    }

    pub fn get(&self, name: &str) -> Self {
        // A stranger's name for a field may be of any length.
        let shown: String = name.chars().take(MAX_TITLE_CHARS).collect();
        let dot = if self.path.is_empty() { "" } else { "." };
        Self { value: &self.value[name], path: format!("{}{dot}{shown}", self.path) }
    }

    /// Reads it, unless it is left out.
    pub fn optional<T>(
        &self,
        read: impl FnOnce(&Self) -> Result<T, PackError>,
    ) -> Result<Option<T>, PackError> {
        (!self.value.is_null()).then(|| read(self)).transpose()
    }

    pub fn check_is_object(&self) -> Result<(), PackError> {
        self.value.as_object().map(drop).ok_or_else(|| self.wrong(Fault::WrongType("object")))
    }

    /// Checks that it is an object with no other fields than `known`.
    pub fn check_fields(&self, known: &[&'static str]) -> Result<(), PackError> {
        self.check_is_object()?;
        let mut names = self.value.as_object().into_iter().flat_map(|object| object.keys());
        match names.find(|name| !known.contains(&name.as_str())) {
            Some(name) => Err(self.get(name).refuse(Fault::Unknown(known.to_vec()))),
            None => Ok(()),
        }
    }

    /// Refuses a list of more than `most` entries with `fault`.
    pub fn list(&self, most: usize, fault: Fault) -> Result<Vec<Self>, PackError> {
        let list = self.value.as_array().ok_or_else(|| self.wrong(Fault::WrongType("list")))?;
        if list.len() > most {
            return Err(self.refuse(fault));
        }
        let entry = |(index, value)| Self { value, path: format!("{}[{index}]", self.path) };
        Ok(list.iter().enumerate().map(entry).collect())
    }

    pub fn text(&self) -> Result<&'a str, PackError> {
        self.value.as_str().ok_or_else(|| self.wrong(Fault::WrongType("text")))
    }

    /// Words for people to read, which are empty if they are left out.
    pub fn words(&self, most: usize) -> Result<String, PackError> {
        match self.optional(Self::text)?.unwrap_or_default() {
            text if text.chars().count() > most => Err(self.refuse(Fault::TooLong(most))),
            text => Ok(text.to_owned()),
        }
    }

    /// Takes `3.0` too, which is the same number to JavaScript and to JSON Schema.
    pub fn whole(&self, range: RangeInclusive<u32>) -> Result<u32, PackError> {
        let whole = self.value.as_f64().filter(|&number| f64::from(number as u32) == number);
        let fault = Fault::OutOfRange { least: *range.start(), most: *range.end() };
        whole.map(|it| it as u32).filter(|it| range.contains(it)).ok_or_else(|| self.wrong(fault))
    }

    /// Its place among `choices`.
    pub fn one_of(&self, choices: &[&'static str]) -> Result<usize, PackError> {
        let index = choices.iter().position(|choice| self.value == choice);
        index.ok_or_else(|| self.wrong(Fault::NotOneOf(choices.to_vec())))
    }

    fn wrong(&self, fault: Fault) -> PackError {
        let is_missing = self.value.is_null() && !self.path.is_empty();
        self.refuse(if is_missing { Fault::Missing } else { fault })
    }
}
