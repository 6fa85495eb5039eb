//! Works towards a verdict in small steps, with the cheapest means first.

use super::proof::{Finding, Proof};
use super::trial::Trial;
use super::{Assessment, Attempt, Difficulty, Obstacle, Player, as_level, obstacle, propose_marks};
use crate::board::{Cell, Position, Random};
use crate::coach::Advice;

const CASUAL_TRIES: usize = 200;
/// On a board so large that those take more than `CASUAL_WORK`, it makes fewer, but no fewer than this.
const FEWEST_CASUAL_TRIES: usize = 20;
const CASUAL_WORK: u64 = 100_000;
const CAREFUL_TRIES: usize = 24;
const CAREFUL_WORK: u64 = 80_000;
/// Enough to settle most small boards.
const SHORT_PROOF_WORK: u64 = 20_000;
/// It also bounds the memory, since each board that a proof keeps has cost work.
const PROOF_WORK: u64 = 1_000_000;
const ADVICE_STEP: u64 = 1_000;

enum Stage {
    /// Gives the pass rate, and on most levels a win.
    Casual,
    ShortProof,
    /// Gives the marks, and on most other levels a win.
    Careful,
    Advice(Box<Advice>),
    LongProof,
    Done,
}

/// A resumable assessment. A position without a goal is to be cleared, and items are not used.
pub struct Assessor {
    start: Position,
    stage: Stage,
    casual: Trial,
    careful: Trial,
    proof: Proof,
    advice_work: u64,
    /// The one that scores most so far.
    win: Option<Attempt>,
    obstacle: Option<Obstacle>,
}

impl Assessor {
    pub fn new(position: &Position) -> Self {
        let start = as_level(position);
        let obstacle = obstacle::in_level(&start);
        Self {
            stage: if obstacle.is_some() { Stage::Done } else { Stage::Casual },
            casual: Trial::new(Player::Casual, start.clone()),
            careful: Trial::new(Player::Careful, start.clone()),
            proof: Proof::new(start.clone()),
            advice_work: 0,
            win: None,
            obstacle,
            start,
        }
    }

    /// Tries a line as far as it is legal, and plays on from there. One that won before a small
    /// change to the level often still does.
    pub fn offer(&mut self, line: &[Cell]) {
        let mut attempt = Attempt::begin(self.start.clone());
        for &pop in line {
            if !attempt.pop(pop) {
                break;
            }
        }
        let mut random = Random::new(b"play on", 0);
        self.consider(attempt.play_on(|at| Player::Casual.choose(at, &mut random, &mut 0)));
    }

    /// Does about `work` more of the solver's units. The result does not depend on how they are sliced.
    pub fn advance(&mut self, work: u64) {
        let pause = self.work().saturating_add(work);
        while !self.is_done() && self.work() < pause {
            self.step();
        }
    }

    pub fn work(&self) -> u64 {
        self.casual.work + self.careful.work + self.proof.work() + self.advice_work
    }

    /// Whether `winnable` will stay as it is.
    pub fn is_decided(&self) -> bool {
        self.win.is_some() || self.is_done()
    }

    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    /// What is known so far. Only `moves` may yet change, for a line that scores more.
    pub fn report(&self) -> Assessment {
        let pass_rate = (!matches!(self.stage, Stage::Casual)).then(|| self.casual.pass_rate());
        let Some(win) = &self.win else {
            let winnable = self.obstacle.map(|_| false);
            return Assessment {
                winnable,
                pass_rate,
                obstacle: self.obstacle,
                ..Assessment::default()
            };
        };
        let marks =
            || propose_marks(&self.start, &self.casual.wins, &self.careful.wins, win.end.score());
        Assessment {
            winnable: Some(true),
            moves: win.moves.clone(),
            pass_rate,
            difficulty: pass_rate.map(Difficulty::of),
            marks: self.is_done().then(marks),
            obstacle: None,
        }
    }

    fn step(&mut self) {
        let Self { casual, careful, proof, .. } = self;
        let is_open = self.win.is_none();
        match &mut self.stage {
            Stage::Casual => {
                let Some(attempt) = casual.step() else { return };
                let tries =
                    if casual.work < CASUAL_WORK { CASUAL_TRIES } else { FEWEST_CASUAL_TRIES };
                if casual.tries >= tries {
                    self.stage = Stage::ShortProof;
                }
                self.consider(attempt);
            }
            Stage::ShortProof if is_open && proof.work() < SHORT_PROOF_WORK => self.prove(),
            Stage::ShortProof => self.stage = Stage::Careful,
            Stage::Careful if careful.tries < CAREFUL_TRIES && careful.work < CAREFUL_WORK => {
                if let Some(attempt) = careful.step() {
                    self.consider(attempt);
                }
            }
            _ if !is_open => self.stage = Stage::Done,
            Stage::Careful => self.stage = Stage::Advice(Box::new(Advice::new(&self.start))),
            Stage::Advice(advice) if advice.outcome().is_goal_met() => {
                let line = advice.moves().to_vec();
                self.offer(&line);
            }
            Stage::Advice(advice) if !advice.is_done() => {
                advice.advance(ADVICE_STEP);
                self.advice_work += ADVICE_STEP;
            }
            Stage::Advice(_) => self.stage = Stage::LongProof,
            Stage::LongProof if proof.work() < PROOF_WORK => self.prove(),
            Stage::LongProof | Stage::Done => self.stage = Stage::Done,
        }
    }

    fn prove(&mut self) {
        match self.proof.step() {
            Some(Finding::Win(line)) => self.offer(&line),
            Some(Finding::NoWin) => {
                self.obstacle = Some(Obstacle::EveryLine);
                self.stage = Stage::Done;
            }
            None => {}
        }
    }

    fn consider(&mut self, attempt: Attempt) {
        let is_better = |win: &Attempt| attempt.end.score() > win.end.score();
        if attempt.is_won() && self.win.as_ref().is_none_or(is_better) {
            self.win = Some(attempt);
        }
    }
}

/// Assesses to the end in one go.
pub fn assess(position: &Position) -> Assessment {
    let mut assessor = Assessor::new(position);
    assessor.advance(u64::MAX);
    assessor.report()
}
