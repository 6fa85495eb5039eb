//! All that a mode decides. The rest of the crate asks these questions, and never which mode it is.

use std::fmt::Debug;

use serde::Serialize;

use super::levels::{Level, Tip};
use super::{
    Banked, Challenge, Digest, Ending, Game, ModeName, Options, OptionsError, Pace, Setup,
    Standing, Tide,
};
use crate::board::Position;
use crate::date::Date;

/// How the games of a mode come to be.
pub struct Recipe {
    /// Whether these options make sense in no other mode.
    pub is_called_for: fn(&Options) -> bool,
    pub build: fn(Options) -> Result<Setup, OptionsError>,
    /// Each way in which its games are saved.
    pub saves: &'static [SaveForm],
}

/// How one kind of set-up stands in a save.
#[derive(Debug, PartialEq, Eq)]
pub struct SaveForm {
    /// The value of the save's `setup`.
    pub tag: &'static str,
    /// The first version of the save format that has this form.
    pub since: u32,
    pub fields: &'static [Field],
}

/// One of the [`Options`], as a field of a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Seed,
    Date,
    Shape,
    Board,
    Rules,
    Link,
    Level,
    Pack,
    Grade,
    Goal,
    Pace,
}

/// The score that a player is after, where a board has no goal of its own to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threshold {
    /// To reach this score, which passes the level.
    Target(u64),
    /// To score more than somebody else did.
    Beat(u64),
}

impl Threshold {
    /// The least score that meets it.
    pub fn score(self) -> u64 {
        match self {
            Self::Target(target) => target,
            Self::Beat(rival) => rival + 1,
        }
    }
}

/// What a game is called on screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Heading {
    Mode {
        mode: ModeName,
    },
    Level {
        level: u32,
    },
    Day {
        mode: ModeName,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
        date: Date,
        /// Whether this attempt cannot be the day's result.
        practice: bool,
    },
    Journey {
        level: u32,
    },
    Puzzle {
        grade: u8,
    },
    Pack {
        level: u32,
        /// The level's, else the pack's. It may be empty.
        title: String,
    },
    Rise {
        pace: Pace,
    },
    Practice,
    Replay,
}

/// One set-up of one mode: all that is fixed for the length of a game.
pub trait Mode: Debug {
    fn name(&self) -> ModeName;

    /// The options from which its [`Recipe`] builds it again.
    fn options(&self) -> Options;

    fn save_form(&self) -> &'static SaveForm;

    /// The position before the first move.
    fn start(&self, banked: Banked) -> Position;

    /// The list of records for its finished boards, such as `free/15x15/samegame/5`.
    /// `None` if its results are kept elsewhere.
    fn record_list(&self) -> Option<String>;

    /// What the player is told, and may do, once `game` is over.
    fn ending(&self, game: &Game, standing: &Standing) -> Ending;

    /// The rows that rise into its board between pops, if any do.
    fn tide(&self) -> Option<Tide> {
        None
    }

    /// Whether play on this board has ended.
    fn is_finished(&self, position: &Position) -> bool {
        match self.tide() {
            Some(_) => Tide::has_passed_the_line(position),
            None => position.is_finished(),
        }
    }

    fn heading(&self, _: &Game) -> Heading {
        Heading::Mode { mode: self.name() }
    }

    fn threshold(&self, _: Banked) -> Option<Threshold> {
        None
    }

    /// Whether a passed level leads to another, with the score and the items carried over.
    fn is_run(&self) -> bool {
        false
    }

    /// The scores for a second star and a third. A board that has them is passed by meeting its goal.
    fn marks(&self) -> Option<[u32; 2]> {
        None
    }

    fn tip(&self) -> Option<Tip> {
        None
    }

    /// Whether a game stays unassisted when a move is taken back.
    fn is_undo_free(&self) -> bool {
        false
    }

    /// The game that follows a passed level, where nothing is carried over.
    fn sequel(&self) -> Option<Setup> {
        None
    }

    /// Its place in the Journey or in a pack.
    fn level_number(&self) -> Option<u32> {
        self.options().level
    }

    /// The level of a pack that this is, with the digest under which its stars are kept.
    fn pack_level(&self) -> Option<(&Level, Digest)> {
        None
    }

    /// The day whose board this is. A day has one attempt that counts.
    fn day(&self) -> Option<Date> {
        None
    }

    /// How many of its finished and untouched games stay within reach when another begins.
    fn idle_games_kept(&self) -> usize {
        0
    }

    /// Somebody else's game of this board.
    fn rival(&self) -> Option<&Challenge> {
        None
    }
}
