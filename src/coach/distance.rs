//! How far a position seems to be from an aim, in the points that are worth giving up for it.

use super::prospect::Cluster;
use crate::board::{Aim, Cell, MAX_COLOURS, Piece, Position, tile};

/// What a board has to work with.
#[derive(Default)]
pub struct Stock {
    /// By colour, with the stars that are inside pieces.
    counts: [usize; MAX_COLOURS as usize + 1],
    /// The same, of those inside pieces alone.
    held_counts: [usize; MAX_COLOURS as usize + 1],
    /// How many stars are inside pieces.
    pub held: usize,
    /// The pieces that have none.
    pieces: usize,
    /// The points that the pieces should bring.
    pub worth: u32,
    prisms: usize,
    /// Whether the last star of a colour can still go, by a blast or with a prism.
    can_take_orphans: bool,
}

impl Stock {
    pub fn of(position: &Position) -> Self {
        let mut stock = Self { can_take_orphans: position.nova_pop.is_some(), ..Self::default() };
        for &code in position.board.colours() {
            let Some(piece) = Piece::from_code(code) else {
                stock.counts[usize::from(code)] += 1;
                continue;
            };
            stock.worth += piece.rule().worth;
            stock.prisms += usize::from(code == tile::WILD);
            stock.can_take_orphans |= piece.rule().blast.is_some() || code == tile::WILD;
            if let Some(colour) = tile::colour(code) {
                stock.counts[usize::from(colour)] += 1;
                stock.held_counts[usize::from(colour)] += 1;
                stock.held += 1;
            } else {
                stock.pieces += 1;
            }
        }
        stock
    }

    fn is_orphan(&self, colour: u8) -> bool {
        self.counts[usize::from(colour)] == 1 && !self.can_take_orphans
    }
}

/// Being rid of a lone star takes so many times the effort of a group, and of one in a piece more.
const LONE_EFFORT: usize = 3;
const HELD_EFFORT: usize = 4;

/// `None` if `aim`, which is not met, is out of reach.
pub fn distance(
    aim: Aim,
    position: &Position,
    clusters: &[Cluster],
    stock: &Stock,
) -> Option<usize> {
    let effort = |cluster: &Cluster| if cluster.stars == 1 { LONE_EFFORT } else { 1 };
    Some(match aim {
        Aim::Score { .. } => 0,
        Aim::Clear if (1..=MAX_COLOURS).any(|colour| stock.is_orphan(colour)) => return None,
        Aim::Clear => {
            let stars = clusters.iter().map(effort).sum::<usize>() + HELD_EFFORT * stock.held;
            70 * stars + 200 * stock.pieces
        }
        Aim::Colour { colour } if stock.is_orphan(colour) => return None,
        Aim::Colour { colour } => {
            let bare: usize = clusters.iter().filter(|it| it.colour == colour).map(effort).sum();
            200 * (bare + HELD_EFFORT * stock.held_counts[usize::from(colour)])
        }
        Aim::Pop { stars } => to_pop(stars as usize, clusters, stock)?,
        Aim::Novas { .. } => {
            let missing = aim.missing(position) as usize;
            300 * missing + to_novas(missing, position, clusters)?
        }
        Aim::Chain { novas } => {
            let cells: Vec<_> = position.board.cells_of(Piece::Nova).collect();
            300 + to_novas(novas as usize, position, clusters)? + 120 * gaps(&cells, novas as usize)
        }
        _ => aim.piece().map_or(0, |(_, goal)| (goal.cost)(&position.board)),
    })
}

fn to_pop(stars: usize, clusters: &[Cluster], stock: &Stock) -> Option<usize> {
    let gap = |cluster: &Cluster| {
        let spare =
            (stock.counts[usize::from(cluster.colour)] + stock.prisms).checked_sub(stars)?;
        Some(200 * stars.saturating_sub(cluster.stars) + 600 / (1 + spare))
    };
    clusters.iter().filter_map(gap).min()
}

/// To have `wanted` novas on the board. Each that is lacking is to come of one of the largest groups.
fn to_novas(wanted: usize, position: &Position, clusters: &[Cluster]) -> Option<usize> {
    let lacking = wanted.saturating_sub(position.board.count_piece(Piece::Nova));
    if lacking == 0 {
        return Some(0);
    }
    let least = usize::from(position.nova_pop?);
    // One more pop must set the last of them off.
    let has_time = position.pops_left().is_none_or(|pops| pops as usize > lacking);
    let mut short: Vec<_> = clusters.iter().map(|it| least.saturating_sub(it.stars)).collect();
    short.sort_unstable();
    (has_time && position.board.star_count() > lacking * least)
        .then(|| 600 * lacking + 100 * short.iter().take(lacking).sum::<usize>())
}

/// The fewest cells that lie between the novas of any chain of up to `length`, built nearest first.
fn gaps(novas: &[Cell], length: usize) -> usize {
    /// A board that is full of novas needs no close look.
    const MOST_LOOKED_AT: usize = 12;
    let novas = &novas[..novas.len().min(MOST_LOOKED_AT)];
    let gap = |a: Cell, b: Cell| a.column.abs_diff(b.column).max(a.row.abs_diff(b.row)) - 1;
    let from = |first: usize| {
        let mut rest = novas.to_vec();
        let (mut chain, mut total) = (vec![rest.swap_remove(first)], 0);
        while chain.len() < length {
            let to_chain = |nova: Cell| chain.iter().map(|&link| gap(link, nova)).min();
            let nearest = rest.iter().enumerate().map(|(at, &nova)| (to_chain(nova), at)).min();
            let Some((Some(gap), at)) = nearest else { break };
            total += usize::from(gap);
            chain.push(rest.swap_remove(at));
        }
        total
    };
    (0..novas.len()).map(from).min().unwrap_or(0)
}
