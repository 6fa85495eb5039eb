//! Splits a large budget into searches that share nothing, so that threads can take one each.
//!
//! The split depends on the board and the work alone. So do the searches, and so does the choice
//! among their lines, which makes the result the same on any number of threads.

use std::cmp::Reverse;
use std::num::NonZeroU32;

use super::style::Style;
use super::{Line, Search};
use crate::board::{Board, Cell, Rules};

/// A smaller board is split no sooner than one of this size, since a proof needs one wide pass.
const FEWEST_STARS: usize = 225;

/// One of the threads that share a portfolio. It makes every `count`th search, from `index`.
#[derive(Clone, Copy, Debug)]
pub struct Thread {
    pub index: u32,
    pub count: NonZeroU32,
}

impl Thread {
    pub const ONLY: Self = Self { index: 0, count: NonZeroU32::MIN };
}

/// The best line of one or more searches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub line: Line,
    /// The number of the search that found it. Of equal lines, the lowest number's is kept.
    pub search: u32,
    /// Whether no line can score more.
    pub proven: bool,
}

impl Finding {
    fn or(self, other: Self) -> Self {
        let proven = self.proven || other.proven;
        let merit = |it: &Self| (it.line.score, Reverse(it.search));
        Self { proven, ..std::cmp::max_by_key(self, other, merit) }
    }
}

/// One thread's searches, made in turn. It holds the memory of one at a time.
pub struct Portfolio {
    board: Board,
    rules: Rules,
    thread: Thread,
    /// How many searches all the threads make, and the work for each.
    searches: u32,
    share: u64,
    number: u32,
    search: Search,
    /// What this thread's earlier searches found, and the work that they did.
    earlier: Option<Finding>,
    earlier_work: u64,
}

impl Portfolio {
    /// A full line exists from here on. It has no work to do until one of the plans is made.
    pub fn new(board: &Board, rules: Rules, thread: Thread) -> Self {
        Self {
            board: board.clone(),
            rules,
            thread,
            searches: 0,
            share: 0,
            number: thread.index,
            search: Search::numbered(board, rules, thread.index),
            earlier: None,
            earlier_work: 0,
        }
    }

    /// As [`Search::offer`].
    pub fn offer(&mut self, moves: &[Cell]) -> bool {
        self.search.offer(moves)
    }

    /// Plans `total` work for all the threads together. Some may get none.
    pub fn plan_shared(&mut self, total: u64) {
        self.searches = self.searches_for(total);
        self.set_share(total / u64::from(self.searches));
    }

    /// Plans `total` work for this thread alone, as a deadline does. It may be revised at any
    /// time, but the first figure decides how many searches share it.
    pub fn plan_own(&mut self, total: u64) {
        let threads = self.thread.count.get();
        if self.searches == 0 {
            self.searches = self.searches_for(total).saturating_mul(threads);
        }
        let left = self.searches.saturating_sub(self.number).div_ceil(threads).max(1);
        self.set_share(total.saturating_sub(self.earlier_work) / u64::from(left));
    }

    /// How many searches the plan has, and so how many threads it can keep busy.
    pub fn searches(&self) -> u32 {
        self.searches
    }

    /// Does up to about `work` more units of the plan. The result does not depend on the slices.
    pub fn advance(&mut self, work: u64) {
        let pause = self.work().saturating_add(work);
        while !self.is_over() && self.work() < pause {
            if self.search.work() < self.share {
                self.search.advance((self.share - self.search.work()).min(pause - self.work()));
            } else {
                self.start_next();
            }
        }
    }

    /// Whether this thread has done its part of the plan, or has proved its line best.
    pub fn is_over(&self) -> bool {
        let is_last = self.next_number() >= self.searches;
        self.is_proven()
            || self.number >= self.searches
            || is_last && self.search.work() >= self.share
    }

    pub fn is_proven(&self) -> bool {
        self.search.is_done()
    }

    /// The units of work that this thread has done.
    pub fn work(&self) -> u64 {
        self.earlier_work + self.search.work()
    }

    pub fn finding(&self) -> Finding {
        let line = self.search.best().clone();
        let current = Finding { line, search: self.number, proven: self.is_proven() };
        self.earlier.iter().cloned().fold(current, Finding::or)
    }

    fn searches_for(&self, work: u64) -> u32 {
        let each =
            Style::of(self.rules).work_per_star * self.board.star_count().max(FEWEST_STARS) as u64;
        (work / each).clamp(1, u32::MAX.into()) as u32
    }

    fn set_share(&mut self, share: u64) {
        self.share = share;
        self.search.plan(share);
    }

    fn next_number(&self) -> u32 {
        self.number.saturating_add(self.thread.count.get())
    }

    fn start_next(&mut self) {
        (self.earlier, self.earlier_work) = (Some(self.finding()), self.work());
        self.number = self.next_number();
        self.search = Search::numbered(&self.board, self.rules, self.number);
        self.search.plan(self.share);
    }
}

/// Does `work` units on up to so many `threads`. The finding does not depend on their number.
#[cfg(not(target_arch = "wasm32"))]
pub fn solve(board: &Board, rules: Rules, work: u64, threads: NonZeroU32) -> Finding {
    let plan = |index| {
        let mut portfolio = Portfolio::new(board, rules, Thread { index, count: threads });
        portfolio.plan_shared(work);
        portfolio
    };
    let finish = |mut portfolio: Portfolio| {
        portfolio.advance(u64::MAX);
        portfolio.finding()
    };
    let own = plan(0);
    std::thread::scope(|scope| {
        let others: Vec<_> = (1..threads.get().min(own.searches()))
            .map(|index| scope.spawn(move || finish(plan(index))))
            .collect();
        let findings =
            others.into_iter().map(|other| other.join().expect("a search does not panic"));
        findings.fold(finish(own), Finding::or)
    })
}
