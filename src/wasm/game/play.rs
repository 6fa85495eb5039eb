//! The `Game` class: a game and its timeline, kept in step.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::args::{self, Argument};
use super::frame::Frame;
use super::lazy_timeline::LazyTimeline;
use super::options::{self, GameOptions};
use crate::board::{Cell, MAX_COLOURS, Move, Outcome};
use crate::format::{link, save};
use crate::game::{self, MoveReport, State, Tap, Turn};
use crate::timeline::Point;
use crate::wasm::js;

/// What a tap did. A lone star clears the selection.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum TapResult {
    Ignored,
    Cleared,
    Selected,
    Popped,
}

/// One game. A call that throws changes nothing.
#[wasm_bindgen]
pub struct Game {
    pub(super) game: game::Game,
    pub(super) timeline: LazyTimeline,
    pub(super) last_move: Option<MoveReport>,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: JsValue,
    ) -> Result<Game, JsValue> {
        Ok(game::Game::new(options::read_request(options)?.setup).into())
    }

    /// The game that `save()` wrote.
    pub fn restore(
        #[wasm_bindgen(unchecked_param_type = "string")] save: JsValue,
    ) -> Result<Game, JsValue> {
        Ok(save::read(&Argument("save", save).text()?).map_err(js::error)?.into())
    }

    pub fn save(&self) -> String {
        save::write(&self.game)
    }

    /// The URL fragment, without its `#`, that challenges a friend with this board and these moves.
    pub fn link(&self) -> String {
        link::write(&self.game.challenge())
    }

    #[wasm_bindgen(getter)]
    pub fn state(&self) -> Result<Ts<State>, JsValue> {
        js::typed(&State::of(&self.game))
    }

    /// The options for another game like this one, with a new seed or today's date.
    #[wasm_bindgen(getter)]
    pub fn options(&self) -> Result<Ts<GameOptions>, JsValue> {
        let mut options = GameOptions::from(self.game.setup());
        (options.seed, options.date) = (None, None);
        js::typed(&options)
    }

    /// What the move that was just made or redone did.
    #[wasm_bindgen(getter, js_name = lastMove)]
    pub fn last_move(&self) -> Result<Option<Ts<MoveReport>>, JsValue> {
        self.last_move.as_ref().map(js::typed).transpose()
    }

    /// Each position of this board so far, with the move that was made in it.
    pub fn history(&self) -> Result<Vec<Ts<Turn>>, JsValue> {
        Turn::history(&self.game).iter().map(js::typed).collect()
    }

    /// Every group on the board, from left to right.
    #[wasm_bindgen(unchecked_return_type = "Cell[][]")]
    pub fn groups(&self) -> Result<JsValue, JsValue> {
        js::untyped(&self.game.board().groups())
    }

    /// Selects a group, or pops the one that is selected.
    pub fn tap(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] column: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] row: JsValue,
    ) -> Result<Ts<TapResult>, JsValue> {
        let result = match self.game.tap(args::cell(self.game.board(), column, row)?) {
            Tap::Ignored => return js::typed(&TapResult::Ignored),
            Tap::Popped(outcome) => {
                self.show(outcome);
                return js::typed(&TapResult::Popped);
            }
            Tap::Cleared => TapResult::Cleared,
            Tap::Selected => TapResult::Selected,
        };
        self.timeline.of(&self.game).select(&self.game);
        js::typed(&result)
    }

    pub fn deselect(&mut self) {
        self.game.deselect();
        self.timeline.of(&self.game).select(&self.game);
    }

    /// Spends a hammer to remove one star.
    pub fn hammer(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] column: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] row: JsValue,
    ) -> Result<(), JsValue> {
        self.play(Move::Hammer(args::cell(self.game.board(), column, row)?))
    }

    /// Spends a brush to give one star another colour.
    pub fn brush(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] column: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] row: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] colour: JsValue,
    ) -> Result<(), JsValue> {
        let cell = args::cell(self.game.board(), column, row)?;
        self.play(Move::Brush(cell, Argument("colour", colour).whole(1, MAX_COLOURS.into())? as u8))
    }

    /// Spends a shuffle to mix the stars.
    pub fn shuffle(&mut self) -> Result<(), JsValue> {
        self.play(Move::Shuffle)
    }

    /// In a rush, raises the row that waits. The engine has no clock, so a program calls this by its own.
    pub fn rise(&mut self) -> Result<(), JsValue> {
        let outcome = self.game.rise().map_err(js::error)?;
        self.show(outcome);
        Ok(())
    }

    /// Returns whether there was a move of this level to take back.
    pub fn undo(&mut self) -> bool {
        let Some(outcome) = self.game.undo() else { return false };
        if let Some(timeline) = self.timeline.running() {
            timeline.undo(&outcome, &self.game);
        }
        self.last_move = None;
        true
    }

    /// Returns whether there was a move to make again.
    pub fn redo(&mut self) -> bool {
        self.game.redo().map(|outcome| self.show(outcome)).is_some()
    }

    #[wasm_bindgen(js_name = nextLevel)]
    pub fn next_level(&mut self) -> Result<(), JsValue> {
        self.game.next_level().map_err(js::error)?;
        self.rain_in();
        Ok(())
    }

    /// Plays a lost level again from its start, as an assisted run.
    pub fn retry(&mut self) -> Result<(), JsValue> {
        self.game.retry().map_err(js::error)?;
        self.rain_in();
        Ok(())
    }

    /// Whether `rescue()` would reopen the board.
    #[wasm_bindgen(getter, js_name = canRescue)]
    pub fn can_rescue(&self) -> bool {
        self.game.rescuing_item().is_some()
    }

    /// Reopens a lost classic board on which a held item can be used. The next move is that item.
    pub fn rescue(&mut self) -> Result<(), JsValue> {
        self.game.rescue().map_err(js::error)?;
        if let Some(timeline) = self.timeline.running() {
            timeline.rescue(&self.game);
        }
        self.last_move = None;
        Ok(())
    }

    /// Marks the run as assisted, as a hint must.
    pub fn assist(&mut self) {
        self.game.assist();
    }

    /// A separate game of this board, after so many of its moves. The rest can be redone in it.
    pub fn branch(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] moves: JsValue,
    ) -> Result<Game, JsValue> {
        let played = Argument("moves", moves).whole(0, self.game.moves().len() as i32)?;
        let branch = game::Game::rehearse(self.game.challenge(), played as usize);
        Ok(branch.expect("so many moves were made").into())
    }

    /// In a challenge, a separate game in which `redo()` makes the rival's moves.
    pub fn rival(&self) -> Option<Game> {
        Some(game::Game::rehearse(self.game.setup().rival()?.clone(), 0)?.into())
    }

    /// Advances the animation and returns what to draw. It never changes `state`.
    pub fn tick(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<Ts<Frame>, JsValue> {
        let ms = Argument("ms", ms);
        match ms.number()? {
            elapsed @ 0.0.. => js::typed(&self.timeline.of(&self.game).tick(elapsed).into()),
            _ => Err(ms.refuse("0 or more")),
        }
    }

    /// The cell of the star that is drawn at a point, in the units of a frame's sprites.
    pub fn hit(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
    ) -> Result<Option<Ts<Cell>>, JsValue> {
        let (x, y) = (Argument("x", x).number()? as f32, Argument("y", y).number()? as f32);
        self.timeline.of(&self.game).hit(Point { x, y }).as_ref().map(js::typed).transpose()
    }

    /// Jumps to the end of the animation.
    pub fn skip(&mut self) {
        self.timeline.of(&self.game).skip();
    }

    /// Starts the animation with which a new board arrives.
    #[wasm_bindgen(js_name = rainIn)]
    pub fn rain_in(&mut self) {
        self.timeline.of(&self.game).deal(&self.game);
        self.last_move = None;
    }

    /// With `true`, stars appear in their new places without travelling.
    #[wasm_bindgen(js_name = reduceMotion)]
    pub fn reduce_motion(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] reduced: JsValue,
    ) -> Result<(), JsValue> {
        self.timeline.set_calm(Argument("reduced", reduced).flag()?);
        Ok(())
    }
}

impl Game {
    fn play(&mut self, action: Move) -> Result<(), JsValue> {
        let outcome = self.game.play(action).map_err(js::error)?;
        self.show(outcome);
        Ok(())
    }

    fn show(&mut self, outcome: Outcome) {
        if let Some(timeline) = self.timeline.running() {
            timeline.play(&outcome, &self.game);
        }
        self.last_move = Some(outcome.into());
    }
}

impl From<game::Game> for Game {
    fn from(game: game::Game) -> Self {
        Self { timeline: LazyTimeline::new(&game), game, last_move: None }
    }
}
