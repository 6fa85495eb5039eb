//! Hands values and errors to JavaScript.
//!
//! An export returns a JavaScript value inside a `Result`, never bare. Node 20 inlines a call that
//! returns a bare one, and aborts the process if it deoptimises the caller during that call.

use js_sys::Object;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::Problem;

/// For what is not one named type. The export then states its type.
pub fn untyped(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

pub fn typed<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, JsValue> {
    untyped(value).map(Ts::new_unchecked)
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
    let error = js_sys::Error::new(message);
    match untyped(&Details { code, facts }) {
        Ok(details) => Object::assign(&error, details.unchecked_ref()).into(),
        Err(failure) => failure,
    }
}
