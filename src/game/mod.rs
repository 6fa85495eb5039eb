//! A game in progress: its mode, its moves, and what it allows. It knows nothing of time.

mod bot;
mod challenge;
mod ending;
mod goal;
pub mod levels;
mod mode;
pub mod modes;
mod offers;
mod options;
mod pack;
mod play;
mod report;
mod setup;
mod tide;

pub use challenge::Challenge;
pub use ending::{
    Choice, DayScore, Ending, Finale, JourneyStanding, Milestones, PackStanding, PuzzleStanding,
    Standing, Title, TryOutcome, Verdict,
};
pub use goal::{GoalCard, GoalState};
pub use mode::{Field, Heading, Mode, Recipe, SaveForm, Threshold};
pub use modes::ModeName;
pub use offers::{GoalLabel, Offers, Prize, Restart, Role, View};
pub use options::{MAX_SEED_BYTES, Options, OptionsError};
pub use pack::{Digest, PackPart};
pub use play::{Banked, Game, LastChance, SavedGame, Status, Tap};
pub use report::{MoveKind, MoveReport, State, Turn};
pub use setup::Setup;
pub use tide::{Pace, Tide, TideState};
