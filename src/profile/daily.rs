//! The results of the daily boards: stars against par, and the streak.

use crate::date::Date;
use crate::game::Game;

/// The share of par, in percent, that earns the second star and the third. Finishing earns the first.
pub const STAR_SHARES: [u64; 2] = [35, 50];
/// A clock that moved further ahead than daylight saving moves it has travelled east.
const DAYLIGHT_SAVING_MINUTES: i32 = 60;

/// The least scores that earn the second star and the third.
pub fn marks(par: u32) -> [u32; 2] {
    STAR_SHARES.map(|share| (u64::from(par) * share).div_ceil(100) as u32)
}

pub fn stars(score: u32, par: u32) -> u32 {
    1 + marks(par).into_iter().filter(|&mark| score >= mark).count() as u32
}

/// The attempt that counted for one date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayResult {
    pub date: Date,
    pub score: u32,
    /// `None` until the solver has worked it out.
    pub par: Option<u32>,
    /// Whether it was begun by the end of its own day. Only those make a streak.
    pub on_time: bool,
    /// The player's clock, in minutes east of UTC.
    pub zone: i16,
}

impl DayResult {
    /// `None` unless `game` is a day's board that was played to the end without help.
    pub fn of(game: &Game, begun: Date, zone: i16) -> Option<Self> {
        let date = game.setup().day().filter(|_| game.is_over() && !game.is_assisted())?;
        Some(Self { date, score: game.position().score(), par: None, on_time: begun <= date, zone })
    }

    /// The stars that are certain: finishing earns the first, whatever par turns out to be.
    pub fn stars_so_far(&self) -> u32 {
        self.par.map_or(1, |par| stars(self.score, par))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyLog {
    /// By date, each once.
    results: Vec<DayResult>,
}

impl DailyLog {
    pub fn results(&self) -> &[DayResult] {
        &self.results
    }

    pub fn result(&self, date: Date) -> Option<&DayResult> {
        self.find(date).ok().map(|place| &self.results[place])
    }

    /// Keeps the score of `game` if it is the first unassisted finish of a daily board.
    pub fn note(&mut self, game: &Game, begun: Date, zone: i16) {
        if let Some(result) = DayResult::of(game, begun, zone)
            && self.result(result.date).is_none()
        {
            self.enter(result);
        }
    }

    /// The first par stays, so that a stronger solver never takes a star away.
    pub fn set_par(&mut self, date: Date, par: u32) {
        if let Ok(place) = self.find(date) {
            self.results[place].par.get_or_insert(par);
        }
    }

    pub fn merge(&mut self, other: Self) {
        other.results.into_iter().for_each(|result| self.enter(result));
    }

    /// Where there is a result for its date already, keeps the better of each fact.
    pub fn enter(&mut self, theirs: DayResult) {
        match self.find(theirs.date) {
            Err(place) => self.results.insert(place, theirs),
            Ok(place) => {
                let ours = &mut self.results[place];
                ours.score = ours.score.max(theirs.score);
                ours.par = ours.par.into_iter().chain(theirs.par).min();
                // The clock that is further west excuses more of a journey east.
                if (theirs.on_time, ours.zone) > (ours.on_time, theirs.zone) {
                    (ours.on_time, ours.zone) = (theirs.on_time, theirs.zone);
                }
            }
        }
    }

    /// The days played in a row, up to today or yesterday.
    pub fn streak(&self, today: Date, zone: i16) -> u32 {
        let (mut later_day, mut later_zone) = (today.day_number(), zone);
        let mut streak = 0;
        // Tomorrow may have been played before travelling west. Later days wait for their turn.
        let tomorrow = today.day_number() + 1;
        let counts = |result: &&DayResult| result.on_time && result.date.day_number() <= tomorrow;
        let mut results = self.results.iter().rev().filter(counts).peekable();
        while let Some(result) = results.next() {
            // A game that was finished on the way bears the new clock, and its eve the old one.
            let eve =
                results.peek().filter(|eve| eve.date.day_number() + 1 == result.date.day_number());
            let zone = eve.map_or(result.zone, |eve| eve.zone.min(result.zone));
            // Travelling east shortens a day, and can skip a date altogether.
            let went_east = i32::from(later_zone) - i32::from(zone) > DAYLIGHT_SAVING_MINUTES;
            if result.date.day_number() + 1 + u32::from(went_east) < later_day {
                break;
            }
            streak += 1;
            (later_day, later_zone) = (result.date.day_number(), result.zone);
        }
        streak
    }

    fn find(&self, date: Date) -> Result<usize, usize> {
        self.results.binary_search_by_key(&date, |result| result.date)
    }
}
