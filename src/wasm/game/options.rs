//! The options of `new Game(…)`, to and from JavaScript.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::app::now;
use super::args::Argument;
use super::packs::read_given_pack;
use crate::board::deal::MIN_COLOURS;
use crate::board::puzzle::MAX_GRADE;
use crate::board::{Aim, MAX_COLOURS, MAX_GOAL_POINTS, MAX_SIDE, Rules, Shape};
use crate::error::ErrorCode;
use crate::format::board_text::{self, Note};
use crate::format::{BASE32, link};
use crate::game::levels::{LAST_LEVEL, Pack};
use crate::game::{MAX_SEED_BYTES, ModeName, Options, OptionsError, Pace, PackPart, Setup};
use crate::profile::Request;
use crate::wasm::js;

/// The fields of [`GameOptions`]. Any other option is refused.
const OPTIONS: &[&str] = &[
    "mode",
    "seed",
    "rules",
    "board",
    "width",
    "height",
    "colours",
    "clearable",
    "date",
    "link",
    "level",
    "pack",
    "grade",
    "goal",
    "pace",
];
const SHAPE_OPTIONS: [&str; 4] = ["width", "height", "colours", "clearable"];

#[derive(Serialize, Tsify)]
pub struct GameOptions {
    /// By default, the mode that the other options call for, else `classic`.
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<ModeName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) seed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
    /// Board text, or its rows.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "string | readonly string[]")]
    board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    width: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    height: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colours: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clearable: Option<bool>,
    /// `YYYY-MM-DD`; today by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) date: Option<String>,
    /// A challenge link, or its fragment.
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
    /// Of the Journey, or of the `pack`.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u32>,
    /// A pack, its JSON or its link.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Pack | string")]
    pack: Option<Pack>,
    /// Of a puzzle, from 1 to 10.
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<u8>,
    /// For a given board: to clear it, or a score to reach.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "\"clear\" | number")]
    goal: Option<GoalOption>,
    /// Of Rise; `calm` by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pace: Option<Pace>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum GoalOption {
    Named(String),
    Score(u32),
}

impl From<&Setup> for GameOptions {
    fn from(setup: &Setup) -> Self {
        let Options {
            mode: _,
            seed,
            date,
            shape,
            board,
            rules,
            challenge,
            level,
            pack,
            grade,
            goal,
            pace,
        } = setup.options();
        Self {
            mode: Some(setup.name()),
            seed,
            rules,
            board: board.map(|board| board.rows().join("\n")),
            width: shape.map(Shape::width),
            height: shape.map(Shape::height),
            colours: shape.map(Shape::colours),
            clearable: shape.map(Shape::clearable),
            date: date.map(|date| date.to_string()),
            link: challenge.as_ref().map(link::write),
            level: level.or(pack.as_ref().map(|part| part.number() - part.first_level + 1)),
            pack: pack.map(|part| Pack::clone(&part.pack)),
            grade,
            pace,
            goal: goal.map(|aim| match aim {
                Aim::Score { points } => GoalOption::Score(points),
                _ => GoalOption::Named(aim.to_string()),
            }),
        }
    }
}

/// Checks the options, and fills in a fresh seed and today's date where they are needed.
pub fn read_request(options: JsValue) -> Result<Request, JsValue> {
    let options = Argument("options", options);
    let given = read_options(&options)?;
    let refuse = |error| match error {
        OptionsError::TwoModes { chosen, needed } => Argument("mode", chosen.as_str().into())
            .refuse(&format!("\"{needed}\" for the other options")),
        OptionsError::Missing("seed") => js::coded_error(
            "no random numbers are available: give a seed",
            ErrorCode::NoRandom,
            Vec::new(),
        ),
        OptionsError::Missing(name) => options.field(name).refuse("given in this mode"),
    };
    let seed = given.seed.is_none().then(fresh_seed).flatten();
    Request::new(given, Options { seed, date: Some(now().today), ..Options::default() })
        .map_err(refuse)
}

