//! What the menus and a host ask of an `App`. None of it changes anything.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::app::{App, now};
use super::args::Argument;
use super::options::{GameOptions, read_request};
use crate::app::{DailyState, PlayerProgress, ReviewBoard, StoredGame};
use crate::date::Date;
use crate::format::{link, save};
use crate::game::ModeName;
use crate::profile::journey::StarMap;
use crate::profile::puzzles::PuzzleRecord;
use crate::profile::records::RecordsState;
use crate::wasm::js;

#[wasm_bindgen]
impl App {
    /// Of the game on screen.
    #[wasm_bindgen(getter)]
    pub fn save(&self) -> String {
        save::write(self.0.game())
    }

    /// Of the game on screen.
    #[wasm_bindgen(getter)]
    pub fn link(&self) -> String {
        link::write(&self.0.game().challenge())
    }

    /// The link of the game that the player is up against.
    #[wasm_bindgen(getter, js_name = rivalLink)]
    pub fn rival_link(&self) -> Option<String> {
        self.0.game().setup().rival().map(link::write)
    }

    /// The save to send to a friend: straight after a passed level, the board that was played.
    #[wasm_bindgen(getter, js_name = boardToSend)]
    pub fn board_to_send(&self) -> String {
        save::write(&self.0.board_to_send())
    }

    /// The player's board if it is finished, else the last one that was.
    #[wasm_bindgen(getter, js_name = boardToReview)]
    pub fn board_to_review(&self) -> Result<Option<Ts<ReviewBoard>>, JsValue> {
        self.0.board_to_review().as_ref().map(js::typed).transpose()
    }

    /// Those that the player has chosen.
    #[wasm_bindgen(getter, unchecked_return_type = "[name: string, value: string][]")]
    pub fn settings(&self) -> Result<JsValue, JsValue> {
        js::untyped(&self.0.profile().settings().collect::<Vec<_>>())
    }

    #[wasm_bindgen(getter)]
    pub fn records(&self) -> Result<Ts<RecordsState>, JsValue> {
        js::typed(&self.0.profile().records())
    }

    /// The scores of the latest classic boards, the oldest first.
    #[wasm_bindgen(getter, unchecked_return_type = "number[]")]
    pub fn trend(&self) -> Result<JsValue, JsValue> {
        let boards = self.0.profile().trend().boards();
        js::untyped(&boards.iter().map(|board| board.score).collect::<Vec<_>>())
    }

    #[wasm_bindgen(getter)]
    pub fn journey(&self) -> Result<Ts<StarMap>, JsValue> {
        js::typed(&self.0.star_map())
    }

    #[wasm_bindgen(getter)]
    pub fn puzzles(&self) -> Result<Ts<PuzzleRecord>, JsValue> {
        js::typed(&self.0.profile().puzzles())
    }

    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> Result<Ts<PlayerProgress>, JsValue> {
        js::typed(&self.0.progress())
    }

    #[wasm_bindgen(getter)]
    pub fn daily(&self) -> Result<Ts<DailyState>, JsValue> {
        let now = now();
        js::typed(&self.0.daily(now.today, now.zone))
    }

    /// The stars that are certain for a day, even before its par is known.
    #[wasm_bindgen(js_name = starsOn)]
    pub fn stars_on(&self, date: &str) -> Option<u32> {
        Some(self.0.profile().daily().result(Date::parse(date)?)?.stars_so_far())
    }

    /// The scores for a day's second star and its third, once its par is known.
    #[wasm_bindgen(js_name = marksOn, unchecked_return_type = "[number, number] | undefined")]
    pub fn marks_on(&self, date: &str) -> Result<JsValue, JsValue> {
        js::untyped(&Date::parse(date).and_then(|date| self.0.marks_on(date)))
    }

    #[wasm_bindgen(js_name = isCountingStars)]
    pub fn is_counting_stars(&self, date: &str) -> bool {
        Date::parse(date).is_some_and(|date| self.0.is_counting_stars(date))
    }

    /// The stored game that `play` would go on with.
    pub fn playable(
        &self,
        #[wasm_bindgen(unchecked_param_type = "GameOptions")] options: JsValue,
    ) -> Result<Option<Ts<StoredGame>>, JsValue> {
        self.0.playable(&read_request(options)?).as_ref().map(js::typed).transpose()
    }

    /// Up to `most` stored games that wait for the player, beside the open one.
    #[wasm_bindgen(js_name = waitingGames)]
    pub fn waiting_games(&self, most: usize) -> Result<Vec<Ts<StoredGame>>, JsValue> {
        self.0.waiting_games(most).iter().map(js::typed).collect()
    }

    /// Those of the latest game of a mode.
    #[wasm_bindgen(js_name = lastOptions)]
    pub fn last_options(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ModeName")] mode: JsValue,
    ) -> Result<Option<Ts<GameOptions>>, JsValue> {
        let mode = Argument("mode", mode).one_of(ModeName::ALL, ModeName::as_str)?;
        self.0.last_setup(mode).map(|setup| js::typed(&GameOptions::from(&setup))).transpose()
    }
}
