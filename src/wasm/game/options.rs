//! Turns the options of `new Game(…)` into a set-up.

use wasm_bindgen::prelude::*;

use super::args::Argument;
use super::builtins;
use super::js::{self, Object};
use crate::board::Rules;
use crate::board::deal::{MIN_COLOURS, Shape};
use crate::board::{MAX_COLOURS, MAX_SIDE};
use crate::date::Date;
use crate::format::text::join;
use crate::format::{board_text, link, to_base32};
use crate::game::{MAX_SEED_BYTES, Setup};
use crate::gather::Gather;

const SHAPE_OPTIONS: [&str; 4] = ["width", "height", "colours", "clearable"];

pub fn read_setup(options: JsValue) -> Result<Setup, JsValue> {
    let options = Argument("options", options);
    if !options.1.is_undefined() && !options.1.is_object() {
        return Err(options.refuse("an object"));
    }
    let option = |name| options.field(name).given();
    let rules = option("rules").map(read_rules).transpose()?;
    let seed = option("seed").map(read_seed).transpose()?;
    let seed = || seed.map_or_else(fresh_seed, Ok);

    let is_custom = option("board").is_some()
        || rules == Some(Rules::SameGame)
        || SHAPE_OPTIONS.into_iter().any(|name| option(name).is_some());
    let called_for = [
        ("challenge", option("link").is_some()),
        ("daily", option("date").is_some()),
        ("free", is_custom),
    ];
    let mut implied =
        called_for.into_iter().filter_map(|(mode, is_called)| is_called.then_some(mode));
    let mode = option("mode").map(|mode| mode.text()).transpose()?;
    let mode = mode.as_deref().or_else(|| implied.next()).unwrap_or("classic");
    if let Some(other) = implied.find(|&other| other != mode) {
        let mode = Argument("mode", mode.into());
        return Err(mode.refuse(&format!("\"{other}\" for the other options")));
    }

    Ok(match (mode, option("board")) {
        ("classic", _) => Setup::Classic { seed: seed()? },
        ("daily", _) => Setup::Daily { date: option("date").map_or_else(today, |it| it.date())? },
        ("challenge", _) => {
            Setup::Challenge(link::read(&options.field("link").text()?).map_err(js::error)?)
        }
        ("free", Some(text)) => {
            let reading = board_text::read(&text.text()?).map_err(js::error)?;
            let rules = rules.or(reading.rules).unwrap_or(Rules::PopStar);
            Setup::Given { board: reading.board, rules }
        }
        ("free", None) => Setup::Free {
            seed: seed()?,
            shape: read_shape(&options)?,
            rules: rules.unwrap_or(Rules::PopStar),
        },
        _ => return Err(options.field("mode").refuse("classic, daily, free or challenge")),
    })
}

/// The options that deal another game like this one. They leave out a seed and a date.
pub fn write_setup(game: &crate::game::Game) -> JsValue {
    let options = Object::new().with("mode", game.setup().mode());
    match game.setup() {
        Setup::Classic { .. } | Setup::Daily { .. } => options,
        Setup::Free { shape, rules, .. } => options
            .with("rules", rules.name())
            .with("width", shape.width())
            .with("height", shape.height())
            .with("colours", shape.colours())
            .with("clearable", shape.clearable()),
        Setup::Given { board, rules } => {
            options.with("rules", rules.name()).with("board", join(&board.rows(), "\n"))
        }
        Setup::Challenge(challenge) => options.with("link", link::write(challenge)),
    }
    .into()
}

/// Reads board text without starting a game, and says how it was understood.
#[wasm_bindgen(js_name = readBoard, unchecked_return_type = "BoardReading")]
pub fn read_board(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
) -> Result<JsValue, JsValue> {
    let mut reading = board_text::read(&Argument("board", text).text()?).map_err(js::error)?;
    let note = |code: &str, facts| Object::new().with("code", code).with("facts", js::array(facts));
    let mut notes = reading.notes.iter().map(|it| note(it.code(), it.facts())).gather();
    if !reading.board.remove(&[]).is_empty() {
        notes.push(note("columns-closed", Vec::new()));
    }
    Ok(Object::new()
        .with("board", js::rows(&reading.board))
        .maybe("rules", reading.rules.map(Rules::name))
        .with("notes", js::array(notes))
        .into())
}

fn read_rules(rules: Argument) -> Result<Rules, JsValue> {
    Rules::from_name(&rules.text()?).ok_or_else(|| rules.refuse("popstar or samegame"))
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
fn fresh_seed() -> Result<String, JsValue> {
    let mut bytes = [0; 5];
    getrandom::fill(&mut bytes).map_err(|_| {
        js::coded_error("no random numbers are available: give a seed", "no-random", Vec::new())
    })?;
    Ok(to_base32(&bytes))
}

/// By the player's own calendar.
fn today() -> Result<Date, JsValue> {
    let now = builtins::Date::now();
    Date::new(now.year(), now.month() + 1, now.day())
        .ok_or_else(|| Argument("date", now.into()).refuse("in the years 1 to 9999"))
}
