//! One lesson, with every figure taken from a replay of its moves.

use serde::Serialize;

use crate::board::{Cell, Colour};
use crate::coach::trail::Trail;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum LessonKind {
    /// One or two pops first would have made the player's pop larger.
    Join,
    /// The commonest colour was spent too early: three to five pops of others would have gathered it.
    Save,
    /// At most eight pops would have ended the board on a higher score.
    Ending,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Lesson {
    pub kind: LessonKind,
    /// It starts from the position after so many of the player's moves.
    pub at: usize,
    /// Its pops, each by one star of its group.
    pub moves: Vec<Cell>,
    /// The points of `better`, less those of `yours`.
    pub gain: u32,
    /// That of its last pop.
    pub colour: Colour,
    /// The stars that join, or that an ending pops, as they stand at its start.
    pub cells: Vec<Cell>,
    pub yours: Figures,
    pub better: Figures,
}

/// A pop's stars and points. For an ending, the stars left and the board's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Figures {
    pub stars: usize,
    pub points: u32,
}

impl Lesson {
    /// `None` if `moves` are not allowed, or gain nothing.
    pub(super) fn new(
        played: &Trail,
        kind: LessonKind,
        at: usize,
        moves: Vec<Cell>,
    ) -> Option<Self> {
        let taught = Trail::of_pops(played.position(at), &moves)?;
        let (yours, better) = match kind {
            LessonKind::Ending => (Figures::of_end(played), Figures::of_end(&taught)),
            _ => (Figures::of_pop(played, at)?, Figures::of_pop(&taught, moves.len() - 1)?),
        };
        let gain = better.points.checked_sub(yours.points)?;
        let (colour, cells) = (taught.pops().last()?.colour, stars_concerned(kind, &taught));
        Some(Self { kind, at, moves, gain, colour, cells, yours, better })
    }

    /// A gain counts for less with every pop that must be foreseen.
    pub(super) fn usefulness(&self, gain: u32) -> u32 {
        gain * 100 / (2 + self.moves.len() as u32)
    }
}

pub(super) fn stars_concerned(kind: LessonKind, taught: &Trail) -> Vec<Cell> {
    let pops = taught.pops();
    let first = if kind == LessonKind::Ending { 0 } else { pops.len().saturating_sub(1) };
    pops[first..].iter().flat_map(|pop| pop.stars.iter().copied()).collect()
}

impl Figures {
    fn of_end(trail: &Trail) -> Self {
        Self { stars: trail.end().board.star_count(), points: trail.end().score() }
    }

    fn of_pop(trail: &Trail, turn: usize) -> Option<Self> {
        trail.pop_at(turn).map(|pop| Self { stars: pop.stars.len(), points: pop.points })
    }
}
