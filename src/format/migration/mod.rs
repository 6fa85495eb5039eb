//! Turns what was stored or exported before there were rows into rows.
//!
//! The same data gives the same rows on every device, so that two copies of it merge into one.

mod books;
mod progress;
mod storage;

pub use storage::{JournalEntry, Migration, read_storage};

use super::error::Cause;
use super::save;
use super::sealed::{CRC, Reader, name, parts, unfold};
use crate::game::SavedGame;
use crate::profile::journey::LevelResult;
use crate::profile::{GameId, Latest, Lineage, Notes, Row, Snapshot, Stamp, Stint, Version};
use progress::{PARTS, Progress};

/// Every setting was written, chosen or not, so these values are no choice.
const DEFAULT_SETTINGS: [(&str, &str); 7] = [
    ("sound", "on"),
    ("vibration", "on"),
    ("taps", "two"),
    ("motion", "auto"),
    ("language", "auto"),
    ("theme", "night"),
    ("seeAhead", "off"),
];

/// The fields of an export of version 1 to 3.
pub(super) fn read_export(fields: &mut Reader) -> Result<Vec<Row>, Cause> {
    let mut settings = Vec::new();
    fields.each("setting", |setting| {
        let [key, value] = parts(setting)?;
        settings.push((name(key)?, name(value)?));
        Some(())
    })?;
    let mut games = Vec::new();
    fields.groups("id", |id, fields| {
        let saved = save::read_unplayed(&unfold(fields.field("game", Some)?));
        let snapshot =
            Snapshot { saved: saved.map_err(|it| it.as_part())?, notes: Notes::default() };
        games.push((GameId::parse(id).ok_or(Cause::Field("id"))?, snapshot));
        Ok(())
    })?;
    let mut progress = Progress::default();
    let version = fields.version;
    for part in PARTS.iter().filter(|part| part.first_export <= version) {
        let text = unfold(fields.field(part.format.name, Some)?);
        progress.read(part, &text).map_err(|it| it.as_part())?;
    }
    Ok([setting_rows(&settings), game_rows(games, 0), progress.into_rows()].concat())
}

fn setting_rows(settings: &[(String, String)]) -> Vec<Row> {
    let chosen = |name: &str, value: &str| {
        Row::Setting(name.to_owned(), Latest { at: 0, value: value.to_owned() })
    };
    let row = |(name, value): &(String, String)| match (name.as_str(), value.as_str()) {
        ("firstCue", "seen") => Some(Row::Told(name.clone())),
        ("firstCue" | "themePicked", _) => None,
        setting if DEFAULT_SETTINGS.contains(&setting) => None,
        (name, value) => Some(chosen(name, value)),
    };
    let has =
        |name, value| settings.iter().any(|(its, is)| (its.as_str(), is.as_str()) == (name, value));
    let has_picked_night = has("themePicked", "yes") && has("theme", "night");
    settings
        .iter()
        .filter_map(row)
        .chain(has_picked_night.then(|| chosen("theme", "night")))
        .collect()
}

/// `games` come the latest first. They count as played after `since`, and before any real time.
fn game_rows(games: Vec<(GameId, Snapshot)>, since: Stamp) -> Vec<Row> {
    // The releases recorded a level only at its end, but a star counts from when it is lit.
    let stars_lit = |(_, snapshot): &(GameId, Snapshot)| {
        snapshot.saved.setup.marks()?;
        LevelResult::of(&snapshot.game()?).map(|(level, result)| Row::Level(level, result))
    };
    let stars: Vec<_> = games.iter().filter_map(stars_lit).collect();
    let row = |((id, snapshot), played_at): ((GameId, Snapshot), Stamp)| {
        let lineage = lineage_of(&snapshot.saved);
        Row::Game(id, Version { lineage, played_at, snapshot: Some(snapshot) }.into())
    };
    games.into_iter().rev().zip(since + 1..).map(row).chain(stars).collect()
}

/// A stint for the start of the board and for each move, so that a copy which was played further
/// on that board takes the place of the other. Copies on different levels are both kept, since
/// nothing shows that one led to the other. Help counts as a change, since it cannot be taken back.
fn lineage_of(saved: &SavedGame) -> Lineage {
    let start = format!("{},{}", saved.banked.level, saved.banked.score);
    let steps = [start].into_iter().chain(saved.log.iter().copied().map(save::write_move));
    let stints = steps.scan(0, |id: &mut u32, step| {
        *id = CRC.checksum(format!("{id},{step}").as_bytes());
        Some(Stint { id: *id, changes: saved.assisted.into() })
    });
    Lineage::from_stints(stints.collect()).expect("the start is a stint")
}
