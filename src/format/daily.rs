//! The daily results as text.

use super::error::{Cause, FormatError};
use super::sealed::{Format, Reader, Writer, flag, number, parts};
use crate::date::Date;
use crate::profile::daily::{DailyLog, DayResult};

pub(super) const FORMAT: Format = Format { name: "daily", newest_version: 1 };

pub fn write(log: &DailyLog) -> String {
    let mut text = Writer::new(&FORMAT);
    for &DayResult { date, score, par, on_time, zone } in log.results() {
        let par = par.map(|par| par.to_string()).unwrap_or_default();
        text.field("day", &format_args!("{date},{score},{par},{},{zone}", u8::from(on_time)));
    }
    text.seal()
}

pub fn read(text: &str) -> Result<DailyLog, FormatError> {
    Reader::read(text, &FORMAT, read_fields)
}

pub(super) fn read_fields(fields: &mut Reader) -> Result<DailyLog, Cause> {
    let (mut log, takes_any_order) = (DailyLog::default(), fields.is_salvaging);
    fields.each("day", |value| {
        let [date, score, par, on_time, zone] = parts(value)?;
        let follows = |date: &Date| log.results().last().is_none_or(|last| last.date < *date);
        log.enter(DayResult {
            date: Date::parse(date).filter(|date| takes_any_order || follows(date))?,
            score: number(score)?,
            par: if par.is_empty() { None } else { Some(number(par)?) },
            on_time: flag(on_time)?,
            zone: number(zone)?,
        });
        Some(())
    })?;
    Ok(log)
}
