//! The game's WASM module: the library's exports with the feature `game`.
#![cfg(target_arch = "wasm32")]

extern crate popstar;
