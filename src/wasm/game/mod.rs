//! The exports of the game's WASM file.

mod args;
mod builtins;
mod frame;
mod js;
mod options;
mod play;
mod profile;
mod state;

pub use options::read_board;
pub use play::Game;
pub use profile::{DailyLog, Records, read_export, write_export};

use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};
use wasm_bindgen::prelude::*;

/// Smaller than the standard allocator.
#[global_allocator]
static ALLOCATOR: WasmDynamicTalc = new_wasm_dynamic_allocator();

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.ts");

#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
