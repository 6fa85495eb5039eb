//! The Journey's files as they are on disk, so that a new level is measured without a new build.

use std::fs;
use std::path::{Path, PathBuf};

use popstar::game::levels::{LEVELS_EACH, Level, Pack};

/// The levels before it are released, and never change.
pub const FIRST_SKETCHED: u32 = 121;
const PACKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../src/game/levels/journey");
pub const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/journey.txt");

pub fn read(path: impl AsRef<Path>) -> Result<String, String> {
    fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.as_ref().display()))
}

pub fn write(path: impl AsRef<Path>, text: &str) -> Result<(), String> {
    fs::write(&path, text).map_err(|error| format!("{}: {error}", path.as_ref().display()))
}

/// The file of a level, its pack, and the level's place in that.
fn find(number: u32) -> Result<(PathBuf, Pack, usize), String> {
    let prefix = format!("{:02}-", number.div_ceil(LEVELS_EACH));
    let mut files = fs::read_dir(PACKS).map_err(|error| format!("{PACKS}: {error}"))?.flatten();
    let file = files.find(|file| file.file_name().to_string_lossy().starts_with(&prefix));
    let path = file.ok_or(format!("level {number} needs a file {PACKS}/{prefix}NAME.json"))?.path();
    let pack = Pack::read(&read(&path)?).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok((path, pack, ((number - 1) % LEVELS_EACH) as usize))
}

pub fn level(number: u32) -> Result<Level, String> {
    let (_, pack, index) = find(number)?;
    pack.levels.into_iter().nth(index).ok_or(format!("there is no level {number}"))
}

/// Replaces a level, or adds the one after its pack's last.
pub fn put(number: u32, level: Level) -> Result<(), String> {
    let (path, mut pack, index) = find(number)?;
    match pack.levels.len() {
        count if index < count => pack.levels[index] = level,
        count if index == count => pack.levels.push(level),
        _ => return Err(format!("level {} must come first", number - 1)),
    }
    write(path, &pack.write_pretty())
}
