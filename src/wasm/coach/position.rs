//! What can be said of the position after a link's moves, with no search.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::cells;
use crate::board::Position;
use crate::coach::Foresight;
use crate::format::link;
use crate::wasm::js;

/// `selected` is a column and a row, or empty.
#[wasm_bindgen]
pub fn foresee(link: &str, selected: &[u8]) -> Result<Ts<Foresight>, JsValue> {
    let selected = cells(selected).and_then(|cells| cells.first().copied());
    js::typed(&Foresight::of(&position_of(link)?, selected))
}

pub(super) fn position_of(link: &str) -> Result<Position, JsValue> {
    let game = link::read(link).map_err(js::error)?;
    Ok(game.start().after(game.moves()).expect("a challenge is legal"))
}
