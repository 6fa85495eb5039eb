//! The `App` class, which the element runs, and what a transaction on its store needs.

use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::args::Argument;
use super::command;
use super::frame::Frame;
use crate::app::store::{self, Batch};
use crate::app::{self, CommandError, Reply};
use crate::board::Cell;
use crate::date::{Date, Moment};
use crate::error::ErrorCode;
use crate::format::{Cause, FormatError, MAX_EXPORT_BYTES};
use crate::timeline::Point;
use crate::wasm::js;

/// By the player's own clock and calendar.
pub fn now() -> Moment {
    let now = js_sys::Date::new_0();
    let today = Date::new(now.get_full_year(), now.get_month() + 1, now.get_date());
    Moment {
        ms: now.get_time() as u64,
        today: today.expect("the clock is within the years 1 to 9999"),
        zone: -now.get_timezone_offset().round() as i16,
    }
}

#[wasm_bindgen]
pub struct App(pub(super) app::App);

#[wasm_bindgen]
impl App {
    /// `entropy` is random bytes, from which it draws its seeds and ids.
    #[wasm_bindgen(constructor)]
    pub fn new(entropy: &[u8]) -> Self {
        Self(app::App::new(entropy, now()))
    }

    /// A command that throws changes nothing.
    pub fn send(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Command")] command: JsValue,
    ) -> Result<Ts<Reply>, JsValue> {
        let command = command::read(&Argument("command", command), self.0.game().board())?;
        let reply = self.0.send(command, now()).map_err(|error| match error {
            CommandError::Play(error) => js::error(error),
            CommandError::Format(error) => js::error(error),
            CommandError::Options(_) => {
                js::coded_error(&error.to_string(), ErrorCode::BadArgument, Vec::new())
            }
        })?;
        js::typed(&reply)
    }

    /// Advances the animation and returns what to draw at `time`, by `performance.now()`.
    /// It changes no game.
    pub fn tick(&mut self, elapsed_ms: f64, time: f64) -> Result<Ts<Frame>, JsValue> {
        js::typed(&self.0.tick(elapsed_ms, time).into())
    }

    /// The cell of the star that is drawn at a point, in the units of a frame's sprites.
    pub fn hit(&self, x: f32, y: f32) -> Result<Option<Ts<Cell>>, JsValue> {
        self.0.hit(Point { x, y }).as_ref().map(js::typed).transpose()
    }

    #[wasm_bindgen(js_name = exportData)]
    pub fn export_data(&self) -> Result<String, JsValue> {
        self.0.export().map_err(js::error)
    }

    /// What an export has that this profile lacks. Store it, and then send `imported`.
    #[wasm_bindgen(js_name = readImport)]
    pub fn read_import(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    ) -> Result<Ts<Batch>, JsValue> {
        // Before it is copied into the module's memory.
        if text.dyn_ref::<JsString>().is_some_and(|it| it.length() as usize > MAX_EXPORT_BYTES) {
            return Err(js::error(FormatError { format: "export", cause: Cause::TooLong }));
        }
        let text = text.as_string().ok_or_else(|| Argument("text", text).refuse("a string"))?;
        js::typed(&self.0.read_import(&text, now().ms).map_err(js::error)?)
    }

    /// The batch that empties the store. Store it, and then send `stored`.
    pub fn erasure(&self) -> Result<Ts<Batch>, JsValue> {
        js::typed(&self.0.erasure(now().ms))
    }
}

/// What is to be stored, given what is `stored` under the names of `writes`.
/// If its generation is later than the store's, all else in the store goes first.
#[wasm_bindgen(js_name = mergeBatch)]
pub fn merge_batch(stored: Ts<Batch>, writes: Ts<Batch>) -> Result<Ts<Batch>, JsValue> {
    let read = |batch: Ts<Batch>| batch.to_rust().map_err(JsError::from);
    js::typed(&store::merge(&read(stored)?, &read(writes)?))
}
