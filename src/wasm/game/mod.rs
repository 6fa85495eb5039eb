//! The exports of the game's WASM file.

mod args;
mod frame;
mod js;
mod options;
mod play;
mod profile;
mod state;

pub use options::read_board;
pub use play::Game;
pub use profile::{DailyLog, Records, read_export, write_export};

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.ts");

#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
