//! One board, with no memory and no clock: cells, groups, settling, scoring, items and deals.

pub mod clearable;
pub mod deal;
mod grid;
pub mod items;
mod position;
mod random;
pub mod rules;

pub use deal::Shape;
pub use grid::{Board, Cell, Colour, EMPTY, MAX_COLOURS, MAX_SIDE, Shift};
pub use items::{Item, Items};
pub use position::{Move, Outcome, PlayError, Position};
pub use random::Random;
pub use rules::Rules;
