//! The best thing that the player did on a board.

use serde::Serialize;

use crate::board::{Cell, Colour};
use crate::coach::trail::{Pop, Trail};

/// A pop of the player's, and the one before it that made its group, if there was one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Praise {
    /// The good move was made after so many others.
    pub at: usize,
    pub colour: Colour,
    pub stars: usize,
    pub points: u32,
    /// If the good move joined those stars, how many their largest group had before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub joined_from: Option<usize>,
    /// The board before the good move, and where those stars stand on it.
    pub board: Vec<String>,
    pub cells: Vec<Cell>,
}

/// Only the largest few pops are worth tracing back.
const POPS_CONSIDERED: usize = 3;

impl Praise {
    /// The pop that joined one of the largest groups, or else the largest pop, but at no `barred` turn.
    pub(super) fn of(played: &Trail, barred: &[usize]) -> Option<Self> {
        let is_own = |turn: usize| played.pop_at(turn).is_some() && !barred.contains(&turn);
        let mut pops: Vec<_> = played.pops().iter().filter(|pop| is_own(pop.turn)).collect();
        pops.sort_by_key(|pop| std::cmp::Reverse(pop.points));
        let joined = pops.iter().take(POPS_CONSIDERED).find_map(|&pop| {
            let (at, from) = joining_move(played, pop).filter(|&(at, _)| is_own(at))?;
            Some((pop, at, Some(from)))
        });
        let (pop, at, joined_from) = joined.or(pops.first().map(|&pop| (pop, pop.turn, None)))?;
        Some(Self {
            at,
            colour: pop.colour,
            stars: pop.stars.len(),
            points: pop.points,
            joined_from,
            board: played.position(at).board.rows(),
            cells: played.cells_of(&pop.stars, at),
        })
    }
}

/// The turn whose move made the group of `pop` out of smaller ones, and the largest of those.
fn joining_move(played: &Trail, pop: &Pop) -> Option<(usize, usize)> {
    let is_as_popped = |&turn: &usize| {
        let cells = played.cells_of(&pop.stars, turn);
        let group = played.position(turn).board.group(cells[0]);
        group.len() == cells.len() && cells.iter().all(|cell| group.contains(cell))
    };
    let at = (0..pop.turn).rfind(|turn| !is_as_popped(turn))?;
    let from = played.largest_group(&pop.stars, at);
    // One star more is luck.
    (from + 1 < pop.stars.len()).then_some((at, from))
}