fn read_options(options: &Argument) -> Result<Options, JsValue> {
    options.check_options(OPTIONS)?;
    let option = |name| options.field(name).given();
    let read_board = |text: Argument| board_text::read(&text.lines()?).map_err(js::error);
    let read_link = |text: Argument| link::read(&text.text()?).map_err(js::error);
    let count = |name, most| option(name).map(|value| value.whole(1, most)).transpose();
    let reading = option("board").map(read_board).transpose()?;
    // A pasted board has its own size.
    let has_shape = reading.is_none() && SHAPE_OPTIONS.iter().any(|name| option(name).is_some());
    let rules = option("rules").map(|rules| rules.rules()).transpose()?;
    let pack = option("pack").map(read_given_pack).transpose()?;
    let levels = pack.as_ref().map_or(LAST_LEVEL as i32, |pack| pack.levels.len() as i32);
    let level = count("level", levels)?.map(|level| level as u32);
    // A level without its pack would otherwise be taken for the Journey's.
    if pack.is_none() && options.field("mode").1 == ModeName::Pack.as_str() {
        return Err(options.field("pack").refuse("given in this mode"));
    }
    Ok(Options {
        mode: option("mode").map(read_mode).transpose()?,
        seed: option("seed").map(read_seed).transpose()?,
        date: option("date").map(|date| date.date()).transpose()?,
        shape: has_shape.then(|| read_shape(options)).transpose()?,
        rules: rules.or(reading.as_ref().and_then(|reading| reading.rules)),
        board: reading.map(|reading| reading.board),
        challenge: option("link").map(read_link).transpose()?,
        level: level.filter(|_| pack.is_none()),
        pack: pack.map(|pack| PackPart::whole(pack, level)),
        grade: count("grade", MAX_GRADE.into())?.map(|grade| grade as u8),
        goal: option("goal").map(read_goal).transpose()?,
        pace: option("pace").map(|pace| pace.one_of(&Pace::ALL, Pace::name)).transpose()?,
    })
}

fn read_goal(goal: Argument) -> Result<Aim, JsValue> {
    if goal.1 == "clear" {
        return Ok(Aim::Clear);
    }
    let expected = format!("\"clear\" or a whole number from 1 to {MAX_GOAL_POINTS}");
    let points = goal.whole(1, MAX_GOAL_POINTS as i32).map_err(|_| goal.refuse(&expected))?;
    Ok(Aim::Score { points: points as u32 })
}

fn read_mode(mode: Argument) -> Result<ModeName, JsValue> {
    mode.one_of(ModeName::ALL, ModeName::as_str)
}

fn read_seed(seed: Argument) -> Result<String, JsValue> {
    let text = Some(seed.text()?).filter(|text| text.len() <= MAX_SEED_BYTES);
    text.ok_or_else(|| seed.refuse(&format!("within the limit of {MAX_SEED_BYTES} bytes")))
}

fn read_shape(options: &Argument) -> Result<Shape, JsValue> {
    let whole = |name, least: usize, most: usize, default| match options.field(name).given() {
        Some(value) => value.whole(least as i32, most as i32).map(|whole| whole as usize),
        None => Ok(default),
    };
    let classic = Shape::CLASSIC;
    let width = whole("width", 1, MAX_SIDE, classic.width())?;
    // A single cell could never hold a group.
    let height = whole("height", if width == 1 { 2 } else { 1 }, MAX_SIDE, classic.height())?;
    let colours =
        whole("colours", MIN_COLOURS.into(), MAX_COLOURS.into(), classic.colours().into())?;
    let clearable = options.field("clearable").given().map_or(Ok(false), |value| value.flag())?;
    Ok(Shape::new(width, height, colours as u8, clearable).expect("each part was checked"))
}

/// Short enough to read out to a friend.
fn fresh_seed() -> Option<String> {
    let mut bytes = [0; 5];
    getrandom::fill(&mut bytes).ok()?;
    Some(BASE32.encode(&bytes))
}

/// The largest board that can be dealt.
#[wasm_bindgen(js_name = largestDeal)]
pub fn largest_deal() -> Result<Ts<DealLimits>, JsValue> {
    js::typed(&DealLimits { width: MAX_SIDE, height: MAX_SIDE, colours: MAX_COLOURS })
}

#[derive(Serialize, Tsify)]
pub struct DealLimits {
    width: usize,
    height: usize,
    colours: u8,
}

#[derive(Serialize, Tsify)]
pub struct BoardReading {
    board: Vec<String>,
    /// Set if the text calls for certain rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
    /// Each judgement that was made in reading.
    notes: Vec<ReadingNote>,
}

#[derive(Serialize, Tsify)]
pub struct ReadingNote {
    code: board_text::NoteCode,
    facts: Vec<String>,
}

/// Reads board text without starting a game, and says how it was understood.
#[wasm_bindgen(js_name = readBoard)]
pub fn read_board(
    #[wasm_bindgen(unchecked_param_type = "string | readonly string[]")] text: JsValue,
) -> Result<Ts<BoardReading>, JsValue> {
    let mut reading = board_text::read(&Argument("board", text).lines()?).map_err(js::error)?;
    if !reading.board.remove(&[]).is_empty() {
        reading.notes.push(Note::ColumnsClosed);
    }
    let notes = reading.notes.iter().map(|it| ReadingNote { code: it.code(), facts: it.facts() });
    let (board, rules) = (reading.board.rows(), reading.rules);
    js::typed(&BoardReading { board, rules, notes: notes.collect() })
}
