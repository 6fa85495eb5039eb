//! Export, import and erasure.
//!
//! An import and an erasure first give a batch, and change nothing until it has been stored.

use std::collections::BTreeMap;

use super::store::{self, Batch};
use super::{App, tips};
use crate::format::{Cause, FormatError, export};
use crate::game::{Game, Options, OptionsError};
use crate::profile::{GameId, Latest, Row, Stamp, Stored, Version};

/// A board that was only dealt is no data, so a host is never told to upload an empty game.
pub(super) fn is_exported(row: &Row) -> bool {
    match row {
        Row::Game(_, game) => !game.versions().iter().all(Version::is_blank),
        Row::Told(tip) => !tips::is_of_device(tip),
        _ => true,
    }
}

impl App {
    pub fn export(&self) -> Result<String, FormatError> {
        export::write(&self.profile.rows().into_iter().filter(is_exported).collect::<Vec<_>>())
    }

    /// What an export has that this profile lacks. Store it, and then send [`Command::Imported`](super::Command).
    pub fn read_import(&self, text: &str, now: Stamp) -> Result<Batch, FormatError> {
        let mut merged = self.profile.clone();
        let mut rows = BTreeMap::new();
        for row in export::read(text)? {
            let row = match row {
                Row::Setting(name, _) if self.profile.setting(&name).is_some() => continue,
                // Within one store the latest rating counts, and between two the higher.
                Row::Rating(Latest { value, .. }) if value <= merged.rating() => continue,
                Row::Rating(Latest { value, .. }) => {
                    Row::Rating(Latest { at: merged.stamp(now), value })
                }
                row => row,
            };
            rows.extend(merged.merge(row).as_ref().map(store::entry));
        }
        if rows.keys().any(|name| self.newer_rows.contains(name)) {
            return Err(FormatError { format: "export", cause: Cause::NewerStore });
        }
        Ok(Batch::new(self.generation, rows))
    }

    /// The batch that empties the store. Store it, and then send [`Command::Stored`](super::Command).
    pub fn erasure(&self, now: Stamp) -> Batch {
        Batch::new(now.max(self.generation + 1), [])
    }

    pub(super) fn take_imported(&mut self, batch: Batch) -> Result<(), OptionsError> {
        let imported = self.take_stored(batch)?;
        if self.is_running() {
            return self.open_imported(&imported);
        }
        self.early_imports.get_or_insert_default().extend(imported);
        Ok(())
    }

    /// An export from between two levels has no game to open, and its player is no newcomer.
    pub(super) fn go_on_with_journey(&mut self) -> Result<(), OptionsError> {
        let is_free = self.arrival == Options::default() && self.game().is_untouched();
        match self.star_map().next_level.filter(|_| is_free && self.profile.journey().is_begun()) {
            Some(level) => self.open(Options { level: Some(level), ..Options::default() }),
            None => Ok(()),
        }
    }

    /// Opens the latest of these games that can go on, if that interrupts nothing and fits the page.
    pub(super) fn open_imported(&mut self, imported: &[GameId]) -> Result<(), OptionsError> {
        // No other tab is playing it.
        self.own.is_following = false;
        let (request, library) = (self.request(self.arrival.clone())?, self.profile.library());
        if !self.is_own() || library.get(&self.own.key()).is_some_and(|own| own.can_go_on()) {
            return Ok(());
        }
        let fits = |stored: &Stored| {
            imported.contains(stored.id)
                && (request.is_open() || request.is_met_by(stored.setup()))
                && !stored.is_outdated(&request, self.now.today)
        };
        // A blank board also gives way to a finished one, which may be today's result.
        let is_played =
            |stored: &Stored| self.game().is_untouched() && !stored.is(Game::is_untouched);
        let candidates = || library.iter().filter(fits);
        let found = candidates().find(Stored::can_go_on).or_else(|| candidates().find(is_played));
        if let Some(key) = found.map(|stored| stored.key()) {
            self.resume(&key);
        }
        Ok(())
    }
}
