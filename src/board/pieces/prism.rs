//! A prism counts as any colour, and goes with the first group beside it that pops.

use super::{CueKind, Rule, Trigger};

pub const RULE: Rule = Rule {
    code: 12,
    symbol: b'?',
    holds_star: false,
    trigger: Trigger::Joining,
    blast: None,
    survives_blasts: false,
    goal: None,
    worth: 60,
    wait_ms: 0.0,
    cue: CueKind::Act,
};
