//! A beam search that knows goals, pieces and limits on pops, as the solver does not.
//!
//! It plays real positions, which is slow but cannot disagree with the rules. Each pass is twice as
//! wide as the last, and one that drops nothing has proved its line the best.

use std::collections::BTreeMap;

use super::prospect::{pops, prospect, result};
use crate::board::{Aim, Cell, Move, Position};

/// A move costs about one of the solver's units of work for so many cells of the board.
const CELLS_A_UNIT: usize = 20;

#[derive(Clone)]
struct Node {
    position: Position,
    line: Vec<Cell>,
}

impl Node {
    fn after(&self, pop: Cell) -> Option<Self> {
        let mut position = self.position.clone();
        position.play(Move::Pop(pop)).ok()?;
        Some(Self { position, line: [&self.line[..], &[pop]].concat() })
    }
}

/// All that two positions of one depth can differ in, but for their points. Of two that agree in
/// it, the one with more points can do all that the other can.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    tiles: Vec<u8>,
    /// For each aim, what has been done towards it that the tiles do not show.
    done: [u32; 2],
}

impl Key {
    fn of(position: &Position) -> Self {
        let mut done = [0; 2];
        for (done, aim) in done.iter_mut().zip(position.aims()) {
            *done = match aim {
                Aim::Novas { novas } => position.novas.min(novas),
                _ => u32::from(aim.missing(position) == 0),
            };
        }
        Self { tiles: position.board.colours().to_vec(), done }
    }
}

pub struct GoalSearch {
    root: Node,
    best: Node,
    width: usize,
    /// The positions of this depth that have yet to be expanded.
    beam: Vec<Node>,
    /// Those of the next depth, each with its prospect.
    children: BTreeMap<Key, (i64, Node)>,
    has_dropped: bool,
    is_done: bool,
    work: u64,
}

impl GoalSearch {
    /// A full line exists from here on.
    pub fn new(position: Position) -> Self {
        let root = Node { position, line: Vec::new() };
        Self {
            best: play_out(root.clone()),
            beam: vec![root.clone()],
            root,
            width: 1,
            children: BTreeMap::new(),
            has_dropped: false,
            is_done: false,
            work: 0,
        }
    }

    /// Takes a known line as far as it is legal. The best line never ends worse.
    pub fn offer(&mut self, line: &[Cell]) {
        let mut node = self.root.clone();
        for &pop in line {
            let Some(next) = node.after(pop) else { break };
            node = next;
        }
        self.consider(play_out(node));
    }

    /// Expands one position.
    pub fn step(&mut self) {
        let Some(node) = self.beam.pop() else { return self.go_deeper() };
        for child in pops(&node.position).into_iter().filter_map(|pop| node.after(pop)) {
            let position = &child.position;
            self.work += position.board.colours().len().div_ceil(CELLS_A_UNIT) as u64;
            if position.is_finished() {
                self.consider(child);
                continue;
            }
            let key = Key::of(position);
            let known = self.children.get(&key).map(|(_, known)| known.position.points);
            if known < Some(position.points) {
                self.children.insert(key, (prospect(position), child));
            }
        }
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    /// Whether no line can end better than the best.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    pub fn best(&self) -> &[Cell] {
        &self.best.line
    }

    /// Where the best line ends.
    pub fn outcome(&self) -> &Position {
        &self.best.position
    }

    fn go_deeper(&mut self) {
        let mut children: Vec<_> = std::mem::take(&mut self.children).into_values().collect();
        if children.is_empty() {
            self.is_done = !std::mem::take(&mut self.has_dropped);
            self.width *= 2;
            self.beam.push(self.root.clone());
            return;
        }
        self.has_dropped |= children.len() > self.width;
        children.sort_by_key(|&(worth, _)| std::cmp::Reverse(worth));
        self.beam = children.into_iter().take(self.width).map(|(_, node)| node).collect();
    }

    fn consider(&mut self, finished: Node) {
        if result(&finished.position) > result(&self.best.position) {
            self.best = finished;
        }
    }
}

fn play_out(mut node: Node) -> Node {
    while let Some(next) = pops(&node.position).last().and_then(|&pop| node.after(pop)) {
        node = next;
    }
    node
}
