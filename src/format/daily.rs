//! The daily results as text.

use super::error::FormatError;
use super::sealed::{Format, Reader, Writer, flag, number, parts};
use crate::date::Date;
use crate::profile::daily::{DailyLog, DayResult};

const FORMAT: Format = Format { name: "daily", newest_version: 1 };

pub fn write(log: &DailyLog) -> String {
    let mut text = Writer::new(&FORMAT, 1);
    for &DayResult { date, score, par, on_time, zone } in &log.results {
        let par = par.map(|par| par.to_string()).unwrap_or_default();
        let (on_time, zone) = (u8::from(on_time), i32::from(zone));
        text.field("day", &format_args!("{date},{score},{par},{on_time},{zone}"));
    }
    text.seal()
}

pub fn read(text: &str) -> Result<DailyLog, FormatError> {
    Reader::read(text, &FORMAT, |fields| {
        let mut results: Vec<DayResult> = Vec::new();
        fields.each("day", |value| {
            let [date, score, par, on_time, zone] = parts(value)?;
            let is_in_order = |date: &Date| results.last().is_none_or(|last| last.date < *date);
            results.push(DayResult {
                date: Date::parse(date).filter(is_in_order)?,
                score: number(score)?,
                par: if par.is_empty() { None } else { Some(number(par)?) },
                on_time: flag(on_time)?,
                zone: number(zone)?,
            });
            Some(())
        })?;
        Ok(DailyLog { results })
    })
}
