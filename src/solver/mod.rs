//! A resumable search for the best line, bounded by work and memory. `docs/solver.md` explains it.
//!
//! ```
//! use popstar::{board::{Board, Rules}, solver::Search};
//!
//! let board = Board::from_rows(["112", "122"]).unwrap();
//! let mut search = Search::new(&board, Rules::PopStar);
//! search.advance(1000);
//! assert!(search.is_done());
//! assert_eq!(search.best().score, 2090);
//! ```

mod beam;
mod bitboard;
mod column;
mod crowd;
mod evaluator;
mod features;
mod groups;
mod judge;
mod layout;
mod line;
mod memo;
mod memory;
mod network;
mod outline;
mod pace;
mod portfolio;
mod queue;
mod saving;
mod schedule;
mod style;
mod tree;
mod work;

#[cfg(test)]
mod tests;
#[cfg(feature = "tuning")]
pub mod tuning;

use crate::board::Rules;
use crate::board::{Board, Cell};
use beam::Beams;
// The coach plays out lessons on the search's quick board.
pub(crate) use bitboard::Bitboard;
pub(crate) use groups::{Group, for_each_group};
pub use line::Line;
use line::Opening;
use network::Network;
#[cfg(not(target_arch = "wasm32"))]
pub use portfolio::solve;
pub use portfolio::{Finding, Portfolio, Thread};
use schedule::Schedule;

/// One search on one thread. A [`Portfolio`] makes better use of many seconds, or of many threads.
pub struct Search {
    board: Board,
    rules: Rules,
    beams: Beams,
    schedule: Schedule,
    /// All the work that has been asked for. The last step may have gone a little past it.
    allowance: u64,
    /// Whether the current pass started from the board itself, so that it can prove a line best.
    from_root: bool,
    done: bool,
}

impl Search {
    /// A full line exists from here on.
    pub fn new(board: &Board, rules: Rules) -> Self {
        Self::numbered(board, rules, 0)
    }

    /// Searches with different numbers take different ways.
    fn numbered(board: &Board, rules: Rules, number: u32) -> Self {
        let root = Bitboard::new(board);
        Self {
            board: board.clone(),
            rules,
            beams: Beams::new(&root, rules, Network::trained(rules), number),
            schedule: Schedule::new(rules),
            allowance: 0,
            from_root: false,
            done: root.is_dead(),
        }
    }

    /// Takes a known line, each move naming any star of its group. If it is legal, it is played
    /// out to a dead board and the best line never scores less.
    pub fn offer(&mut self, moves: &[Cell]) -> bool {
        let mut board = self.board.clone();
        let mut opening = Opening::new(Bitboard::new(&board));
        for &cell in moves {
            let group = board.group(cell);
            let Some(&first) = group.iter().min() else { return false };
            board.remove(&group);
            opening.play(first, self.rules);
        }
        self.beams.offer(opening.finish(self.rules));
        true
    }

    /// Says how much work will be given in all, so that the search can spend it in a few wide
    /// passes. It may be revised at any time, and work past it is still put to use.
    pub fn plan(&mut self, total: u64) {
        self.schedule.plan = total;
    }

    /// Does about `work` more units. The result depends on the total, not on how it is sliced.
    pub fn advance(&mut self, work: u64) {
        self.allowance = self.allowance.saturating_add(work);
        while !self.done && self.work() < self.allowance {
            if self.beams.is_pass_over() {
                self.start_pass();
            } else {
                self.beams.step(self.schedule.end());
            }
            self.done = self.from_root && self.beams.is_pass_over() && self.beams.was_exhaustive();
        }
    }

    /// The units of work done so far. One takes one to two microseconds in WebAssembly.
    pub fn work(&self) -> u64 {
        self.beams.work()
    }

    /// Whether no line can score more than the best.
    pub fn is_done(&self) -> bool {
        self.done
    }

    pub fn best(&self) -> &Line {
        self.beams.best()
    }

    fn start_pass(&mut self) {
        let kept = self.schedule.start_pass(self.work(), self.beams.best().moves.len());
        let mut opening = Opening::new(Bitboard::new(&self.board));
        for &first in &self.best().moves[..kept] {
            opening.play(first, self.rules);
        }
        self.from_root = kept == 0;
        self.beams.start_pass(opening, self.schedule.end());
    }
}
