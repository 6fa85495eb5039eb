//! Makes training targets: a beam search, whose values are then backed up through its graph.

use std::cmp::Reverse;
use std::collections::HashMap;

use popstar::board::Cell;
use popstar::board::Random;
use popstar::board::Rules;
use popstar::solver::tuning::Bitboard;
use popstar::solver::tuning::Evaluator;
use popstar::solver::tuning::Memo;
use popstar::solver::tuning::{Crowd, Group, Style, for_each_group};

use crate::reward;

/// A wide beam is dealt into sets of rivals of this size, and only a few of them are kept, since
/// its positions are much alike.
const RIVALS: usize = 12;
const SETS_PER_BEAM: usize = 3;
const KNOWN_MOVES_TRIED: usize = 5;
/// In points.
const NOISE: usize = 8;
/// How far a child's value moves from the network's guess to its own target: the λ of TD(λ).
const TRUST: f32 = 0.85;

/// Positions that met in one beam, each with the value that it should be given.
pub type Rivals = Vec<(Bitboard, f32)>;

/// A position that the beam has reached.
struct Node {
    stars: usize,
    /// The network's value, or the bonus on a dead board.
    value: f32,
    /// What the backup adds to `value`; unknown unless the position is dead or was expanded.
    correction: Option<f32>,
    arrival: Arrival,
}

/// The best way found into a node: its score, and the expanded position and move that gave it.
struct Arrival {
    score: u32,
    parent: usize,
    cell: Cell,
}

struct Expanded {
    node: usize,
    position: Bitboard,
    /// The points for each move, and the node that it leads to.
    moves: Vec<(u32, usize)>,
}

pub struct SelfPlay<'a> {
    evaluator: &'a mut Evaluator,
    rules: Rules,
    nodes: Vec<Node>,
    by_hash: HashMap<u64, usize>,
    gains: Memo,
    crowd: Crowd,
    /// The live nodes for each count of stars left.
    beams: Vec<Vec<usize>>,
    expanded: Vec<Expanded>,
}

impl<'a> SelfPlay<'a> {
    pub fn search(
        evaluator: &'a mut Evaluator,
        rules: Rules,
        root: Bitboard,
        width: usize,
        random: &mut Random,
    ) -> Self {
        let stars = root.stars();
        let value = evaluator.value(&root) as f32;
        let arrival = Arrival { score: 0, parent: 0, cell: Cell::new(0, 0) };
        let mut play = Self {
            evaluator,
            rules,
            nodes: vec![Node { stars, value, correction: None, arrival }],
            by_hash: HashMap::with_capacity(stars * width * 8),
            gains: Memo::new(1024),
            crowd: Crowd::default(),
            beams: vec![Vec::new(); stars],
            expanded: Vec::new(),
        };
        if !root.is_dead() {
            play.expand(0, root);
        }
        while let Some(mut beam) = play.beams.pop() {
            // The noise gives positions that the network underrates a chance to prove it wrong.
            beam.sort_by_cached_key(|&node| {
                let node = &play.nodes[node];
                -(node.arrival.score as i32 + node.value as i32 + random.below(NOISE) as i32)
            });
            play.expand_best(&beam, width);
        }
        play
    }

    /// Expands up to `width` nodes of a sorted beam, and passes over near twins as the solver does.
    fn expand_best(&mut self, beam: &[usize], width: usize) {
        let Style { limits_near_twins, candidates_per_expansion, .. } = Style::of(self.rules);
        self.crowd.start_beam(width);
        let full = self.expanded.len() + width;
        for &node in beam.iter().take(candidates_per_expansion * width) {
            let Arrival { parent, cell, .. } = self.nodes[node].arrival;
            let parent = &self.expanded[parent].position;
            let mut position = Bitboard::default();
            position.follow(parent, &Group::at(parent.columns(), cell));
            let likeness = self.crowd.likeness(&position);
            if limits_near_twins && self.crowd.is_full(likeness) {
                continue;
            }
            self.crowd.admit(likeness);
            self.expand(node, position);
            if self.expanded.len() == full {
                break;
            }
        }
    }

    /// Every move that is new, and the most promising of those seen before.
    fn moves_to_try(&self, position: &Bitboard) -> Vec<Cell> {
        let (mut moves, mut known) = (Vec::with_capacity(64), Vec::with_capacity(64));
        let (columns, stars) = (position.columns(), position.stars());
        for_each_group(columns, |group| match self.gains.get(group.signature(columns, stars)) {
            Some(gain) => known.push((Reverse(gain), group.first())),
            None => moves.push(group.first()),
        });
        known.sort_unstable();
        moves.extend(known.iter().take(KNOWN_MOVES_TRIED).map(|&(_, cell)| cell));
        moves
    }

    fn expand(&mut self, node: usize, position: Bitboard) {
        let parent = self.expanded.len();
        let mut moves = Vec::with_capacity(16);
        let mut child = Bitboard::default();
        for cell in self.moves_to_try(&position) {
            let group = Group::at(position.columns(), cell);
            child.follow(&position, &group);
            let points = reward::pop(self.rules, group.size());
            let arrival = Arrival { score: self.nodes[node].arrival.score + points, parent, cell };
            let reached = self.reach(&child, arrival);
            moves.push((points, reached));
            let gain = points as f32 + self.nodes[reached].value - self.nodes[node].value;
            self.gains.set(group.signature(position.columns(), position.stars()), gain as i32);
        }
        self.expanded.push(Expanded { node, position, moves });
    }

    /// Finds or makes the node for `position`.
    fn reach(&mut self, position: &Bitboard, arrival: Arrival) -> usize {
        let index = *self.by_hash.entry(position.hash()).or_insert(self.nodes.len());
        let stars = position.stars();
        if let Some(known) = self.nodes.get_mut(index) {
            if arrival.score > known.arrival.score {
                known.arrival = arrival;
            }
        } else if position.is_dead() {
            let value = reward::bonus(self.rules, stars);
            self.nodes.push(Node { stars, value, correction: Some(0.0), arrival });
        } else {
            let value = self.evaluator.value(position) as f32;
            self.nodes.push(Node { stars, value, correction: None, arrival });
            self.beams[stars].push(index);
        }
        index
    }

    /// Each position's target is its best move's points plus the corrected value after it. A child
    /// that was not expanded takes the mean correction of its beam. Otherwise bad news would never
    /// travel back, since some unexpanded child would always keep its hopeful value.
    pub fn targets(mut self, random: &mut Random) -> Vec<Rivals> {
        let mut beams = vec![Rivals::new(); self.nodes[0].stars + 1];
        let mut corrections = vec![0.0; beams.len()];
        for Expanded { node, position, moves } in self.expanded.into_iter().rev() {
            let outcomes = moves.iter().map(|&(points, child)| {
                let child = &self.nodes[child];
                let shared = corrections[child.stars] / beams[child.stars].len().max(1) as f32;
                points as f32 + child.value + child.correction.unwrap_or(shared)
            });
            let target = outcomes.fold(f32::MIN, f32::max);
            let node = &mut self.nodes[node];
            let correction = TRUST * (target - node.value);
            node.correction = Some(correction);
            corrections[node.stars] += correction;
            beams[node.stars].push((position, target));
        }
        let mut sets = Vec::new();
        for mut beam in beams {
            random.shuffle(&mut beam);
            sets.extend(beam.chunks(RIVALS).take(SETS_PER_BEAM).map(<[_]>::to_vec));
        }
        sets
    }
}
