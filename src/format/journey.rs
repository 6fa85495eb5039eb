//! The Journey's progress as text.

use super::error::FormatError;
use super::sealed::{Format, Reader, Writer, number, parts};
use crate::game::Game;
use crate::game::levels::LAST_LEVEL;
use crate::profile::journey::{LevelResult, Progress};

const FORMAT: Format = Format { name: "journey", newest_version: 1 };

pub fn write(progress: &Progress) -> String {
    let mut text = Writer::new(&FORMAT, 1);
    for (level, LevelResult { stars, score }) in progress.passed() {
        text.field("passed", &format_args!("{level},{stars},{score}"));
    }
    text.seal()
}

pub fn read(text: &str) -> Result<Progress, FormatError> {
    Reader::read(text, &FORMAT, |fields| {
        let (mut progress, mut last) = (Progress::default(), 0);
        fields.each("passed", |value| {
            let [level, stars, score] = parts(value)?;
            last = number(level).filter(|level| (last + 1..=LAST_LEVEL).contains(level))?;
            let stars = number(stars).filter(|stars| (1..=Game::MOST_STARS).contains(stars))?;
            progress.enter(last, LevelResult { stars, score: number(score)? });
            Some(())
        })?;
        Ok(progress)
    })
}
