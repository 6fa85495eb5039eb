//! The moments that the page marks with sparks, words and sound.

use serde::Serialize;

use crate::board::{Item, Piece};

/// A place in cells from the bottom left: a star at rest is at its column and row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// A star goes, at a [`Point`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Burst {
    pub x: f32,
    pub y: f32,
    pub colour: u8,
    /// Its place among those that go together, counted from 0.
    pub step: usize,
    pub points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Cue {
    Select {
        stars: usize,
    },
    /// A big pop holds its breath, around the middle of its stars. Its total follows in `ms`.
    Hush {
        x: f32,
        y: f32,
        ms: f32,
    },
    /// One star of a pop.
    Burst(Burst),
    /// `rank` is that of [`crate::board::rules::praise`].
    Praise {
        rank: u32,
    },
    /// What a praised pop has scored, and the middle of its stars. Unlike praise, it is never missed.
    Total {
        x: f32,
        y: f32,
        colour: u8,
        points: u32,
        rank: u32,
    },
    /// A piece breaks: a stone that a pop touched, or any piece that a blast takes.
    Break {
        x: f32,
        y: f32,
        piece: Piece,
    },
    /// A rocket flies both ways along its row, taking `pace` milliseconds for each cell.
    Rocket {
        x: f32,
        y: f32,
        pace: f32,
    },
    /// A comet leaves.
    Comet {
        x: f32,
        y: f32,
    },
    /// A piece does what it is for: a nova bursts, a prism pops, ice thaws or a star drops in.
    Act {
        x: f32,
        y: f32,
        piece: Piece,
        /// That of the star inside it, or 0.
        colour: u8,
        /// Its place in a chain, or among those of its kind that act together, counted from 0.
        step: usize,
    },
    /// A pop leaves a piece behind.
    Birth {
        x: f32,
        y: f32,
        piece: Piece,
    },
    /// One pop has set off two or more `novas`, whose middle is here. `points` are those of its blasts.
    Chain {
        x: f32,
        y: f32,
        novas: usize,
        points: u32,
    },
    Land,
    /// A row starts to rise.
    Rise,
    Use {
        item: Item,
    },
    Earn {
        item: Item,
    },
    Undo,
    /// The score on show has reached the target, or a move has met the goal.
    Target,
    /// The board has ended, with its level passed or its goal met.
    Passed,
    /// One star of a dead board.
    Sweep(Burst),
    Bonus {
        points: u32,
        perfect: bool,
    },
    /// A new board starts to rain in.
    Deal,
}
