//! All that a piece decides. The rest of the crate reads this, and never asks which piece it is.

use crate::board::{Aim, Board, Cell, Colour};

pub struct Rule {
    /// What a cell that holds it contains, numbered on from the colours. Links and sprites use it.
    pub code: Colour,
    /// How it is written in a board's rows.
    pub symbol: u8,
    /// Whether it has a star inside, which stays when it is set off. It then has a code and a
    /// symbol for each colour, counted on from those above.
    pub holds_star: bool,
    pub trigger: Trigger,
    /// What it takes with it when it is set off.
    pub blast: Option<Blast>,
    /// Whether blasts leave it standing.
    pub survives_blasts: bool,
    /// The goal of leaving none on the board, if a level can ask for that.
    pub goal: Option<PieceGoal>,
    /// The points that the coach expects of one that is still on the board.
    pub worth: u32,
    /// How long it is seen to wait between being set off and going.
    pub wait_ms: f64,
    pub cue: CueKind,
}

/// What sets a piece off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// A pop beside it, above it or below it.
    Touch,
    /// Coming down to the bottom row.
    Landing,
    /// Being popped, as part of a group of any colour.
    Joining,
    /// Falling below the row of the lowest one in its column.
    Room,
}

/// It sets off each piece of another kind that has a blast. What it takes touches nothing.
pub struct Blast {
    /// Whether a piece at the first cell, at this link of a chain, takes what is at the second.
    pub reaches: fn(Cell, u16, Cell) -> bool,
    /// Whether it also sets off those of its own kind.
    pub chains: bool,
    pub points_a_star: u32,
    /// How fast it is seen to spread.
    pub ms_a_cell: f64,
}

pub struct PieceGoal {
    pub aim: Aim,
    /// The points that the coach thinks it worth giving up to be rid of those on a board.
    pub cost: fn(&Board) -> usize,
    /// How much popping a group does for the goal, as a player sees it at a glance.
    pub progress: fn(&Board, &[Cell]) -> usize,
}

/// The cue with which a piece goes. `Act` names its piece, and so serves any new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CueKind {
    Break,
    Rocket,
    Comet,
    Act,
}
