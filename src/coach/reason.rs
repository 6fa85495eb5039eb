//! Why a hint is what it is, worked out from the line that it starts.

use serde::Serialize;

use super::trail::{Pop, Trail};
use crate::board::{Aim, Cell, Colour, Piece, Position};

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
    Scores {
        points: u32,
    },
    /// It makes a group of `to` stars, which the line pops together. Their largest had `from`.
    Joins {
        colour: Colour,
        from: usize,
        to: usize,
    },
    /// After so many `pops`, this one included, the line pops `stars` at once.
    Prepares {
        colour: Colour,
        stars: usize,
        pops: usize,
    },
    /// The board is dead after so many `pops`, this one included.
    Finishes {
        pops: usize,
        left: usize,
    },
    /// With it, every goal is met.
    Meets,
    /// It sets off `count` of one kind of piece.
    SetsOff {
        piece: Piece,
        count: usize,
    },
    LeavesNova,
    /// It takes stars of the colour to be rid of, and so many are `left`.
    Thins {
        left: u32,
    },
    /// The line's next step towards the goal is a later pop, of these stars.
    Precedes {
        colour: Colour,
        stars: usize,
    },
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
    /// `None` unless `line` leads to the end of the board, and meets any goal.
    pub fn of(position: &Position, line: &[Cell]) -> Option<Self> {
        let is_whole =
            |end: &Position| end.is_finished() && (end.goal.is_none() || end.is_goal_met());
        let trail = Trail::of_pops(position, line).filter(|it| is_whole(it.end()))?;
        // Of equals, the earliest.
        let largest = trail.pops().iter().rev().max_by_key(|pop| pop.stars.len())?;
        let (colour, stars) = (largest.colour, largest.stars.len());
        let (left, bonus) = (trail.end().board.star_count(), trail.end().bonus());
        let must_clear = position.aims().any(|aim| aim == Aim::Clear);
        let is_for_bonus =
            must_clear || stars < LARGE_POP && bonus > 0 && trail.end().board.is_dead();

        let mut idea_cells = largest.stars.clone();
        let idea = if is_for_bonus {
            idea_cells = trail.pops().iter().flat_map(|pop| pop.stars.clone()).collect();
            Idea::Finish { left, bonus }
        } else if largest.turn == 0 {
            Idea::Ready { colour, stars }
        } else if is_one_group(position, &largest.stars) {
            Idea::Keep { colour, stars }
        } else {
            Idea::Save {
                colour,
                stars: position.board.count_colour(colour).max(stars),
                joined: stars,
            }
        };

        let for_points = || match join_made(&trail, &trail.pops()[1..]) {
            _ if matches!(idea, Idea::Ready { .. }) => {
                (Purpose::Scores { points: largest.points }, Vec::new())
            }
            Some(join) => join,
            None if is_for_bonus => (Purpose::Finishes { pops: line.len(), left }, Vec::new()),
            None => (Purpose::Prepares { colour, stars, pops: largest.turn }, idea_cells.clone()),
        };
        let (purpose, purpose_cells) = for_goal(&trail)
            .or_else(|| for_pieces(&trail.pops()[0]))
            .or_else(|| for_later(&trail))
            .unwrap_or_else(for_points);
        Some(Self { idea, idea_cells, popped: trail.pops()[0].colour, purpose, purpose_cells })
    }
}

/// What a pop is for, and the tiles that show it.
type Why = (Purpose, Vec<Cell>);

/// The aims about tiles that the pop at `turn` brings nearer.
fn aims_served(trail: &Trail, turn: usize) -> impl Iterator<Item = Aim> {
    let (before, after) = (trail.position(turn), trail.position(turn + 1));
    before.aims().filter(move |aim| match aim {
        // Any pop does something for these.
        Aim::Clear | Aim::Score { .. } => false,
        Aim::Pop { .. } | Aim::Chain { .. } => aim.missing(before) > 0 && aim.missing(after) == 0,
        _ => aim.missing(after) < aim.missing(before),
    })
}

fn set_off(pop: &Pop, piece: Piece) -> Why {
    let cells = pop.effects.of(piece);
    (Purpose::SetsOff { piece, count: cells.len() }, cells.to_vec())
}

/// What the first pop does for the goal at once.
fn for_goal(trail: &Trail) -> Option<Why> {
    let (first, after) = (&trail.pops()[0], trail.position(1));
    if after.is_goal_met() && !trail.position(0).is_goal_met() {
        return Some((Purpose::Meets, Vec::new()));
    }
    Some(match aims_served(trail, 0).next()? {
        aim @ Aim::Colour { .. } => (Purpose::Thins { left: aim.missing(after) }, Vec::new()),
        Aim::Novas { .. } | Aim::Chain { .. } => set_off(first, Piece::Nova),
        aim => match aim.piece().filter(|&(piece, _)| !first.effects.of(piece).is_empty()) {
            Some((piece, _)) => set_off(first, piece),
            None if aim.piece().is_none() => (Purpose::Scores { points: first.points }, Vec::new()),
            // A blast takes the piece.
            None => for_pieces(first)?,
        },
    })
}

/// A blast, or a nova for later, is reason enough.
fn for_pieces(pop: &Pop) -> Option<Why> {
    match pop.effects.blasters.iter().map(|blaster| blaster.piece).max() {
        Some(piece) => Some(set_off(pop, piece)),
        None => pop.effects.new_nova.map(|_| (Purpose::LeavesNova, Vec::new())),
    }
}

/// The next pop that serves the goal, and what the first does for its stars.
fn for_later(trail: &Trail) -> Option<Why> {
    let next =
        trail.pops()[1..].iter().find(|pop| aims_served(trail, pop.turn).next().is_some())?;
    let precedes = Purpose::Precedes { colour: next.colour, stars: next.stars.len() };
    join_made(trail, std::slice::from_ref(next)).or(Some((precedes, next.stars.clone())))
}

fn is_one_group(position: &Position, cells: &[Cell]) -> bool {
    let group = position.board.group(cells[0]);
    cells.iter().all(|cell| group.contains(cell))
}

/// Of the `later` pops whose stars the first brings together, the largest.
fn join_made(trail: &Trail, later: &[Pop]) -> Option<Why> {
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
    let mut later: Vec<_> = later.iter().collect();
    later.sort_by_key(|pop| std::cmp::Reverse(pop.stars.len()));
    later.into_iter().find_map(join)
}
