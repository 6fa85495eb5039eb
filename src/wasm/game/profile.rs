//! All that a player has achieved, for the page to store and to ask about.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Game;
use super::args::Argument;
use super::options::read_request;
use super::records::DayResult;
use super::view::read_role;
use crate::format::profile::PARTS;
use crate::game::Ending;
use crate::profile::{self, journey, puzzles, records};
use crate::wasm::js;

#[derive(Serialize, Tsify)]
pub struct DailyState {
    /// By date.
    results: Vec<DayResult>,
    streak: u32,
}

/// The scores that earn a day's second star and its third.
#[wasm_bindgen(js_name = dayMarks, unchecked_return_type = "[number, number]")]
pub fn day_marks(par: u32) -> JsValue {
    js::untyped(&profile::daily::marks(par).to_vec())
}

/// A `zone` is the player's clock in minutes east of UTC.
#[wasm_bindgen]
#[derive(Default)]
pub struct Profile(pub(super) profile::Profile);

#[wasm_bindgen]
impl Profile {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The names under which its parts are stored.
    pub fn parts() -> Vec<String> {
        PARTS.iter().map(|part| part.name.into()).collect()
    }

    /// Takes in the text of one part, keeping the better of everything.
    pub fn merge(
        &mut self,
        name: &str,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    ) -> Result<(), JsValue> {
        for part in PARTS.iter().filter(|part| part.name == name) {
            self.0.merge((part.read)(&Argument(name, text.clone()).text()?).map_err(js::error)?);
        }
        Ok(())
    }

    /// The text of each part, in the order of `parts`.
    pub fn save(&self) -> Vec<String> {
        PARTS.iter().map(|part| (part.write)(&self.0)).collect()
    }

    /// A new game for this player.
    pub fn begin(
        &self,
        #[wasm_bindgen(unchecked_param_type = "GameOptions")] options: JsValue,
    ) -> Result<Game, JsValue> {
        Ok(self.0.begin(read_request(options)?.setup).into())
    }

    /// Takes in what a game has achieved. With the same `id`, nothing is counted twice.
    /// Returns whether it has finished a constellation, which `ending` wants to know.
    pub fn note(
        &mut self,
        game: &Game,
        #[wasm_bindgen(unchecked_param_type = "string")] id: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] today: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] zone: JsValue,
    ) -> Result<bool, JsValue> {
        let (id, today) = (Argument("id", id).game_id()?, Argument("today", today).date()?);
        Ok(self.0.note(&game.game, &id, today, Argument("zone", zone).zone()?))
    }

    /// Takes in par for the board of `game`.
    #[wasm_bindgen(js_name = notePar)]
    pub fn note_par(&mut self, game: &Game, par: u32) {
        self.0.note_par(&game.game, par);
    }

    /// The score to beat in a game like this one.
    pub fn best(&self, game: &Game) -> f64 {
        self.0.best(&game.game) as f64
    }

    /// Par for the board of `game`, if it is on record.
    pub fn par(&self, game: &Game) -> Option<u32> {
        self.0.par(&game.game)
    }

    pub fn ending(
        &self,
        game: &Game,
        #[wasm_bindgen(unchecked_param_type = "Role")] role: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] today: JsValue,
        is_finishing_pass: bool,
    ) -> Result<Option<Ts<Ending>>, JsValue> {
        let mut standing = self.0.standing(&game.game, Argument("today", today).date()?);
        standing.journey.is_finishing_pass = is_finishing_pass;
        Ok(Ending::of(&game.game, read_role(role)?, &standing).as_ref().map(js::typed))
    }

    /// Whether `game` is another day's board, while today's has no result yet.
    #[wasm_bindgen(js_name = isTodayWaiting)]
    pub fn is_today_waiting(
        &self,
        game: &Game,
        #[wasm_bindgen(unchecked_param_type = "string")] today: JsValue,
    ) -> Result<bool, JsValue> {
        Ok(self.0.standing(&game.game, Argument("today", today).date()?).is_today_waiting)
    }

    #[wasm_bindgen(getter)]
    pub fn records(&self) -> Ts<records::Records> {
        js::typed(&self.0.records)
    }

    #[wasm_bindgen(getter)]
    pub fn journey(&self) -> Ts<journey::StarMap> {
        js::typed(&self.0.journey.star_map())
    }

    #[wasm_bindgen(getter)]
    pub fn puzzles(&self) -> Ts<puzzles::PuzzleRecord> {
        js::typed(&self.0.puzzles.record())
    }

    pub fn daily(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] today: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] zone: JsValue,
    ) -> Result<Ts<DailyState>, JsValue> {
        let (today, zone) = (Argument("today", today).date()?, Argument("zone", zone).zone()?);
        let log = &self.0.daily;
        Ok(js::typed(&DailyState { results: DayResult::all(log), streak: log.streak(today, zone) }))
    }

    /// The stars that are certain for a day, even before its par is known.
    #[wasm_bindgen(js_name = starsOn)]
    pub fn stars_on(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] date: JsValue,
    ) -> Result<Option<u32>, JsValue> {
        Ok(self.0.daily.result(Argument("date", date).date()?).map(|it| it.stars_so_far()))
    }
}
