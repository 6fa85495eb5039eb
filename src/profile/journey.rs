//! How far a player has come on the Journey.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::game::levels::{LAST_LEVEL, LEVELS_EACH};
use crate::game::{Finale, Game, JourneyStanding, Milestones};

/// So many passed levels of a constellation open the next.
pub const PASSES_TO_GO_ON: u32 = 8;
/// The zodiac is the Journey's first twelve constellations.
const ZODIAC_LEVELS: u32 = 12 * LEVELS_EACH;

/// The best of each, perhaps from different attempts. A level that was never passed has no star.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LevelResult {
    pub stars: u32,
    pub score: u32,
}

impl LevelResult {
    /// The level of `game` with the stars that it shows, if it shows any. They count at once.
    pub fn of(game: &Game) -> Option<(u32, Self)> {
        let stars = game.stars().filter(|&stars| stars > 0)?;
        Some((game.setup().options().level?, Self { stars, score: game.position().score() }))
    }
}

/// The levels that are passed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(BTreeMap<u32, LevelResult>);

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
    /// Those that have been earned, and may be seen again.
    pub finales: Vec<Finale>,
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

fn levels_of(constellation: u32) -> std::ops::RangeInclusive<u32> {
    constellation * LEVELS_EACH + 1..=(constellation + 1) * LEVELS_EACH
}

impl Progress {
    /// In order of level.
    pub fn passed(&self) -> impl Iterator<Item = (u32, LevelResult)> + '_ {
        self.0.iter().map(|(&level, &result)| (level, result))
    }

    pub fn result(&self, level: u32) -> LevelResult {
        self.0.get(&level).copied().unwrap_or_default()
    }

    /// Keeps the better of each figure, and returns them.
    pub(super) fn enter(&mut self, level: u32, result: LevelResult) -> LevelResult {
        let best = self.0.entry(level).or_default();
        (best.stars, best.score) = (best.stars.max(result.stars), best.score.max(result.score));
        *best
    }

    /// Those that have been reached, with the constellation of `level` as the one that counts.
    pub fn milestones(&self, level: u32) -> Milestones {
        let zodiac_has = |stars| (1..=ZODIAC_LEVELS).all(|level| self.result(level).stars >= stars);
        Milestones {
            constellation: self.passes(constellation_of(level)) == LEVELS_EACH,
            zodiac: zodiac_has(1),
            every_star: zodiac_has(Game::MOST_STARS),
        }
    }

    /// Whether the map lets `level` be picked.
    pub fn is_open(&self, level: u32) -> bool {
        self.passes_needed(constellation_of(level)) == 0
    }

    /// Among the open levels that have yet to be passed, the first beyond those that have been.
    /// If there is none beyond them, the first.
    pub fn next_level(&self) -> Option<u32> {
        let constellations = 0..LAST_LEVEL / LEVELS_EACH;
        // A link can open any level, which must not skip the constellations before it.
        let reached = constellations.take_while(|&index| self.passes_needed(index) == 0).count();
        let mut open = 1..=reached as u32 * LEVELS_EACH;
        let furthest = self.0.range(open.clone()).next_back().map_or(0, |(&level, _)| level);
        Some(furthest + 1)
            .filter(|next| open.contains(next))
            .or_else(|| open.find(|level| !self.0.contains_key(level)))
    }

    pub fn standing(&self) -> JourneyStanding {
        let is_begun = !self.0.is_empty();
        JourneyStanding { is_begun, next_level: self.next_level(), reached: Milestones::default() }
    }

    pub fn star_map(&self) -> StarMap {
        let constellation = |index| Constellation {
            first_level: *levels_of(index).start(),
            levels: levels_of(index).map(|level| self.result(level)).collect(),
            passes_needed: self.passes_needed(index),
            is_finished: self.passes(index) == LEVELS_EACH,
        };
        StarMap {
            constellations: (0..LAST_LEVEL / LEVELS_EACH).map(constellation).collect(),
            next_level: self.next_level(),
            passed: self.0.len() as u32,
            stars: self.0.values().map(|result| result.stars).sum(),
            finales: self.milestones(ZODIAC_LEVELS).finales().collect(),
        }
    }

    fn passes(&self, constellation: u32) -> u32 {
        self.0.range(levels_of(constellation)).count() as u32
    }

    fn passes_needed(&self, constellation: u32) -> u32 {
        let before = constellation.checked_sub(1);
        before.map_or(0, |before| PASSES_TO_GO_ON.saturating_sub(self.passes(before)))
    }
}
