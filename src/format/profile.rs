//! A profile as texts. Each part is stored apart, so that damage to one spares the others.

use super::{FormatError, daily, journey, puzzles, records};
use crate::profile::Profile;

pub struct Part {
    /// The name under which it is stored.
    pub name: &'static str,
    /// Gives a profile that has this part alone.
    pub read: fn(&str) -> Result<Profile, FormatError>,
    pub write: fn(&Profile) -> String,
}

pub const PARTS: &[Part] = &[
    Part {
        name: "records",
        read: |text| Ok(Profile { records: records::read(text)?, ..Profile::default() }),
        write: |profile| records::write(&profile.records),
    },
    Part {
        name: "daily",
        read: |text| Ok(Profile { daily: daily::read(text)?, ..Profile::default() }),
        write: |profile| daily::write(&profile.daily),
    },
    Part {
        name: "journey",
        read: |text| Ok(Profile { journey: journey::read(text)?, ..Profile::default() }),
        write: |profile| journey::write(&profile.journey),
    },
    Part {
        name: "puzzles",
        read: |text| Ok(Profile { puzzles: puzzles::read(text)?, ..Profile::default() }),
        write: |profile| puzzles::write(&profile.puzzles),
    },
];
