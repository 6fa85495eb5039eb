//! The search's own board: quick to copy, pop and hash.

use wide::{CmpGt, i16x8};

use super::column::{Column, mix};
use super::groups::{Group, group_starts};
use crate::board::Rules;
use crate::board::{Board, Colour, MAX_COLOURS};

pub const COLOURS: usize = MAX_COLOURS as usize;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bitboard {
    /// From the left. Only a position made from a [`Board`] can have empty ones.
    columns: Vec<Column>,
    /// The stars of each colour, from colour 1.
    counts: [u16; COLOURS],
    stars: u16,
}

impl Bitboard {
    pub fn new(board: &Board) -> Self {
        let mut counts = [0; COLOURS];
        for cell in board.stars() {
            counts[usize::from(board.get(cell)) - 1] += 1;
        }
        let columns = board.colours().chunks(board.height()).map(Column::new).collect();
        Self { columns, counts, stars: counts.iter().sum() }
    }

    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    pub fn counts(&self) -> &[u16; COLOURS] {
        &self.counts
    }

    pub fn stars(&self) -> usize {
        usize::from(self.stars)
    }

    pub fn hash(&self) -> u64 {
        self.columns.iter().fold(1, |hash, column| mix(hash, column.hash()))
    }

    pub fn is_dead(&self) -> bool {
        (0..self.columns.len()).all(|index| group_starts(&self.columns, index) == 0)
    }

    /// A bound on the points still to be won: each colour in one pop, and only lone colours left.
    pub fn ceiling(&self, rules: Rules) -> u32 {
        let alone = self.counts.iter().filter(|&&count| count == 1).count();
        let pops: u32 = self.counts.iter().map(|&count| rules.pop_score(usize::from(count))).sum();
        pops - alone as u32 * rules.pop_score(1) + rules.bonus(alone)
    }

    /// Every colour with its count of stars, the commonest first.
    pub fn ranking(&self) -> [(Colour, u16); COLOURS] {
        // Counting the larger keys sorts without a branch to mispredict.
        let keys: [i16; 8] = std::array::from_fn(|index| {
            self.counts.get(index).map_or(-1, |&count| (count * 8 + 7 - index as u16) as i16)
        });
        let all_keys = i16x8::new(keys);
        let mut ranking = [(0, 0); COLOURS];
        for (index, &count) in self.counts.iter().enumerate() {
            let larger = all_keys.cmp_gt(i16x8::splat(keys[index]));
            ranking[larger.move_mask().count_ones() as usize] = (index as Colour + 1, count);
        }
        ranking
    }

    /// Becomes what popping `group` makes of `parent`, in the memory that it already has.
    pub fn follow(&mut self, parent: &Self, group: &Group) {
        self.columns.clear();
        self.columns.reserve_exact(parent.columns.len());
        for (index, column) in parent.columns.iter().enumerate() {
            let popped = group.stars_in(index);
            let column = if popped == 0 { *column } else { column.without(popped) };
            if column.stars() != 0 {
                self.columns.push(column);
            }
        }
        self.counts = parent.counts;
        self.counts[usize::from(group.colour()) - 1] -= group.size() as u16;
        self.stars = parent.stars - group.size() as u16;
    }
}
