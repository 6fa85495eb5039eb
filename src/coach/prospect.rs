//! A guess at how well a position will end, for the goal search and simulated players.

use super::distance::{Stock, distance};
use crate::board::tile::WILD;
use crate::board::{Board, Cell, Colour, EMPTY, MAX_COLOURS, Piece, Position};

/// Outweighs any score, so that the goal always comes first.
const GOAL_WORTH: i64 = 100_000_000;
/// What it is worth to give a lone star a partner.
const LONE_STAR_COST: i64 = 15;

/// Stars of one colour that are joined, or a lone star.
#[derive(Clone, Copy, Debug)]
pub struct Cluster {
    /// Its lowest star in its leftmost column.
    pub first: Cell,
    pub colour: Colour,
    /// With the prisms that join it.
    pub stars: usize,
}

/// Every cluster. Unlike [`Board::groups`] it lists no cells, which makes it several times as fast.
pub fn clusters(board: &Board) -> Vec<Cluster> {
    let (height, mut unseen) = (board.height(), board.colours().to_vec());
    let (mut clusters, mut pending) = (Vec::with_capacity(64), Vec::with_capacity(32));
    let mut prisms = Vec::new();
    for first in 0..unseen.len() {
        let colour = unseen[first];
        if !(1..=MAX_COLOURS).contains(&colour) {
            continue;
        }
        let mut cluster = Cluster { first: board.cell(first), colour, stars: 0 };
        unseen[first] = EMPTY;
        pending.push((first, usize::from(cluster.first.row)));
        while let Some((index, row)) = pending.pop() {
            cluster.stars += 1;
            let mut visit = |index: usize, row: usize| {
                let Some(tile) = unseen.get_mut(index).filter(|_| row < height) else { return };
                if *tile == colour || *tile == WILD {
                    prisms.extend((*tile == WILD).then_some(index));
                    *tile = EMPTY;
                    pending.push((index, row));
                }
            };
            visit(index.wrapping_sub(height), row);
            visit(index + height, row);
            visit(index.wrapping_sub(1), row.wrapping_sub(1));
            visit(index + 1, row + 1);
        }
        // They join the clusters of the other colours too.
        while let Some(index) = prisms.pop() {
            unseen[index] = WILD;
        }
        clusters.push(cluster);
    }
    clusters
}

/// One star of each group that can be popped now.
pub fn pops(position: &Position) -> Vec<Cell> {
    let is_open = |cluster: &Cluster| cluster.stars > 1 && position.pops_left() != Some(0);
    clusters(&position.board).into_iter().filter(is_open).map(|cluster| cluster.first).collect()
}

/// How good a finished position is: its goal first, then its score.
pub fn result(position: &Position) -> i64 {
    i64::from(position.score()) + GOAL_WORTH * i64::from(position.is_goal_met())
}

/// Higher is better. A position that can still meet its goal is far above one that plainly cannot.
pub fn prospect(position: &Position) -> i64 {
    let clusters = clusters(&position.board);
    let mut sizes: Vec<_> = clusters.iter().map(|it| it.stars).filter(|&stars| stars > 1).collect();
    let pops_left = position.pops_left().map_or(usize::MAX, |pops| pops as usize);
    if sizes.is_empty() || pops_left == 0 {
        return result(position);
    }
    let stock = Stock::of(position);
    let lone = clusters.len() - sizes.len() + stock.held;
    let mut worth = i64::from(position.points + stock.worth) - LONE_STAR_COST * lone as i64;
    if sizes.len() <= pops_left {
        worth += i64::from(position.rules.bonus(lone));
    } else {
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        sizes.truncate(pops_left);
    }
    let nova = |stars| u32::from(position.leaves_nova(stars)) * Piece::Nova.rule().worth;
    let pop_worth = |&stars: &usize| i64::from(position.rules.pop_score(stars) + nova(stars));
    worth += sizes.iter().map(pop_worth).sum::<i64>();
    let unmet = position.aims().filter(|aim| aim.missing(position) > 0);
    let cost: Option<usize> = unmet.map(|aim| distance(aim, position, &clusters, &stock)).sum();
    worth + cost.map_or(0, |cost| GOAL_WORTH - cost as i64)
}
