//! Reads packs and levels. The first fault refuses the whole.

use serde_json::Value;

use super::field::Field;
use super::{
    Fault, Level, MAX_LEVELS, MAX_PACK_BYTES, MAX_TIP_CHARS, MAX_TITLE_CHARS, Pack, PackError,
};
use crate::board::{
    Aim, Board, Goal, MAX_COLOURS, MAX_GOAL_POINTS, MAX_SIDE, Position, Rules, tile,
};

/// `$schema` is for editors, and means nothing here.
const PACK_FIELDS: &[&str] = &["title", "author", "levels", "$schema"];
const LEVEL_FIELDS: &[&str] =
    &["title", "tip", "board", "rules", "novaPop", "goals", "pops", "marks"];
const MOST_CELLS: u32 = (MAX_SIDE * MAX_SIDE) as u32;
const MOST_GOALS: usize = 2;

impl Pack {
    pub fn read(text: &str) -> Result<Self, PackError> {
        Self::from_json(&parse(text)?)
    }

    pub fn from_json(json: &Value) -> Result<Self, PackError> {
        let pack = Field::root(json);
        pack.check_fields(PACK_FIELDS)?;
        let levels = pack.get("levels").list(MAX_LEVELS, Fault::TooMany(MAX_LEVELS))?;
        if levels.is_empty() {
            return Err(pack.get("levels").refuse(Fault::Empty));
        }
        let numbered = |(number, field): (usize, Field)| {
            level(&field.as_root()).map_err(|error| PackError { level: Some(number), ..error })
        };
        Ok(Self {
            title: pack.get("title").words(MAX_TITLE_CHARS)?,
            author: pack.get("author").words(MAX_TITLE_CHARS)?,
            levels: (1..).zip(levels).map(numbered).collect::<Result<_, _>>()?,
        })
    }
}

impl Level {
    pub fn read(text: &str) -> Result<Self, PackError> {
        Self::from_json(&parse(text)?)
    }

    pub fn from_json(json: &Value) -> Result<Self, PackError> {
        level(&Field::root(json))
    }
}

fn parse(text: &str) -> Result<Value, Fault> {
    if text.len() > MAX_PACK_BYTES {
        return Err(Fault::TooManyBytes);
    }
    // Some editors begin a file with a byte order mark, which JSON does not allow.
    serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| Fault::NotJson {
        line: error.line(),
        column: error.column(),
        reason: error.to_string(),
    })
}

fn level(level: &Field) -> Result<Level, PackError> {
    level.check_fields(LEVEL_FIELDS)?;
    let rules = level.get("rules").optional(|it| it.one_of(&Rules::ALL.map(Rules::name)))?;
    let rules = rules.map_or(Rules::PopStar, |index| Rules::ALL[index]);
    let nova_pop = level.get("novaPop").optional(|it| byte(it, 2))?;
    let position = Position::new(board(&level.get("board"))?, rules, None).with_nova_pop(nova_pop);
    let position = with_goals(position, level)?;
    Ok(Level {
        title: level.get("title").words(MAX_TITLE_CHARS)?,
        tip: level.get("tip").words(MAX_TIP_CHARS)?,
        position,
        marks: level.get("marks").optional(marks)?,
    })
}

fn board(field: &Field) -> Result<Board, PackError> {
    let rows = field.list(MAX_SIDE, Fault::TooLarge)?;
    let rows = rows.iter().map(Field::text).collect::<Result<Vec<_>, _>>()?;
    Board::from_rows_with_pieces(rows.iter().copied())
        .filter(|board| board.star_count() > 0)
        .ok_or_else(|| field.refuse(fault_in(&rows)))
}

/// Why `rows` make no board to play on.
fn fault_in(rows: &[&str]) -> Fault {
    if rows.iter().any(|row| row.chars().count() > MAX_SIDE) {
        return Fault::TooLarge;
    }
    let is_known = |symbol: char| u8::try_from(symbol).ok().and_then(tile::from_symbol).is_some();
    for (row, text) in (1..).zip(rows) {
        if let Some((column, symbol)) = (1..).zip(text.chars()).find(|it| !is_known(it.1)) {
            return Fault::BadCell { row, column, symbol };
        }
        if text.len() != rows[0].len() {
            return Fault::RaggedRow { row, found: text.len(), expected: rows[0].len() };
        }
    }
    let floating = (1..).zip(rows.windows(2)).find_map(|(row, pair)| {
        let mut cells = pair[0].chars().zip(pair[1].chars());
        let index = cells.position(|(upper, lower)| upper != '.' && lower == '.')?;
        Some(Fault::Floating { row, column: index + 1 })
    });
    floating.unwrap_or(if rows.concat().contains(|it| it != '.') {
        Fault::NoStar
    } else {
        Fault::Empty
    })
}

fn byte(field: &Field, least: u32) -> Result<u8, PackError> {
    field.whole(least..=u8::MAX.into()).map(|whole| whole as u8)
}

fn with_goals(position: Position, level: &Field) -> Result<Position, PackError> {
    let pops = level.get("pops").optional(|it| byte(it, 1))?;
    let goals =
        level.get("goals").optional(|it| it.list(MOST_GOALS, Fault::TooMany(MOST_GOALS)))?;
    let mut aims = Vec::new();
    for field in goals.unwrap_or_default() {
        let aim = aim(&field)?;
        if aims.contains(&aim) {
            return Err(field.refuse(Fault::Repeated));
        }
        aims.push(aim);
    }
    // A limit on pops is part of a goal.
    if aims.is_empty() && pops.is_some() {
        aims.push(Aim::Clear);
    }
    let Some(&aim) = aims.first() else { return Ok(position) };
    Ok(position.with_goal(Goal { aim, pops }).with_second_aim(aims.get(1).copied()))
}

fn aim(goal: &Field) -> Result<Aim, PackError> {
    goal.check_is_object()?;
    let kind = goal.get("kind").one_of(&Aim::KINDS)?;
    let figure = |name, range| {
        goal.check_fields(&["kind", name])?;
        goal.get(name).whole(range)
    };
    let figure = match Aim::KINDS[kind] {
        "score" => figure("points", 1..=MAX_GOAL_POINTS)?,
        "pop" => figure("stars", 2..=MOST_CELLS)?,
        "novas" => figure("novas", 1..=MOST_CELLS)?,
        "chain" => figure("novas", 2..=MOST_CELLS)?,
        "colour" => figure("colour", 1..=MAX_COLOURS.into())?,
        _ => goal.check_fields(&["kind"]).map(|()| 0)?,
    };
    Aim::from_parts(kind, figure).ok_or_else(|| goal.refuse(Fault::Missing))
}

fn marks(field: &Field) -> Result<[u32; 2], PackError> {
    let scores = field.list(2, Fault::OutOfOrder)?;
    let scores = scores.iter().map(|score| score.whole(0..=MAX_GOAL_POINTS));
    match scores.collect::<Result<Vec<_>, _>>()?[..] {
        [second, third] if second <= third => Ok([second, third]),
        _ => Err(field.refuse(Fault::OutOfOrder)),
    }
}
