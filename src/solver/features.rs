//! What the network sees of a star: its own column and the two beside it.
//!
//! No feature names a colour or a side, so the value is the same for a mirrored or recoloured
//! board. The one distinction is the *main* colour, the commonest: good play saves it for last,
//! so its stars act as walls and floors for the others.

use super::column::{Column, rows_below};
use crate::board::Colour;

// Each kind of feature has its own range of rows in the network's table.
const OWN_COLOUR: usize = 0;
const OWN_CONTEXT: usize = OWN_COLOUR + 128;
const PLACE: usize = OWN_CONTEXT + 64;
const SIDE_COLOUR: usize = PLACE + 128;
const SIDE_CONTEXT: usize = SIDE_COLOUR + 128;
const SIDE_PROSPECT: usize = SIDE_CONTEXT + 80;
pub const FEATURES: usize = SIDE_PROSPECT + 64;

/// The features that one star has, each below [`FEATURES`].
pub type StarFeatures = [usize; 9];

/// Calls `visit` with the colour and features of each star in the middle column.
#[inline]
pub fn for_each_star(
    [left, middle, right]: [&Column; 3],
    main: Colour,
    mut visit: impl FnMut(Colour, StarFeatures),
) {
    let (left_matches, right_matches) = (left.matching(middle), right.matching(middle));
    let own = View::new(middle, main, left_matches | right_matches);
    let (left, right) =
        (View::new(left, main, left_matches), View::new(right, main, right_matches));
    for row in 0..own.height {
        let colour = middle.colour(row);
        let floor = (own.main & rows_below(row)).count_ones();
        let [a, b, c] = own.own_features(colour, row, floor);
        let [d, e, f] = left.side_features(colour, row, floor);
        let [g, h, i] = right.side_features(colour, row, floor);
        visit(colour, [a, b, c, d, e, f, g, h, i]);
    }
}

/// What is known of one of the three columns.
struct View<'a> {
    column: &'a Column,
    height: u32,
    main: u32,
    /// Stars that are in a group, as far as the three columns show.
    grouped: u32,
    /// The rows above a pop, other than of the main colour, that would lower them by one.
    can_fall_one: u32,
    /// The same for a fall of two or more.
    can_fall_more: u32,
}

impl<'a> View<'a> {
    #[inline]
    fn new(column: &'a Column, main: Colour, matched_sideways: u32) -> Self {
        let main = column.stars_of(main);
        let under_twin = column.matching_above();
        let stacked = under_twin | under_twin << 1;
        let above_lowest = |stars: u32| stars ^ stars.wrapping_neg();
        Self {
            column,
            height: column.height(),
            main,
            grouped: stacked | matched_sideways,
            can_fall_one: above_lowest(matched_sideways & !stacked & !main),
            can_fall_more: above_lowest(under_twin << 1 & !main),
        }
    }

    #[inline]
    fn own_features(&self, colour: Colour, row: u32, floor: u32) -> [usize; 3] {
        // The middle bit would always be set, so it tells whether this is the main colour.
        let same = sighting(self.column.stars_of(colour) & !(1 << row) | self.main & 1 << row, row);
        let context = around(self.main, row) & 0b101
            | (around(self.grouped, row) & 0b101) << 1
            | self.falls(row) << 4;
        let above = self.height - 1 - row;
        let place = row.min(7) << 4 | floor.min(3) << 2 | above.min(3);
        [OWN_COLOUR + same as usize, OWN_CONTEXT + context as usize, PLACE + place as usize]
    }

    /// For a star of `colour` in the next column, at `row`, with `floor` main stars under it.
    #[inline]
    fn side_features(&self, colour: Colour, row: u32, floor: u32) -> [usize; 3] {
        let stars = self.column.stars_of(colour);
        let same = sighting(stars, row);

        // 0 is the wall, and 1 to 4 a column that ends well below, just below, at or above the row.
        let level = (self.height + 2).saturating_sub(row).clamp(1, 4) * u32::from(self.height > 0);
        let context = level << 4 | (self.grouped >> row & 1) << 3 | around(self.main, row);

        // Two stars can meet before the main colour goes only if neither has too much of it beneath.
        let partners = stars & !rows_below(floor);
        let under_partner = partners.wrapping_sub(1) & !partners;
        let can_meet = (partners != 0) & ((self.main & under_partner).count_ones() <= row);
        let nearly_level = same >> 1 & 1 | same >> 2 & 0b110;
        let prospect = u32::from(can_meet) << 5 | self.falls((row + 1).min(31)) << 3 | nearly_level;
        [
            SIDE_COLOUR + same as usize,
            SIDE_CONTEXT + context as usize,
            SIDE_PROSPECT + prospect as usize,
        ]
    }

    #[inline]
    fn falls(&self, row: u32) -> u32 {
        self.can_fall_one >> row & 1 | (self.can_fall_more >> row & 1) << 1
    }
}

/// The three bits of `mask` centred on `row`.
#[inline]
fn around(mask: u32, row: u32) -> u32 {
    (u64::from(mask) << 1 >> row) as u32 & 0b111
}

/// The five bits of `mask` centred on `row`, then whether any is set further down, and further up.
#[inline]
fn sighting(mask: u32, row: u32) -> u32 {
    let near = (u64::from(mask) << 2 >> row) as u32 & 0b1_1111;
    let further_down = mask & rows_below(row) >> 2 != 0;
    let further_up = mask >> row >> 3 != 0;
    near | u32::from(further_down) << 5 | u32::from(further_up) << 6
}
