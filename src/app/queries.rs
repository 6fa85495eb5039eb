//! What the menus and a host ask about the player's past. None of it changes anything.

use serde::Serialize;

use super::App;
use crate::board::Rules;
use crate::date::Date;
use crate::format::link;
use crate::game::{Game, ModeName, Options, Setup, State};
use crate::profile::daily::{self, DailyLog};
use crate::profile::journey::StarMap;
use crate::profile::{HintedMove, Library, Notes, Opening, Request, Stored};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DailyState {
    /// By date.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "DayResult[]"))]
    pub results: Vec<DayState>,
    pub streak: u32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "DayResult"))]
pub struct DayState {
    pub date: String,
    pub score: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<u32>,
}

impl DayState {
    pub fn all(log: &DailyLog) -> Vec<Self> {
        let convert = |&daily::DayResult { date, score, par, .. }| Self {
            date: date.to_string(),
            score,
            par,
            stars: par.map(|par| daily::stars(score, par)),
        };
        log.results().iter().map(convert).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PlayerProgress {
    /// The levels that are passed, in order.
    pub journey: Vec<PassedLevel>,
    pub puzzles: PuzzleProgress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PassedLevel {
    pub level: u32,
    pub stars: u32,
    pub score: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PuzzleProgress {
    pub rating: i32,
    /// At the first try.
    pub solved: u32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StoredGame {
    pub key: String,
    pub state: State,
    /// Whether there is something in it to go on with.
    pub is_begun: bool,
    pub can_discard: bool,
}

/// A finished board, as the coach is asked about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ReviewBoard {
    pub save: String,
    pub link: String,
    /// The board at its start.
    pub board: Vec<String>,
    pub rules: Rules,
    /// The turns at which the player made a move that a hint had shown.
    pub hinted: Vec<usize>,
    /// Whether it is a board of the open game.
    pub is_of_open_game: bool,
}

impl ReviewBoard {
    fn new(game: &Game, notes: &Notes, open: &Game) -> Self {
        let mut position = game.start().clone();
        let is_hinted = |&turn: &usize| {
            let board = position.board.clone();
            let outcome = position.play(game.moves()[turn]).expect("the log is legal");
            let was_shown = |&cell| notes.hinted.contains(&HintedMove::new(&board, cell));
            outcome.action.item().is_none() && outcome.removed.iter().any(was_shown)
        };
        Self {
            save: crate::format::save::write(game),
            link: link::write(&game.challenge()),
            board: game.start().board.rows(),
            rules: game.start().rules,
            hinted: (0..game.moves().len()).filter(is_hinted).collect(),
            is_of_open_game: game.setup() == open.setup(),
        }
    }
}

impl App {
    pub fn daily(&self, today: Date, zone: i16) -> DailyState {
        let log = self.profile.daily();
        DailyState { results: DayState::all(log), streak: log.streak(today, zone) }
    }

    pub fn progress(&self) -> PlayerProgress {
        let passed = self.profile.journey().passed();
        let puzzles = self.profile.puzzles();
        PlayerProgress {
            journey: passed
                .map(|(level, it)| PassedLevel { level, stars: it.stars, score: it.score })
                .collect(),
            puzzles: PuzzleProgress { rating: puzzles.rating, solved: puzzles.solved },
        }
    }

    /// Its next level is the one that was played last, while that is under way.
    pub fn star_map(&self) -> StarMap {
        let library = self.profile.library();
        let latest = library.iter().find(|stored| stored.setup().name() == ModeName::Journey);
        let last = latest.and_then(|it| it.setup().options().level);
        let underway = latest.filter(Stored::can_go_on).and(last);
        let journey = self.profile.journey();
        StarMap { next_level: underway.or(journey.next_level(last)), ..journey.star_map() }
    }

    /// The stored game that [`Command::Play`](super::Command) would go on with.
    pub fn playable(&self, request: &Request) -> Option<StoredGame> {
        self.describe(self.profile.library().playable(request)?)
    }

    /// Up to `most` of the stored games that nothing else leads back to.
    pub fn waiting_games(&self, most: usize) -> Vec<StoredGame> {
        let library = self.profile.library();
        self.unreachable_games(&library).filter_map(|it| self.describe(it)).take(most).collect()
    }

    /// Those that wait, but for the open one and those that a mode's card or the map would open.
    pub(super) fn unreachable_games<'a>(
        &self,
        library: &Library<'a>,
    ) -> impl Iterator<Item = Stored<'a>> {
        library.waiting().filter(|stored| {
            let has_way_in = || {
                self.opening_from_home(library, stored.setup())
                    == Some(Opening::Resume(stored.key()))
            };
            // Nobody would look on a card for another line of the game that is open.
            stored.key() != self.own.key() && (*stored.id == self.own.id || !has_way_in())
        })
    }

    /// Where the home screen leads a player who looks for a game of `setup`, if it has a way in.
    fn opening_from_home(&self, library: &Library, setup: &Setup) -> Option<Opening> {
        let Options { level, pace, .. } = setup.options();
        let given = Options { mode: Some(setup.name()), level, pace, ..Options::default() };
        let request = Request { given, setup: setup.clone() };
        let is_locked = level.is_some_and(|level| !self.profile.journey().is_open(level));
        match setup.day() {
            _ if is_locked || setup.rival().is_some() => None,
            _ if setup.pack_level().is_some() && self.pack_of(setup).is_none() => None,
            // The calendar does not show which of its days were begun.
            Some(day) => (day == self.now.today).then(|| library.open(&request)),
            None => Some(library.play(&request)),
        }
    }

    /// That of the latest game of a mode.
    pub fn last_setup(&self, mode: ModeName) -> Option<Setup> {
        self.profile.library().iter().map(|it| it.setup().clone()).find(|it| it.name() == mode)
    }

    /// The player's board if it is finished, else the last one that was.
    pub fn board_to_review(&self) -> Option<ReviewBoard> {
        let table = &self.own.table;
        if table.game.can_be_reviewed() {
            return Some(ReviewBoard::new(&table.game, &table.notes, &table.game));
        }
        let last = self.profile.last_board()?;
        Some(ReviewBoard::new(&last.game()?, &last.notes, &table.game))
    }

    /// The game to send to a friend: straight after a passed level, the board that was played.
    pub fn board_to_send(&self) -> Game {
        let last = self.profile.last_board().and_then(|last| last.game());
        last.filter(|last| self.game().is_just_after(last)).unwrap_or_else(|| self.game().clone())
    }

    fn describe(&self, stored: Stored) -> Option<StoredGame> {
        let game = stored.snapshot.game()?;
        Some(StoredGame {
            key: stored.key().to_string(),
            state: State::of(&game),
            is_begun: !game.is_untouched(),
            can_discard: self.can_discard(&stored),
        })
    }
}
