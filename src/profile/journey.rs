//! How far a player has come on the Journey.

use serde::Serialize;

use crate::game::levels::{LAST_LEVEL, LEVELS_EACH};
use crate::game::{Game, JourneyStanding, Status};

/// So many passed levels of a constellation open the next.
pub const PASSES_TO_GO_ON: u32 = 8;

/// The best of each, perhaps from different attempts. A level that was never passed has no star.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LevelResult {
    pub stars: u32,
    pub score: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// One for each level, from the first.
    results: Vec<LevelResult>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { results: vec![LevelResult::default(); LAST_LEVEL as usize] }
    }
}

/// The whole Journey, as the page draws it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StarMap {
    pub constellations: Vec<Constellation>,
    /// The level to suggest, until all are passed.
    pub next_level: Option<u32>,
    pub passed: u32,
    pub stars: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Constellation {
    pub first_level: u32,
    pub levels: Vec<LevelResult>,
    /// How many more levels of the constellation before it must be passed. At 0 it is open.
    pub passes_needed: u32,
    pub is_finished: bool,
}

/// The constellation of a level, counted from 0.
fn constellation_of(level: u32) -> u32 {
    (level - 1) / LEVELS_EACH
}

impl Progress {
    /// The levels that are passed, in order.
    pub fn passed(&self) -> impl Iterator<Item = (u32, LevelResult)> + '_ {
        (1..).zip(self.results.iter().copied()).filter(|(_, result)| result.stars > 0)
    }

    /// Panics if there is no such level.
    pub fn result(&self, level: u32) -> LevelResult {
        self.results[level as usize - 1]
    }

    /// Keeps the better of each figure. Panics if there is no such level.
    pub fn enter(&mut self, level: u32, result: LevelResult) {
        let best = &mut self.results[level as usize - 1];
        (best.stars, best.score) = (best.stars.max(result.stars), best.score.max(result.score));
    }

    /// Returns whether this pass is the one that finishes its constellation.
    pub fn note(&mut self, game: &Game) -> bool {
        if let (Some(level), Some(stars)) = (game.setup().options().level, game.stars())
            && game.status() == Status::LevelPassed
        {
            let is_first = self.result(level).stars == 0;
            self.enter(level, LevelResult { stars, score: game.position().score() });
            return is_first && self.passes(constellation_of(level)) == LEVELS_EACH;
        }
        false
    }

    pub fn merge(&mut self, other: &Self) {
        other.passed().for_each(|(level, result)| self.enter(level, result));
    }

    pub fn standing(&self, game: &Game) -> JourneyStanding {
        let level = game.setup().options().level;
        JourneyStanding {
            is_begun: self.passed().next().is_some(),
            next_level: level.and_then(|level| self.level_after(level)),
            is_finishing_pass: false,
        }
    }

    pub fn star_map(&self) -> StarMap {
        let constellation = |(index, levels): (u32, &[LevelResult])| Constellation {
            first_level: index * LEVELS_EACH + 1,
            levels: levels.to_vec(),
            passes_needed: self.passes_needed(index),
            is_finished: self.passes(index) == LEVELS_EACH,
        };
        let furthest = self.passed().last().map_or(0, |(level, _)| level);
        let constellations = (0..).zip(self.results.chunks(LEVELS_EACH as usize));
        StarMap {
            constellations: constellations.map(constellation).collect(),
            next_level: self.level_after(furthest),
            passed: self.passed().count() as u32,
            stars: self.passed().map(|(_, result)| result.stars).sum(),
        }
    }

    /// The next level if it is open, else the latest open one that has yet to be passed.
    fn level_after(&self, level: u32) -> Option<u32> {
        let is_open = |&level: &u32| self.passes_needed(constellation_of(level)) == 0;
        let is_waiting = |level: &u32| is_open(level) && self.result(*level).stars == 0;
        let next = Some(level + 1).filter(|next| *next <= LAST_LEVEL && is_open(next));
        next.or_else(|| (1..=level).rev().find(is_waiting))
    }

    fn passes(&self, constellation: u32) -> u32 {
        self.passed().filter(|&(level, _)| constellation_of(level) == constellation).count() as u32
    }

    fn passes_needed(&self, constellation: u32) -> u32 {
        let before = constellation.checked_sub(1);
        before.map_or(0, |before| PASSES_TO_GO_ON.saturating_sub(self.passes(before)))
    }
}
