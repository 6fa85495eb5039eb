//! A row of a profile as text, and the name under which it is stored.

use super::error::{Cause, FormatError};
use super::sealed::{CRC, Format, Reader, Writer, commas, flag, list, name, number, parts};
use super::{BASE32, game_row, pack_row, read_utf8, records};
use crate::date::Date;
use crate::game::Game;
use crate::game::levels::LAST_LEVEL;
use crate::profile::daily::DayResult;
use crate::profile::journey::LevelResult;
use crate::profile::past::{Past, Pasts, Totals};
use crate::profile::puzzles::{HIGHEST_RATING, LOWEST_RATING};
use crate::profile::trend::{Trend, TrendBoard};
use crate::profile::{GameId, Latest, Row};

const FORMAT: Format = Format { name: "row", newest_version: 1 };

pub fn name_of(row: &Row) -> String {
    match row {
        Row::Game(id, _) => format!("game/{id}"),
        Row::Bests(_) => "bests".into(),
        Row::Day(result) => format!("day/{}", result.date),
        Row::Par(date, _) => format!("par/{date}"),
        Row::Level(level, _) => format!("level/{level}"),
        Row::Pack(row) => pack_row::name_of(row),
        Row::FirstTry(key, _) => format!("puzzle/{key}"),
        Row::Rating(_) => "rating".into(),
        Row::Pasts(_) => "pasts".into(),
        Row::Trend(_) => "trend".into(),
        Row::LastBoard(_) => "last-board".into(),
        Row::Setting(name, _) => format!("setting/{name}"),
        Row::Told(tip) => format!("told/{tip}"),
        Row::Damaged(text) => format!("damaged/{}", CRC.checksum(text.as_bytes())),
    }
}

pub fn write(row: &Row) -> String {
    let mut text = Writer::new(&FORMAT);
    write_fields(&mut text, row);
    text.seal()
}

pub fn read(text: &str) -> Result<Row, FormatError> {
    Reader::read(text, &FORMAT, |fields| read_fields(fields.field("row", Some)?, fields))
}

/// What is left of a damaged text that was stored under `name`.
pub fn salvage(name: &str, text: &str) -> Option<Row> {
    Reader::salvage(text, &FORMAT, |fields| read_fields(name, fields))
}

pub(super) fn write_fields(text: &mut Writer, row: &Row) {
    text.field("row", &name_of(row));
    match row {
        Row::Game(_, game) => game_row::write(text, game),
        Row::Bests(bests) => records::write_bests(text, bests),
        Row::Day(DayResult { score, on_time, zone, .. }) => {
            text.field("result", &format_args!("{score},{},{zone}", u8::from(*on_time)));
        }
        Row::Par(_, par) => text.field("par", par),
        Row::Level(_, result) => write_level_result(text, result),
        Row::Pack(row) => pack_row::write(text, row),
        Row::FirstTry(_, is_solved) => text.field("solved", &u8::from(*is_solved)),
        Row::Rating(Latest { at, value }) => {
            text.field("at", at);
            text.field("value", value);
        }
        Row::Pasts(pasts) => pasts.iter().for_each(|past| write_past(text, past)),
        Row::Trend(trend) => {
            for TrendBoard { at, name, score } in trend.boards() {
                text.field("board", &format_args!("{at},{name},{score}"));
            }
        }
        Row::LastBoard(Latest { at, value }) => {
            text.field("at", at);
            game_row::write_snapshot(text, value);
        }
        Row::Setting(_, Latest { at, value }) => {
            text.field("at", at);
            text.field("value", value);
        }
        Row::Told(_) => {}
        Row::Damaged(found) => text.field("text", &BASE32.encode(found.as_bytes())),
    }
}

