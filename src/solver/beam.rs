//! A pass of beam search, in steps of microseconds.
//!
//! There is one beam for each count of stars left, so that rivals are at the same stage and a
//! position reached in two ways meets itself. A beam expands its best candidates until its share
//! of the pass's work is spent. Most candidates are never valued: a move that has been seen in the
//! same surroundings is guessed to gain what it gained then, and valued only if its turn comes.

use std::collections::BinaryHeap;

use super::bitboard::Bitboard;
use super::crowd::Crowd;
use super::groups::{Group, for_each_group};
use super::judge::{Judge, Verdict};
use super::line::{Line, Opening};
use super::memo::Memo;
use super::memory::Limits;
use super::network::Network;
use super::pace::Pace;
use super::queue::{Candidate, Shortlist};
use super::style::Style;
use super::tree::{Node, Tree};
use super::work;
use crate::board::Cell;
use crate::board::Rules;

const GAIN_SLOTS: usize = 1 << 14;

pub struct Beams {
    rules: Rules,
    style: Style,
    judge: Judge,
    /// How much each move changed the rank when it was last valued, by its signature.
    gains: Memo,
    tree: Tree,
    /// The beams to come, by their count of stars.
    shortlists: Vec<Shortlist>,
    /// The current beam.
    queue: BinaryHeap<Candidate>,
    crowd: Crowd,
    pace: Pace,
    /// Whether the pass has dropped no candidate yet.
    exhaustive: bool,
    best: Line,
    /// Memory for positions that are being looked at.
    spare: Bitboard,
}

impl Beams {
    pub fn new(root: &Bitboard, rules: Rules, network: Network, seed: u32) -> Self {
        let style = Style::of(rules);
        let limits = Limits::new(root, style);
        Self {
            rules,
            style,
            judge: Judge::new(rules, network, seed),
            gains: Memo::new(GAIN_SLOTS),
            tree: Tree::new(rules, limits.ring),
            shortlists: Vec::new(),
            queue: BinaryHeap::new(),
            crowd: Crowd::default(),
            pace: Pace::new(limits.width, style.candidates_per_expansion),
            exhaustive: false,
            best: Opening::new(root.clone()).finish(rules),
            spare: Bitboard::default(),
        }
    }

    pub fn work(&self) -> u64 {
        self.judge.meter.units()
    }

    pub fn best(&self) -> &Line {
        &self.best
    }

    pub fn offer(&mut self, line: Line) {
        if line.score > self.best.score {
            self.best = line;
        }
    }

    pub fn is_pass_over(&self) -> bool {
        self.queue.is_empty() && self.shortlists.is_empty()
    }

    /// Whether the last pass saw every line from its opening that could have beaten the best.
    pub fn was_exhaustive(&self) -> bool {
        self.exhaustive
    }

    /// Starts a pass that is to be over when [`Beams::work`] reaches `end`.
    pub fn start_pass(&mut self, opening: Opening, end: u64) {
        self.judge.start_pass();
        self.judge.meter.charge(work::PASS, 1);
        self.judge.meter.charge(work::REPLAY, opening.moves.len());
        self.pace.start_pass(opening.position.stars(), end.saturating_sub(self.work()));
        self.shortlists = vec![Shortlist::default(); opening.position.stars()];
        self.exhaustive = true;
        self.spare = opening.position.clone();
        let score = opening.score;
        let rank = score as i32 + self.judge.value(&self.spare);
        self.tree.restart(opening);
        self.expand(Node { parent: 0, cell: Cell::new(0, 0), score, rank });
    }

    /// `end` may move from step to step.
    pub fn step(&mut self, end: u64) {
        if self.work() >= end {
            return self.give_up();
        }
        if self.pace.is_beam_over(self.work()) {
            self.exhaustive &= self.queue.is_empty();
            self.queue.clear();
        }
        if let Some(candidate) = self.queue.pop() {
            self.take(candidate);
        } else if let Some(shortlist) = self.shortlists.pop() {
            self.queue = shortlist.into_queue();
            self.judge.meter.charge(work::BEAM, 1);
            self.pace.start_beam(self.shortlists.len(), self.work(), end);
            if self.style.limits_near_twins {
                self.crowd.start_beam(self.pace.width());
            }
            self.judge.make_room(self.pace.width());
        }
    }

