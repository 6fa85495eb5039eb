//! The review of a finished board.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::clock::clock;
use super::{WORK_PER_GLANCE, cells};
use crate::coach;
use crate::format::link;
use crate::wasm::js;

#[derive(Serialize, Tsify)]
pub struct ReviewReport {
    /// One for each position, the last of which is the dead board.
    turns: Vec<MoveCost>,
    /// The turns most worth a look, the worst first.
    costliest: Vec<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MoveCost {
    /// The best board score found from here.
    reachable: u32,
    /// How much of that the player's move gave up.
    cost: u32,
    is_hinted: bool,
    /// The link of a whole game that passes through this position and ends on `reachable`.
    better: String,
}

#[wasm_bindgen]
pub struct Review(coach::Review);

#[wasm_bindgen]
impl Review {
    /// `link` is the player's game, and `par` the best line known for its board, as column, row pairs.
    /// At the `hinted` turns the player made the coach's move.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str, par: &[u8], hinted: &[usize]) -> Result<Review, JsValue> {
        let game = link::read(link).map_err(js::error)?;
        Ok(Self(coach::Review::new(game, cells(par).unwrap_or_default()).with_hinted(hinted)))
    }

    /// Works for up to `ms`. Returns the report once it is done.
    #[wasm_bindgen(js_name = advanceFor)]
    pub fn advance_for(&mut self, ms: f64) -> Result<Option<Ts<ReviewReport>>, JsValue> {
        let clock = clock()?;
        let end = clock.now() + ms;
        while !self.0.is_done() && clock.now() < end {
            self.0.advance(WORK_PER_GLANCE);
        }
        let report = self.0.report().map(|coach::ReviewReport { turns, costliest }| {
            let turns = turns.iter().map(|turn| MoveCost {
                reachable: turn.reachable,
                cost: turn.cost,
                is_hinted: turn.is_hinted,
                better: link::write(&turn.better),
            });
            js::typed(&ReviewReport { turns: turns.collect(), costliest })
        });
        report.transpose()
    }

    /// From 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}
