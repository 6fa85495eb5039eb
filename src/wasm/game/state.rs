//! A game as plain data. `types.ts` describes each shape.

use wasm_bindgen::JsValue;

use super::js::{self, Object};
use crate::board::Outcome;
use crate::board::items::{Item, Items};
use crate::board::rules;
use crate::game::Game;
use crate::game::Setup;

pub fn state(game: &Game) -> JsValue {
    let position = game.position();
    let state = Object::new()
        .with("mode", game.setup().mode())
        .with("rules", position.rules.name())
        .with("board", js::rows(game.board()))
        .with("selection", js::cells(game.selection()))
        .with("selectionPoints", position.rules.pop_score(game.selection().len()))
        .with("score", game.score() as f64)
        .with("boardScore", position.score())
        .with("status", game.status().name())
        .with("starsLeft", game.board().star_count())
        .with("bonus", position.bonus())
        .with("moves", game.moves().len())
        .with("canUndo", !game.moves().is_empty())
        .with("canRedo", game.moves().len() < game.log().len())
        .with("assisted", game.is_assisted())
        .maybe("target", game.target().map(|target| target as f64))
        .maybe("items", position.items.map(items));
    match game.setup() {
        Setup::Classic { seed } => state.with("level", game.banked().level).with("seed", seed),
        Setup::Daily { date } => state.with("date", date.to_string()),
        Setup::Free { seed, .. } => state.with("seed", seed),
        Setup::Given { .. } => state,
        Setup::Challenge(challenge) => state.with("rivalScore", challenge.score()),
    }
    .into()
}

fn items(items: Items) -> Object {
    let add = |object: Object, item: Item| object.with(item.name(), items.count(item));
    Item::ALL.into_iter().fold(Object::new(), add)
}

pub fn move_report(outcome: &Outcome) -> JsValue {
    Object::new()
        .with("kind", outcome.action.item().map_or("pop", Item::name))
        .with("cells", js::cells(&outcome.removed))
        .with("points", outcome.points)
        .with("praise", rules::praise(outcome.removed.len()))
        .with("earned", js::array(outcome.earned.iter().map(|item| item.name())))
        .into()
}

pub fn history(game: &Game) -> JsValue {
    let mut position = game.start().clone();
    js::array(game.moves().iter().map(Some).chain([None]).map(|action| {
        let turn =
            Object::new().with("board", js::rows(&position.board)).with("points", position.points);
        let outcome = action.and_then(|&action| position.play(action).ok());
        turn.with("move", outcome.as_ref().map(move_report))
    }))
}
