//! Lets the page replace the game's instance after a trap.

use wasm_bindgen::prelude::*;

/// Has the bindings replace this instance before their next call into it.
#[wasm_bindgen(js_name = scheduleRestart)]
pub fn schedule_restart() {
    wasm_bindgen::handler::schedule_reinit();
}

/// A call that does nothing, so that a scheduled restart happens now.
#[wasm_bindgen(js_name = restartIfScheduled)]
pub fn restart_if_scheduled() {}
