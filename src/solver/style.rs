//! The settings of the search that differ between the rules.

use crate::board::Rules;

#[derive(Clone, Copy)]
pub struct Style {
    /// See [`Crowd`](super::crowd::Crowd).
    pub limits_near_twins: bool,
    /// A beam holds more candidates than it expands: some are twins, and some were overrated.
    pub candidates_per_expansion: usize,
    /// The points added to a guessed rank, since one that is too low is never put right.
    pub benefit_of_doubt: i32,
    /// Whether wide beams get a larger cache of columns. A miss costs work, so this changes lines.
    pub grows_cache: bool,
    /// A large budget is split into searches that each get at least so much.
    pub work_per_star: u64,
}

impl Style {
    pub fn of(rules: Rules) -> Self {
        match rules {
            // A change here would move the par of every daily.
            Rules::PopStar => Self {
                limits_near_twins: false,
                candidates_per_expansion: 4,
                benefit_of_doubt: 5,
                grows_cache: false,
                work_per_star: 16_000,
            },
            Rules::SameGame => Self {
                limits_near_twins: true,
                candidates_per_expansion: 12,
                benefit_of_doubt: 0,
                grows_cache: true,
                work_per_star: 8_000,
            },
        }
    }
}
