//! The scores of the latest classic boards.

use super::Stamp;

const BOARDS_KEPT: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TrendBoard {
    pub at: Stamp,
    /// Tells one board from another, so that one which ends again after a rescue is there once.
    pub name: String,
    pub score: u32,
}

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trend(Vec<TrendBoard>);

impl Trend {
    pub fn boards(&self) -> &[TrendBoard] {
        &self.0
    }

    pub fn enter(&mut self, board: TrendBoard) {
        if self.0.iter().any(|old| old.name == board.name && *old >= board) {
            return;
        }
        self.0.retain(|old| old.name != board.name);
        self.0.insert(self.0.partition_point(|old| *old < board), board);
        self.0.drain(..self.0.len().saturating_sub(BOARDS_KEPT));
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|board| self.enter(board));
    }
}

impl FromIterator<TrendBoard> for Trend {
    fn from_iter<Boards: IntoIterator<Item = TrendBoard>>(boards: Boards) -> Self {
        let mut trend = Self::default();
        boards.into_iter().for_each(|board| trend.enter(board));
        trend
    }
}
