//! The JavaScript exports: the only module that knows about the browser.
//!
//! Their TypeScript types are written by `tsify`, from the Rust types.

#[cfg(feature = "coach")]
pub mod coach;
#[cfg(feature = "game")]
pub mod game;
mod js;
