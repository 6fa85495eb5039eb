//! What is kept of the open game, and when.

use super::backup::is_exported;
use super::{App, Event, store};
use crate::date::Date;
use crate::format::is_name;
use crate::profile::journey::LevelResult;
use crate::profile::{GameId, GameKey, Latest, Lineage, Row, Version};

impl App {
    /// Merges a row into the profile, and has the store do the same. Returns whether it was news.
    pub(super) fn keep(&mut self, row: Row) -> bool {
        let Some(row) = self.profile.merge(row) else { return false };
        self.outbox.has_new_data |= is_exported(&row);
        self.outbox.rows.extend([store::entry(&row)]);
        true
    }

    pub(super) fn set(&mut self, setting: String, value: String) {
        if is_name(&setting) && is_name(&value) && self.profile.setting(&setting) != Some(&value) {
            self.keep(Row::Setting(setting, Latest { at: self.profile.stamp(self.now.ms), value }));
            self.emit(Event::Settings);
        }
    }

    /// Stores a change to the player's own game.
    pub(super) fn save_game(&mut self) {
        self.own.lineage.advance(self.own.stint);
        self.own.was_untouched = self.own.table.game.is_untouched();
        self.own.is_following = false;
        self.store_game();
    }

    /// Stores it as it is, as the game that was played last.
    pub(super) fn store_game(&mut self) {
        let version = Version {
            lineage: self.own.lineage.clone(),
            played_at: self.profile.stamp(self.now.ms),
            snapshot: Some(self.own.table.snapshot()),
        };
        self.keep(Row::Game(self.own.id.clone(), version.into()));
    }

    /// Call with each move. A game that has waited for its first counts as begun today.
    pub(super) fn date_first_move(&mut self) {
        if self.own.was_untouched && self.own.id.begun() != self.now.today {
            self.end_game(&self.own.key());
            self.rename_game(self.now.today);
        }
    }

    /// Has the open game go on in a row of its own.
    pub(super) fn rename_game(&mut self, begun: Date) {
        self.own.id = GameId::new(begun, self.draw());
        self.own.lineage = Lineage::new(self.own.stint);
    }

    /// Takes in all that the open game has achieved so far.
    pub(super) fn record_results(&mut self) {
        let table = &self.own.table;
        let passed = LevelResult::of(&table.game);
        let before = passed.map(|(level, _)| (level, self.profile.journey().milestones(level)));
        for row in self.profile.results(&table.game, &table.notes, &self.own.id, self.now) {
            self.keep(row);
        }
        if let Some((level, before)) = before {
            let after = self.profile.journey().milestones(level);
            self.own.table.notes.reached.add_new(before, after);
        }
        self.rate_first_try();
    }

    /// After help a game is listed apart, but what it reached without stays a record.
    pub(super) fn record_before_help(&mut self) {
        let game = self.game();
        if self.is_own() && !game.is_assisted() && !game.has_played_out() {
            self.record_results();
        }
    }

    pub(super) fn rate_first_try(&mut self) {
        let table = &mut self.own.table;
        if !table.notes.is_unrated
            && let Some((rated, rows)) = self.profile.rate(&table.game, self.now)
        {
            table.notes.rated_try = Some(rated);
            for row in rows {
                self.keep(row);
            }
        }
    }

    /// Ends one stored game for good. What it has reached goes into the records first.
    pub(super) fn end_game(&mut self, key: &GameKey) {
        let stint = self.draw();
        let Some(stored) = self.profile.library().get(key) else { return };
        // A finished board was recorded by its last move.
        let unfinished = stored.snapshot.game().filter(|game| !game.has_played_out());
        let results =
            |game| self.profile.results(&game, &stored.snapshot.notes, stored.id, self.now);
        let mut rows = unfinished.map_or(Vec::new(), results);
        let mut lineage = stored.version.lineage.clone();
        if !stored.version.is_blank() {
            lineage.advance(stint);
        }
        let ended = Version { lineage, played_at: self.profile.stamp(self.now.ms), snapshot: None };
        rows.push(Row::Game(stored.id.clone(), ended.into()));
        for row in rows {
            self.keep(row);
        }
    }
}
