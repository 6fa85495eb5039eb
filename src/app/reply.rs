//! What comes out of an [`App`].

use std::collections::BTreeMap;

use serde::Serialize;

use super::store::Batch;
use super::{App, PackNews, Scene, Suggestion};
use crate::board::{Cell, Rules};
use crate::error::ErrorCode;
use crate::game::{Game, ModeName, State, Status};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Reply {
    /// There is one if there are events.
    pub scene: Option<Scene>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "AppEvent[]"))]
    pub events: Vec<Event>,
    /// To be stored in one transaction.
    pub writes: Option<Batch>,
    /// All that the coach is to be at work on. A job that is no longer among them is cancelled.
    pub jobs: Vec<Job>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "AppEvent"))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    /// Another game is on screen.
    Game,
    /// The next level has begun, or a lost one has begun again.
    Level,
    Move {
        pop: Option<PopDetail>,
        end: Option<EndDetail>,
    },
    Undo,
    Rescue,
    /// The player has finished a level early, or has given up a rescue.
    Stop {
        end: Option<EndDetail>,
    },
    Selection,
    Hint,
    /// What the player holds or is told has changed, and nothing else.
    Hand,
    /// A record, a result or the date has changed.
    Standing,
    /// The game's ending is due.
    Ending,
    /// The game on screen is another day's, and today's board waits.
    TodayWaits,
    Question {
        question: Question,
    },
    Suggestion {
        suggestion: Suggestion,
    },
    /// This pack is to be shown.
    Pack {
        key: String,
        news: PackNews,
    },
    Settings,
    /// A pause has begun or ended.
    Pause,
    /// The board has been covered or uncovered.
    Cover,
    /// The clock of a rush has started or stopped.
    Clock,
    /// What an export would hold has changed.
    Data,
    /// Something that is stored could not be read.
    Trouble {
        code: ErrorCode,
    },
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PopDetail {
    pub stars: usize,
    pub cells: Vec<Cell>,
    pub points: u32,
    pub score: u64,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct EndDetail {
    pub mode: ModeName,
    pub score: u64,
    pub board_score: u32,
    pub bonus: u32,
    pub stars_left: usize,
    pub assisted: bool,
    pub passed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<u64>,
    /// This board has ended before, and was reopened by `rescue`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rescued: Option<bool>,
    /// The board as it ended, for `Game.restore` and `verify`.
    pub save: String,
}

impl EndDetail {
    /// `None` while the board is being played.
    pub(super) fn of(game: &Game) -> Option<Self> {
        let state = (game.status() != Status::Playing).then(|| State::of(game))?;
        Some(Self {
            mode: state.mode,
            score: state.score,
            board_score: state.board_score,
            bonus: state.bonus,
            stars_left: state.stars_left,
            assisted: state.assisted,
            passed: state.status == Status::LevelPassed,
            level: state.level,
            target: state.target,
            rescued: state.rescued,
            save: crate::format::save::write(game),
        })
    }
}

/// What the player must agree to before a command is carried out.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Question {
    Help {
        help: Help,
        cost: HelpCost,
    },
    /// This game, which could be played on, would be ended.
    EndGame {
        state: Box<State>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Help {
    Undo,
    Hint,
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum HelpCost {
    /// The game is listed apart from the unassisted ones.
    Records,
    /// The attempt cannot be its day's result.
    Attempt,
    /// The attempt cannot earn the level's third star.
    Star,
    /// The first try at the puzzle is a miss.
    Rating,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Job {
    pub id: u32,
    pub question: CoachQuestion,
}

/// `known` is a line from the position that the answer must match or beat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum CoachQuestion {
    /// The line that scores most.
    Line {
        board: Vec<String>,
        rules: Rules,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "\"par\" | \"hint\""))]
        budget: &'static str,
        known: Vec<Cell>,
    },
    /// The best line for the goal, from the end of the link's moves.
    Advice { link: String, known: Vec<Cell> },
}

/// What a command has led to so far.
#[derive(Default)]
pub(super) struct Outbox {
    pub events: Vec<Event>,
    /// Texts by name.
    pub rows: BTreeMap<String, String>,
    pub has_new_data: bool,
}

impl App {
    pub(super) fn emit(&mut self, event: Event) {
        self.outbox.events.push(event);
    }

    pub(super) fn new_job(&mut self, question: CoachQuestion) -> Job {
        self.jobs_begun += 1;
        Job { id: self.jobs_begun, question }
    }

    pub(super) fn reply(&mut self) -> Reply {
        let Outbox { mut events, rows, has_new_data } = std::mem::take(&mut self.outbox);
        events.extend(has_new_data.then_some(Event::Data));
        let hint = self.hint_search.as_ref().map(|search| &search.job);
        Reply {
            scene: (!events.is_empty()).then(|| self.scene()),
            events,
            writes: (!rows.is_empty()).then(|| Batch::new(self.generation, rows)),
            jobs: hint.into_iter().chain(self.par_search.job()).cloned().collect(),
        }
    }
}
