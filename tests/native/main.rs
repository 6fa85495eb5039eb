//! The native tests, as one binary so that they are linked once.

#![cfg(not(target_arch = "wasm32"))]

mod app;
mod assess;
mod board_text;
mod board_text_forms;
mod bot;
mod clearable;
mod daily;
mod endings;
mod finish;
mod frozen;
mod hostile;
mod items;
mod journey;
mod lessons;
mod level_format;
mod levels;
mod link;
mod maker;
mod model;
mod mutation;
mod packs;
mod piece_model;
mod pieces;
mod press;
mod puzzles;
mod reasons;
mod records;
mod replays;
mod rescue;
mod review;
mod rising;
mod rules;
mod save;
mod solver;
mod support;
mod timeline;
mod verify;
mod version_2;
