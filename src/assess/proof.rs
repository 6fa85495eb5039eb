//! Tries every line, depth first, until one wins or none is left.

use std::collections::HashMap;

use super::{after, as_level, move_work, obstacle};
use crate::board::{Aim, Board, Cell, Position};

pub enum Finding {
    /// These pops meet the goal.
    Win(Vec<Cell>),
    NoWin,
}

/// A position on the line that is being tried.
struct Fork {
    position: Position,
    /// The last is the one being tried.
    pops: Vec<Cell>,
}

/// What decides a position's future, but for its [`Need`]: its board, and which goals are met.
type Key = (Board, [bool; 2]);

/// Where two positions have one [`Key`], the one that needs no more of any of these is no worse.
#[derive(Clone, Copy)]
struct Need {
    pops_used: u32,
    /// For each goal that is worked up to over many pops, what is missing.
    missing: [u32; 2],
}

impl Need {
    fn is_within(self, other: Self) -> bool {
        self.pops_used <= other.pops_used
            && self.missing.iter().zip(other.missing).all(|(&ours, theirs)| ours <= theirs)
    }
}

pub struct Proof {
    line: Vec<Fork>,
    /// Every pop takes a star, so no line comes back to a board, and one that is met again is lost.
    tried: HashMap<Key, Need>,
    work: u64,
}

impl Proof {
    /// `start` must be in play, with a goal that is not met.
    pub fn new(start: Position) -> Self {
        Self { line: vec![Fork::at(start)], tried: HashMap::new(), work: 0 }
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    /// Tries one pop, or takes one back.
    pub fn step(&mut self) -> Option<Finding> {
        let Some(fork) = self.line.last() else { return Some(Finding::NoWin) };
        let Some(&pop) = fork.pops.last() else {
            self.line.pop();
            self.give_up_pop();
            return None;
        };
        let next = after(&fork.position, pop);
        self.work += move_work(&next);
        if next.is_goal_met() {
            let pops = self.line.iter().filter_map(|fork| fork.pops.last().copied());
            return Some(Finding::Win(pops.collect()));
        }
        if obstacle::in_level(&next).is_none() && self.is_new(&next) {
            self.work += move_work(&next);
            self.line.push(Fork::at(next));
        } else {
            self.give_up_pop();
        }
        None
    }

    fn give_up_pop(&mut self) {
        if let Some(fork) = self.line.last_mut() {
            fork.pops.pop();
        }
    }

    /// Notes `position`, and returns whether it could do better than one that was tried.
    fn is_new(&mut self, position: &Position) -> bool {
        let pops_used = position.pops_left().map_or(0, |_| position.pops);
        let (mut met, mut need) = ([true; 2], Need { pops_used, missing: [0; 2] });
        for (index, aim) in position.aims().enumerate() {
            let missing = aim.missing(position);
            met[index] = missing == 0;
            // What a single pop has to do is no nearer for an earlier pop that came close.
            if !matches!(aim, Aim::Pop { .. } | Aim::Chain { .. }) {
                need.missing[index] = missing;
            }
        }
        let key = (position.board.clone(), met);
        let is_new = self.tried.get(&key).is_none_or(|tried| !tried.is_within(need));
        if is_new {
            self.tried.insert(key, need);
        }
        is_new
    }
}

impl Fork {
    /// The largest group is tried first, so that a line which scores is found before its like.
    fn at(position: Position) -> Self {
        let mut groups = position.board.groups();
        groups.sort_by_key(Vec::len);
        Self { pops: groups.iter().map(|group| group[0]).collect(), position }
    }
}

/// Whether `position` can be won, by that search alone. `None` if `work` does not settle it.
pub fn prove(position: &Position, work: u64) -> Option<bool> {
    let start = as_level(position);
    if start.is_goal_met() || obstacle::in_level(&start).is_some() {
        return Some(start.is_goal_met());
    }
    let mut proof = Proof::new(start);
    while proof.work() < work {
        if let Some(finding) = proof.step() {
            return Some(matches!(finding, Finding::Win(_)));
        }
    }
    None
}
