//! The positions that a pass has expanded, and the moves that join them.

use super::bitboard::Bitboard;
use super::line::Opening;
use super::work::{self, Meter};
use crate::board::Cell;
use crate::board::Rules;

const CHUNK: usize = 4096;

#[derive(Clone, Copy)]
pub struct Node {
    pub parent: u32,
    pub cell: Cell,
    pub score: u32,
    pub rank: i32,
}

/// Nodes are numbered from the root, 0. Only the newest keep their positions, in a ring; the
/// few older ones that are wanted again are replayed.
pub struct Tree {
    rules: Rules,
    root: Opening,
    /// In chunks, so that growing never copies them.
    chunks: Vec<Vec<Node>>,
    len: usize,
    ring: Vec<Bitboard>,
    ring_size: usize,
    replayed: Bitboard,
}

impl Tree {
    pub fn new(rules: Rules, ring_size: usize) -> Self {
        Self {
            rules,
            root: Opening::new(Bitboard::default()),
            chunks: Vec::new(),
            len: 0,
            ring: Vec::with_capacity(ring_size),
            ring_size,
            replayed: Bitboard::default(),
        }
    }

    /// Forgets every node but keeps the memory. The next to be added is the root.
    pub fn restart(&mut self, root: Opening) {
        self.root = root;
        self.chunks.iter_mut().for_each(Vec::clear);
        self.len = 0;
    }

    pub fn newest(&self) -> u32 {
        self.len as u32 - 1
    }

    pub fn node(&self, number: u32) -> Node {
        self.chunks[number as usize / CHUNK][number as usize % CHUNK]
    }

    /// Takes `position`, leaves a spare one in its place, and returns the node's number.
    pub fn add(&mut self, node: Node, position: &mut Bitboard) -> u32 {
        if self.len == self.chunks.len() * CHUNK {
            self.chunks.push(Vec::with_capacity(CHUNK));
        }
        self.chunks[self.len / CHUNK].push(node);
        let slot = self.len % self.ring_size;
        if slot == self.ring.len() {
            self.ring.push(Bitboard::default());
        }
        std::mem::swap(&mut self.ring[slot], position);
        self.len += 1;
        self.newest()
    }

    pub fn position(&mut self, number: u32, meter: &mut Meter) -> &Bitboard {
        if number as usize + self.ring_size >= self.len {
            return &self.ring[number as usize % self.ring_size];
        }
        let opening = self.opening(number);
        meter.charge(work::REPLAY, opening.moves.len() - self.root.moves.len());
        self.replayed = opening.position;
        &self.replayed
    }

    pub fn opening(&self, number: u32) -> Opening {
        let mut opening = self.root.clone();
        for &first in &self.moves_to(number)[self.root.moves.len()..] {
            opening.play(first, self.rules);
        }
        opening
    }

    /// The root's own moves come first.
    pub fn moves_to(&self, mut number: u32) -> Vec<Cell> {
        let mut moves = self.root.moves.clone();
        while number != 0 {
            let node = self.node(number);
            moves.push(node.cell);
            number = node.parent;
        }
        moves[self.root.moves.len()..].reverse();
        moves
    }
}
