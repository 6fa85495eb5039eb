//! What a game adds to a profile, and what the profile says about a game.

use super::bests::Bests;
use super::daily::{self, DayResult};
use super::journey::LevelResult;
use super::packs::PackRow;
use super::past::Totals;
use super::puzzles::{self, LOWEST_RATING, PuzzleRecord, RatedTry};
use super::records::{RecordsState, perfect_id};
use super::trend::TrendBoard;
use super::{GameId, GameRow, Latest, Notes, Profile, Row, Snapshot};
use crate::date::{Date, Moment};
use crate::game::{DayScore, Game, PuzzleStanding, Setup, Standing, TryOutcome};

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

    /// The rows that hold all that `game` has achieved so far. Merging them twice counts nothing twice.
    pub fn results(&self, game: &Game, notes: &Notes, id: &GameId, now: Moment) -> Vec<Row> {
        let mut rows = vec![Row::Bests(Bests::of(game, id.as_str(), now.today))];
        rows.extend(LevelResult::of(game).map(|(level, result)| Row::Level(level, result)));
        if let Some(((_, level), stars @ 1..)) = game.setup().pack_level().zip(game.stars()) {
            let result = LevelResult { stars, score: game.position().score() };
            rows.push(Row::Pack(PackRow::Passed(level, result)));
        }
        if !game.has_played_out() {
            return rows;
        }
        let (level, score) = (game.banked().level, game.position().score());
        let at = self.stamp(now.ms);
        rows.push(Row::Game(id.clone(), self.tally(game, id)));
        let day = DayResult::of(game, id.begun(), now.zone);
        rows.extend(day.filter(|day| self.daily.result(day.date).is_none()).map(Row::Day));
        if game.setup().is_run() && !game.is_assisted() {
            let board = TrendBoard { at, name: format!("{id}/{level}"), score };
            rows.push(Row::Trend([board].into_iter().collect()));
        }
        if game.can_be_reviewed() {
            let value = Snapshot { saved: game.to_saved(), notes: notes.clone() };
            rows.push(Row::LastBoard(Latest { at, value }));
        }
        rows
    }

    /// What a finished board adds to the totals.
    fn tally(&self, game: &Game, id: &GameId) -> GameRow {
        let (mut tally, level) = (GameRow::default(), game.banked().level);
        if !self.pasts.counts_board(id.as_str(), level) {
            tally.finished = Some((level, level));
        }
        let is_clear = game.board().star_count() == 0;
        if is_clear && !self.pasts.counts_board(&perfect_id(id.as_str()), level) {
            tally.cleared.insert(level);
        }
        tally
    }

    /// Whether `game` is a puzzle whose first try has yet to be settled.
    pub fn is_first_try(&self, game: &Game) -> bool {
        puzzles::puzzle_in(game).is_some_and(|(key, _)| {
            !self.first_tries.contains_key(&key) && !self.pasts.counts_puzzle(key)
        })
    }

    /// If `game` has just settled a first try: how that went, and the rows that record it.
    pub fn rate(&self, game: &Game, now: Moment) -> Option<(RatedTry, [Row; 2])> {
        let (key, grade) = puzzles::puzzle_in(game).filter(|_| self.is_first_try(game))?;
        let outcome = puzzles::outcome(game)?;
        let is_solved = outcome == TryOutcome::Solved;
        let value = puzzles::rating_after(self.rating(), grade, is_solved);
        let rating = Row::Rating(Latest { at: self.stamp(now.ms), value });
        let rated = RatedTry { outcome, change: value - self.rating() };
        Some((rated, [Row::FirstTry(key, is_solved), rating]))
    }

    pub fn rating(&self) -> i32 {
        self.rating.as_ref().map_or(LOWEST_RATING, |latest| latest.value)
    }

    pub fn next_grade(&self) -> u8 {
        puzzles::grade_for(self.rating())
    }

    pub fn totals(&self) -> Totals {
        let sum = |count: fn(&GameRow) -> u32| {
            self.games.values().map(count).fold(0, u32::saturating_add)
        };
        self.pasts.totals().plus(Totals {
            boards_played: sum(GameRow::boards_finished),
            perfect_clears: sum(|game| game.cleared.len() as u32),
            puzzles_tried: self.first_tries.len() as u32,
            puzzles_solved: self.first_tries.values().filter(|&&solved| solved).count() as u32,
        })
    }

    pub fn records(&self) -> RecordsState {
        RecordsState::new(&self.bests, self.totals())
    }

    pub fn puzzles(&self) -> PuzzleRecord {
        let Totals { puzzles_tried: tried, puzzles_solved: solved, .. } = self.totals();
        PuzzleRecord { rating: self.rating(), next_grade: self.next_grade(), tried, solved }
    }

    /// The best so far, if `setup` is a level of the Journey or of a pack.
    pub fn level_result(&self, setup: &Setup) -> Option<LevelResult> {
        let in_pack = setup.pack_level().map(|(_, level)| self.packs.result(level));
        in_pack.or_else(|| Some(self.journey.result(setup.options().level?)))
    }

    /// The score to beat in a game like this one.
    pub fn best(&self, game: &Game) -> u64 {
        match self.level_result(game.setup()) {
            Some(result) => result.score.into(),
            None => self.bests.score_at(0, game).unwrap_or(0),
        }
    }

    /// Whether `game` is another day's board, while today's has no result yet.
    pub fn is_today_waiting(&self, game: &Game, today: Date) -> bool {
        game.setup().day().is_some_and(|day| day != today) && self.daily.result(today).is_none()
    }

    pub fn standing(&self, game: &Game, notes: &Notes, today: Date) -> Standing {
        let result = game.setup().day().and_then(|day| self.daily.result(day));
        let unmoved = if notes.is_unrated { TryOutcome::Unrated } else { TryOutcome::Repeated };
        let RatedTry { outcome, change } =
            notes.rated_try.unwrap_or(RatedTry { outcome: unmoved, change: 0 });
        Standing {
            is_today_waiting: self.is_today_waiting(game, today),
            best: self.best(game),
            runner_up: self.bests.score_at(1, game),
            journey: self.journey.standing(game.setup().options().level),
            puzzles: PuzzleStanding { rating: self.rating(), change, outcome },
            pack: None,
            day: result.map(|it| DayScore {
                score: it.score,
                stars: it.stars_so_far(),
                marks: it.par.map(daily::marks),
            }),
        }
    }
}
