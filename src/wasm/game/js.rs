//! Builds plain JavaScript values and errors.

use wasm_bindgen::JsValue;

pub use super::builtins::Object;
use super::builtins::{Array, Error};
use crate::board::{Board, Cell};
use crate::problem::Problem;

impl Object {
    pub fn with(self, key: &str, value: impl Into<JsValue>) -> Self {
        self.set(key, value.into());
        self
    }

    /// Leaves the key out where there is no value.
    pub fn maybe(self, key: &str, value: Option<impl Into<JsValue>>) -> Self {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }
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
