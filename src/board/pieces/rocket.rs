//! A rocket clears its row when a pop touches it.

use super::{Blast, CueKind, Rule, Trigger};

pub const RULE: Rule = Rule {
    code: 9,
    symbol: b'*',
    holds_star: false,
    trigger: Trigger::Touch,
    blast: Some(Blast {
        reaches: |rocket, _, cell| rocket.row == cell.row,
        chains: false,
        points_a_star: 20,
        ms_a_cell: 40.0,
    }),
    survives_blasts: false,
    goal: None,
    worth: 0,
    // It shudders before it flies.
    wait_ms: 140.0,
    cue: CueKind::Rocket,
};
