//! What can be said of the position after a link's moves, with no search.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::cells;
use crate::board::Position;
use crate::coach::{Foresight, Reason};
use crate::format::link;
use crate::wasm::js;

/// `line` leads from there to a dead board, as column, row pairs.
#[wasm_bindgen]
pub fn explain(link: &str, line: &[u8]) -> Result<Ts<Reason>, JsValue> {
    let reason = Reason::of(&position_of(link)?, &cells(line).unwrap_or_default());
    Ok(js::typed(&reason.ok_or_else(|| JsError::new("the line has no reason"))?))
}

/// `selected` is a column and a row, or empty.
#[wasm_bindgen]
pub fn foresee(link: &str, selected: &[u8]) -> Result<Ts<Foresight>, JsValue> {
    let selected = cells(selected).and_then(|cells| cells.first().copied());
    Ok(js::typed(&Foresight::of(&position_of(link)?, selected)))
}

fn position_of(link: &str) -> Result<Position, JsValue> {
    let game = link::read(link).map_err(js::error)?;
    Ok(game.start().after(game.moves()).expect("a challenge is legal"))
}
