//! Looks for a few pops of other colours that would have made the player's group larger.

use std::cmp::Reverse;

use super::LessonKind;
use crate::board::Cell;
use crate::coach::trail::Trail;
use crate::solver::{Bitboard, Group, for_each_group};

/// The most pops before the large one, in a lesson of each kind.
const JOIN_POPS: usize = 2;
const SAVE_POPS: usize = 5;
/// More than a classic board has groups near any one, so that no join is missed there.
const BEAM_WIDTH: usize = 24;
/// A pop further than so many columns from the group can hardly help it.
const REACH: usize = 2;

#[derive(Clone)]
struct Node {
    position: Bitboard,
    /// Where the stars of the player's group stand.
    cells: Vec<Cell>,
    /// The group that holds the first of them.
    group: Group,
    line: Vec<Cell>,
}

/// For each number of pops, the line that gathers the most, if it beats every shorter one.
pub fn lines(played: &Trail, turn: usize) -> Vec<(LessonKind, Vec<Cell>)> {
    let Some(pop) = played.pop_at(turn) else { return Vec::new() };
    let position = Bitboard::new(&played.position(turn).board);
    let is_commonest = position.ranking()[0].0 == pop.colour;
    let cells = played.cells_of(&pop.stars, turn);
    let mut beam = vec![Node {
        group: Group::at(position.columns(), cells[0]),
        position,
        cells,
        line: Vec::new(),
    }];
    let (mut lines, mut largest) = (Vec::new(), pop.stars.len());
    for pops in 1..=if is_commonest { SAVE_POPS } else { JOIN_POPS } {
        beam = beam.iter().flat_map(Node::children).collect();
        beam.sort_by_key(|node| (Reverse(node.group.size()), node.position.hash()));
        beam.dedup_by_key(|node| node.position.hash());
        if let Some(best) = beam.iter().find(|node| node.is_whole())
            && best.group.size() > largest
        {
            largest = best.group.size();
            let kind = if pops <= JOIN_POPS { LessonKind::Join } else { LessonKind::Save };
            lines.push((kind, [&best.line[..], &[best.group.first()]].concat()));
        }
        beam.truncate(BEAM_WIDTH);
    }
    lines
}

impl Node {
    /// Whether the player's stars are all still in one group.
    fn is_whole(&self) -> bool {
        self.cells.iter().all(|cell| self.group.stars_in(cell.column.into()) >> cell.row & 1 == 1)
    }

    fn children(&self) -> Vec<Self> {
        let columns = self.position.columns().len();
        let held: Vec<_> = (0..columns).filter(|&it| self.group.stars_in(it) != 0).collect();
        let near = held[0].saturating_sub(REACH)..columns.min(held[held.len() - 1] + REACH + 1);
        let mut children = Vec::new();
        for_each_group(self.position.columns(), |popped| {
            let is_near = near.clone().any(|column| popped.stars_in(column) != 0);
            if is_near && popped.colour() != self.group.colour() {
                children.push(self.after(popped));
            }
        });
        children
    }

    fn after(&self, popped: &Group) -> Self {
        let mut position = Bitboard::default();
        position.follow(&self.position, popped);
        let is_emptied = |&it: &usize| self.position.columns()[it].stars() == popped.stars_in(it);
        let land = |cell: &Cell| {
            let (column, row) = (usize::from(cell.column), usize::from(cell.row));
            let fall = (popped.stars_in(column) & ((1 << row) - 1)).count_ones() as usize;
            Cell::new(column - (0..column).filter(is_emptied).count(), row - fall)
        };
        let cells: Vec<_> = self.cells.iter().map(land).collect();
        let line = [&self.line[..], &[popped.first()]].concat();
        Self { group: Group::at(position.columns(), cells[0]), position, cells, line }
    }
}
