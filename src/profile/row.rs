//! The parts in which a profile is stored and merged. Each stays small, however long the player plays.

use super::bests::Bests;
use super::daily::DayResult;
use super::journey::LevelResult;
use super::packs::PackRow;
use super::past::Pasts;
use super::trend::Trend;
use super::{GameId, GameRow, Latest, Profile, Snapshot, Stamp};
use crate::date::Date;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Game(GameId, GameRow),
    Bests(Bests),
    Day(DayResult),
    Par(Date, u32),
    Level(u32, LevelResult),
    Pack(PackRow),
    /// A puzzle's key, and whether it was solved.
    FirstTry(u32, bool),
    Rating(Latest<i32>),
    Pasts(Pasts),
    Trend(Trend),
    LastBoard(Latest<Snapshot>),
    Setting(String, Latest<String>),
    /// Something that the player is told only once.
    Told(String),
    /// A stored text that could not be read, as it was found.
    Damaged(String),
}

impl Row {
    fn latest_stamp(&self) -> Option<Stamp> {
        match self {
            Self::Game(_, game) => game.versions().iter().map(|version| version.played_at).max(),
            Self::Rating(Latest { at, .. })
            | Self::LastBoard(Latest { at, .. })
            | Self::Setting(_, Latest { at, .. }) => Some(*at),
            Self::Trend(trend) => trend.boards().last().map(|board| board.at),
            Self::Pack(row) => row.latest_stamp(),
            _ => None,
        }
    }
}

/// Runs `merge` on `slot`, and returns the result if that changed it.
pub(super) fn merged<T: Clone + PartialEq>(slot: &mut T, merge: impl FnOnce(&mut T)) -> Option<T> {
    let before = slot.clone();
    merge(slot);
    (*slot != before).then(|| slot.clone())
}

impl Profile {
    /// Returns the row as it now stands, if the merge has changed it.
    pub fn merge(&mut self, row: Row) -> Option<Row> {
        self.clock = self.clock.max(row.latest_stamp().unwrap_or(0));
        match row {
            Row::Game(id, game) => {
                let ours = self.games.entry(id.clone()).or_default();
                merged(ours, |ours| ours.merge(game)).map(|game| Row::Game(id, game))
            }
            Row::Bests(bests) => merged(&mut self.bests, |ours| ours.merge(bests)).map(Row::Bests),
            Row::Day(result) => self.merge_day(result),
            Row::Par(date, par) => {
                let is_news = self.par(date).is_none_or(|known| par < known);
                is_news.then(|| self.enter_par(date, par))
            }
            Row::Level(level, result) => {
                let before = self.journey.result(level);
                let after = self.journey.enter(level, result);
                (after != before).then_some(Row::Level(level, after))
            }
            Row::Pack(row) => self.packs.merge(row).map(Row::Pack),
            Row::FirstTry(key, is_solved) => {
                let is_news = self.first_tries.get(&key) < Some(&is_solved);
                is_news.then(|| {
                    self.first_tries.insert(key, is_solved);
                    Row::FirstTry(key, is_solved)
                })
            }
            Row::Rating(rating) => (self.rating.as_ref() < Some(&rating))
                .then(|| Row::Rating(self.rating.insert(rating).clone())),
            Row::Pasts(pasts) => merged(&mut self.pasts, |ours| ours.merge(pasts)).map(Row::Pasts),
            Row::Trend(trend) => merged(&mut self.trend, |ours| ours.merge(trend)).map(Row::Trend),
            Row::LastBoard(board) => {
                let rank = |board: &Latest<Snapshot>| (board.at, board.value.rank());
                (self.last_board.as_ref().map(rank) < Some(rank(&board)))
                    .then(|| Row::LastBoard(self.last_board.insert(board).clone()))
            }
            Row::Setting(name, value) => (self.settings.get(&name) < Some(&value)).then(|| {
                self.settings.insert(name.clone(), value.clone());
                Row::Setting(name, value)
            }),
            Row::Told(tip) => self.told.insert(tip.clone()).then_some(Row::Told(tip)),
            Row::Damaged(text) => self.damaged.insert(text.clone()).then_some(Row::Damaged(text)),
        }
    }

    /// Merging these into an empty profile gives this one.
    pub fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        rows.extend(self.settings.iter().map(|(name, it)| Row::Setting(name.clone(), it.clone())));
        rows.extend(self.games.iter().map(|(id, game)| Row::Game(id.clone(), game.clone())));
        rows.extend((self.bests != Bests::default()).then(|| Row::Bests(self.bests.clone())));
        rows.extend(self.daily.results().iter().copied().map(Row::Day));
        rows.extend(self.pars.iter().map(|(&date, &par)| Row::Par(date, par)));
        rows.extend(self.journey.passed().map(|(level, result)| Row::Level(level, result)));
        rows.extend(self.packs.rows().into_iter().map(Row::Pack));
        rows.extend(self.first_tries.iter().map(|(&key, &solved)| Row::FirstTry(key, solved)));
        rows.extend(self.rating.clone().map(Row::Rating));
        rows.extend((self.pasts != Pasts::default()).then(|| Row::Pasts(self.pasts.clone())));
        rows.extend((self.trend != Trend::default()).then(|| Row::Trend(self.trend.clone())));
        rows.extend(self.last_board.clone().map(Row::LastBoard));
        rows.extend(self.told.iter().cloned().map(Row::Told));
        rows.extend(self.damaged.iter().cloned().map(Row::Damaged));
        rows
    }

    fn merge_day(&mut self, result: DayResult) -> Option<Row> {
        let known = |profile: &Self| profile.daily.result(result.date).copied();
        let before = known(self);
        self.daily.enter(DayResult { par: self.par(result.date), ..result });
        known(self).filter(|&after| Some(after) != before).map(Row::Day)
    }

    /// The lower par stays, so that no star is taken away.
    fn enter_par(&mut self, date: Date, par: u32) -> Row {
        self.pars.insert(date, par);
        if let Some(&result) = self.daily.result(date) {
            self.daily.enter(DayResult { par: Some(par), ..result });
        }
        Row::Par(date, par)
    }
}

impl FromIterator<Row> for Profile {
    fn from_iter<Rows: IntoIterator<Item = Row>>(rows: Rows) -> Self {
        let mut profile = Self::default();
        for row in rows {
            profile.merge(row);
        }
        profile
    }
}
