//! The four texts that held the records, the daily results, the Journey and the puzzle tries.

use crate::board::puzzle::MAX_GRADE;
use crate::format::error::{Cause, FormatError};
use crate::format::sealed::{Format, Reader, flag, number, parts};
use crate::format::{daily, records, row};
use crate::profile::journey::LevelResult;
use crate::profile::past::{Past, Pasts};
use crate::profile::puzzles::{LOWEST_RATING, rating_after};
use crate::profile::{Latest, Row};

pub struct Part {
    /// Its name is also that under which it was stored.
    pub format: &'static Format,
    /// The first version of the export that has it.
    pub first_export: u32,
    read: fn(&mut Progress, &mut Reader) -> Result<(), Cause>,
}

pub const PARTS: [Part; 4] = [
    Part { format: &records::FORMAT, first_export: 1, read: Progress::read_records },
    Part { format: &daily::FORMAT, first_export: 1, read: Progress::read_daily },
    Part {
        format: &Format { name: "journey", newest_version: 1 },
        first_export: 2,
        read: Progress::read_journey,
    },
    Part {
        format: &Format { name: "puzzles", newest_version: 1 },
        first_export: 2,
        read: Progress::read_puzzles,
    },
];

/// One device's progress at one time.
#[derive(Default)]
pub struct Progress {
    rows: Vec<Row>,
    past: Past,
}

impl Progress {
    pub fn read(&mut self, part: &Part, text: &str) -> Result<(), FormatError> {
        Reader::read(text, part.format, |fields| (part.read)(self, fields))
    }

    pub fn salvage(&mut self, part: &Part, text: &str) {
        Reader::salvage(text, part.format, |fields| (part.read)(self, fields));
    }

    pub fn into_rows(mut self) -> Vec<Row> {
        if self.past != Past::default() {
            let mut pasts = Pasts::default();
            pasts.enter(self.past);
            self.rows.push(Row::Pasts(pasts));
        }
        self.rows
    }

    fn read_records(&mut self, fields: &mut Reader) -> Result<(), Cause> {
        let records = records::read_fields(fields)?;
        let Past { totals, games, .. } = records.to_past();
        (self.past.totals, self.past.games) = (self.past.totals.plus(totals), games);
        self.rows.push(Row::Bests(records.bests));
        Ok(())
    }

    fn read_daily(&mut self, fields: &mut Reader) -> Result<(), Cause> {
        for &result in daily::read_fields(fields)?.results() {
            self.rows.extend(result.par.map(|par| Row::Par(result.date, par)));
            self.rows.push(Row::Day(result));
        }
        Ok(())
    }

    fn read_journey(&mut self, fields: &mut Reader) -> Result<(), Cause> {
        fields.each("passed", |value| {
            let [level, stars, score] = parts(value)?;
            let result = LevelResult { stars: row::read_stars(stars)?, score: number(score)? };
            self.rows.push(Row::Level(row::read_level(level)?, result));
            Some(())
        })
    }

    /// The rating was not stored. It followed from the latest tries, in their order.
    fn read_puzzles(&mut self, fields: &mut Reader) -> Result<(), Cause> {
        let Past { totals, puzzles, .. } = &mut self.past;
        let mut rating = LOWEST_RATING;
        totals.puzzles_solved = fields.count("solved")?;
        fields.each("try", |value| {
            let [serial, key, grade, is_solved] = parts(value)?;
            let (serial, key): (u32, u32) = (number(serial)?, number(key)?);
            let grade = number(grade).filter(|grade| (1..=MAX_GRADE).contains(grade))?;
            rating = rating_after(rating, grade, flag(is_solved)?);
            puzzles.insert(key);
            totals.puzzles_tried = serial.max(puzzles.len() as u32);
            Some(())
        })?;
        if !puzzles.is_empty() {
            self.rows.push(Row::Rating(Latest { at: 0, value: rating }));
        }
        Ok(())
    }
}
