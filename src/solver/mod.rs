//! A resumable search for the best line, bounded by work and memory.

use crate::board::{Board, Cell};
use crate::random::Random;
use crate::rules::Rules;

/// Moves that lead to a dead board, and their score with the bonus.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub score: u32,
    /// The first star of each group: the lowest in its leftmost column.
    pub moves: Vec<Cell>,
}

/// Keeps the best of many random games.
pub struct Search {
    board: Board,
    rules: Rules,
    random: Random,
    best: Line,
    work: u64,
    allowance: u64,
}

impl Search {
    pub fn new(board: &Board, rules: Rules) -> Self {
        let (random, best) = (Random::new(b"solver", 0), Line::default());
        let mut search = Self { board: board.clone(), rules, random, best, work: 0, allowance: 0 };
        search.offer(&[]);
        search
    }

    /// Plays a known line out to a dead board and keeps it if it is the best. False if it is illegal.
    pub fn offer(&mut self, moves: &[Cell]) -> bool {
        let mut board = self.board.clone();
        let mut line = Line::default();
        let mut given = moves.iter();
        while let Some(cell) = given.next().copied().or_else(|| self.random_move(&board)) {
            let group = board.group(cell);
            let Some(&first) = group.iter().min() else { return false };
            line.score += self.rules.pop_score(group.len());
            line.moves.push(first);
            board.remove(&group);
        }
        line.score += self.rules.bonus(board.star_count());
        if line.score >= self.best.score {
            self.best = line;
        }
        true
    }

    fn random_move(&mut self, board: &Board) -> Option<Cell> {
        let groups = board.groups();
        groups.get(self.random.below(groups.len())).map(|group| group[0])
    }

    pub fn advance(&mut self, work: u64) {
        self.allowance = self.allowance.saturating_add(work);
        while self.work < self.allowance && !self.is_done() {
            self.offer(&[]);
            self.work += 1 + (self.board.star_count() as u64).pow(2) / 50;
        }
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    pub fn is_done(&self) -> bool {
        self.best.moves.is_empty()
    }

    pub fn best(&self) -> &Line {
        &self.best
    }
}
