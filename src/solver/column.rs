//! A column of stars as bit planes. In every mask, bit `n` is row `n`.

use crate::board::Colour;

/// An odd multiplier with well-spread bits, for hashing.
pub const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;

/// Folds `value` into `hash`.
pub fn mix(hash: u64, value: u32) -> u64 {
    (hash.rotate_left(29) ^ u64::from(value)).wrapping_mul(SCRAMBLE)
}

/// Where `hash` belongs in a table of `slots`.
pub fn slot(hash: u64, slots: usize) -> usize {
    (((hash >> 32) * slots as u64) >> 32) as usize
}

/// The mask of the rows under `row`.
pub fn rows_below(row: u32) -> u32 {
    ((1_u64 << row) - 1) as u32
}

/// The bits of `mask` that are within `reach` of `row`.
#[inline]
pub fn around(mask: u32, row: u32, reach: u32) -> u32 {
    (u64::from(mask) << reach >> row) as u32 & rows_below(2 * reach + 1)
}

/// The default is the empty column, which also stands for the wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub struct Column {
    /// Plane `n` holds bit `n` of each star's colour.
    planes: [u32; 3],
    hash: u32,
}

impl Column {
    /// Takes the colours from the bottom.
    pub fn new(colours: &[Colour]) -> Self {
        let plane = |bit: u8| {
            colours.iter().rev().fold(0, |plane, colour| plane << 1 | u32::from(colour >> bit & 1))
        };
        Self::from_planes([plane(0), plane(1), plane(2)])
    }

    fn from_planes(planes: [u32; 3]) -> Self {
        let [low, middle, high] = planes.map(u64::from);
        let sum = (low.wrapping_mul(SCRAMBLE))
            .wrapping_add(middle.wrapping_mul(0xc2b2_ae3d_27d4_eb4f))
            .wrapping_add(high.wrapping_mul(0xd6e8_feb8_6659_fd93));
        Self { planes, hash: (sum >> 32) as u32 }
    }

    pub fn hash(&self) -> u32 {
        self.hash
    }

    pub fn stars(&self) -> u32 {
        self.planes[0] | self.planes[1] | self.planes[2]
    }

    pub fn height(&self) -> u32 {
        self.stars().count_ones()
    }

    pub fn colour(&self, row: u32) -> Colour {
        let [low, middle, high] = self.planes.map(|plane| plane >> row & 1);
        (low | middle << 1 | high << 2) as Colour
    }

    pub fn stars_of(&self, colour: Colour) -> u32 {
        let agrees = |bit: usize| self.planes[bit] ^ u32::from(colour >> bit & 1).wrapping_sub(1);
        agrees(0) & agrees(1) & agrees(2)
    }

    /// The colours of the two lowest stars, as one number.
    pub fn foot(&self) -> u32 {
        let [low, middle, high] = self.planes;
        low & 3 | (middle & 3) << 2 | (high & 3) << 4
    }

    /// The stars that have the colour of the star beside them in `other`.
    pub fn matching(&self, other: &Self) -> u32 {
        let differs = |bit: usize| self.planes[bit] ^ other.planes[bit];
        self.stars() & !(differs(0) | differs(1) | differs(2))
    }

    /// The stars that have the colour of the star above them.
    pub fn matching_above(&self) -> u32 {
        self.matching(&Self { planes: self.planes.map(|plane| plane >> 1), hash: 0 })
    }

    /// The column after `stars` have gone and the rest have fallen.
    pub fn without(&self, mut stars: u32) -> Self {
        let mut planes = self.planes;
        while stars != 0 {
            let row = stars.trailing_zeros();
            let run = (stars >> row).trailing_ones();
            let kept = rows_below(row);
            // Widened because a run can be all 32 rows.
            let fall = |mask: u32| (u64::from(mask) >> run) as u32 & !kept;
            planes = planes.map(|plane| plane & kept | fall(plane));
            stars = fall(stars);
        }
        Self::from_planes(planes)
    }
}
