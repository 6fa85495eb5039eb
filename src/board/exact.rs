//! Exact search of a small board: whether it can be cleared, how, and how likely that is by luck.
//!
//! Puzzles are dealt with it while the player waits, so a position is a few words of bits.

use super::{Board, Cell};

/// The most columns, and the most rows, that it can search.
pub const MAX_SIDE: usize = 6;
/// A column takes a byte of each word, and the spare bits keep a group from spilling into the next.
const STRIDE: usize = 8;
const COLUMN: u64 = (1 << STRIDE) - 1;

/// One word for each bit of a cell's colour.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Bits([u64; 3]);

impl Bits {
    fn new(board: &Board) -> Option<Self> {
        let mut words = [0; 3];
        for cell in board.tiles() {
            let (column, row) = (usize::from(cell.column), usize::from(cell.row));
            if column >= MAX_SIDE || row >= MAX_SIDE || board.piece(cell).is_some() {
                return None;
            }
            for (bit, word) in words.iter_mut().enumerate() {
                *word |= u64::from(board.get(cell) >> bit & 1) << (column * STRIDE + row);
            }
        }
        Some(Self(words))
    }

    fn stars(self) -> u64 {
        self.0[0] | self.0[1] | self.0[2]
    }

    /// The stars that have the colour of `star`.
    fn like(self, star: u64) -> u64 {
        let agree = |word: u64| if word & star == 0 { !word } else { word };
        agree(self.0[0]) & agree(self.0[1]) & agree(self.0[2])
    }

    /// Whether some colour is down to one star, which nothing can pop.
    fn has_orphan(self) -> bool {
        let mut left = self.stars();
        while left != 0 {
            let alike = self.like(lowest(left));
            if alike.is_power_of_two() {
                return true;
            }
            left &= !alike;
        }
        false
    }

    fn groups(self) -> impl Iterator<Item = u64> {
        let mut left = self.stars();
        std::iter::from_fn(move || {
            while left != 0 {
                let (mut group, mut grown) = (0, lowest(left));
                let alike = self.like(grown);
                while grown != group {
                    group = grown;
                    grown |= (group << 1 | group >> 1 | group << STRIDE | group >> STRIDE) & alike;
                }
                left &= !group;
                if !group.is_power_of_two() {
                    return Some(group);
                }
            }
            None
        })
    }

    fn without(mut self, mut group: u64) -> Self {
        // From the top right, so that no star that has yet to go is moved.
        while let Some(place) = group.checked_ilog2() {
            group ^= 1 << place;
            let column = COLUMN << (place as usize / STRIDE * STRIDE);
            self.close(column & u64::MAX << place, 1);
            if self.stars() & column == 0 {
                self.close(u64::MAX << column.trailing_zeros(), STRIDE);
            }
        }
        self
    }

    /// Drops the lowest `gap` bits of `span`, and moves the rest of it down.
    fn close(&mut self, span: u64, gap: usize) {
        for word in &mut self.0 {
            *word = *word & !span | (*word & span) >> gap & span;
        }
    }
}

fn lowest(bits: u64) -> u64 {
    bits & bits.wrapping_neg()
}

/// A search that remembers the positions that it has met, and gives up past a limit.
pub struct Exact {
    /// Open addressing, at most half full. The empty board marks a free slot.
    chances: Vec<(Bits, f64)>,
    met: usize,
    limit: usize,
}

impl Exact {
    pub fn new(most_positions: usize) -> Self {
        let slots = (2 * most_positions).next_power_of_two();
        Self { chances: vec![Default::default(); slots], met: 0, limit: most_positions }
    }

    pub fn positions_met(&self) -> usize {
        self.met
    }

    /// The chance that popping groups at random clears `board`: 0 if nothing does.
    /// `None` if the board is too large, has pieces, or has too many positions.
    pub fn chance(&mut self, board: &Board) -> Option<f64> {
        self.chance_of(Bits::new(board)?)
    }

    /// Pops that clear `board`, each the most forgiving that there is. `None` if none are found.
    pub fn clearing_line(&mut self, board: &Board) -> Option<Vec<Cell>> {
        let (mut bits, mut line) = (Bits::new(board)?, Vec::new());
        while bits.stars() != 0 {
            let (mut best, mut best_chance) = (None, 0.0);
            for group in bits.groups() {
                let chance = self.chance_of(bits.without(group))?;
                if chance > best_chance {
                    (best, best_chance) = (Some(group), chance);
                }
            }
            let first = best?.trailing_zeros() as usize;
            line.push(Cell::new(first / STRIDE, first % STRIDE));
            bits = bits.without(best?);
        }
        Some(line)
    }

    /// Whether popping a largest group each time can clear `board`, however ties are broken.
    /// `None` where [`Exact::chance`] is.
    pub fn can_greed_clear(&mut self, board: &Board) -> Option<bool> {
        self.chance(board)?;
        Some(self.greed_clears(Bits::new(board)?))
    }

    /// Ties multiply the orders to try, so it gives up on each as soon as nothing could clear the board.
    fn greed_clears(&mut self, bits: Bits) -> bool {
        let largest = bits.groups().map(u64::count_ones).max();
        let mut choices = bits.groups().filter(|group| Some(group.count_ones()) == largest);
        bits.stars() == 0
            || self.chance_of(bits) != Some(0.0)
                && choices.any(|group| self.greed_clears(bits.without(group)))
    }

    fn chance_of(&mut self, bits: Bits) -> Option<f64> {
        if bits.stars() == 0 {
            return Some(1.0);
        }
        if bits.has_orphan() {
            return Some(0.0);
        }
        let (known, chance) = self.chances[self.slot(bits)];
        if known == bits {
            return Some(chance);
        }
        if self.met == self.limit {
            return None;
        }
        self.met += 1;
        let (mut sum, mut groups) = (0.0, 0);
        for group in bits.groups() {
            sum += self.chance_of(bits.without(group))?;
            groups += 1;
        }
        let chance = sum / f64::from(groups.max(1));
        let slot = self.slot(bits);
        self.chances[slot] = (bits, chance);
        Some(chance)
    }

    /// Where `bits` is kept, or else would be.
    fn slot(&self, bits: Bits) -> usize {
        let mix = |hash: u64, word: u64| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let [a, b, c] = bits.0;
        let last = self.chances.len() - 1;
        let mut slot = (mix(mix(mix(0, a), b), c) >> 44) as usize & last;
        while self.chances[slot].0 != bits && self.chances[slot].0.stars() != 0 {
            slot = (slot + 1) & last;
        }
        slot
    }
}
