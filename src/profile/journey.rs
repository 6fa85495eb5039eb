//! How far a player has come on the Journey.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::board::Piece;
use crate::game::levels::{LAST_LEVEL, LEVELS_EACH};
use crate::game::{Finale, Game, JourneyStanding, Milestones};

/// In the zodiac, so many passed levels of a constellation open the next.
pub const PASSES_TO_GO_ON: u32 = 8;
/// The zodiac is the Journey's first twelve constellations.
const ZODIAC: u32 = 12;
const ZODIAC_LEVELS: u32 = ZODIAC * LEVELS_EACH;
/// The northern sky follows it. For each constellation: the stars that open it, and the piece that it brings.
const NORTH: [(u32, Option<Piece>); 6] = [
    (30, Some(Piece::Nova)),
    (70, Some(Piece::Ice)),
    (115, Some(Piece::Prism)),
    (160, Some(Piece::Shower)),
    (205, None),
    (250, None),
];
const SKY_LEVELS: u32 = ZODIAC_LEVELS + NORTH.len() as u32 * LEVELS_EACH;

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
    pub is_open: bool,
    /// In the zodiac, how many more levels of the constellation before it must be passed.
    pub passes_needed: u32,
    /// In the northern sky, how many more stars must be earned, on any levels.
    pub stars_needed: u32,
    /// In the northern sky, the total of stars that opens it.
    pub opens_at: Option<u32>,
    /// The one that it brings to the northern sky.
    pub piece: Option<Piece>,
    pub is_finished: bool,
}

/// The constellation of a level, counted from 0.
fn constellation_of(level: u32) -> u32 {
    (level - 1) / LEVELS_EACH
}

fn levels_of(constellation: u32) -> std::ops::RangeInclusive<u32> {
    constellation * LEVELS_EACH + 1..=(constellation + 1) * LEVELS_EACH
}

/// Its entry in [`NORTH`].
fn in_north(constellation: u32) -> Option<(u32, Option<Piece>)> {
    NORTH.get(constellation.checked_sub(ZODIAC)? as usize).copied()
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
            whole_sky: self.0.len() as u32 == SKY_LEVELS,
            opened: (ZODIAC..LAST_LEVEL / LEVELS_EACH)
                .rfind(|&index| self.stars_needed(index) == 0),
        }
    }

    /// Whether the map lets `level` be picked.
    pub fn is_open(&self, level: u32) -> bool {
        let index = constellation_of(level);
        self.passes_needed(index) == 0 && self.stars_needed(index) == 0
    }

    /// The level to suggest to a player who was last on the level `last`. It is in the same sky
    /// while that has an open level to pass, so that nobody is led away from where they chose to be.
    pub fn next_level(&self, last: Option<u32>) -> Option<u32> {
        match last.filter(|&level| level > ZODIAC_LEVELS) {
            Some(last) => self.next_in_north(last).or_else(|| self.next_in_zodiac()),
            None => self.next_in_zodiac().or_else(|| self.next_in_north(ZODIAC_LEVELS)),
        }
    }

    /// The first open level from `last` on that has yet to be passed, or else the first before it.
    fn next_in_north(&self, last: u32) -> Option<u32> {
        let north = ZODIAC_LEVELS + 1..=LAST_LEVEL;
        let left = north.filter(|&level| self.is_open(level) && !self.0.contains_key(&level));
        left.min_by_key(|&level| level < last)
    }

    /// Among the open levels that have yet to be passed, the first beyond those that have been.
    /// If there is none beyond them, the first.
    fn next_in_zodiac(&self) -> Option<u32> {
        // A link can open any level, which must not skip the constellations before it.
        let reached = (0..ZODIAC).take_while(|&index| self.passes_needed(index) == 0).count();
        let mut open = 1..=reached as u32 * LEVELS_EACH;
        let furthest = self.0.range(open.clone()).next_back().map_or(0, |(&level, _)| level);
        Some(furthest + 1)
            .filter(|next| open.contains(next))
            .or_else(|| open.find(|level| !self.0.contains_key(level)))
    }

    pub fn is_begun(&self) -> bool {
        !self.0.is_empty()
    }

    /// `last` is the level that was played last, as for [`Progress::next_level`].
    pub fn standing(&self, last: Option<u32>) -> JourneyStanding {
        JourneyStanding {
            is_begun: self.is_begun(),
            next_level: self.next_level(last),
            reached: Milestones::default(),
        }
    }

    pub fn star_map(&self) -> StarMap {
        let constellation = |index| Constellation {
            first_level: *levels_of(index).start(),
            levels: levels_of(index).map(|level| self.result(level)).collect(),
            is_open: self.is_open(*levels_of(index).start()),
            passes_needed: self.passes_needed(index),
            stars_needed: self.stars_needed(index),
            opens_at: in_north(index).map(|(stars, _)| stars),
            piece: in_north(index).and_then(|(_, piece)| piece),
            is_finished: self.passes(index) == LEVELS_EACH,
        };
        StarMap {
            constellations: (0..LAST_LEVEL / LEVELS_EACH).map(constellation).collect(),
            next_level: self.next_level(None),
            passed: self.0.len() as u32,
            stars: self.stars(),
            finales: self.milestones(ZODIAC_LEVELS).finales().collect(),
        }
    }

    fn stars(&self) -> u32 {
        self.0.values().map(|result| result.stars).sum()
    }

    fn stars_needed(&self, constellation: u32) -> u32 {
        in_north(constellation).map_or(0, |(stars, _)| stars.saturating_sub(self.stars()))
    }

    fn passes(&self, constellation: u32) -> u32 {
        self.0.range(levels_of(constellation)).count() as u32
    }

    fn passes_needed(&self, constellation: u32) -> u32 {
        let before = constellation.checked_sub(1).filter(|_| constellation < ZODIAC);
        before.map_or(0, |before| PASSES_TO_GO_ON.saturating_sub(self.passes(before)))
    }
}
