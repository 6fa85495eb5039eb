//! The records as text.

use super::error::{Cause, FormatError};
use super::sealed::{Format, Reader, Writer, flag, name, number, parts};
use crate::date::Date;
use crate::profile::bests::{Bests, RecordEntry};
use crate::profile::records::{Counted, Records};

pub(super) const FORMAT: Format = Format { name: "records", newest_version: 1 };

pub fn write(records: &Records) -> String {
    let mut text = Writer::new(&FORMAT);
    text.field("boards", &records.boards_played);
    text.field("perfect", &records.perfect_clears);
    write_bests(&mut text, &records.bests);
    for Counted { game_id, level, serial } in &records.counted {
        text.field("counted", &format_args!("{game_id},{level},{serial}"));
    }
    text.seal()
}

pub(super) fn write_bests(text: &mut Writer, bests: &Bests) {
    text.field("pop", &bests.biggest_pop);
    for RecordEntry { list, assisted, score, level, date, game_id } in bests.entries() {
        let assisted = u8::from(*assisted);
        text.field("best", &format_args!("{list},{assisted},{score},{level},{date},{game_id}"));
    }
}

pub fn read(text: &str) -> Result<Records, FormatError> {
    Reader::read(text, &FORMAT, read_fields)
}

pub(super) fn read_fields(fields: &mut Reader) -> Result<Records, Cause> {
    let mut records = Records {
        boards_played: fields.count("boards")?,
        perfect_clears: fields.count("perfect")?,
        bests: read_bests(fields)?,
        counted: Vec::new(),
    };
    fields.each("counted", |value| {
        let [game_id, level, serial] = parts(value)?;
        let (game_id, level, serial) = (name(game_id)?, number(level)?, number(serial)?);
        records.count(Counted { game_id, level, serial });
        Some(())
    })?;
    Ok(records)
}

pub(super) fn read_bests(fields: &mut Reader) -> Result<Bests, Cause> {
    let (mut bests, takes_any_order) = (Bests::default(), fields.is_salvaging);
    bests.biggest_pop = fields.count("pop")?;
    fields.each("best", |value| {
        let [list, assisted, score, level, date, game_id] = parts(value)?;
        let follows = |score: u64| bests.entries().last().is_none_or(|last| last.score >= score);
        bests.enter(RecordEntry {
            list: name(list)?,
            assisted: flag(assisted)?,
            score: number(score).filter(|&score| takes_any_order || follows(score))?,
            level: number(level)?,
            date: Date::parse(date)?,
            game_id: name(game_id)?,
        });
        Some(())
    })?;
    Ok(bests)
}
