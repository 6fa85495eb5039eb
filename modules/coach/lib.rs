//! The coach's WASM module: the library's exports with the feature `coach`.
#![cfg(target_arch = "wasm32")]

extern crate popstar;
