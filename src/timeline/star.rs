//! One star as it is drawn.

use super::cue::Point;
use crate::board::{Cell, Colour};

pub const SELECTED_SCALE: f32 = 1.08;
pub const SELECT_MS: f64 = 100.0;
const SQUASH_MS: f64 = 130.0;
const SQUASH_DEPTH: f32 = 0.1;
/// A star swells and brightens for so long before it bursts.
const SWELL_MS: f64 = 70.0;
const SWELL_SCALE: f32 = 0.18;
/// The stars of a big pop draw in and brighten by so much, and stay so until they swell.
const BREATH_SCALE: f32 = 0.2;
const BREATH_GLOW: f32 = 0.3;
/// A star that has come out of a piece shines for so long.
const FREED_MS: f64 = 260.0;
const FREED_GLOW: f32 = 0.75;

/// A stretch of the timeline's clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub start: f64,
    pub end: f64,
}

impl Span {
    pub fn new(start: f64, length: f64) -> Self {
        Self { start, end: start + length }
    }

    /// From 0 before the span to 1 after it.
    pub fn progress(self, now: f64) -> f32 {
        if now >= self.end {
            1.0
        } else {
            ((now - self.start) / (self.end - self.start)).max(0.0) as f32
        }
    }

    /// Rises smoothly from 0 to 1 and falls back.
    pub fn swell(self, now: f64) -> f32 {
        let progress = self.progress(now);
        4.0 * progress * (1.0 - progress)
    }
}

/// A distance that a star has yet to travel. Motions add up, so a new move
/// never has to interrupt or wait for an old one.
#[derive(Clone, Copy, Debug)]
pub enum Motion {
    Fall(f32, Span),
    Glide(Point, Span),
}

impl Motion {
    fn remaining(self, now: f64) -> Point {
        match self {
            Self::Fall(height, span) => {
                let progress = span.progress(now);
                Point { x: 0.0, y: height * (1.0 - progress * progress) }
            }
            Self::Glide(offset, span) => {
                let left = 1.0 - smooth(span.progress(now));
                Point { x: offset.x * left, y: offset.y * left }
            }
        }
    }

    /// Whether it has yet to arrive. The squash that follows a fall does not count.
    fn is_travelling(self, now: f64) -> bool {
        let (Self::Fall(_, span) | Self::Glide(_, span)) = self;
        span.end > now
    }

    fn squash(self, now: f64) -> f32 {
        match self {
            Self::Fall(_, span) => SQUASH_DEPTH * Span::new(span.end, SQUASH_MS).swell(now),
            Self::Glide(..) => 0.0,
        }
    }

    pub fn end(self) -> f64 {
        match self {
            Self::Fall(_, span) => span.end + SQUASH_MS,
            Self::Glide(_, span) => span.end,
        }
    }
}

fn smooth(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}

/// What to draw for one star.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub at: Point,
    pub colour: Colour,
    pub width: f32,
    pub height: f32,
    /// How far it is washed towards white, from 0 to 1.
    pub glow: f32,
    /// Its cell on the settled board; `None` for a star that has been popped.
    pub cell: Option<Cell>,
}

#[derive(Clone, Debug)]
pub struct Star {
    pub colour: Colour,
    pub cell: Cell,
    pub motions: Vec<Motion>,
    pub growth: Span,
    pub selection: Option<Span>,
    pub breath: Option<Span>,
    /// The piece that it is drawn as, and until when.
    pub shell: Option<(Colour, f64)>,
    /// When it bursts, once it is no longer on the board.
    pub burst: Option<f64>,
}

impl Star {
    pub fn new(cell: Cell, colour: Colour) -> Self {
        let growth = Span::default();
        Self {
            colour,
            cell,
            motions: Vec::new(),
            growth,
            selection: None,
            breath: None,
            shell: None,
            burst: None,
        }
    }

    pub fn place(&self, now: f64) -> Point {
        self.offset_by(self.motions.iter().map(|motion| motion.remaining(now)))
    }

    /// Where it was before the motions that have yet to end.
    pub fn origin(&self, now: f64) -> Point {
        let travelling = self.motions.iter().filter(|motion| motion.is_travelling(now));
        self.offset_by(travelling.map(|motion| motion.remaining(f64::NEG_INFINITY)))
    }

    fn offset_by(&self, offsets: impl Iterator<Item = Point>) -> Point {
        let home = Point { x: self.cell.column.into(), y: self.cell.row.into() };
        offsets.fold(home, |sum, offset| Point { x: sum.x + offset.x, y: sum.y + offset.y })
    }

    /// When it stops changing.
    pub fn end(&self) -> f64 {
        let selection = self.selection.map_or(0.0, |span| span.end);
        let freed = self.shell.map_or(0.0, |(_, until)| until + FREED_MS);
        let still = self.growth.end.max(selection).max(freed).max(self.burst.unwrap_or(0.0));
        self.motions.iter().fold(still, |end, motion| end.max(motion.end()))
    }

    pub fn sprite(&self, now: f64, is_calm: bool) -> Sprite {
        let selected = self.selection.map_or(0.0, |span| span.progress(now));
        let swelling = match self.burst {
            Some(burst) if !is_calm => Span::new(burst - SWELL_MS, SWELL_MS).progress(now),
            _ => 0.0,
        };
        let held = self.breath.map_or(0.0, |span| smooth(span.progress(now))) * (1.0 - swelling);
        let size = smooth(self.growth.progress(now))
            * (1.0 + (SELECTED_SCALE - 1.0) * selected + SWELL_SCALE * swelling
                - BREATH_SCALE * held);
        let squash = self.motions.iter().fold(0.0_f32, |most, motion| most.max(motion.squash(now)));
        let (colour, shine) = match self.shell {
            Some((shell, until)) if now < until => (shell, 0.0),
            Some((_, until)) if !is_calm => {
                (self.colour, 1.0 - Span::new(until, FREED_MS).progress(now))
            }
            _ => (self.colour, 0.0),
        };
        let Point { x, y } = self.place(now);
        Sprite {
            // A squashed star keeps its feet on the ground.
            at: Point { x, y: y - squash / 2.0 },
            colour,
            width: size * (1.0 + squash / 2.0),
            height: size * (1.0 - squash),
            glow: (0.7 * swelling + BREATH_GLOW * held).max(FREED_GLOW * shine),
            cell: self.burst.is_none().then_some(self.cell),
        }
    }
}
