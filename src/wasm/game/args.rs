//! Checks arguments. Typed parameters would turn NaN, `undefined` and 256 into 0 without a word.

use js_sys::{Array, JSON, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::board::{Board, Cell, Rules};
use crate::date::Date;
use crate::error::ErrorCode;
use crate::format::{self, MAX_TEXT_BYTES};
use crate::wasm::js;

#[wasm_bindgen]
extern "C" {
    /// The value as JavaScript would print it, which `js-sys` has no call for. A `toString` can throw.
    #[wasm_bindgen(js_name = String, catch)]
    fn stringify(value: &JsValue) -> Result<JsString, JsValue>;
}

const QUOTED_LENGTH: u32 = 40;
const MAX_ARRAY_LENGTH: u32 = 100_000;

/// A short description for an error. A value of any size is cut before it is copied.
fn describe(value: &JsValue) -> String {
    match value.dyn_ref::<Array>() {
        Some(array) => format!("an array of length {}", array.length()),
        None => {
            stringify(value).map(|text| text.slice(0, QUOTED_LENGTH).into()).unwrap_or_default()
        }
    }
}

/// A value from JavaScript, and what to call it in an error.
pub struct Argument<'a>(pub &'a str, pub JsValue);

impl Argument<'_> {
    /// The error for a value that is not what was `expected`.
    pub fn refuse(&self, expected: &str) -> JsValue {
        let Self(name, value) = self;
        let given = describe(value);
        let quote = if value.is_string() { "\"" } else { "" };
        let message = format!("{name} must be {expected}, not {quote}{given}{quote}");
        js::coded_error(&message, ErrorCode::BadArgument, vec![(*name).to_owned(), given])
    }

    /// `None` for `undefined` and `null`.
    pub fn given(self) -> Option<Self> {
        (!self.1.is_null_or_undefined()).then_some(self)
    }

    pub fn field<'a>(&self, name: &'a str) -> Argument<'a> {
        Argument(name, Reflect::get(&self.1, &name.into()).unwrap_or_default())
    }

    /// Accepts `undefined`, or an object that gives no option but the `known` ones.
    pub fn check_options(&self, known: &[&str]) -> Result<(), JsValue> {
        if self.1.is_undefined() {
            return Ok(());
        }
        let object = Object::try_from(&self.1).filter(|_| !self.1.is_array());
        for key in Object::keys(object.ok_or_else(|| self.refuse("an object"))?) {
            let name = describe(&key);
            let value = Reflect::get(&self.1, &key).unwrap_or_default();
            if !known.contains(&name.as_str()) && !value.is_undefined() {
                let message = format!("\"{name}\" is not an option: use {}", known.join(", "));
                let facts = vec![name, describe(&value)];
                return Err(js::coded_error(&message, ErrorCode::BadArgument, facts));
            }
        }
        Ok(())
    }

    /// Refuses an overlong array by its length, before any item is read.
    pub fn list(&self) -> Result<Vec<Self>, JsValue> {
        let array = self.1.dyn_ref::<Array>().ok_or_else(|| self.refuse("an array"))?;
        let length = array.length();
        if length > MAX_ARRAY_LENGTH {
            let message =
                format!("{} has {length} items, and the limit is {MAX_ARRAY_LENGTH}", self.0);
            return Err(js::coded_error(&message, ErrorCode::TooLong, Vec::new()));
        }
        Ok(array.iter().map(|item| Self(self.0, item)).collect())
    }

    pub fn number(&self) -> Result<f64, JsValue> {
        let number = self.1.as_f64().filter(|number| number.is_finite());
        number.ok_or_else(|| self.refuse("a finite number"))
    }

    pub fn whole(&self, least: i32, most: i32) -> Result<i32, JsValue> {
        let number = self.1.as_f64().unwrap_or(f64::NAN);
        let whole = number as i32;
        if f64::from(whole) == number && (least..=most).contains(&whole) {
            return Ok(whole);
        }
        Err(self.refuse(&format!("a whole number from {least} to {most}")))
    }

    pub fn flag(&self) -> Result<bool, JsValue> {
        self.1.as_bool().ok_or_else(|| self.refuse("true or false"))
    }

    /// Refuses an overlong text before it is copied into the module's memory.
    pub fn text(&self) -> Result<String, JsValue> {
        if self.1.dyn_ref::<JsString>().is_some_and(|text| text.length() as usize > MAX_TEXT_BYTES)
        {
            return Err(self.too_long(MAX_TEXT_BYTES));
        }
        self.1.as_string().ok_or_else(|| self.refuse("a string"))
    }

    /// A text as it is, and any other value as its JSON.
    pub fn json(&self) -> Result<String, JsValue> {
        if self.1.is_string() {
            return self.text();
        }
        let json = JSON::stringify(&self.1).ok().map(JsValue::from).filter(JsValue::is_string);
        Argument(self.0, json.ok_or_else(|| self.refuse("plain data, or its JSON"))?).text()
    }

    /// An array of texts, each called `item`, of at most `max_bytes` in all.
    pub fn texts(&self, item: &str, max_bytes: usize) -> Result<Vec<String>, JsValue> {
        let mut bytes = 0;
        let read = |entry: Self| {
            let text = Argument(item, entry.1).text()?;
            bytes += text.len();
            if bytes > max_bytes { Err(self.too_long(max_bytes)) } else { Ok(text) }
        };
        self.list()?.into_iter().map(read).collect()
    }

    /// A text, or an array of its lines.
    pub fn lines(&self) -> Result<String, JsValue> {
        if !self.1.is_array() {
            return self.text();
        }
        match self.list()?.iter().find(|row| !row.1.is_string()) {
            Some(row) => Err(row.refuse("a string, or an array of strings")),
            None => Ok(self.texts(self.0, MAX_TEXT_BYTES)?.join("\n")),
        }
    }

    fn too_long(&self, max_bytes: usize) -> JsValue {
        let message = format!("{} is over the limit of {} MiB", self.0, max_bytes >> 20);
        js::coded_error(&message, ErrorCode::TooLong, Vec::new())
    }

    pub fn name(&self) -> Result<String, JsValue> {
        let name = Some(self.text()?).filter(|text| format::is_name(text));
        name.ok_or_else(|| self.refuse("1 to 64 letters, digits, hyphens or underscores"))
    }

    /// The choice that has this name.
    pub fn one_of<T: Copy>(
        &self,
        choices: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<T, JsValue> {
        let text = self.text()?;
        choices.iter().copied().find(|&choice| name(choice) == text).ok_or_else(|| {
            let names: Vec<_> = choices.iter().copied().map(name).collect();
            self.refuse(&format!("one of {}", names.join(", ")))
        })
    }

    pub fn rules(&self) -> Result<Rules, JsValue> {
        self.one_of(&Rules::ALL, Rules::name)
    }

    /// Minutes east of UTC. Clocks around the world are less than a day from it.
    pub fn zone(&self) -> Result<i16, JsValue> {
        Ok(self.whole(-1440, 1440)? as i16)
    }

    pub fn date(&self) -> Result<Date, JsValue> {
        Date::parse(&self.text()?).ok_or_else(|| self.refuse("a date written YYYY-MM-DD"))
    }
}

pub fn cell(board: &Board, column: JsValue, row: JsValue) -> Result<Cell, JsValue> {
    let column = Argument("column", column).whole(0, board.width() as i32 - 1)?;
    let row = Argument("row", row).whole(0, board.height() as i32 - 1)?;
    Ok(Cell::new(column as usize, row as usize))
}
