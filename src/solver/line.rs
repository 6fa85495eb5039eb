//! Lines of play, and a quick way to finish one.

use super::bitboard::Bitboard;
use super::groups::{Group, group_starts};
use crate::board::Cell;
use crate::board::Rules;

/// Moves that lead to a dead board, and their score with the bonus.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub score: u32,
    /// The first star of each group: the lowest in its leftmost column.
    pub moves: Vec<Cell>,
}

/// A line that has not reached a dead board yet.
#[derive(Clone)]
pub struct Opening {
    pub position: Bitboard,
    pub score: u32,
    pub moves: Vec<Cell>,
}

impl Opening {
    pub fn new(position: Bitboard) -> Self {
        Self { position, score: 0, moves: Vec::new() }
    }

    /// `first` must be the first star of a group.
    pub fn play(&mut self, first: Cell, rules: Rules) {
        let before = std::mem::take(&mut self.position);
        let group = Group::at(before.columns(), first);
        self.position.follow(&before, &group);
        self.score += rules.pop_score(group.size());
        self.moves.push(first);
    }

    /// Plays to a dead board without searching, saving the commonest colour for last.
    pub fn finish(mut self, rules: Rules) -> Line {
        while let Some(first) = thrifty_move(&self.position) {
            self.play(first, rules);
        }
        Line { score: self.score + rules.bonus(self.position.stars()), moves: self.moves }
    }
}

/// The first group that is not of the commonest colour, or else the first that is.
fn thrifty_move(position: &Bitboard) -> Option<Cell> {
    let first_without = |spared| {
        position.columns().iter().enumerate().find_map(|(index, column)| {
            let starts = group_starts(position.columns(), index) & !column.stars_of(spared);
            (starts != 0).then(|| Cell::new(index, starts.trailing_zeros() as usize))
        })
    };
    first_without(position.ranking()[0].0).or_else(|| first_without(crate::board::EMPTY))
}
