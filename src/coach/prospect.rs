//! A guess at how well a position with a goal will end, for the goal search and simulated players.

use crate::board::{Aim, Board, Cell, Colour, EMPTY, MAX_COLOURS, Position};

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
    pub stars: usize,
}

/// Every cluster. Unlike [`Board::groups`] it lists no cells, which makes it several times as fast.
pub fn clusters(board: &Board) -> Vec<Cluster> {
    let (height, mut unseen) = (board.height(), board.colours().to_vec());
    let (mut clusters, mut pending) = (Vec::with_capacity(64), Vec::with_capacity(32));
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
                if row < height && unseen.get(index) == Some(&colour) {
                    unseen[index] = EMPTY;
                    pending.push((index, row));
                }
            };
            visit(index.wrapping_sub(height), row);
            visit(index + height, row);
            visit(index.wrapping_sub(1), row.wrapping_sub(1));
            visit(index + 1, row + 1);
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
    let lone = clusters.len() - sizes.len();
    let mut worth = i64::from(position.points) - LONE_STAR_COST * lone as i64;
    if sizes.len() <= pops_left {
        worth += i64::from(position.rules.bonus(lone));
    } else {
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        sizes.truncate(pops_left);
    }
    worth += sizes.iter().map(|&stars| i64::from(position.rules.pop_score(stars))).sum::<i64>();
    let cost = match position.goal {
        Some(goal) if !position.is_goal_met() => distance(goal.aim, position, &clusters),
        _ => Some(0),
    };
    worth + cost.map_or(0, |cost| GOAL_WORTH - cost as i64)
}

/// The points that it seems worth giving up to get from here to `aim`. `None` if it is out of reach.
fn distance(aim: Aim, position: &Position, clusters: &[Cluster]) -> Option<usize> {
    let board = &position.board;
    let mut counts = [0; MAX_COLOURS as usize + 1];
    for cluster in clusters {
        counts[usize::from(cluster.colour)] += cluster.stars;
    }
    let has_blast = || board.pieces().any(|piece| piece.rule().blast.is_some());
    let is_orphan = |colour: usize| counts[colour] == 1 && !has_blast();
    let effort = |cluster: &Cluster| if cluster.stars == 1 { 3 } else { 1 };
    Some(match aim {
        Aim::Score { .. } => 0,
        Aim::Clear if (1..counts.len()).any(is_orphan) => return None,
        Aim::Clear => {
            let pieces = aim.missing(position) as usize - counts.iter().sum::<usize>();
            70 * clusters.iter().map(effort).sum::<usize>() + 200 * pieces
        }
        Aim::Colour { colour } if is_orphan(colour.into()) => return None,
        Aim::Colour { colour } => {
            200 * clusters.iter().filter(|it| it.colour == colour).map(effort).sum::<usize>()
        }
        Aim::Pop { stars } => {
            let stars = stars as usize;
            let is_possible = |it: &&Cluster| counts[usize::from(it.colour)] >= stars;
            let gap = |it: &Cluster| {
                let spare = counts[usize::from(it.colour)] - stars;
                200 * stars.saturating_sub(it.stars) + 600 / (1 + spare)
            };
            clusters.iter().filter(is_possible).map(gap).min()?
        }
        _ => aim.piece().map_or(0, |(_, goal)| (goal.cost)(board)),
    })
}
