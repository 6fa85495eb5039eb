//! Finds the groups in a row of columns by flooding bit masks.

use super::column::{Column, mix};
use crate::board::{Cell, Colour, MAX_SIDE};

#[derive(Clone, Debug, Default)]
pub struct Group {
    /// A mask for each column.
    stars: [u32; MAX_SIDE],
    left: usize,
    right: usize,
    size: usize,
    colour: Colour,
}

impl Group {
    /// The group that has a star at `cell`.
    pub fn at(columns: &[Column], cell: Cell) -> Self {
        let mut group = Self::default();
        group.flood(columns, usize::from(cell.column), u32::from(cell.row));
        group
    }

    pub fn stars_in(&self, column: usize) -> u32 {
        self.stars[column]
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn colour(&self) -> Colour {
        self.colour
    }

    /// The lowest star in the leftmost column.
    pub fn first(&self) -> Cell {
        Cell::new(self.left, self.stars[self.left].trailing_zeros() as usize)
    }

    /// A hash of the group, its columns, those beside them and the stage of the game. Moves with
    /// the same signature change a position's value by much the same amount.
    pub fn signature(&self, columns: &[Column], stars: usize) -> u64 {
        const STARS_PER_STAGE: usize = 16;
        let around = &columns[self.left.saturating_sub(1)..columns.len().min(self.right + 2)];
        let stage = mix(1, (stars / STARS_PER_STAGE) as u32);
        around.iter().fold(mix(stage, self.stars[self.left]), |key, column| mix(key, column.hash()))
    }

    /// Fills an empty group from one of its stars.
    fn flood(&mut self, columns: &[Column], start: usize, row: u32) {
        self.colour = columns[start].colour(row);
        (self.left, self.right, self.size) = (start, start, 0);
        let mut index = start;
        let mut own = columns[start].stars_of(self.colour);
        let mut seeds = 1 << row;
        loop {
            let stars = fill_runs(own, seeds);
            self.size += (stars & !self.stars[index]).count_ones() as usize;
            self.stars[index] |= stars;
            (self.left, self.right) = (self.left.min(index), self.right.max(index));
            // Step back as long as that reaches new stars, then go on to the right.
            if index > 0 {
                own = columns[index - 1].stars_of(self.colour);
                seeds = own & self.stars[index] & !self.stars[index - 1];
                if seeds != 0 {
                    index -= 1;
                    continue;
                }
            }
            let Some(next) = columns.get(index + 1) else { return };
            own = next.stars_of(self.colour);
            seeds = own & self.stars[index];
            if seeds == 0 {
                return;
            }
            index += 1;
        }
    }

    /// Leaves the group empty, ready for another flood.
    #[inline]
    fn move_into(&mut self, seen: &mut [u32; MAX_SIDE]) {
        let span = self.left..self.right + 1;
        for (seen, stars) in seen[span.clone()].iter_mut().zip(&mut self.stars[span]) {
            *seen |= std::mem::take(stars);
        }
    }
}

/// The runs of set bits in `mask` that hold one of `seeds`.
fn fill_runs(mask: u32, seeds: u32) -> u32 {
    // The carry of an addition runs up through the set bits.
    let mut filled = (mask.wrapping_add(seeds) ^ mask) & mask | seeds;
    loop {
        let grown = filled | filled >> 1 & mask;
        if grown == filled {
            return filled;
        }
        filled = grown;
    }
}

/// The stars of a column that match the star above or to the right. Every group's first does.
#[inline]
pub fn group_starts(columns: &[Column], index: usize) -> u32 {
    let column = &columns[index];
    column.matching_above() | columns.get(index + 1).map_or(0, |next| column.matching(next))
}

/// Calls `visit` with each group, in the order of their first stars.
#[inline]
pub fn for_each_group(columns: &[Column], visit: impl FnMut(&Group)) {
    flood_each(columns, |index| group_starts(columns, index), visit);
}

/// Calls `visit` with each group of four or more, and wastes no flood on the many smaller ones.
#[inline]
pub fn for_each_large_group(columns: &[Column], visit: impl FnMut(&Group)) {
    let (mut left, mut two_on_left) = (0, 0);
    // Such a group has a star with three twins beside it, or two neighbours with two each.
    let seeds = |index: usize| {
        let up = columns[index].matching_above();
        let down = up << 1;
        let right = columns.get(index + 1).map_or(0, |next| columns[index].matching(next));
        let two = (up | down) & (left | right) | up & down | left & right;
        let three = up & down & (left | right) | left & right & (up | down);
        let seeds = three | two & (up & two >> 1 | left & two_on_left);
        (left, two_on_left) = (right, two);
        seeds
    };
    flood_each(columns, seeds, visit);
}

/// Visits each group that has a star in `seeds`, which is asked for each column from the left.
#[inline]
fn flood_each(
    columns: &[Column],
    mut seeds: impl FnMut(usize) -> u32,
    mut visit: impl FnMut(&Group),
) {
    let mut group = Group::default();
    let mut seen = [0; MAX_SIDE];
    for index in 0..columns.len() {
        let seeds = seeds(index);
        while seeds & !seen[index] != 0 {
            group.flood(columns, index, (seeds & !seen[index]).trailing_zeros());
            visit(&group);
            group.move_into(&mut seen);
        }
    }
}
