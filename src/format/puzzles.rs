//! The first tries at puzzles as text.

use super::error::{Cause, FormatError};
use super::sealed::{Format, Reader, Writer, flag, number, parts};
use crate::board::puzzle::MAX_GRADE;
use crate::profile::puzzles::{PuzzleLog, REMEMBERED_TRIES, Try};

const FORMAT: Format = Format { name: "puzzles", newest_version: 1 };

pub fn write(log: &PuzzleLog) -> String {
    let mut text = Writer::new(&FORMAT, 1);
    text.field("solved", &log.solved);
    for &Try { serial, key, grade, is_solved } in &log.tries {
        text.field("try", &format_args!("{serial},{key},{grade},{}", u8::from(is_solved)));
    }
    text.seal()
}

pub fn read(text: &str) -> Result<PuzzleLog, FormatError> {
    Reader::read(text, &FORMAT, |fields| {
        let solved = fields.field("solved", number)?;
        let mut tries: Vec<Try> = Vec::new();
        fields.each("try", |value| {
            let [serial, key, grade, is_solved] = parts(value)?;
            let new = Try {
                serial: number(serial)?,
                key: number(key)?,
                grade: number(grade).filter(|grade| (1..=MAX_GRADE).contains(grade))?,
                is_solved: flag(is_solved)?,
            };
            let follows = |old: &Try| *old < new && old.key != new.key;
            (tries.len() < REMEMBERED_TRIES && tries.iter().all(follows)).then(|| tries.push(new))
        })?;
        if tries.iter().filter(|it| it.is_solved).count() > solved as usize {
            return Err(Cause::Field("solved"));
        }
        Ok(PuzzleLog { solved, tries })
    })
}
