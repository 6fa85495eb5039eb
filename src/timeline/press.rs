//! What a press means, judged by what was on screen when it was made.

use serde::Serialize;

use super::{Phase, Point, Timeline};
use crate::board::tile::WILD;
use crate::board::{Board, Cell};

/// Two presses that are closer than this were aimed as one.
const DOUBLE_PRESS_MS: f64 = 450.0;
/// Any press takes a frame or two to arrive. One that takes longer has been held up.
const USUAL_DELAY_MS: f64 = 100.0;
/// A board that does not rain in has been taken in so long before its entrance ends.
const CALM_HEAD_START_MS: f64 = 600.0;

/// A pointer presses the star that is drawn under it; a key, the one that settles in its cell.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    At(Point),
    Cell(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Press {
    /// On the settled board.
    pub cell: Cell,
    pub sight: Sight,
}

/// How much the player has seen of the group that a press would pop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Sight {
    /// It is the group that is drawn.
    Drawn,
    /// A fall that is under way makes it another.
    Changing,
    /// Its board was still raining in.
    Unseen,
}

/// When the player could see what, by the page's clock. A press may be handled long after it was
/// made, and the timeline has moved on by then.
#[derive(Clone, Copy, Debug, Default)]
pub struct Exposure {
    /// The first frame that showed this board in place.
    arrived_at: Option<f64>,
    /// The last frame whose stars were not where the one before had them.
    moved_at: f64,
    /// Whether the next frame will be such a one.
    will_move: bool,
    /// The last press that was made before the board had arrived.
    early_press: Option<f64>,
}

impl Exposure {
    /// Call when the position on the board has changed.
    pub fn note_change(&mut self) {
        self.will_move = true;
    }

    /// Call with each frame, once `timeline` has been advanced to it.
    pub fn note_frame(&mut self, timeline: &Timeline, time: f64) {
        if !timeline.is_arriving() {
            self.arrived_at.get_or_insert(time);
        }
        let is_moving = timeline.stars.iter().any(|star| !star.motions.is_empty());
        if std::mem::replace(&mut self.will_move, is_moving) {
            self.moved_at = time;
        }
    }

    /// Notes a press that was made at `time`, and returns whether it was aimed at what is there now.
    pub fn note_press(&mut self, target: Target, time: f64) -> bool {
        if self.arrived_at.is_none_or(|arrival| time < arrival) {
            self.early_press = Some(time);
        }
        let is_early = self.early_press.is_some_and(|early| time - early < DOUBLE_PRESS_MS);
        let is_stale = matches!(target, Target::At(_)) && time + USUAL_DELAY_MS < self.moved_at;
        !is_early && !is_stale
    }
}

impl Timeline {
    /// The star that is pressed, if any. Between two boards, a press skips ahead.
    pub fn press(&mut self, board: &Board, target: Target) -> Option<Press> {
        let is_arriving = self.is_arriving();
        if self.phase() != Phase::Playing {
            self.skip();
        }
        let cell = match target {
            Target::At(point) => self.hit(point)?,
            Target::Cell(cell) => cell,
        };
        self.stars.iter().find(|star| star.burst.is_none() && star.cell == cell)?;
        let sight = if is_arriving {
            Sight::Unseen
        } else if board.piece(cell).is_some() || self.is_drawn_as_settled(board, cell) {
            Sight::Drawn
        } else {
            Sight::Changing
        };
        Some(Press { cell, sight })
    }

    fn is_arriving(&self) -> bool {
        self.now < self.deal_ends - if self.is_calm { CALM_HEAD_START_MS } else { 0.0 }
    }

    /// Whether the star at `cell` had the same group before the motions that have yet to end.
    fn is_drawn_as_settled(&self, board: &Board, cell: Cell) -> bool {
        let (mut group, mut others): (Vec<_>, Vec<_>) = (self.stars.iter())
            .filter(|star| star.burst.is_none() && [board.get(cell), WILD].contains(&star.colour))
            .map(|star| (star.cell, star.origin(self.now)))
            .partition(|&(settled, _)| settled == cell);
        let mut next = 0;
        while let Some(&(_, Point { x, y })) = group.get(next) {
            next += 1;
            group
                .extend(others.extract_if(.., |(_, at)| (at.x - x).abs() + (at.y - y).abs() < 1.5));
        }
        let settled = board.group(cell);
        group.len() == settled.len().max(1)
            && group.iter().all(|(member, _)| *member == cell || settled.contains(member))
    }
}
