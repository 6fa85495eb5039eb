//! Looks for a change that makes a level winnable.
//!
//! It varies a game and the board under it together, and keeps whatever ends no further from the
//! goal. Each round may change one cell more, so that the smallest change is found first. The games
//! have no limit of pops: a win that needs more than the level allows raises the limit.

use super::game::Game;
use super::repaint::{Licence, Repaint};
use super::{MOST_CELLS, Proposal, Search, Step, limit_of, with_limit};
use crate::board::{Cell, Position, Random};

/// A round ends at whichever of these comes first.
const GAMES_A_ROUND: u32 = 1500;
const WORK_A_ROUND: u64 = 300_000;
/// From this round on, the maker's pieces may go.
const FIRST_BOLD_ROUND: usize = 4;

struct Attempt {
    repaint: Repaint,
    game: Game,
    leftovers: Vec<Cell>,
    /// The shortfall, the cells changed and the pops past the limit. Less is better.
    cost: (u64, usize, usize),
}

pub struct Repair {
    start: Position,
    limit: Option<u8>,
    random: Random,
    best: Attempt,
    /// It is also how many cells may change.
    round: usize,
    games: u32,
    work: u64,
}

impl Repair {
    pub fn new(level: &Position) -> Self {
        let (start, limit) = (with_limit(level, None), limit_of(level));
        let best = Attempt::new(Repaint::default(), Game::new(start.clone()), &start, limit);
        Self { start, limit, random: Random::new(b"repair", 0), best, round: 0, games: 0, work: 0 }
    }

    fn try_another(&mut self) {
        let Self { start, best, random, .. } = self;
        let licence = Licence {
            most_cells: self.round,
            suspects: &best.leftovers,
            // A board of one colour has nothing to recolour.
            is_bold: self.round >= FIRST_BOLD_ROUND || start.board.star_count() < 4,
            adds_colour: false,
        };
        let repaint = match random.below(3) {
            0 => best.repaint.clone(),
            _ => best.repaint.varied(start, &licence, random),
        };
        let stars = &best.game.stars;
        let is_new = repaint != best.repaint && random.below(3) > 0;
        let kept = if is_new { stars.len() } else { random.below(stars.len() + 1) };
        let game = Game::new(repaint.on(start)).follow(&stars[..kept]).finish(random);
        self.games += 1;
        self.work += game.work();
        let attempt = Attempt::new(repaint, game, start, self.limit);
        if attempt.cost <= best.cost {
            *best = attempt;
        }
    }

    fn share_of_round(&self) -> f64 {
        let games = f64::from(self.games) / f64::from(GAMES_A_ROUND);
        games.max(self.work as f64 / WORK_A_ROUND as f64)
    }
}

impl Search for Repair {
    fn step(&mut self) -> Step {
        if self.round > MOST_CELLS {
            return Step::GivingUp;
        }
        self.try_another();
        if self.share_of_round() < 1.0 {
            return Step::Working;
        }
        (self.round, self.games, self.work) = (self.round + 1, 0, 0);
        let Attempt { repaint, game, .. } = &self.best;
        if !game.is_won() {
            return Step::Working;
        }
        let needed = u8::try_from(game.line.len()).ok();
        let pops = self.limit.zip(needed).map(|(limit, needed)| limit.max(needed));
        Step::Proposing(Proposal { repaint: repaint.clone(), pops, line: game.line.clone() })
    }

    fn progress(&self) -> f64 {
        (self.round as f64 + self.share_of_round()) / (MOST_CELLS + 1) as f64
    }
}

impl Attempt {
    fn new(repaint: Repaint, game: Game, start: &Position, limit: Option<u8>) -> Self {
        let limit = limit.filter(|_| game.is_won()).map_or(usize::MAX, usize::from);
        let cost = (game.shortfall(start), repaint.len(), game.line.len().saturating_sub(limit));
        Self { repaint, leftovers: game.leftovers(), game, cost }
    }
}
