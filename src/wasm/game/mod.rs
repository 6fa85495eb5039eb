//! The exports of the game's WASM file.

mod app;
mod args;
mod bot;
mod command;
mod frame;
mod lazy_timeline;
mod maker;
mod options;
mod packs;
mod play;
mod queries;
mod records;
mod verify;

pub use options::read_board;
pub use play::Game;
pub use records::{DailyLog, Records};
pub use verify::verify;

use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};
use wasm_bindgen::prelude::*;

/// Smaller than the standard allocator.
#[global_allocator]
static ALLOCATOR: WasmDynamicTalc = new_wasm_dynamic_allocator();

#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(console_error_panic_hook::hook));
}
