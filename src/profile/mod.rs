//! What outlasts a game.

pub mod daily;
pub mod records;
