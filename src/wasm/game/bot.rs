//! What a bot calls many times a millisecond. None of it animates.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{Game, args};
use crate::wasm::js;

#[wasm_bindgen]
extern "C" {
    /// A cell in one call, where serialising it would take five.
    #[wasm_bindgen(js_namespace = Array, js_name = of)]
    fn pair(column: u8, row: u8) -> JsValue;
}

#[wasm_bindgen]
impl Game {
    /// One cell for each pop that can be made: of each group, the lowest star in its leftmost column.
    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    // It cannot fail. `wasm::js` says why it returns a `Result`.
    pub fn moves(&self) -> Result<Array, JsValue> {
        let moves = Array::new();
        for cell in self.game.legal_pops() {
            moves.push(&pair(cell.column, cell.row));
        }
        Ok(moves)
    }

    /// Pops the group at a cell at once, and returns what that adds to the score, with any bonus.
    pub fn pop(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] column: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] row: JsValue,
    ) -> Result<u32, JsValue> {
        let cell = args::cell(self.game.board(), column, row)?;
        let (outcome, gain) = self.game.pop(cell).map_err(js::error)?;
        self.timeline = self.timeline.stopped();
        self.last_move = Some(outcome.into());
        Ok(gain)
    }

    /// A separate game with the same state and save.
    #[wasm_bindgen(js_name = clone)]
    pub fn duplicate(&self) -> Game {
        Self {
            game: self.game.clone(),
            timeline: self.timeline.stopped(),
            last_move: self.last_move.clone(),
        }
    }
}
