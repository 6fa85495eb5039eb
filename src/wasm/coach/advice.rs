//! Advice for a game in progress.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::clock::clock;
use super::{WORK_PER_GLANCE, cells};
use crate::board::Cell;
use crate::coach;
use crate::format::link;
use crate::wasm::js;

/// Pops from here to the end of the board.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AdvisedLine {
    moves: Vec<Cell>,
    /// What they add to the score, with any bonus.
    score: u32,
    /// Whether they end with the goal met, on a board that has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    meets_goal: Option<bool>,
}

#[wasm_bindgen]
pub struct Advice {
    advice: coach::Advice,
    score_so_far: u32,
}

#[wasm_bindgen]
impl Advice {
    /// `link` is the game so far, and `known` a line from here to do no worse than, as column, row pairs.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str, known: &[u8]) -> Result<Advice, JsValue> {
        let game = link::read(link).map_err(js::error)?;
        let position = game.start().after(game.moves()).expect("a challenge is legal");
        let mut advice = coach::Advice::new(&position);
        advice.offer(&cells(known).unwrap_or_default());
        Ok(Self { advice, score_so_far: game.score() })
    }

    /// Works for up to `ms`. Returns the line once it is done.
    #[wasm_bindgen(js_name = advanceFor)]
    pub fn advance_for(&mut self, ms: f64) -> Result<Option<Ts<AdvisedLine>>, JsValue> {
        let clock = clock()?;
        let end = clock.now() + ms;
        while !self.advice.is_done() && clock.now() < end {
            self.advice.advance(WORK_PER_GLANCE);
        }
        let outcome = self.advice.outcome();
        let line = || AdvisedLine {
            moves: self.advice.moves().to_vec(),
            score: outcome.score() - self.score_so_far,
            meets_goal: outcome.goal.map(|_| outcome.is_goal_met()),
        };
        self.advice.is_done().then(|| js::typed(&line())).transpose()
    }
}
