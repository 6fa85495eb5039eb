//! A profile as texts. Each part is stored apart, so that damage to one spares the others.

use super::{FormatError, daily, journey, puzzles, records};
use crate::profile::Profile;

pub struct Part {
    /// The name under which it is stored.
    pub name: &'static str,
    /// The first version of the export that has it.
    pub since: u32,
    /// Gives a profile that has this part alone.
    pub read: fn(&str) -> Result<Profile, FormatError>,
    pub write: fn(&Profile) -> String,
}

pub const PARTS: &[Part] = &[
    Part {
        name: "records",
        since: 1,
        read: |text| Ok(Profile { records: records::read(text)?, ..Profile::default() }),
        write: |profile| records::write(&profile.records),
    },
    Part {
        name: "daily",
        since: 1,
        read: |text| Ok(Profile { daily: daily::read(text)?, ..Profile::default() }),
        write: |profile| daily::write(&profile.daily),
    },
    Part {
        name: "journey",
        since: 2,
        read: |text| Ok(Profile { journey: journey::read(text)?, ..Profile::default() }),
        write: |profile| journey::write(&profile.journey),
    },
    Part {
        name: "puzzles",
        since: 2,
        read: |text| Ok(Profile { puzzles: puzzles::read(text)?, ..Profile::default() }),
        write: |profile| puzzles::write(&profile.puzzles),
    },
];
