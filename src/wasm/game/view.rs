//! What the page asks about a game, beside what programs do.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::Game;
use super::args::Argument;
use super::options::GameOptions;
use crate::board::Cell;
use crate::format::link;
use crate::game::{self, Role, View};
use crate::timeline::{Point, Press, Target};
use crate::wasm::js;

pub fn read_role(role: JsValue) -> Result<Role, JsValue> {
    let name = |role| match role {
        Role::Own => "own",
        Role::Practice => "practice",
        Role::Replay => "replay",
    };
    Argument("role", role).one_of(&[Role::Own, Role::Practice, Role::Replay], name)
}

#[wasm_bindgen(js_name = viewOf)]
pub fn view_of(
    game: &Game,
    #[wasm_bindgen(unchecked_param_type = "Role")] role: JsValue,
) -> Result<Ts<View>, JsValue> {
    Ok(js::typed(&View::of(&game.game, read_role(role)?)))
}

/// The star that a pointer presses, in the units of a frame's sprites. It may skip the animation.
#[wasm_bindgen(js_name = pressAt)]
pub fn press_at(game: &mut Game, x: f32, y: f32) -> Option<Ts<Press>> {
    press(game, Target::At(Point { x, y }))
}

/// The same for a key.
#[wasm_bindgen(js_name = pressCell)]
pub fn press_cell(game: &mut Game, column: u8, row: u8) -> Option<Ts<Press>> {
    press(game, Target::Cell(Cell { column, row }))
}

fn press(game: &mut Game, target: Target) -> Option<Ts<Press>> {
    game.timeline.of(&game.game).press(game.game.board(), target).as_ref().map(js::typed)
}

/// Whether `game` is the level after that of `earlier`, with no move made on it yet.
#[wasm_bindgen(js_name = isJustAfter)]
pub fn is_just_after(game: &Game, earlier: &Game) -> bool {
    game.game.is_just_after(&earlier.game)
}

/// The options that start `game` afresh. Its seed stays only if it is the `pinned` one,
/// or the board has a goal to try for again.
#[wasm_bindgen(js_name = restartOptions)]
pub fn restart_options(game: &Game, pinned: Option<String>) -> Ts<GameOptions> {
    let mut options = GameOptions::from(game.game.setup());
    let is_same_board = game.game.position().goal.is_some();
    options.seed.take_if(|seed| !is_same_board && Some(&*seed) != pinned.as_ref());
    js::typed(&options)
}

/// A game that stands after so many of a link's moves, with the rest waiting to be redone.
#[wasm_bindgen]
pub fn rehearse(link: &str, played: usize) -> Result<Option<Game>, JsValue> {
    let challenge = link::read(link).map_err(js::error)?;
    Ok(game::Game::rehearse(challenge, played).map(Game::from))
}
