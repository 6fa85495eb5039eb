//! The best line from one position to the end of its board, for its goal if it has one.

use super::goal_search::GoalSearch;
use crate::board::exact::Exact;
use crate::board::{Aim, Cell, Position, puzzle};
use crate::solver::Search;

/// What each of the two searches gets. Work, not time, so that every device gives the same advice.
const SEARCH_WORK: u64 = 150_000;

/// A resumable search. The solver goes first where it knows the rules, and the goal search follows.
pub struct Advice {
    solver: Option<Search>,
    has_goal: bool,
    search: GoalSearch,
}

impl Advice {
    pub fn new(position: &Position) -> Self {
        let Position { board, rules, goal, .. } = position;
        let is_plain = position.is_plain() && position.pops_left().is_none();
        let mut solver = is_plain.then(|| Search::new(board, *rules));
        if let Some(solver) = &mut solver {
            solver.plan(SEARCH_WORK);
        }
        let mut search = GoalSearch::new(position.clone());
        if position.is_plain()
            && position.aims().any(|aim| aim == Aim::Clear)
            && let Some(line) = Exact::new(puzzle::MAX_POSITIONS).clearing_line(board)
        {
            search.offer(&line);
        }
        Self { solver, has_goal: goal.is_some() || !is_plain, search }
    }

    /// Takes a known line, so that a player who follows advice is never led to a worse end.
    pub fn offer(&mut self, line: &[Cell]) {
        self.search.offer(line);
    }

    /// Does about `work` more units. The result does not depend on how they are sliced.
    pub fn advance(&mut self, work: u64) {
        if let Some(solver) = &mut self.solver {
            solver.advance(work.min(SEARCH_WORK.saturating_sub(solver.work())));
            if solver.is_done() || solver.work() >= SEARCH_WORK {
                self.search.offer(&solver.best().moves);
                self.solver = None;
            }
            return;
        }
        let pause = self.search.work().saturating_add(work);
        while !self.is_done() && self.search.work() < pause {
            self.search.step();
        }
    }

    pub fn is_done(&self) -> bool {
        self.solver.is_none()
            && (!self.has_goal || self.search.is_done() || self.search.work() >= SEARCH_WORK)
    }

    /// The best line so far.
    pub fn moves(&self) -> &[Cell] {
        self.search.best()
    }

    /// Where that line ends.
    pub fn outcome(&self) -> &Position {
        self.search.outcome()
    }

    /// Searches to the end in one go.
    pub fn complete(position: &Position) -> Self {
        let mut advice = Self::new(position);
        while !advice.is_done() {
            advice.advance(SEARCH_WORK);
        }
        advice
    }
}
