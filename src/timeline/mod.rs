//! Turns what a game did, and elapsed time, into sprites and cues.
//!
//! The game is always ahead: a move counts at once, and the timeline catches up.
//! This file plays the schedule back; `script` writes it.

mod cue;
mod pieces;
mod pop;
mod press;
mod script;
mod star;

pub use cue::{Burst, Cue, Point};
pub use press::{Exposure, Press, Sight, Target};
pub use star::Sprite;

use serde::Serialize;

use crate::board::Cell;
use crate::board::Rules;
use crate::game::Game;
use star::{Span, Star};

/// A cue that is later than this was missed, in a hidden tab or by skipping.
const STALE_MS: f64 = 250.0;
const PULSE_GLOW: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Dealing,
    Playing,
    /// From the move that killed the board until its bonus has been shown.
    Sweeping,
    Ended,
}

/// Everything to show at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub sprites: Vec<Sprite>,
    pub cues: Vec<Cue>,
    /// Whether a later frame would differ.
    pub busy: bool,
    pub phase: Phase,
    /// The score on show, which rolls up to the real one.
    pub score: u64,
    /// The stars swept so far and the bonus that they leave, once the sweep has begun.
    pub countdown: Option<(usize, u32)>,
}

/// The end of a dead board.
#[derive(Clone, Debug)]
struct Sweep {
    pulse: Span,
    /// When each of the stars that were left is swept.
    sweeps: Vec<f64>,
    /// Not if play stopped for want of pops.
    pays_bonus: bool,
    end: f64,
}

#[derive(Clone, Debug)]
pub struct Timeline {
    now: f64,
    /// For players who ask for reduced motion: the same events, but nothing travels.
    is_calm: bool,
    rules: Rules,
    stars: Vec<Star>,
    /// In order of time.
    cues: Vec<(f64, Cue)>,
    score: u64,
    /// Points that count already but are still on their way to the score on show.
    arriving: Vec<(u32, Span)>,
    /// The level's target, until the score on show reaches it.
    target: Option<u64>,
    was_goal_met: bool,
    /// When the last pop's stars start to fall. A later pop's must not fall through them.
    falls_at: f64,
    /// When the praise of a big pop has been read. The end of the board waits for that.
    praise_ends: f64,
    deal_ends: f64,
    ending: Option<Sweep>,
}

impl Timeline {
    /// Shows `game` at rest, or starts the sweep if its board is dead.
    pub fn new(game: &Game) -> Self {
        let board = game.board();
        let mut timeline = Self {
            now: 0.0,
            is_calm: false,
            rules: game.position().rules,
            stars: board.tiles().map(|cell| Star::new(cell, board.get(cell))).collect(),
            cues: Vec::new(),
            score: game.score(),
            arriving: Vec::new(),
            target: None,
            was_goal_met: game.position().is_goal_met(),
            falls_at: 0.0,
            praise_ends: 0.0,
            deal_ends: 0.0,
            ending: None,
        };
        timeline.end_if_finished(game);
        timeline.target = game.target().filter(|&target| timeline.score_on_show() < target);
        timeline
    }

    pub fn set_calm(&mut self, is_calm: bool) {
        if is_calm && !self.is_calm {
            self.skip();
        }
        self.is_calm = is_calm;
    }

    pub fn tick(&mut self, elapsed_ms: f64) -> Frame {
        // Time stands still at rest, so that no pause can cost the clock its precision.
        self.now += elapsed_ms.min(self.end() - self.now + STALE_MS + 1.0);
        let now = self.now;
        self.stars.retain(|star| star.burst.is_none_or(|burst| burst > now));
        for star in &mut self.stars {
            star.motions.retain(|motion| motion.end() > now);
        }
        self.arriving.retain(|(_, span)| span.end > now);

        let score = self.score_on_show();
        let mut cues = self.take_due_cues();
        if self.target.take_if(|target| score >= *target).is_some() {
            cues.push(Cue::Target);
        }
        Frame { cues, ..self.still() }
    }

    /// The picture as it stands. The cues that are due are left for the next tick.
    pub fn still(&self) -> Frame {
        Frame {
            sprites: self.sprites(),
            cues: Vec::new(),
            busy: self.end() > self.now,
            phase: self.phase(),
            score: self.score_on_show(),
            countdown: self.countdown(),
        }
    }

    /// Jumps to the end of all that is moving.
    pub fn skip(&mut self) {
        self.now = self.end();
        self.cues.retain(|(_, cue)| outlasts_a_skip(cue));
    }

    /// The settled cell of the star that is drawn at `point`.
    pub fn hit(&self, point: Point) -> Option<Cell> {
        let is_under = |star: &&Star| {
            let Point { x, y } = star.place(self.now);
            (-0.5..0.5).contains(&(point.x - x)) && (-0.5..0.5).contains(&(point.y - y))
        };
        self.stars.iter().filter(|star| star.burst.is_none()).find(is_under).map(|star| star.cell)
    }

    pub fn phase(&self) -> Phase {
        match &self.ending {
            Some(ending) if self.now < ending.end => Phase::Sweeping,
            Some(_) => Phase::Ended,
            None if self.now < self.deal_ends => Phase::Dealing,
            None => Phase::Playing,
        }
    }

    /// When everything that is scheduled is over; never before now.
    fn end(&self) -> f64 {
        let mut end = self.stars_end().max(self.deal_ends);
        end = end.max(self.ending.as_ref().map_or(0.0, |ending| ending.end));
        end = end.max(self.cues.last().map_or(0.0, |&(time, _)| time));
        self.arriving.iter().fold(end, |end, (_, span)| end.max(span.end))
    }

    fn stars_end(&self) -> f64 {
        self.stars.iter().fold(self.now, |end, star| end.max(star.end()))
    }

    fn score_on_show(&self) -> u64 {
        let on_the_way = |&(points, span): &(u32, Span)| {
            (f64::from(points) * f64::from(1.0 - span.progress(self.now))) as u64
        };
        self.score - self.arriving.iter().map(on_the_way).sum::<u64>()
    }

    fn take_due_cues(&mut self) -> Vec<Cue> {
        let now = self.now;
        let mut due = Vec::new();
        while let Some(&(time, cue)) = self.cues.first()
            && time <= now
        {
            self.cues.remove(0);
            if now - time <= STALE_MS || outlasts_a_skip(&cue) {
                due.push(cue);
            }
        }
        due
    }

    fn sprites(&self) -> Vec<Sprite> {
        let pulse = self.ending.as_ref().map_or(0.0, |ending| ending.pulse.swell(self.now));
        let sprite = |star: &Star| {
            let sprite = star.sprite(self.now, self.is_calm);
            Sprite { glow: sprite.glow.max(PULSE_GLOW * pulse), ..sprite }
        };
        self.stars.iter().map(sprite).collect()
    }

    fn countdown(&self) -> Option<(usize, u32)> {
        let ending = self.ending.as_ref().filter(|ending| self.now >= ending.pulse.start)?;
        let ending = Some(ending).filter(|ending| ending.pays_bonus)?;
        let swept = ending.sweeps.iter().filter(|&&time| time <= self.now).count();
        Some((swept, self.rules.bonus(swept)))
    }
}

/// Rewards are shown however late; the rest is decoration.
fn outlasts_a_skip(cue: &Cue) -> bool {
    matches!(
        cue,
        Cue::Total { .. } | Cue::Chain { .. } | Cue::Earn { .. } | Cue::Passed | Cue::Bonus { .. }
    )
}
