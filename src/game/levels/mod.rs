//! The Journey's levels, a text file for each constellation. `docs/formats.md` describes the files.
//!
//! They are frozen: saves and progress name a level by its number.

use serde::Serialize;

use crate::board::{Aim, Board, Goal, Piece, Position, Rules};

pub const LEVELS_EACH: u32 = 10;
pub const LAST_LEVEL: u32 = LEVELS_EACH * CONSTELLATIONS.len() as u32;

pub const CONSTELLATIONS: [&str; 12] = [
    include_str!("01-aries.txt"),
    include_str!("02-taurus.txt"),
    include_str!("03-gemini.txt"),
    include_str!("04-cancer.txt"),
    include_str!("05-leo.txt"),
    include_str!("06-virgo.txt"),
    include_str!("07-libra.txt"),
    include_str!("08-scorpio.txt"),
    include_str!("09-sagittarius.txt"),
    include_str!("10-capricorn.txt"),
    include_str!("11-aquarius.txt"),
    include_str!("12-pisces.txt"),
];

/// The one thing that a level teaches, which the page puts into a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Tip {
    Topic(Topic),
    Piece(Piece),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    Tap,
    Big,
    Between,
    Top,
    Save,
    Column,
    Alone,
    Limit,
    Marks,
    Picture,
}

impl Tip {
    pub fn from_name(name: &str) -> Option<Self> {
        Topic::from_name(name).map(Self::Topic).or_else(|| Piece::from_name(name).map(Self::Piece))
    }
}

impl Topic {
    fn from_name(name: &str) -> Option<Self> {
        Some(match name {
            "tap" => Self::Tap,
            "big" => Self::Big,
            "between" => Self::Between,
            "top" => Self::Top,
            "save" => Self::Save,
            "column" => Self::Column,
            "alone" => Self::Alone,
            "limit" => Self::Limit,
            "marks" => Self::Marks,
            "picture" => Self::Picture,
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// From 1 to [`LAST_LEVEL`].
    pub number: u32,
    pub board: Board,
    pub goal: Goal,
    /// The scores that earn the second star and the third.
    pub marks: [u32; 2],
    pub tip: Option<Tip>,
}

impl Level {
    /// `None` if there is no such level.
    pub fn get(number: u32) -> Option<Self> {
        let index = number.checked_sub(1)?;
        let file = CONSTELLATIONS.get((index / LEVELS_EACH) as usize)?;
        let mut lines = file.lines().map(str::trim);
        let mut headings = lines.by_ref().filter(|line| line.starts_with("level="));
        let heading = headings.nth((index % LEVELS_EACH) as usize)?;
        let level = Self::parse(heading, lines.take_while(|line| !line.is_empty()));
        level.filter(|level| level.number == number)
    }

    /// Reads a line such as `level=7 goal=pop:9 pops=5 marks=600,800 tip=save`, and the rows below it.
    pub fn parse<'a>(heading: &str, rows: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let field =
            |name: &str| heading.split(' ').find_map(|it| it.strip_prefix(name)?.strip_prefix('='));
        let number = |text: &str| text.parse::<u32>().ok();
        let pops = match field("pops") {
            Some(pops) => Some(pops.parse().ok()?),
            None => None,
        };
        let tip = match field("tip") {
            Some(name) => Some(Tip::from_name(name)?),
            None => None,
        };
        let (second, third) = field("marks")?.split_once(',')?;
        Some(Self {
            number: number(field("level")?)?,
            board: Board::from_rows_with_pieces(rows)?,
            goal: Goal { aim: Aim::parse(field("goal")?)?, pops },
            marks: [number(second)?, number(third)?],
            tip,
        })
    }

    pub fn start(&self) -> Position {
        Position::new(self.board.clone(), Rules::PopStar, None).with_goal(self.goal)
    }
}
