//! The Journey's levels: a pack for each constellation, in which a `tip` is the name of a [`super::Tip`].
//!
//! They are frozen: saves and progress name a level by its number.

use super::{Level, Pack};

pub const LEVELS_EACH: u32 = 10;
pub const LAST_LEVEL: u32 = LEVELS_EACH * CONSTELLATIONS.len() as u32;

pub const CONSTELLATIONS: [&str; 18] = [
    include_str!("journey/01-aries.json"),
    include_str!("journey/02-taurus.json"),
    include_str!("journey/03-gemini.json"),
    include_str!("journey/04-cancer.json"),
    include_str!("journey/05-leo.json"),
    include_str!("journey/06-virgo.json"),
    include_str!("journey/07-libra.json"),
    include_str!("journey/08-scorpio.json"),
    include_str!("journey/09-sagittarius.json"),
    include_str!("journey/10-capricorn.json"),
    include_str!("journey/11-aquarius.json"),
    include_str!("journey/12-pisces.json"),
    include_str!("journey/13-lyra.json"),
    include_str!("journey/14-ursa-major.json"),
    include_str!("journey/15-cassiopeia.json"),
    include_str!("journey/16-cygnus.json"),
    include_str!("journey/17-draco.json"),
    include_str!("journey/18-ursa-minor.json"),
];

impl Level {
    /// `None` unless `number` is from 1 to [`LAST_LEVEL`]. It reads only that level's constellation.
    pub fn of_journey(number: u32) -> Option<Self> {
        let index = number.checked_sub(1)?;
        let pack = Pack::read(CONSTELLATIONS.get((index / LEVELS_EACH) as usize)?).ok()?;
        pack.levels.into_iter().nth((index % LEVELS_EACH) as usize)
    }
}
