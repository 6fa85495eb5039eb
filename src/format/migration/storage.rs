//! What was kept in `localStorage`, with the copies in the journal beside it.

use std::collections::BTreeMap;

use super::books::Books;
use super::progress::{PARTS, Progress};
use super::{game_rows, setting_rows};
use crate::format::save;
use crate::format::sealed::{CRC, is_name, name, number};
use crate::profile::trend::TrendBoard;
use crate::profile::{GameId, Latest, Row, Snapshot, Stamp};

/// Later than any game of an export, so that this device's own come first.
const OWN_GAMES_SINCE: Stamp = 1_000_000;

/// A copy of one write, which reached the disk sooner than the write did.
#[derive(Clone, Debug, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct JournalEntry {
    /// `None` for a text that was removed.
    pub text: Option<String>,
    pub stamp: u64,
}

#[derive(Debug, Default)]
pub struct Migration {
    pub rows: Vec<Row>,
    /// Whether a text could not be read whole, and the player has yet to hear of it.
    pub has_damage: bool,
}

/// Both are by name, without the storage key.
pub fn read_storage(
    mut texts: BTreeMap<String, String>,
    journal: BTreeMap<String, JournalEntry>,
) -> Migration {
    let last_write = texts.get("last-write").and_then(|stamp| number(stamp)).unwrap_or(0);
    for (name, entry) in journal.into_iter().filter(|(_, entry)| entry.stamp > last_write) {
        match entry.text {
            Some(text) => texts.insert(name, text),
            None => texts.remove(&name),
        };
    }
    let mut migration = Migration::default();
    for (name, text) in &texts {
        let Some((_, name)) = name.strip_prefix("aside:").and_then(|it| it.split_once(':')) else {
            continue;
        };
        // What came after it started from nothing, so the two are added up like two devices.
        let mut aside = Migration::default();
        aside.take(&BTreeMap::from([(name.to_owned(), text.clone())]));
        migration.rows.extend(aside.rows);
        migration.rows.push(Row::Damaged(text.clone()));
    }
    migration.take(&texts);
    migration
}

impl Migration {
    fn take(&mut self, texts: &BTreeMap<String, String>) {
        self.take_progress(texts);
        self.take_games(texts);
        self.take_settings(texts);
        let words = |name| texts.get(name).map_or("", String::as_str).split_whitespace();
        let install = texts.contains_key("install-offered").then_some("install");
        self.rows.extend(words("told").chain(install).filter_map(name).map(Row::Told));

        let device = CRC.checksum(words("trend").collect::<String>().as_bytes());
        let board = |(score, at)| TrendBoard { at, name: format!("{device}/{at}"), score };
        self.rows.push(Row::Trend(words("trend").filter_map(number).zip(1..).map(board).collect()));
    }

    fn take_progress(&mut self, texts: &BTreeMap<String, String>) {
        let mut progress = Progress::default();
        for part in &PARTS {
            let Some(text) = texts.get(part.format.name) else { continue };
            self.keep_if_damaged(text, Progress::default().read(part, text));
            // Of a sound text, this takes all.
            progress.salvage(part, text);
        }
        self.rows.extend(progress.into_rows());
    }

    fn take_games(&mut self, texts: &BTreeMap<String, String>) {
        let books = Books(texts);
        let mut read = |text: &str| {
            let game = self.keep_if_damaged(text, save::read(text))?;
            let par = game.setup().day().and_then(|day| Some(Row::Par(day, books.par(day)?)));
            self.rows.extend(par);
            Some(Snapshot { saved: game.to_saved(), notes: books.notes(&game) })
        };
        let last_board = ["last-board2", "last-board"].iter().find_map(|&it| read(texts.get(it)?));
        let stored = texts.iter().filter_map(|(name, text)| {
            let id = name.strip_prefix("game:").or_else(|| name.strip_prefix("game2:"))?;
            Some((GameId::parse(id)?, read(text)?))
        });
        let mut games: Vec<_> = stored.collect();
        let recent: Vec<_> = texts.get("recent").iter().flat_map(|ids| ids.split(' ')).collect();
        let place = |id: &GameId| recent.iter().position(|&it| it == id.as_str());
        games.sort_by_cached_key(|(id, _)| place(id).unwrap_or(usize::MAX));
        self.rows.extend(game_rows(games, OWN_GAMES_SINCE));
        self.rows.extend(last_board.map(|value| Row::LastBoard(Latest { at: 0, value })));
    }

    fn take_settings(&mut self, texts: &BTreeMap<String, String>) {
        let mut settings = BTreeMap::new();
        // A language in the first text was picked later than one in the second.
        for text in ["settings2", "settings"].iter().filter_map(|&name| texts.get(name)) {
            let values = serde_json::from_str::<BTreeMap<String, serde_json::Value>>(text);
            for (key, value) in self.keep_if_damaged(text, values).unwrap_or_default() {
                let value = value.as_str().filter(|&value| value != "auto" && is_name(&key));
                settings.extend(value.and_then(name).map(|value| (key, value)));
            }
        }
        self.rows.extend(setting_rows(&settings.into_iter().collect::<Vec<_>>()));
    }

    /// Nothing newer was ever written here, so a higher version is damage too.
    fn keep_if_damaged<T, E>(&mut self, text: &str, reading: Result<T, E>) -> Option<T> {
        if reading.is_err() {
            self.rows.push(Row::Damaged(text.to_owned()));
            self.has_damage = true;
        }
        reading.ok()
    }
}
