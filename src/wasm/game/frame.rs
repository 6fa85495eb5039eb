//! A frame as plain data. The sprites are copied, since a view would empty when the memory grows.

use wasm_bindgen::JsValue;

use super::builtins::Float32Array;
use super::js::{self, Object};
use crate::gather::Gather;
use crate::timeline::{Cue, Frame, Point, Sprite};

pub fn frame(frame: &Frame) -> JsValue {
    let sprites = frame.sprites.iter().map(sprite).gather();
    let countdown = |(swept, bonus)| Object::new().with("swept", swept).with("bonus", bonus);
    Object::new()
        .with("sprites", Float32Array::new(sprites.as_flattened()))
        .with("cues", js::array(frame.cues.iter().map(cue)))
        .with("busy", frame.busy)
        .with("phase", js::word(frame.phase.name()))
        .with("score", frame.score as f64)
        .maybe("countdown", frame.countdown.map(countdown))
        .into()
}

fn sprite(&Sprite { at, colour, width, height, glow, cell }: &Sprite) -> [f32; 8] {
    let (column, row) = cell.map_or((-1.0, -1.0), |cell| (cell.column.into(), cell.row.into()));
    [at.x, at.y, colour.into(), width, height, glow, column, row]
}

fn cue(cue: &Cue) -> Object {
    let kind = |kind| Object::new().with("kind", js::word(kind));
    let star = |name, Point { x, y }, colour: u8, step: usize, points: u32| {
        let place = kind(name).with("x", x).with("y", y);
        place.with("colour", colour).with("step", step).with("points", points)
    };
    match *cue {
        Cue::Select { stars } => kind("select").with("stars", stars),
        Cue::Burst { at, colour, step, points } => star("burst", at, colour, step, points),
        Cue::Sweep { at, colour, step } => star("sweep", at, colour, step, 0),
        Cue::Praise { rank } => kind("praise").with("rank", rank),
        Cue::Use(item) => kind("use").with("item", item.name()),
        Cue::Earn(item) => kind("earn").with("item", item.name()),
        Cue::Bonus { points, perfect } => {
            kind("bonus").with("points", points).with("perfect", perfect)
        }
        Cue::Land => kind("land"),
        Cue::Undo => kind("undo"),
        Cue::Target => kind("target"),
        Cue::Deal => kind("deal"),
    }
}
