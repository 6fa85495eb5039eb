//! What the network sees of how the saved colour stands around a star.
//!
//! Saved stars stay until the end of the plan, so they limit where the other stars can go. A star's
//! *floor* is the count of saved stars under it, which is the lowest row that it can fall to.

use super::column::{Column, around, rows_below};
use crate::board::Colour;

// Each kind of feature has its own range of rows.
const POCKET: usize = 0;
const SIDE_REACH: usize = POCKET + 144;
const SAVED_PLACE: usize = SIDE_REACH + 384;
const SAVED_SIDE: usize = SAVED_PLACE + 96;
pub const FEATURES: usize = SAVED_SIDE + 160;

/// The features of the middle column's star at `row`, each below [`FEATURES`].
#[inline]
pub fn features([left, own, right]: [View; 3], colour: Colour, row: u32) -> [usize; 3] {
    let floor = own.floor(row);
    if own.saved >> row & 1 == 1 {
        [own.saved_place(row, floor), left.beside_saved(row, floor), right.beside_saved(row, floor)]
    } else {
        let side = |view: View| view.reach(colour, row, floor);
        [own.pocket(colour, row, floor), side(left), side(right)]
    }
}

/// A column, and the mask of its saved stars.
#[derive(Clone, Copy)]
pub struct View<'a> {
    column: &'a Column,
    saved: u32,
}

impl<'a> View<'a> {
    pub fn new(column: &'a Column, saved: u32) -> Self {
        Self { column, saved }
    }

    #[inline]
    fn floor(self, row: u32) -> u32 {
        (self.saved & rows_below(row)).count_ones()
    }

    /// The row just above the nearest saved star under `row`, or else 0.
    #[inline]
    fn pocket_bottom(self, row: u32) -> u32 {
        u32::BITS - (self.saved & rows_below(row)).leading_zeros()
    }

    /// For a star that is not saved. Its pocket is the run of such stars that it is in, and it can
    /// meet no other star of its column before the saved colour is popped.
    #[inline]
    fn pocket(self, colour: Colour, row: u32, floor: u32) -> usize {
        let bottom = self.pocket_bottom(row);
        let top = (row + (self.saved >> row).trailing_zeros()).min(self.column.height());
        let pocket = rows_below(top) & !rows_below(bottom);
        let twins = (self.column.stars_of(colour) & pocket).count_ones().min(3) - 1;
        let saved_above = (self.saved >> row).count_ones().min(2);
        let size = (top - bottom).min(4) - 1;
        POCKET + ((3 * twins + saved_above) << 4 | size << 2 | floor.min(3)) as usize
    }

    /// For a star in the next column that is not saved: the twins that it could still come level with.
    #[inline]
    fn reach(self, colour: Colour, row: u32, floor: u32) -> usize {
        let stars = self.column.stars_of(colour);
        let passed = (stars & rows_below(row + 1) & !rows_below(floor)).count_ones().min(2);
        let higher = stars & !rows_below(row + 1);
        let its_floor = self.floor(higher.trailing_zeros());
        let case = 1 + u32::from(its_floor > floor) + u32::from(its_floor > row);
        let above = if higher == 0 { 0 } else { case };
        let saved = self.saved.count_ones().min(3) << 3 | around(self.saved, row, 1);
        SIDE_REACH + (passed << 7 | above << 5 | saved) as usize
    }

    /// For a saved star: what lies between it and its floor.
    #[inline]
    fn saved_place(self, row: u32, floor: u32) -> usize {
        let saved_above = (self.saved >> row).count_ones().min(3) - 1;
        let gap = (row - self.pocket_bottom(row)).min(3);
        SAVED_PLACE + (saved_above << 5 | gap << 3 | (row - floor).min(7)) as usize
    }

    /// For a saved star in the next column: how many it would have beside it in the end.
    #[inline]
    fn beside_saved(self, row: u32, floor: u32) -> usize {
        let count = self.saved.count_ones().min(4);
        SAVED_SIDE + (count << 5 | floor.min(3) << 3 | around(self.saved, row, 1)) as usize
    }
}
