//! Why a hint is what it is, worked out from the line that it starts.

use serde::Serialize;

use super::trail::{Pop, Trail};
use crate::board::{Cell, Colour, Position};

/// A line with no pop of so many stars is played for its bonus.
const LARGE_POP: usize = 6;

/// What the whole line is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Idea {
    /// The board has `stars` of this colour, and the line pops `joined` of them at once.
    Save { colour: Colour, stars: usize, joined: usize },
    /// The line's largest pop is a group already, and is made later.
    Keep { colour: Colour, stars: usize },
    /// The line's largest pop is its first.
    Ready { colour: Colour, stars: usize },
    /// The line ends with so many stars `left`.
    Finish { left: usize, bonus: u32 },
}

/// What the line's first pop is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Purpose {
    /// It is the line's largest.
    Scores { points: u32 },
    /// It makes a group of `to` stars, which the line pops together. Their largest had `from`.
    Joins { colour: Colour, from: usize, to: usize },
    /// After so many `pops`, this one included, the line pops `stars` at once.
    Prepares { colour: Colour, stars: usize, pops: usize },
    /// The board is dead after so many `pops`, this one included.
    Finishes { pops: usize, left: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Reason {
    pub idea: Idea,
    /// The stars that the idea is about.
    pub idea_cells: Vec<Cell>,
    /// The colour of the first pop.
    pub popped: Colour,
    pub purpose: Purpose,
    /// The stars that the first pop helps.
    pub purpose_cells: Vec<Cell>,
}

impl Reason {
    /// `None` unless `line` leads to a dead board, on one with no goal and no pieces.
    pub fn of(position: &Position, line: &[Cell]) -> Option<Self> {
        let is_plain = position.goal.is_none() && !position.board.has_pieces();
        let trail =
            Trail::of_pops(position, line).filter(|it| is_plain && it.end().is_finished())?;
        // Of equals, the earliest.
        let largest = trail.pops().iter().rev().max_by_key(|pop| pop.stars.len())?;
        let (colour, stars) = (largest.colour, largest.stars.len());
        let (left, bonus) = (trail.end().board.star_count(), trail.end().bonus());
        let is_for_bonus = stars < LARGE_POP && bonus > 0;

        let mut idea_cells = largest.stars.clone();
        let idea = if is_for_bonus {
            idea_cells = trail.pops().iter().flat_map(|pop| pop.stars.clone()).collect();
            Idea::Finish { left, bonus }
        } else if largest.turn == 0 {
            Idea::Ready { colour, stars }
        } else if is_one_group(position, &largest.stars) {
            Idea::Keep { colour, stars }
        } else {
            Idea::Save { colour, stars: position.board.count(colour), joined: stars }
        };

        let (purpose, purpose_cells) = match join_made(&trail) {
            _ if matches!(idea, Idea::Ready { .. }) => {
                (Purpose::Scores { points: largest.points }, Vec::new())
            }
            Some(join) => join,
            None if is_for_bonus => (Purpose::Finishes { pops: line.len(), left }, Vec::new()),
            None => (Purpose::Prepares { colour, stars, pops: largest.turn }, idea_cells.clone()),
        };
        Some(Self { idea, idea_cells, popped: trail.pops()[0].colour, purpose, purpose_cells })
    }
}

fn is_one_group(position: &Position, cells: &[Cell]) -> bool {
    let group = position.board.group(cells[0]);
    cells.iter().all(|cell| group.contains(cell))
}

/// Of the later pops whose stars the first brings together, the largest.
fn join_made(trail: &Trail) -> Option<(Purpose, Vec<Cell>)> {
    let groups = trail.position(1).board.groups();
    let groups: Vec<_> = groups.iter().map(|cells| trail.stars_on(cells, 1)).collect();
    let join = |pop: &Pop| {
        let is_part = |group: &&Vec<Cell>| group.iter().all(|star| pop.stars.contains(star));
        let grown = groups.iter().filter(is_part).filter_map(|group| {
            let (from, to) = (trail.largest_group(group, 0), group.len());
            (to > from).then_some((to, from, group))
        });
        let (to, from, group) = grown.max_by_key(|&(to, ..)| to)?;
        Some((Purpose::Joins { colour: pop.colour, from, to }, group.clone()))
    };
    let mut later: Vec<_> = trail.pops()[1..].iter().collect();
    later.sort_by_key(|pop| std::cmp::Reverse(pop.stars.len()));
    later.into_iter().find_map(join)
}
