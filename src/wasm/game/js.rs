//! Builds plain JavaScript values and errors.

use std::cell::RefCell;

use wasm_bindgen::JsValue;

pub use super::builtins::Object;
use super::builtins::{Array, Error};
use crate::board::{Board, Cell};
use crate::error::Problem;

impl Object {
    pub fn with(self, key: &'static str, value: impl Into<JsValue>) -> Self {
        self.set(&word(key), value.into());
        self
    }

    /// Leaves the key out where there is no value.
    pub fn maybe(self, key: &'static str, value: Option<impl Into<JsValue>>) -> Self {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }
}

/// A key or a name as a JavaScript string. Decoding them afresh would be most of a frame's cost.
pub fn word(text: &'static str) -> JsValue {
    const SLOTS: usize = 127;
    thread_local! {
        static WORDS: RefCell<[(&str, JsValue); SLOTS]> =
            const { RefCell::new([const { ("", JsValue::NULL) }; SLOTS]) };
    }
    WORDS.with_borrow_mut(|words| {
        let slot = &mut words[text.as_ptr().addr() % SLOTS];
        if !std::ptr::eq(slot.0, text) || slot.1.is_null() {
            *slot = (text, text.into());
        }
        slot.1.clone()
    })
}

pub fn array(values: impl IntoIterator<Item = impl Into<JsValue>>) -> JsValue {
    let array = Array::new();
    for value in values {
        array.push(value.into());
    }
    array.into()
}

pub fn cell(cell: Cell) -> JsValue {
    array([cell.column, cell.row])
}

pub fn cells(cells: &[Cell]) -> JsValue {
    array(cells.iter().copied().map(cell))
}

pub fn rows(board: &Board) -> JsValue {
    array(board.rows())
}

/// An `Error` that also has the problem's `code` and `facts`.
pub fn error(problem: impl Problem) -> JsValue {
    coded_error(&problem.to_string(), problem.code(), problem.facts())
}

pub fn coded_error(message: &str, code: &str, facts: Vec<String>) -> JsValue {
    Object::from(Error::new(message)).with("code", code).with("facts", array(facts)).into()
}
