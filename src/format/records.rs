//! The records as text.

use super::error::FormatError;
use super::sealed::{Format, Reader, Writer, flag, is_name, number, parts};
use crate::date::Date;
use crate::profile::records::{Counted, RecordEntry, Records};

const FORMAT: Format = Format { name: "records", newest_version: 1 };

pub fn write(records: &Records) -> String {
    let mut text = Writer::new(&FORMAT, 1);
    text.field("boards", &records.boards_played);
    text.field("perfect", &records.perfect_clears);
    text.field("pop", &records.biggest_pop);
    for RecordEntry { list, assisted, score, level, date, game_id } in &records.entries {
        let assisted = u8::from(*assisted);
        text.field("best", &format_args!("{list},{assisted},{score},{level},{date},{game_id}"));
    }
    for Counted { game_id, level, serial } in &records.counted {
        text.field("counted", &format_args!("{game_id},{level},{serial}"));
    }
    text.seal()
}

pub fn read(text: &str) -> Result<Records, FormatError> {
    let name = |text: &str| is_name(text).then(|| text.to_owned());
    Reader::read(text, &FORMAT, |fields| {
        let mut records = Records {
            boards_played: fields.field("boards", number)?,
            perfect_clears: fields.field("perfect", number)?,
            biggest_pop: fields.field("pop", number)?,
            ..Records::default()
        };
        fields.each("best", |value| {
            let [list, assisted, score, level, date, game_id] = parts(value)?;
            let is_in_order =
                |score: &u64| records.entries.last().is_none_or(|last| last.score >= *score);
            records.entries.push(RecordEntry {
                list: name(list)?,
                assisted: flag(assisted)?,
                score: number(score).filter(is_in_order)?,
                level: number(level)?,
                date: Date::parse(date)?,
                game_id: name(game_id)?,
            });
            Some(())
        })?;
        fields.each("counted", |value| {
            let [game_id, level, serial] = parts(value)?;
            records.count(Counted {
                game_id: name(game_id)?,
                level: number(level)?,
                serial: number(serial)?,
            });
            Some(())
        })?;
        Ok(records)
    })
}
