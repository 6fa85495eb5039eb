//! What the network sees of a star: its own column and the two beside it.
//!
//! No feature names a colour or a side, so the value is the same for a mirrored or recoloured
//! board. The one distinction is the *saved* colour, where the rules have one.

use super::column::{Column, around, rows_below};
use super::saving;
use crate::board::Colour;

// Each kind of feature has its own range of rows in the network's table.
const OWN_COLOUR: usize = 0;
const OWN_GROUPS: usize = OWN_COLOUR + 128;
const PLACE: usize = OWN_GROUPS + 128;
const SIDE_COLOUR: usize = PLACE + 128;
const SIDE_GROUPS: usize = SIDE_COLOUR + 128;
const SIDE_PARTNERS: usize = SIDE_GROUPS + 40;
pub const FEATURES: usize = SIDE_PARTNERS + 256;

/// The features that one star has, as rows of the network's table.
#[derive(Clone, Copy)]
pub struct StarFeatures {
    general: [usize; 9],
    saving: Option<[usize; 3]>,
}

impl StarFeatures {
    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        self.general.into_iter().for_each(&mut visit);
        if let Some(saving) = self.saving {
            saving.into_iter().for_each(|feature| visit(FEATURES + feature));
        }
    }
}

/// Calls `visit` with the colour and features of each star in the middle column.
#[inline]
pub fn for_each_star(
    [left, middle, right]: [&Column; 3],
    saved: Option<Colour>,
    mut visit: impl FnMut(Colour, StarFeatures),
) {
    let (left_matches, right_matches) = (left.matching(middle), right.matching(middle));
    let own = View::new(middle, saved, left_matches | right_matches);
    let (left, right) =
        (View::new(left, saved, left_matches), View::new(right, saved, right_matches));
    let saving_views = [&left, &own, &right].map(|view| saving::View::new(view.column, view.saved));
    for row in 0..own.height {
        let colour = middle.colour(row);
        let fall = own.fall(middle.stars_of(colour), row);
        let [a, b, c] = own.own_features(colour, row, fall);
        let [d, e, f] = left.side_features(colour, row, fall);
        let [g, h, i] = right.side_features(colour, row, fall);
        let saving = saved.map(|_| saving::features(saving_views, colour, row));
        visit(colour, StarFeatures { general: [a, b, c, d, e, f, g, h, i], saving });
    }
}

/// What is known of one of the three columns.
struct View<'a> {
    column: &'a Column,
    height: u32,
    saved: u32,
    /// Stars that are in a group, as far as the three columns show.
    grouped: u32,
}

impl<'a> View<'a> {
    #[inline]
    fn new(column: &'a Column, saved: Option<Colour>, matched_sideways: u32) -> Self {
        let under_twin = column.matching_above();
        Self {
            column,
            height: column.height(),
            saved: saved.map_or(0, |colour| column.stars_of(colour)),
            grouped: under_twin | under_twin << 1 | matched_sideways,
        }
    }

    /// How far a star at `row` would fall if every group under it went, but for the `kept` stars.
    #[inline]
    fn fall(&self, kept: u32, row: u32) -> u32 {
        (self.grouped & !kept & rows_below(row)).count_ones()
    }

    #[inline]
    fn own_features(&self, colour: Colour, row: u32, fall: u32) -> [usize; 3] {
        let stars = self.column.stars_of(colour);
        // The middle bit would always be set, so it tells whether this is the saved colour.
        let same = sighting(stars & !(1 << row) | self.saved & 1 << row, row);
        let groups = fall.min(3) << 5 | around(self.grouped, row, 2);
        let twins_below = (stars & rows_below(row)).count_ones();
        let place = row.min(7) << 4 | twins_below.min(3) << 2 | (self.height - 1 - row).min(3);
        [OWN_COLOUR + same as usize, OWN_GROUPS + groups as usize, PLACE + place as usize]
    }

    /// For a star of `colour` in the next column, which is at `row` and could `fall` so far.
    #[inline]
    fn side_features(&self, colour: Colour, row: u32, fall: u32) -> [usize; 3] {
        let stars = self.column.stars_of(colour);
        // 0 is the wall, and 1 to 4 a column that ends well below, just below, at or above the row.
        let level = (self.height + 2).saturating_sub(row).clamp(1, 4) * u32::from(self.height > 0);
        let groups = level << 3 | around(self.grouped, row, 1);
        let partners = self.partner_above(stars, row, fall) << 4 | partner_below(stars, row, fall);
        [
            SIDE_COLOUR + sighting(stars, row) as usize,
            SIDE_GROUPS + groups as usize,
            SIDE_PARTNERS + partners as usize,
        ]
    }

    /// One of 16 cases for the nearest of `stars` at `row` or higher: none, level and so at risk
    /// from a fall on either side, or some way up.
    #[inline]
    fn partner_above(&self, stars: u32, row: u32, fall: u32) -> u32 {
        let gap = (stars >> row).trailing_zeros().min(4);
        let its_fall = self.fall(stars, (row + gap).min(32));
        let level = its_fall.min(1) << 1 | fall.min(1);
        let case = if gap == 0 { level } else { 1 + approach(gap, its_fall) };
        if stars >> row == 0 { 15 } else { case.min(14) }
    }
}

/// One of 16 cases for the nearest of `stars` under `row`: none, or some way down.
#[inline]
fn partner_below(stars: u32, row: u32, fall: u32) -> u32 {
    let lower = stars & rows_below(row);
    let gap = (row + lower.leading_zeros()).wrapping_sub(31).min(5);
    if lower == 0 { 0 } else { approach(gap, fall) - 2 }
}

/// Three cases for each `gap`, from 3 up: a `fall` closes none of it, some, or all.
#[inline]
fn approach(gap: u32, fall: u32) -> u32 {
    3 * gap + u32::from(fall > 0) + u32::from(fall >= gap)
}

/// The five bits of `mask` centred on `row`, then whether any is set further down, and further up.
#[inline]
fn sighting(mask: u32, row: u32) -> u32 {
    let further_down = mask & rows_below(row) >> 2 != 0;
    let further_up = mask >> row >> 3 != 0;
    around(mask, row, 2) | u32::from(further_down) << 5 | u32::from(further_up) << 6
}
