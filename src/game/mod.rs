//! A game in progress: its mode, its moves, and what it allows. It knows nothing of time.

mod challenge;
mod ending;
mod mode;
pub mod modes;
mod offers;
mod options;
mod play;
mod report;
mod setup;

pub use challenge::Challenge;
pub use ending::{Choice, DayScore, Ending, Standing, Title, Verdict};
pub use mode::{Field, Goal, Heading, Mode, Recipe, SaveForm};
pub use modes::ModeName;
pub use offers::{GoalLabel, HelpCost, Offers, Restart, Role, View};
pub use options::{MAX_SEED_BYTES, Options, OptionsError};
pub use play::{Banked, Game, SavedGame, Status, Tap};
pub use report::{MoveKind, MoveReport, State, Turn};
pub use setup::Setup;
