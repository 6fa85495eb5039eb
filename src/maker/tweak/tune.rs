//! Looks for a change after which the casual player wins more often, or less.
//!
//! Another limit of pops is tried first, since that leaves the maker's picture alone. Then it varies
//! a few cells, and keeps whatever brings the share of wins nearer to the one that it aims for.

use super::game::{Game, WHOLE_GOAL};
use super::repaint::{Licence, Repaint};
use super::{Proposal, Search, Step, Wish, limit_of, with_limit};
use crate::assess::obstacle;
use crate::board::{Cell, Position, Random};

const MOST_CELLS: usize = 6;
/// It gives up at whichever of these comes first.
const MOST_GAMES: u32 = 30_000;
const MOST_WORK: u64 = 3_000_000;
const GAMES_FOR_LIMIT: usize = 200;
/// A variation that looks no better after the first figure does not get the second.
const GAMES_FOR_GLANCE: usize = 16;
const GAMES_FOR_MEASURE: usize = 80;

/// The casual player's games on one variation.
#[derive(Default)]
struct Sample {
    repaint: Repaint,
    games: usize,
    /// The length of each game that was won.
    wins: Vec<usize>,
    shortest_win: Vec<Cell>,
    shortfall: u64,
    leftovers: Vec<Cell>,
}

impl Sample {
    fn of(repaint: Repaint) -> Self {
        Self { repaint, ..Self::default() }
    }

    /// Returns the work that it took.
    fn play(&mut self, start: &Position, random: &mut Random) -> u64 {
        let game = Game::new(self.repaint.on(start)).finish(random);
        self.games += 1;
        self.shortfall += game.shortfall(start);
        if !game.is_won() {
            self.leftovers = game.leftovers();
        } else {
            if self.wins.iter().all(|&pops| pops > game.line.len()) {
                self.shortest_win.clone_from(&game.line);
            }
            self.wins.push(game.line.len());
        }
        game.work()
    }

    /// The share of games that were won within so many pops.
    fn rate_within(&self, pops: usize) -> f64 {
        self.wins.iter().filter(|&&it| it <= pops).count() as f64 / self.games.max(1) as f64
    }

    fn rate(&self) -> f64 {
        self.rate_within(usize::MAX)
    }

    fn proposal(&self, pops: Option<u8>) -> Step {
        let (repaint, line) = (self.repaint.clone(), self.shortest_win.clone());
        Step::Proposing(Proposal { repaint, pops, line })
    }
}

pub struct Tune {
    start: Position,
    is_harder: bool,
    /// The share of wins as it is, and as it should be.
    before: f64,
    wanted: f64,
    random: Random,
    /// Games without a limit, until there are enough to choose one by.
    unlimited: Option<Sample>,
    best: Sample,
    trial: Sample,
    games: u32,
    work: u64,
}

impl Tune {
    pub fn new(start: &Position, wish: Wish, before: f64) -> Self {
        let is_harder = wish == Wish::Harder;
        Self {
            start: start.clone(),
            is_harder,
            before,
            wanted: if is_harder { 0.6 * before } else { (before + 0.2).min(1.0) },
            random: Random::new(b"tune", 0),
            unlimited: (is_harder || limit_of(start).is_some()).then(Sample::default),
            best: Sample::default(),
            trial: Sample::default(),
            games: 0,
            work: 0,
        }
    }

    /// Whether `rate` is at least half of the way to the wanted one, and the level was seen to be won.
    fn is_enough(&self, rate: f64) -> bool {
        rate > 0.0 && (rate - self.before) / (self.wanted - self.before) >= 0.5
    }

    fn choose_limit(&self, unlimited: &Sample) -> Step {
        let gap = |pops: &u8| (unlimited.rate_within((*pops).into()) - self.wanted).abs();
        let limit = (1..=u8::MAX)
            .filter(|&pops| self.is_enough(unlimited.rate_within(pops.into())))
            .min_by(|a, b| gap(a).total_cmp(&gap(b)));
        limit.map_or(Step::Working, |pops| unlimited.proposal(Some(pops)))
    }

    /// Less is better. Where wins are too rare to tell variations apart, near misses do.
    fn cost(&self, sample: &Sample) -> f64 {
        let shortfall = sample.shortfall as f64 / (WHOLE_GOAL * sample.games.max(1) as u64) as f64;
        let gap = (sample.rate() - self.wanted).abs();
        match (self.is_harder, sample.games) {
            (_, 0) => f64::INFINITY,
            (true, GAMES_FOR_MEASURE) if sample.wins.is_empty() => f64::INFINITY,
            (true, _) => gap,
            (false, _) => gap + shortfall,
        }
    }

    fn next_trial(&mut self) -> Sample {
        let is_late = self.progress() > 0.5;
        let licence = Licence {
            most_cells: if is_late { MOST_CELLS } else { MOST_CELLS / 2 },
            suspects: if self.is_harder { &[] } else { &self.best.leftovers },
            is_bold: false,
            adds_colour: self.is_harder && self.before > 0.9,
        };
        // One star of a new colour could never go, so several changes are tried at once.
        let changes = 1 + self.random.below(3);
        let vary = |repaint: Repaint, _| repaint.varied(&self.start, &licence, &mut self.random);
        Sample::of((0..changes).fold(self.best.repaint.clone(), vary))
    }

    fn try_cells(&mut self) -> Step {
        let is_hopeless =
            self.trial.games == 0 && obstacle(&self.trial.repaint.on(&self.start)).is_some();
        self.work += self.trial.play(&self.start, &mut self.random);
        let is_better = self.cost(&self.trial) <= self.cost(&self.best);
        let is_measured = self.trial.games == GAMES_FOR_MEASURE;
        if !is_hopeless && !is_measured && (is_better || self.trial.games != GAMES_FOR_GLANCE) {
            return Step::Working;
        }
        if is_measured && is_better {
            self.best = std::mem::take(&mut self.trial);
        }
        let step =
            if self.is_enough(self.best.rate()) { self.propose_best() } else { Step::Working };
        self.trial = self.next_trial();
        step
    }

    /// If the assessor finds that it was luck, the search begins again.
    fn propose_best(&mut self) -> Step {
        let best = std::mem::take(&mut self.best);
        if best.repaint.len() == 0 { Step::Working } else { best.proposal(limit_of(&self.start)) }
    }
}

impl Search for Tune {
    fn step(&mut self) -> Step {
        // Nobody wins less than never, or more than always.
        if (self.wanted - self.before).abs() < 0.005 {
            return Step::GivingUp;
        }
        if self.progress() >= 1.0 {
            return if self.best.games > 0 { self.propose_best() } else { Step::GivingUp };
        }
        self.games += 1;
        let Some(mut unlimited) = self.unlimited.take() else { return self.try_cells() };
        self.work += unlimited.play(&with_limit(&self.start, None), &mut self.random);
        if unlimited.games == GAMES_FOR_LIMIT || self.progress() > 0.4 {
            return self.choose_limit(&unlimited);
        }
        self.unlimited = Some(unlimited);
        Step::Working
    }

    fn progress(&self) -> f64 {
        (f64::from(self.games) / f64::from(MOST_GAMES)).max(self.work as f64 / MOST_WORK as f64)
    }
}
