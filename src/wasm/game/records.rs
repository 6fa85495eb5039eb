//! The records and the daily results, for programs that keep their own.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::Game;
use super::args::Argument;
use crate::app::DayState;
use crate::format;
use crate::profile::{daily, records};
use crate::wasm::js;

/// Best runs, best boards and totals.
#[wasm_bindgen]
#[derive(Default)]
pub struct Records(records::Records);

#[wasm_bindgen]
impl Records {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in what `save()` wrote, keeping the better of everything.
    pub fn merge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    ) -> Result<(), JsValue> {
        self.0.merge(format::records::read(&Argument("records", text).text()?).map_err(js::error)?);
        Ok(())
    }

    pub fn save(&self) -> String {
        format::records::write(&self.0)
    }

    /// Takes in what a game has achieved. With the same `id`, nothing is counted twice.
    pub fn note(
        &mut self,
        game: &Game,
        #[wasm_bindgen(unchecked_param_type = "string")] id: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] today: JsValue,
    ) -> Result<(), JsValue> {
        self.0.note(&game.game, &Argument("id", id).name()?, Argument("today", today).date()?);
        Ok(())
    }

    /// The score to beat in a game like this one.
    pub fn best(&self, game: &Game) -> f64 {
        self.0.best(&game.game) as f64
    }

    #[wasm_bindgen(getter)]
    pub fn state(&self) -> Result<Ts<records::RecordsState>, JsValue> {
        js::typed(&self.0.state())
    }
}

/// The results of the daily boards. A `zone` is the player's clock in minutes east of UTC.
#[wasm_bindgen]
#[derive(Default)]
pub struct DailyLog(daily::DailyLog);

#[wasm_bindgen]
impl DailyLog {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in what `save()` wrote, keeping the better of everything.
    pub fn merge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    ) -> Result<(), JsValue> {
        self.0.merge(format::daily::read(&Argument("daily", text).text()?).map_err(js::error)?);
        Ok(())
    }

    pub fn save(&self) -> String {
        format::daily::write(&self.0)
    }

    /// Keeps the score of a daily game, `begun` on that date, if it is the attempt that counts.
    pub fn note(
        &mut self,
        game: &Game,
        #[wasm_bindgen(unchecked_param_type = "string")] begun: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] zone: JsValue,
    ) -> Result<(), JsValue> {
        self.0.note(&game.game, Argument("begun", begun).date()?, Argument("zone", zone).zone()?);
        Ok(())
    }

    /// Gives a result its par, and so its stars, unless it has one.
    #[wasm_bindgen(js_name = setPar)]
    pub fn set_par(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] date: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] par: JsValue,
    ) -> Result<(), JsValue> {
        let par = Argument("par", par).whole(0, i32::MAX)?;
        self.0.set_par(Argument("date", date).date()?, par as u32);
        Ok(())
    }

    pub fn streak(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] today: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] zone: JsValue,
    ) -> Result<u32, JsValue> {
        Ok(self.0.streak(Argument("today", today).date()?, Argument("zone", zone).zone()?))
    }

    /// By date.
    #[wasm_bindgen(getter)]
    pub fn results(&self) -> Result<Vec<Ts<DayState>>, JsValue> {
        DayState::all(&self.0).iter().map(js::typed).collect()
    }
}
