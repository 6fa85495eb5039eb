//! Scores, bonuses and praise.

use serde::Serialize;

/// How pops and a dead board are scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    PopStar,
    SameGame,
}

impl Rules {
    pub const ALL: [Self; 2] = [Self::PopStar, Self::SameGame];

    pub fn name(self) -> &'static str {
        match self {
            Self::PopStar => "popstar",
            Self::SameGame => "samegame",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rules| rules.name() == name)
    }

    /// The points for popping a group of `stars`.
    pub fn pop_score(self, stars: usize) -> u32 {
        let stars = stars as u32;
        match self {
            Self::PopStar => 5 * stars * stars,
            Self::SameGame => stars.saturating_sub(2).pow(2),
        }
    }

    /// The bonus for a dead board with `stars_left`.
    pub fn bonus(self, stars_left: usize) -> u32 {
        let left = stars_left as u32;
        match self {
            Self::PopStar => 2000_u32.saturating_sub(20 * left * left),
            Self::SameGame if left == 0 => 1000,
            Self::SameGame => 0,
        }
    }

    /// How many of `stars_left` must go before a dead board pays a bonus.
    pub fn stars_to_bonus(self, stars_left: usize) -> usize {
        (1..=stars_left).filter(|&left| self.bonus(left) == 0).count()
    }
}

/// How loudly a pop is praised: 0 not at all, then Good, Cool, Awesome and Fantastic.
pub fn praise(stars: usize) -> u32 {
    [6, 8, 11, 14].iter().filter(|&&least| stars >= least).count() as u32
}
