//! One board, with no memory and no clock: cells, groups, settling, pieces, goals, scoring, items and deals.

pub mod clearable;
pub mod deal;
pub mod exact;
mod goal;
mod grid;
pub mod items;
pub mod pieces;
mod position;
pub mod puzzle;
mod random;
mod row;
pub mod rules;
pub mod tile;

pub use deal::Shape;
pub use goal::{Aim, Goal, MAX_GOAL_POINTS};
pub use grid::{Board, Cell, Colour, EMPTY, MAX_COLOURS, MAX_SIDE, Shift};
pub use items::{Item, Items};
pub use pieces::Piece;
pub use position::{Move, Outcome, PlayError, Position};
pub use random::Random;
pub use row::Row;
pub use rules::Rules;
