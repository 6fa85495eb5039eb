//! A rocket clears its row when a pop touches it.

use super::{Blast, CueKind, Rule, Trigger};

pub const RULE: Rule = Rule {
    code: 9,
    symbol: b'*',
    trigger: Trigger::Touch,
    blast: Some(Blast {
        reaches: |rocket, cell| rocket.row == cell.row,
        points_a_star: 20,
        ms_a_cell: 40.0,
    }),
    survives_blasts: false,
    goal: None,
    // It shudders before it flies.
    wait_ms: 140.0,
    cue: CueKind::Rocket,
};