    /// Ends a pass that has run out of work, and makes what it can of how far it got.
    fn give_up(&mut self) {
        let line = self.tree.opening(self.tree.newest()).finish(self.rules);
        self.judge.meter.charge(work::REPLAY, line.moves.len());
        self.offer(line);
        self.exhaustive = false;
        self.queue.clear();
        self.shortlists.clear();
    }

    /// Expands a candidate that has been valued, and values and requeues one that has not.
    fn take(&mut self, candidate: Candidate) {
        let Candidate { parent, cell, rank, valued } = candidate;
        self.judge.meter.charge(work::CANDIDATE, 1);
        let from = self.tree.node(parent);
        let before = self.tree.position(parent, &mut self.judge.meter);
        let group = Group::at(before.columns(), cell);
        self.spare.follow(before, &group);
        let score = from.score + self.rules.pop_score(group.size());
        // A pass that has dropped nothing may yet be a proof, so it turns nothing away.
        let likeness = (self.style.limits_near_twins && !self.exhaustive).then(|| {
            self.judge.meter.charge(work::COLUMN_COMPARED, self.spare.columns().len());
            self.crowd.likeness(&self.spare)
        });
        if likeness.is_some_and(|likeness| self.crowd.is_full(likeness)) {
            return;
        }
        if valued {
            if !self.judge.is_outdone(&self.spare, score, self.best.score) {
                if let Some(likeness) = likeness {
                    self.crowd.admit(likeness);
                }
                self.pace.count_expansion();
                self.expand(Node { parent, cell, score, rank });
            }
            return;
        }
        match self.judge.verdict(&self.spare, score, self.best.score) {
            Verdict::Needless => {}
            Verdict::Record(total) => self.record(total, parent, cell),
            Verdict::Rank(rank) => {
                self.gains.set(group.signature(before.columns(), before.stars()), rank - from.rank);
                self.queue.push(Candidate { rank, valued: true, ..candidate });
            }
        }
    }

    /// Adds `node`, whose position is in `spare`, to the tree and its moves to the shortlists.
    fn expand(&mut self, node: Node) {
        let parent = self.tree.add(node, &mut self.spare);
        let position = self.tree.position(parent, &mut self.judge.meter);
        let (mut record, mut last_move) = (self.best.score, None);
        for_each_group(position.columns(), |group| {
            self.judge.meter.charge(work::GROUP, 1);
            let signature = group.signature(position.columns(), position.stars());
            let cell = group.first();
            let candidate = if let Some(gain) = self.gains.get(signature) {
                let rank = node.rank + gain + self.style.benefit_of_doubt;
                Candidate { rank, parent, cell, valued: false }
            } else {
                self.spare.follow(position, group);
                let score = node.score + self.rules.pop_score(group.size());
                match self.judge.verdict(&self.spare, score, record) {
                    Verdict::Needless => return,
                    Verdict::Record(total) => return (record, last_move) = (total, Some(cell)),
                    Verdict::Rank(rank) => {
                        self.gains.set(signature, rank - node.rank);
                        Candidate { rank, parent, cell, valued: true }
                    }
                }
            };
            let shortlist = &mut self.shortlists[position.stars() - group.size()];
            self.exhaustive &= shortlist.add(candidate, self.pace.room(group.size()));
        });
        if let Some(cell) = last_move {
            self.record(record, parent, cell);
        }
    }

    fn record(&mut self, score: u32, parent: u32, last_move: Cell) {
        self.best = Line { score, moves: self.tree.moves_to(parent) };
        self.best.moves.push(last_move);
    }
}
