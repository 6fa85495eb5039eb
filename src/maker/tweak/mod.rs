//! The search for a small change that makes a level winnable, harder or easier.
//!
//! A quick search proposes changes, and nothing is offered until [`Assessor`] has confirmed it. Work
//! is counted in the assessor's units, so every device finds the same change.

mod game;
mod repaint;
mod repair;
mod tune;

use serde::{Deserialize, Serialize};

use crate::assess::{Assessment, Assessor};
use crate::board::{Cell, Colour, Goal, Position};
use repaint::Repaint;
use repair::Repair;
use tune::Tune;

/// No tweak changes more cells.
pub const MOST_CELLS: usize = 8;
/// The assessor's work in one step.
const SLICE: u64 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Wish {
    Winnable,
    Harder,
    Easier,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tweak {
    /// Each cell that changes, as column and row, with the star that it gets.
    pub stars: Vec<([u8; 2], Colour)>,
    /// The limit of pops afterwards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pops: Option<u8>,
}

/// A tweak, and the verdict on the level with it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tweaked {
    pub tweak: Tweak,
    pub assessment: Assessment,
}

struct Proposal {
    repaint: Repaint,
    pops: Option<u8>,
    /// One that wins, if the search met any.
    line: Vec<Cell>,
}

enum Step {
    Working,
    Proposing(Proposal),
    GivingUp,
}

/// A step of one plays about one game.
trait Search {
    fn step(&mut self) -> Step;
    /// From 0 to 1.
    fn progress(&self) -> f64;
}

enum Stage {
    /// Harder and easier are measured against the level as it is.
    Measuring(Assessor),
    Searching(Box<dyn Search>),
    Checking(Box<dyn Search>, Tweak, Assessor),
    Done(Option<Tweaked>),
}

/// Call [`Tweaker::step`] until [`Tweaker::outcome`] has one.
pub struct Tweaker {
    start: Position,
    wish: Wish,
    pass_rate: f64,
    stage: Stage,
}

impl Tweaker {
    /// `known` is a line that may win the level as it is.
    pub fn new(start: Position, wish: Wish, known: &[Cell]) -> Self {
        let stage = match wish {
            Wish::Winnable => Stage::Searching(Box::new(Repair::new(&start))),
            Wish::Harder | Wish::Easier => Stage::Measuring(assessor(&start, known)),
        };
        Self { start, wish, pass_rate: 0.0, stage }
    }

    /// Searches to the end in one go.
    pub fn complete(start: Position, wish: Wish) -> Option<Tweaked> {
        let mut tweaker = Self::new(start, wish, &[]);
        loop {
            match tweaker.outcome() {
                Some(outcome) => return outcome.cloned(),
                None => tweaker.step(),
            }
        }
    }

    /// `Some(None)` if it has ended without finding anything.
    pub fn outcome(&self) -> Option<Option<&Tweaked>> {
        if let Stage::Done(found) = &self.stage { Some(found.as_ref()) } else { None }
    }

    /// From 0 to 1, of the most that it may take.
    pub fn progress(&self) -> f64 {
        match &self.stage {
            Stage::Measuring(_) => 0.0,
            Stage::Searching(search) | Stage::Checking(search, ..) => search.progress().min(1.0),
            Stage::Done(_) => 1.0,
        }
    }

    pub fn step(&mut self) {
        let mut stage = std::mem::replace(&mut self.stage, Stage::Done(None));
        if let Stage::Measuring(assessor) | Stage::Checking(.., assessor) = &mut stage
            && !assessor.is_done()
        {
            assessor.advance(SLICE);
            self.stage = stage;
            return;
        }
        self.stage = match stage {
            Stage::Measuring(assessor) => {
                self.pass_rate = assessor.report().pass_rate.unwrap_or(0.0);
                Stage::Searching(Box::new(Tune::new(&self.start, self.wish, self.pass_rate)))
            }
            Stage::Searching(mut search) => match search.step() {
                Step::Working => Stage::Searching(search),
                Step::GivingUp => Stage::Done(None),
                Step::Proposing(Proposal { repaint, pops, line }) => {
                    let tweaked = with_limit(&repaint.on(&self.start), pops);
                    let tweak = Tweak { stars: repaint.stars(), pops };
                    Stage::Checking(search, tweak, assessor(&tweaked, &line))
                }
            },
            Stage::Checking(search, tweak, assessor) => match assessor.report() {
                assessment if self.is_granted(&assessment) => {
                    Stage::Done(Some(Tweaked { tweak, assessment }))
                }
                _ => Stage::Searching(search),
            },
            done @ Stage::Done(_) => done,
        };
    }

    fn is_granted(&self, assessment: &Assessment) -> bool {
        let (before, after) = (self.pass_rate, assessment.pass_rate.unwrap_or(0.0));
        // On a hard level, a few wins more or less are felt.
        let noticeable = (before.max(after) / 3.0).clamp(0.01, 0.05);
        assessment.winnable == Some(true)
            && match self.wish {
                Wish::Winnable => true,
                Wish::Harder => after <= before - noticeable,
                Wish::Easier => after >= before + noticeable,
            }
    }
}

fn assessor(start: &Position, known: &[Cell]) -> Assessor {
    let mut assessor = Assessor::new(start);
    assessor.offer(known);
    assessor
}

fn limit_of(start: &Position) -> Option<u8> {
    start.goal.and_then(|goal| goal.pops)
}

fn with_limit(start: &Position, pops: Option<u8>) -> Position {
    Position { goal: start.goal.map(|goal| Goal { pops, ..goal }), ..start.clone() }
}
