//! The JavaScript exports: the only module that knows about the browser.
//!
//! Their TypeScript types are written by `tsify`, from the Rust types.

#[cfg(feature = "coach")]
pub mod coach;
#[cfg(feature = "game")]
pub mod game;
mod js;
#[cfg(feature = "game")]
pub mod restart;

/// `tsify` writes the name of a Rust alias, and does not declare it.
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = "export type Colour = number;";
