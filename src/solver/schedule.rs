//! Which passes a search makes: where each starts on the best line, and how much work it gets.

use crate::board::Rules;

/// Less is not worth setting out for.
const LEAST_WORK: u64 = 500;
/// However long the search, it has a fair line after so much, in case it is stopped.
const MOST_FIRST_WORK: u64 = 30_000;

/// Every figure is a percentage.
#[derive(Clone, Copy)]
struct Pass {
    /// Of the best line's moves, to start from.
    kept: usize,
    /// Of the work left in the plan.
    planned: u64,
    /// Of the work done so far, when there is no plan or it has run out.
    unplanned: u64,
}

/// Finds a fair line early, which also lets later passes drop what cannot beat it.
const FIRST_PASS: Pass = Pass { kept: 0, planned: 3, unplanned: 0 };
/// One wide pass, then second thoughts from along its line. These repeat for as long as work comes.
const POPSTAR_PASSES: [Pass; 4] = [
    Pass { kept: 0, planned: 95, unplanned: 200 },
    Pass { kept: 50, planned: 100, unplanned: 5 },
    Pass { kept: 30, planned: 100, unplanned: 10 },
    Pass { kept: 15, planned: 100, unplanned: 10 },
];
/// Under SameGame a wider pass soon gains little, so the later passes get half of the work.
const SAMEGAME_PASSES: [Pass; 4] = [
    Pass { kept: 0, planned: 50, unplanned: 100 },
    Pass { kept: 15, planned: 50, unplanned: 25 },
    Pass { kept: 33, planned: 65, unplanned: 15 },
    Pass { kept: 55, planned: 100, unplanned: 5 },
];

pub struct Schedule {
    later_passes: [Pass; 4],
    /// The work that the search expects in all, or 0.
    pub plan: u64,
    passes: usize,
    /// The work at which the current pass started, and whether the plan covers it.
    start: u64,
    planned: bool,
}

impl Schedule {
    pub fn new(rules: Rules) -> Self {
        let later_passes = match rules {
            Rules::PopStar => POPSTAR_PASSES,
            Rules::SameGame => SAMEGAME_PASSES,
        };
        Self { later_passes, plan: 0, passes: 0, start: 0, planned: false }
    }

    /// Starts the next pass, and returns how many of the best line's `moves` it keeps.
    pub fn start_pass(&mut self, now: u64, moves: usize) -> usize {
        self.passes += 1;
        (self.start, self.planned) = (now, now + LEAST_WORK <= self.plan);
        moves * self.pass().kept / 100
    }

    /// The work at which the current pass is to be over.
    pub fn end(&self) -> u64 {
        let (whole, percentage) = if self.planned {
            (self.plan.saturating_sub(self.start), self.pass().planned)
        } else {
            (self.start, self.pass().unplanned)
        };
        let most = if self.passes == 1 { MOST_FIRST_WORK } else { u64::MAX };
        self.start + (whole.saturating_mul(percentage) / 100).clamp(LEAST_WORK, most)
    }

    fn pass(&self) -> Pass {
        let later = self.passes.checked_sub(2);
        later.map_or(FIRST_PASS, |later| self.later_passes[later % self.later_passes.len()])
    }
}
