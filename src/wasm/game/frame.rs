//! A frame as plain data.

use js_sys::Float32Array;
use serde::Serialize;
use tsify::Tsify;

use crate::timeline::{self, Cue, Phase, Sprite};

#[derive(Serialize, Tsify)]
pub struct Frame {
    /// Eight numbers a star: x, y, colour, width, height, glow, column, row.
    /// Places and sizes are in cells. A star that has been popped has column and row -1.
    /// The colours 8 to 12 are a stone, a rocket, a comet, a nova and a prism. A frozen star has
    /// its colour plus 16, and one that waits in a shower its colour plus 24.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    sprites: Float32Array,
    cues: Vec<Cue>,
    /// Whether a later frame would differ.
    busy: bool,
    phase: Phase,
    /// The score on show, which rolls up to the real one.
    score: u64,
    /// On a dead board, the stars swept so far and the bonus that they leave.
    #[serde(skip_serializing_if = "Option::is_none")]
    countdown: Option<Countdown>,
}

#[derive(Serialize, Tsify)]
pub struct Countdown {
    swept: usize,
    bonus: u32,
}

impl From<timeline::Frame> for Frame {
    fn from(frame: timeline::Frame) -> Self {
        let timeline::Frame { sprites, cues, busy, phase, score, countdown } = frame;
        let numbers: Vec<_> = sprites.iter().map(numbers_of).collect();
        // A copy, since a view would empty when the memory grows.
        let sprites = Float32Array::from(numbers.as_flattened());
        let countdown = countdown.map(|(swept, bonus)| Countdown { swept, bonus });
        Self { sprites, cues, busy, phase, score, countdown }
    }
}

fn numbers_of(&Sprite { at, colour, width, height, glow, cell }: &Sprite) -> [f32; 8] {
    let (column, row) = cell.map_or((-1.0, -1.0), |cell| (cell.column.into(), cell.row.into()));
    [at.x, at.y, colour.into(), width, height, glow, column, row]
}
