//! The verdict on a level, and the search for a small change to it.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::clock::work_for;
use super::position::position_of;
use super::{WORK_PER_GLANCE, cells};
use crate::assess::{Assessment, Assessor};
use crate::board::Position;
use crate::game::levels::Level;
use crate::maker::tweak::{Tweaked, Tweaker, Wish};
use crate::wasm::js;

fn start_of(level: &str) -> Result<Position, JsValue> {
    Ok(Level::read(level).map_err(js::error)?.start())
}

#[wasm_bindgen]
pub struct Assess {
    assessor: Assessor,
    is_brief: bool,
}

#[wasm_bindgen]
impl Assess {
    /// `level` is JSON, and `known` a line that may win it, as column, row pairs. A brief one answers
    /// as soon as it knows whether the level can be won.
    #[wasm_bindgen(constructor)]
    pub fn new(level: &str, known: &[u8], is_brief: bool) -> Result<Assess, JsValue> {
        let mut assessor = Assessor::new(&start_of(level)?);
        if let Some(known) = cells(known).filter(|line| !line.is_empty()) {
            assessor.offer(&known);
        }
        Ok(Self { assessor, is_brief })
    }

    /// For the position after the moves of `link`, which need not make a level.
    #[wasm_bindgen(js_name = afterLink)]
    pub fn after_link(link: &str) -> Result<Assess, JsValue> {
        Ok(Self { assessor: Assessor::new(&position_of(link)?), is_brief: false })
    }

    /// Works for up to `ms`. Returns the assessment once it is done.
    #[wasm_bindgen(js_name = advanceFor)]
    pub fn advance_for(&mut self, ms: f64) -> Result<Option<Ts<Assessment>>, JsValue> {
        let Self { assessor, is_brief } = self;
        let is_done = work_for(ms, || {
            assessor.advance(WORK_PER_GLANCE);
            assessor.is_done() || *is_brief && assessor.is_decided()
        })?;
        is_done.then(|| js::typed(&assessor.report())).transpose()
    }
}

#[derive(Serialize, Tsify)]
pub struct TweakOutcome {
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<Tweaked>,
}

#[wasm_bindgen]
pub struct TweakSearch(Tweaker);

#[wasm_bindgen]
impl TweakSearch {
    /// `level` and `known` are as for `Assess`.
    #[wasm_bindgen(constructor)]
    pub fn new(level: &str, known: &[u8], wish: Ts<Wish>) -> Result<TweakSearch, JsValue> {
        let wish = wish.to_rust().map_err(JsError::from)?;
        Ok(Self(Tweaker::new(start_of(level)?, wish, &cells(known).unwrap_or_default())))
    }

    /// Works for about `ms`. Returns the outcome once it is done.
    #[wasm_bindgen(js_name = advanceFor)]
    pub fn advance_for(&mut self, ms: f64) -> Result<Option<Ts<TweakOutcome>>, JsValue> {
        work_for(ms, || {
            self.0.step();
            self.0.outcome().is_some()
        })?;
        self.0.outcome().map(|found| js::typed(&TweakOutcome { found: found.cloned() })).transpose()
    }

    /// From 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}
