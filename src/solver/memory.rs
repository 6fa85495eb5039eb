//! How wide a search can be within its memory limit.

use super::bitboard::Bitboard;
use super::queue::MOST_PARENTS;
use super::style::Style;

// These leave room for the fixed tables, the stack and the allocator's gaps under the promised
// 64 MB for a 10×10 board and 128 MB for any other.
const SMALL_BOARD_STARS: usize = 100;
const SMALL_BOARD_BYTES: usize = 44_000_000;
const LARGE_BOARD_BYTES: usize = 96_000_000;

// Sizes are written out, since the width must not differ between 32-bit and 64-bit platforms.
const LARGE_CACHE_BYTES: usize = 8_000_000;
const NODE_BYTES: usize = 16;
const POSITION_BYTES: usize = 48;
/// What all shortlists together can hold, for each candidate that a beam has room for.
const SHORTLIST_BYTES: usize = 325;

pub struct Limits {
    /// The most positions that one beam may expand.
    pub width: usize,
    /// How many of the newest positions are kept.
    pub ring: usize,
}

impl Limits {
    pub fn new(root: &Bitboard, style: Style) -> Self {
        let beams = root.stars() + 1;
        let bytes =
            if root.stars() <= SMALL_BOARD_STARS { SMALL_BOARD_BYTES } else { LARGE_BOARD_BYTES };
        let bytes = bytes - if style.grows_cache { LARGE_CACHE_BYTES } else { 0 };
        let ring_bytes = bytes / 4;
        let shortlist_bytes = style.candidates_per_expansion * SHORTLIST_BYTES;
        let width = (bytes - ring_bytes) / (beams * NODE_BYTES + shortlist_bytes);
        Self {
            width: width.min(MOST_PARENTS / beams),
            ring: ring_bytes / (POSITION_BYTES + size_of_val(root.columns())),
        }
    }
}
