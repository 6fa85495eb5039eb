//! The moments that the page marks with sparks, words and sound.

use crate::board::Colour;
use crate::board::items::Item;

/// A place in cells from the bottom left: a star at rest is at its column and row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Select {
        stars: usize,
    },
    /// Star number `step` of a pop bursts, counted from 0.
    Burst {
        at: Point,
        colour: Colour,
        step: usize,
        points: u32,
    },
    /// `rank` is that of [`crate::board::rules::praise`].
    Praise {
        rank: u32,
    },
    Land,
    Use(Item),
    Earn(Item),
    Undo,
    /// The score on show has reached the target.
    Target,
    /// Star number `step` of a dead board is swept away.
    Sweep {
        at: Point,
        colour: Colour,
        step: usize,
    },
    Bonus {
        points: u32,
        perfect: bool,
    },
    /// A new board starts to rain in.
    Deal,
}
