//! Everything that a player has stored, as one text to carry to another device.

use super::error::{Cause, FormatError};
use super::profile::{PARTS, Part};
use super::save;
use super::sealed::{Format, Reader, Writer, fold, is_name, parts, unfold};
use crate::game::Game;
use crate::profile::Profile;

const FORMAT: Format = Format { name: "export", newest_version: 4 };

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Export {
    /// Names and values. What they mean is up to the page.
    pub settings: Vec<(String, String)>,
    /// Each with its id, the most recently played first.
    pub games: Vec<(String, Game)>,
    pub profile: Profile,
}

fn parts_of(version: u32) -> impl Iterator<Item = &'static Part> {
    PARTS.iter().filter(move |part| part.since <= version)
}

pub fn write(export: &Export) -> String {
    let version = FORMAT.newest_version;
    let mut text = Writer::new(&FORMAT, version);
    for (name, value) in &export.settings {
        text.field("setting", &format_args!("{name},{value}"));
    }
    for (id, game) in &export.games {
        text.field("id", id);
        text.field("game", &fold(&save::write(game)));
    }
    for part in parts_of(version) {
        text.field(part.name, &fold(&(part.write)(&export.profile)));
    }
    text.seal()
}

pub fn read(text: &str) -> Result<Export, FormatError> {
    let name = |text: &str| is_name(text).then(|| text.to_owned());
    // A part may be of a newer version than the export around it.
    let cause = |error: FormatError| match error.cause {
        newer @ Cause::Newer(_) => newer,
        _ => Cause::Field(error.format),
    };
    Reader::read(text, &FORMAT, |fields| {
        let mut export = Export::default();
        fields.each("setting", |setting| {
            let [key, value] = parts(setting)?;
            export.settings.push((name(key)?, name(value)?));
            Some(())
        })?;
        while let Some(id) = fields.optional("id") {
            let game = save::read(&unfold(fields.field("game", Some)?)).map_err(cause)?;
            export.games.push((name(id).ok_or(Cause::Field("id"))?, game));
        }
        for part in parts_of(fields.version) {
            export
                .profile
                .merge((part.read)(&unfold(fields.field(part.name, Some)?)).map_err(cause)?);
        }
        Ok(export)
    })
}