/// Reads the fields that follow a row's name.
pub(super) fn read_fields(row_name: &str, fields: &mut Reader) -> Result<Row, Cause> {
    const BAD_NAME: Cause = Cause::Field("row");
    let (kind, key) = row_name.split_once('/').unwrap_or((row_name, ""));
    let date = || Date::parse(key).ok_or(BAD_NAME);
    Ok(match kind {
        "game" => Row::Game(GameId::parse(key).ok_or(BAD_NAME)?, game_row::read(fields)?),
        "bests" => Row::Bests(records::read_bests(fields)?),
        "day" => {
            let date = date()?;
            Row::Day(fields.field("result", |value| read_day(date, value))?)
        }
        "par" => Row::Par(date()?, fields.field("par", number)?),
        "level" => Row::Level(read_level(key).ok_or(BAD_NAME)?, read_level_result(fields)?),
        "puzzle" => Row::FirstTry(number(key).ok_or(BAD_NAME)?, fields.field("solved", flag)?),
        "rating" => Row::Rating(read_latest(fields, |fields| {
            let is_possible = |rating: &i32| (LOWEST_RATING..=HIGHEST_RATING).contains(rating);
            fields.field("value", |value| number(value).filter(is_possible))
        })?),
        "pasts" => Row::Pasts(read_pasts(fields)?),
        "trend" => Row::Trend(read_trend(fields)?),
        "last-board" => Row::LastBoard(read_latest(fields, |fields| {
            game_row::read_snapshot(fields)?.ok_or(Cause::Field("save"))
        })?),
        "setting" => {
            let value = read_latest(fields, |fields| fields.field("value", name))?;
            Row::Setting(name(key).ok_or(BAD_NAME)?, value)
        }
        "told" => Row::Told(name(key).ok_or(BAD_NAME)?),
        "damaged" => Row::Damaged(fields.field("text", read_utf8)?),
        _ => Row::Pack(pack_row::read(kind, key, fields)?),
    })
}

pub(super) fn read_level(text: &str) -> Option<u32> {
    number(text).filter(|level| (1..=LAST_LEVEL).contains(level))
}

pub(super) fn read_stars(text: &str) -> Option<u32> {
    number(text).filter(|stars| (1..=Game::MOST_STARS).contains(stars))
}

pub(super) fn write_level_result(text: &mut Writer, LevelResult { stars, score }: &LevelResult) {
    text.field("stars", stars);
    text.field("score", score);
}

pub(super) fn read_level_result(fields: &mut Reader) -> Result<LevelResult, Cause> {
    let stars = fields.field("stars", read_stars);
    // A level has a row only once it is passed, so even a damaged one shows a star.
    let stars = if fields.is_salvaging { stars.unwrap_or(1) } else { stars? };
    Ok(LevelResult { stars, score: fields.count("score")? })
}

pub(super) fn read_latest<T>(
    fields: &mut Reader,
    read: impl FnOnce(&mut Reader) -> Result<T, Cause>,
) -> Result<Latest<T>, Cause> {
    Ok(Latest { at: fields.field("at", number)?, value: read(fields)? })
}

fn read_day(date: Date, value: &str) -> Option<DayResult> {
    let [score, on_time, zone] = parts(value)?;
    let (score, on_time, zone) = (number(score)?, flag(on_time)?, number(zone)?);
    Some(DayResult { date, score, par: None, on_time, zone })
}

fn read_trend(fields: &mut Reader) -> Result<Trend, Cause> {
    let mut trend = Trend::default();
    fields.each("board", |value| {
        let [at, board, score] = parts(value)?;
        trend.enter(TrendBoard { at: number(at)?, name: name(board)?, score: number(score)? });
        Some(())
    })?;
    Ok(trend)
}

fn write_past(text: &mut Writer, Past { totals, games, puzzles }: &Past) {
    let &Totals { boards_played, perfect_clears, puzzles_tried, puzzles_solved } = totals;
    text.field("past", &commas([boards_played, perfect_clears, puzzles_tried, puzzles_solved]));
    text.field("games", &commas(games.iter().map(|(id, level)| format!("{id}:{level}"))));
    text.field("puzzles", &commas(puzzles));
}

fn read_pasts(fields: &mut Reader) -> Result<Pasts, Cause> {
    let read_totals = |value: &str| {
        let counts: Vec<u32> = list(value, number)?;
        let [boards_played, perfect_clears, puzzles_tried, puzzles_solved] = counts[..] else {
            return None;
        };
        Some(Totals { boards_played, perfect_clears, puzzles_tried, puzzles_solved })
    };
    let read_game = |text: &str| {
        let (id, level) = text.split_once(':')?;
        name(id).zip(number(level))
    };
    let mut pasts = Pasts::default();
    fields.groups("past", |totals, fields| {
        let games = fields.field("games", |value| list(value, read_game));
        let puzzles = fields.field("puzzles", |value| list(value, number))?;
        let totals = read_totals(totals).ok_or(Cause::Field("past"))?;
        pasts.enter(Past { totals, games: games?, puzzles });
        Ok(())
    })?;
    Ok(pasts)
}
