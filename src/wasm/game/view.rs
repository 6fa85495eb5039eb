//! What the page asks about a game, beside what programs do.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::Game;
use super::args::Argument;
use super::options::GameOptions;
use crate::format::link;
use crate::game::{self, Role, View};
use crate::timeline::Phase;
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

/// How far the animation has come, without advancing it.
#[wasm_bindgen(js_name = phaseOf)]
pub fn phase_of(game: &Game) -> Ts<Phase> {
    js::typed(&game.timeline.phase())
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
