//! Takes in what is stored: at the start, and whenever another tab has written.

use std::collections::BTreeMap;

use super::backup::is_exported;
use super::store::{self, Batch};
use super::{App, Event};
use crate::error::{ErrorCode, Problem};
use crate::format::migration::{self, JournalEntry};
use crate::format::{Cause, row};
use crate::game::OptionsError;
use crate::profile::{GameId, Profile, Row};

impl App {
    /// Returns the games of which it has news.
    pub(super) fn take_stored(&mut self, batch: Batch) -> Result<Vec<GameId>, OptionsError> {
        if batch.generation < self.generation {
            return Ok(Vec::new());
        }
        let is_running = self.is_running();
        let was_erased = batch.generation > self.generation;
        if was_erased {
            (self.generation, self.profile) = (batch.generation, Profile::default());
            self.newer_rows.clear();
        }
        let news = self.merge_texts(batch.rows);
        if was_erased || news.iter().any(|row| matches!(row, Row::Setting(..))) {
            self.emit(Event::Settings);
        }
        if is_running && was_erased {
            self.start_afresh()?;
        } else if is_running && !news.is_empty() {
            self.outbox.has_new_data |= news.iter().any(is_exported);
            self.follow_other_tab();
            self.look_for_pars();
            self.emit(Event::Standing);
        }
        let game_id = |row| if let Row::Game(id, _) = row { Some(id) } else { None };
        Ok(news.into_iter().filter_map(game_id).collect())
    }

    /// Whether the first board has been opened.
    pub(super) fn is_running(&self) -> bool {
        self.profile.game(&self.own.id).is_some()
    }

    /// What was there before an erasure stays erased, wherever it has been lying.
    pub(super) fn migrate(
        &mut self,
        texts: BTreeMap<String, String>,
        journal: BTreeMap<String, JournalEntry>,
    ) {
        if self.generation > 0 {
            return;
        }
        let migration = migration::read_storage(texts, journal);
        for row in migration.rows {
            self.keep(row);
        }
        self.emit(Event::Settings);
        if migration.has_damage {
            self.emit(Event::Trouble { code: ErrorCode::Damaged });
        }
    }

    /// Returns the rows that were news.
    fn merge_texts(&mut self, texts: Vec<(String, String)>) -> Vec<Row> {
        let (mut news, mut damaged) = (Vec::new(), Vec::new());
        for (name, text) in texts {
            match row::read(&text) {
                Ok(row) => news.extend(self.profile.merge(row)),
                Err(error) if matches!(error.cause, Cause::Newer(_)) => {
                    self.leave_alone(name, error.code())
                }
                Err(_) => damaged.extend(store::salvage(&name, &text)),
            }
        }
        // These come last, since the copy that was set aside shows that the player has been told.
        for row in damaged {
            let is_copy = matches!(row, Row::Damaged(_));
            if self.keep(row) && is_copy {
                self.emit(Event::Trouble { code: ErrorCode::Damaged });
            }
        }
        news
    }

    /// The store never writes over such a row, so an open game that was in it needs another.
    fn leave_alone(&mut self, name: String, code: ErrorCode) {
        if name == row::name_of(&Row::Game(self.own.id.clone(), Default::default())) {
            self.rename_game(self.own.id.begun());
            self.save_game();
        }
        if self.newer_rows.is_empty() {
            self.emit(Event::Trouble { code });
        }
        self.newer_rows.insert(name);
    }

    /// If the open game has been played on elsewhere, goes there. If it has only been ended, it
    /// stays on screen, and the next move stores it again.
    fn follow_other_tab(&mut self) {
        let library = self.profile.library();
        let ours = &self.own.lineage;
        let further = library.iter().find(|stored| {
            let theirs = &stored.version.lineage;
            *stored.id == self.own.id && ours != theirs && ours.leads_to(theirs)
        });
        if further.map(|stored| stored.key()).is_some_and(|key| self.adopt(&key)) {
            self.own.is_following = true;
            if self.is_own() {
                self.show_position(Event::Game);
            }
        }
    }

    fn start_afresh(&mut self) -> Result<(), OptionsError> {
        (self.last_score, self.making) = (None, Default::default());
        // Stopping the clock of a rush would store the erased game again.
        self.own.table.notes.clock = None;
        self.arrive(self.arrival.clone(), None)?;
        // The store stays empty until the player does something.
        self.outbox.rows.clear();
        self.outbox.has_new_data = true;
        Ok(())
    }
}
