//! The rows of packs, of the maker's drafts, and of what was earned in packs.

use std::rc::Rc;

use super::error::Cause;
use super::game_row::{read_lineage, write_lineage};
use super::pack::{self, PackTextError};
use super::row::{read_latest, read_level_result, write_level_result};
use super::sealed::{Reader, Writer, number, parts};
use super::{BASE32, read_utf8};
use crate::game::Digest;
use crate::game::levels::Pack;
use crate::profile::packs::{Draft, MAX_DRAFT_BYTES, PackRow, Place};
use crate::profile::work::{Revision, Revisions, WorkId, WorkKey};

pub fn name_of(row: &PackRow) -> String {
    match row {
        PackRow::Made(id, _) => format!("made/{id}"),
        PackRow::Received(digest, _) => format!("received/{digest}"),
        PackRow::Draft(id, _) => format!("draft/{id}"),
        PackRow::Passed(level, _) => format!("passed/{level}"),
        PackRow::Winnable(level) => format!("winnable/{level}"),
    }
}

pub fn write(text: &mut Writer, row: &PackRow) {
    match row {
        PackRow::Made(_, revisions) => write_revisions(text, revisions, write_pack),
        PackRow::Received(_, latest) => {
            text.field("at", &latest.at);
            write_pack(text, latest.value.as_ref());
        }
        PackRow::Draft(_, revisions) => write_revisions(text, revisions, write_draft),
        PackRow::Passed(_, result) => write_level_result(text, result),
        PackRow::Winnable(_) => {}
    }
}

/// Reads the fields of the row `kind/key`.
pub fn read(kind: &str, key: &str, fields: &mut Reader) -> Result<PackRow, Cause> {
    const BAD_NAME: Cause = Cause::Field("row");
    let (id, digest) = (WorkId::parse(key).ok_or(BAD_NAME), Digest::parse(key).ok_or(BAD_NAME));
    Ok(match kind {
        "made" => PackRow::Made(id?, read_revisions(fields, read_pack)?),
        "received" => {
            let (digest, latest) = (digest?, read_latest(fields, read_pack)?);
            if latest.value.as_ref().is_some_and(|pack| Digest::of_pack(pack) != digest) {
                return Err(BAD_NAME);
            }
            PackRow::Received(digest, latest)
        }
        "draft" => PackRow::Draft(id?, read_revisions(fields, read_draft)?),
        "passed" => PackRow::Passed(digest?, read_level_result(fields)?),
        "winnable" => PackRow::Winnable(digest?),
        _ => return Err(BAD_NAME),
    })
}

fn write_revisions<T>(
    text: &mut Writer,
    revisions: &Revisions<T>,
    write: fn(&mut Writer, Option<&T>),
) {
    for Revision { lineage, at, value } in revisions.all() {
        text.field("version", &write_lineage(lineage));
        text.field("at", at);
        write(text, value.as_ref());
    }
}

fn read_revisions<T>(
    fields: &mut Reader,
    read: fn(&mut Reader) -> Result<Option<T>, Cause>,
) -> Result<Revisions<T>, Cause> {
    let mut revisions = Revisions::default();
    fields.groups("version", |stints, fields| {
        let (at, value) = (fields.field("at", number), read(fields)?);
        revisions.add(Revision { lineage: read_lineage(stints)?, at: at?, value });
        Ok(())
    })?;
    Ok(revisions)
}

fn write_pack(text: &mut Writer, pack: Option<&Rc<Pack>>) {
    text.field("link", &pack.map(|pack| pack::write_link(pack)).unwrap_or_default());
}

fn read_pack(fields: &mut Reader) -> Result<Option<Rc<Pack>>, Cause> {
    let link = Some(fields.field("link", Some)?).filter(|link| !link.is_empty());
    let pack = link.map(pack::read_link).transpose().map_err(|error| match error {
        PackTextError::Text(error) => error.as_part(),
        PackTextError::Pack(_) => Cause::Field("link"),
    })?;
    Ok(pack.map(Rc::new))
}

fn write_draft(text: &mut Writer, draft: Option<&Draft>) {
    let Some(Draft { text: draft, place }) = draft else { return text.field("text", &"") };
    text.field("text", &BASE32.encode(draft.as_bytes()));
    let place = match place {
        Some(Place { pack, replaces: Some((index, level)) }) => format!("{pack},{index},{level}"),
        Some(Place { pack, replaces: None }) => pack.to_string(),
        None => String::new(),
    };
    text.field("place", &place);
}

fn read_draft(fields: &mut Reader) -> Result<Option<Draft>, Cause> {
    let text = fields.field("text", |it| read_utf8(it).filter(|it| it.len() <= MAX_DRAFT_BYTES))?;
    if text.is_empty() {
        return Ok(None);
    }
    let place = fields
        .field("place", |it| if it.is_empty() { Some(None) } else { read_place(it).map(Some) });
    // The level itself is worth more than where it was to go.
    Ok(Some(Draft {
        text,
        place: if fields.is_salvaging { place.unwrap_or(None) } else { place? },
    }))
}

fn read_place(text: &str) -> Option<Place> {
    let Some([pack, index, level]) = parts(text) else {
        return Some(Place { pack: WorkKey::parse(text)?, replaces: None });
    };
    Some(Place {
        pack: WorkKey::parse(pack)?,
        replaces: Some((number(index)?, Digest::parse(level)?)),
    })
}
