//! Hands values and errors to JavaScript.

use js_sys::Object;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::Problem;

/// For what is not one named type. The export then states its type.
pub fn untyped(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(|error| panic!("{error}"))
}

pub fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(untyped(value))
}

/// An `Error` that also has the problem's `code` and `facts`.
pub fn error(problem: impl Problem) -> JsValue {
    coded_error(&problem.to_string(), problem.code(), problem.facts())
}

pub fn coded_error(message: &str, code: impl Serialize, facts: Vec<String>) -> JsValue {
    #[derive(Serialize)]
    struct Details<Code> {
        code: Code,
        facts: Vec<String>,
    }
    let details: Object = untyped(&Details { code, facts }).unchecked_into();
    Object::assign(&js_sys::Error::new(message), &details).into()
}
