//! The JavaScript exports: the only module that knows about the browser.

#[cfg(feature = "coach")]
pub mod coach;
#[cfg(feature = "game")]
pub mod game;
