//! The few JavaScript built-ins that the game needs.
//!
//! `js-sys` has them too, but linking it adds its closure and promise glue to the first load, used
//! or not. The coach, which loads later, does use it.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The value as JavaScript would print it. A `toString` can throw.
    #[wasm_bindgen(js_name = String, catch)]
    pub fn describe(value: &JsValue) -> Result<String, JsValue>;

    /// Throws for a `target` that is not an object.
    #[wasm_bindgen(js_namespace = Reflect, catch)]
    pub fn get(target: &JsValue, key: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = String)]
    pub type JsString;
    #[wasm_bindgen(method, getter, js_class = "String")]
    pub fn length(this: &JsString) -> usize;

    pub type Object;
    #[wasm_bindgen(constructor)]
    pub fn new() -> Object;
    #[wasm_bindgen(method, indexing_setter)]
    pub fn set(this: &Object, key: &JsValue, value: JsValue);

    #[wasm_bindgen(extends = Object)]
    pub type Error;
    #[wasm_bindgen(constructor)]
    pub fn new(message: &str) -> Error;

    pub type Array;
    #[wasm_bindgen(constructor)]
    pub fn new() -> Array;
    #[wasm_bindgen(method, getter)]
    pub fn length(this: &Array) -> usize;
    #[wasm_bindgen(method, indexing_getter)]
    pub fn at(this: &Array, index: usize) -> JsValue;
    #[wasm_bindgen(method)]
    pub fn push(this: &Array, value: JsValue);

    pub type Float32Array;
    /// Copies the numbers.
    #[wasm_bindgen(constructor)]
    pub fn new(numbers: &[f32]) -> Float32Array;

    pub type Date;
    #[wasm_bindgen(constructor)]
    pub fn now() -> Date;
    #[wasm_bindgen(method, js_name = getFullYear)]
    pub fn year(this: &Date) -> u32;
    /// Counted from 0.
    #[wasm_bindgen(method, js_name = getMonth)]
    pub fn month(this: &Date) -> u32;
    #[wasm_bindgen(method, js_name = getDate)]
    pub fn day(this: &Date) -> u32;
}
