//! Reads a command. A host's arguments come this way, so each is checked by name.

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::args::{self, Argument};
use super::options::read_request;
use super::packs::{read_level, read_pack_key, read_pasted_pack, read_source, read_work_key};
use crate::app::Command;
use crate::board::{Board, Cell, Item, MAX_COLOURS};
use crate::game::Options;
use crate::profile::GameKey;
use crate::timeline::{Point, Target};

#[wasm_bindgen(typescript_custom_section)]
const SPOT: &str = "/** A place on the board in cells from the bottom left, where a cell's centre is a whole number. */
export type Spot = [x: number, y: number];";

/// `board` is the one on screen.
pub fn read(command: &Argument, board: &Board) -> Result<Command, JsValue> {
    let field = |name| command.field(name);
    let cell = || read_cell(&field("cell"), board);
    let colour = || field("colour").whole(1, MAX_COLOURS.into()).map(|colour| colour as u8);
    let count = |name| field(name).whole(0, i32::MAX).map(|count| count as usize);
    let flag = |name| field(name).1.is_truthy();
    let key = |name| field(name).1.as_string().as_deref().and_then(GameKey::parse);
    let known_key = || key("key").ok_or_else(|| field("key").refuse("the key of a game"));
    let options = || read_options(field("options"));
    Ok(match field("type").text()?.as_str() {
        "press" => Command::Press {
            target: read_target(&field("target"), board)?,
            time: field("time").number()?,
        },
        "stepBack" => Command::StepBack,
        "stepForward" => Command::StepForward,
        "retryLevel" => Command::RetryLevel,
        "goBack" => Command::GoBack { moves: count("moves")? },
        "askForHint" => Command::AskForHint,
        "takeItem" => Command::TakeItem { item: field("item").one_of(&Item::ALL, Item::name)? },
        "setBrushColour" => Command::SetBrushColour { colour: colour()? },
        "letGo" => Command::LetGo,
        "takeLastChance" => Command::TakeLastChance,
        "giveUp" => Command::GiveUp,
        "finish" => Command::Finish,
        "skipAhead" => Command::SkipAhead,
        "countStars" => Command::CountStars,
        "agree" => Command::Agree,

        "tap" => Command::Tap { cell: cell()? },
        "hammer" => Command::Hammer { cell: cell()? },
        "brush" => Command::Brush { cell: cell()?, colour: colour()? },
        "shuffle" => Command::Shuffle,
        "undo" => Command::Undo,
        "redo" => Command::Redo,
        "retry" => Command::Retry,
        "rescue" => Command::Rescue,
        "hint" => Command::Hint,
        "newGame" => {
            Command::NewGame { options: field("options").given().map(read_options).transpose()? }
        }

        "arrive" => Command::Arrive { options: options()?, last: key("last") },
        "open" => Command::Open { options: options()? },
        "play" => Command::Play { options: options()? },
        "start" => Command::Start { options: options()?, with_hint: flag("withHint") },
        "restart" => Command::Restart { same_deal: flag("sameDeal") },
        "resume" => Command::Resume { key: known_key()? },
        "discard" => Command::Discard { key: flag("key").then(known_key).transpose()? },
        "replay" => Command::Replay {
            link: field("link").text()?,
            played: count("played")?,
            is_lesson: flag("isLesson"),
        },
        "practise" => Command::Practise,
        "leave" => Command::Leave,

        "receivePack" => Command::ReceivePack { pack: read_pasted_pack(field("pack"))? },
        "playInPack" => Command::PlayInPack {
            pack: field("pack").given().map(read_pack_key).transpose()?,
            level: count("level")? as u32,
        },
        "copyPack" => Command::CopyPack { pack: read_pack_key(field("pack"))? },
        "editPack" => {
            Command::EditPack { pack: read_work_key(field("pack"))?, edit: data(field("edit"))? }
        }
        "removePack" => Command::RemovePack { pack: read_pack_key(field("pack"))? },
        "openMaker" => Command::OpenMaker { source: read_source(field("source"))? },
        "keepDraft" => Command::KeepDraft { text: field("text").text()? },
        "startLevelOver" => Command::StartLevelOver,
        "discardDraft" => Command::DiscardDraft { key: read_work_key(field("key"))? },
        "tryLevel" => Command::TryLevel { level: read_level(field("level"))? },
        "noteWinnable" => Command::NoteWinnable { level: read_level(field("level"))? },
        "finishLevel" => Command::FinishLevel {
            level: read_level(field("level"))?,
            pack: field("pack").given().map(read_work_key).transpose()?,
        },

        "configure" => {
            Command::Configure { controls: data(field("controls"))?, is_calm: flag("isCalm") }
        }
        "pause" => Command::Pause { is_paused: flag("isPaused") },
        "cover" => Command::Cover { is_covered: flag("isCovered") },
        "hide" => Command::Hide { is_hidden: flag("isHidden") },
        "clockDue" => Command::ClockDue,
        "set" => Command::Set { setting: field("setting").name()?, value: field("value").name()? },
        "suggest" => Command::Suggest { suggestion: data(field("suggestion"))? },
        "animationEnded" => Command::AnimationEnded,
        "newDay" => Command::NewDay { is_playing: flag("isPlaying") },
        "answer" => {
            let pops: Option<Vec<(u8, u8)>> = data(field("moves"))?;
            let cells = |pops: Vec<_>| pops.into_iter().map(|(column, row)| Cell { column, row });
            Command::Answer { job: count("job")? as u32, moves: pops.map(|it| cells(it).collect()) }
        }
        "stored" => Command::Stored { batch: data(field("batch"))? },
        "imported" => Command::Imported { batch: data(field("batch"))? },
        "migrate" => {
            Command::Migrate { texts: data(field("texts"))?, journal: data(field("journal"))? }
        }
        _ => return Err(field("type").refuse("a command")),
    })
}

fn read_options(options: Argument) -> Result<Options, JsValue> {
    Ok(read_request(options.1)?.given)
}

fn read_cell(cell: &Argument, board: &Board) -> Result<Cell, JsValue> {
    args::cell(board, cell.field("0").1, cell.field("1").1)
}

fn read_target(target: &Argument, board: &Board) -> Result<Target, JsValue> {
    let Some(at) = target.field("at").given() else {
        return read_cell(&target.field("cell"), board).map(Target::Cell);
    };
    let (x, y) = (at.field("0").number()? as f32, at.field("1").number()? as f32);
    Ok(Target::At(Point { x, y }))
}

/// For what the page itself puts together.
fn data<T: DeserializeOwned>(value: Argument) -> Result<T, JsValue> {
    serde_wasm_bindgen::from_value(value.1.clone())
        .map_err(|error| value.refuse(&error.to_string()))
}
