//! What outlasts a game: the records, the daily results, the Journey, puzzles and the stored games.

pub mod daily;
mod id;
mod import;
pub mod journey;
mod library;
pub mod puzzles;
pub mod records;

pub use id::GameId;
pub use import::Placement;
pub use library::{Library, Opening, Request};

use crate::date::Date;
use crate::game::{DayScore, Game, Setup, Standing};
use daily::DailyLog;
use journey::Progress;
use puzzles::PuzzleLog;
use records::Records;

/// All that a player has achieved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub records: Records,
    pub daily: DailyLog,
    pub journey: Progress,
    pub puzzles: PuzzleLog,
}

impl Profile {
    /// A new game. Once a day has its result, any further attempt at it is practice.
    pub fn begin(&self, setup: Setup) -> Game {
        let is_repeat = setup.day().is_some_and(|day| self.daily.result(day).is_some());
        let mut game = Game::new(setup);
        if is_repeat {
            game.assist();
        }
        game
    }

    /// Takes in all that `game` has achieved so far. `zone` is in minutes east of UTC.
    /// Returns whether that has finished a constellation.
    pub fn note(&mut self, game: &Game, id: &GameId, today: Date, zone: i16) -> bool {
        self.records.note(game, id.as_str(), today);
        self.daily.note(game, id.begun(), zone);
        self.puzzles.note(game);
        self.journey.note(game)
    }

    /// Takes in par for the board of `game`, by which a day's result gets its stars.
    pub fn note_par(&mut self, game: &Game, par: u32) {
        if let Some(day) = game.setup().day() {
            self.daily.set_par(day, par);
        }
    }

    /// The score to beat in a game like this one.
    pub fn best(&self, game: &Game) -> u64 {
        let level = game.setup().options().level;
        level.map_or_else(|| self.records.best(game), |it| self.journey.result(it).score.into())
    }

    /// Par for the board of `game`, if it is on record.
    pub fn par(&self, game: &Game) -> Option<u32> {
        self.daily.result(game.setup().day()?)?.par
    }

    pub fn standing(&self, game: &Game, today: Date) -> Standing {
        let day = game.setup().day();
        let result = day.and_then(|day| self.daily.result(day));
        Standing {
            is_today_waiting: day.is_some_and(|day| day != today)
                && self.daily.result(today).is_none(),
            best: self.best(game),
            runner_up: self.records.score_at(1, game),
            journey: self.journey.standing(game),
            puzzles: self.puzzles.standing(game),
            day: result.map(|it| DayScore {
                score: it.score,
                stars: it.stars_so_far(),
                marks: it.par.map(daily::marks),
            }),
        }
    }

    /// Keeps the better of everything.
    pub fn merge(&mut self, other: Self) {
        self.records.merge(other.records);
        self.daily.merge(other.daily);
        self.journey.merge(&other.journey);
        self.puzzles.merge(other.puzzles);
    }
}
