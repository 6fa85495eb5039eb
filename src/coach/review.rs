//! The best score that was still within reach before each move of a finished board.

use crate::board::{Cell, Move, Position};
use crate::game::Challenge;
use crate::solver::{Line, Search};

/// Shared among a board's positions, so that a large board's review is no slower.
const REVIEW_WORK: u64 = 4_000_000;
const MOST_WORK_A_POSITION: u64 = 200_000;
const COSTLIEST_SHOWN: usize = 3;

/// The best way found from one position. It may start with the player's own moves, items included.
#[derive(Clone, Debug)]
struct Way {
    /// The board score at its end.
    reachable: u32,
    /// The turn at which it leaves the player's game.
    fork: usize,
    /// The pops from there on.
    line: Vec<Cell>,
}

/// What one position of the player's game was worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveCost {
    /// The best board score found from here.
    pub reachable: u32,
    /// How much of that the player's move gave up. A hinted move is not theirs, and costs nothing.
    pub cost: u32,
    pub is_hinted: bool,
    /// A whole game that passes through this position and ends on `reachable`.
    pub better: Challenge,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewReport {
    /// One for each position, the last of which is the dead board.
    pub turns: Vec<MoveCost>,
    /// The turns most worth a look, the worst first.
    pub costliest: Vec<usize>,
}

/// A resumable review. It goes backwards, so that what is found after a move also counts before it.
pub struct Review {
    game: Challenge,
    positions: Vec<Position>,
    par: Vec<Cell>,
    hinted: Vec<usize>,
    /// From the last position back.
    ways: Vec<Way>,
    search: Option<Search>,
}

impl Review {
    /// `par` is the best line known from the start, so that the review claims no less.
    pub fn new(game: Challenge, par: Vec<Cell>) -> Self {
        let mut position = game.start().clone();
        let mut positions = vec![position.clone()];
        for &action in game.moves() {
            position.play(action).expect("a challenge is legal");
            positions.push(position.clone());
        }
        Self { game, positions, par, hinted: Vec::new(), ways: Vec::new(), search: None }
    }

    /// The same, knowing the turns at which the player made the coach's move.
    pub fn with_hinted(self, hinted: &[usize]) -> Self {
        Self { hinted: hinted.to_vec(), ..self }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let begun = self.search.as_ref().map_or(0, Search::work) as f64 / self.share() as f64;
        (self.ways.len() as f64 + begun) / self.positions.len() as f64
    }

    pub fn is_done(&self) -> bool {
        self.ways.len() == self.positions.len()
    }

    /// Does up to about `work` more units. The result does not depend on how they are sliced.
    pub fn advance(&mut self, work: u64) {
        let Some(turn) = (self.positions.len() - self.ways.len()).checked_sub(1) else { return };
        let share = self.share();
        let mut search = self.search.take().unwrap_or_else(|| self.start_search(turn, share));
        search.advance(work.min(share.saturating_sub(search.work())));
        if search.is_done() || search.work() >= share {
            self.conclude(turn, search.best());
        } else {
            self.search = Some(search);
        }
    }

    /// `None` until it is done.
    pub fn report(&self) -> Option<ReviewReport> {
        let ways = self.is_done().then(|| self.ways_without_blame())?;
        let turns: Vec<_> = (0..ways.len()).map(|turn| self.judge(&ways, turn)).collect();
        let mut costliest: Vec<_> = (0..turns.len()).filter(|&turn| turns[turn].cost > 0).collect();
        costliest.sort_by_key(|&turn| std::cmp::Reverse(turns[turn].cost));
        costliest.truncate(COSTLIEST_SHOWN);
        Some(ReviewReport { turns, costliest })
    }

    /// The work for each position.
    fn share(&self) -> u64 {
        MOST_WORK_A_POSITION.min(REVIEW_WORK.div_ceil(self.positions.len() as u64))
    }

    fn start_search(&self, turn: usize, work: u64) -> Search {
        let Position { board, rules, .. } = &self.positions[turn];
        let mut search = Search::new(board, *rules);
        search.plan(work);
        if turn == 0 {
            search.offer(&self.par);
        }
        search
    }

    fn conclude(&mut self, turn: usize, found: &Line) {
        let reachable = self.positions[turn].points + found.score;
        self.ways.push(match self.ways.last() {
            Some(after) if after.reachable >= reachable => after.clone(),
            _ => Way { reachable, fork: turn, line: found.moves.clone() },
        });
    }

    /// In order of play. A player who made the solver's move inherits the rest of its line.
    fn ways_without_blame(&self) -> Vec<Way> {
        let mut ways: Vec<_> = self.ways.iter().rev().cloned().collect();
        for (turn, action) in self.game.moves().iter().enumerate() {
            let Way { reachable, fork, ref line } = ways[turn];
            if let (Move::Pop(cell), [first, rest @ ..]) = (action, &line[..])
                && fork == turn
                && self.positions[turn].board.group(*cell).contains(first)
            {
                ways[turn + 1] = Way { reachable, fork: turn + 1, line: rest.to_vec() };
            }
        }
        ways
    }

    fn judge(&self, ways: &[Way], turn: usize) -> MoveCost {
        let Way { reachable, fork, ref line } = ways[turn];
        let own = self.game.moves()[..fork].iter().copied();
        let moves = own.chain(line.iter().copied().map(Move::Pop)).collect();
        let is_hinted = self.hinted.contains(&turn);
        let after = ways.get(turn + 1).filter(|_| !is_hinted);
        MoveCost {
            reachable,
            cost: after.map_or(0, |after| reachable - after.reachable),
            is_hinted,
            better: Challenge::new(self.game.start().clone(), moves).expect("a line is legal"),
        }
    }
}
