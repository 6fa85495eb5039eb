//! Schedules what a pop sets off, as each piece's rule describes it.

use super::pop::PRAISE_MS;
use super::script::FALL_MS;
use super::star::{Motion, Star};
use super::{Burst, Cue, Point, Timeline};
use crate::board::pieces::{Blaster, CueKind, Effects, Trigger};
use crate::board::{Cell, Piece, Shift, tile};

const BIRTH_MS: f64 = 280.0;
/// The gap between the stars that thaw or drop in together.
const FREEING_GAP_MS: f64 = 30.0;
const LONGEST_FREEING_MS: f64 = 150.0;
/// The last blast of a chain is seen for so long before anything falls.
const AFTER_CHAIN_MS: f64 = 220.0;
/// From this link on, each waits no shorter than the one before. Until then a chain speeds up.
const FASTEST_LINK: u16 = 6;

fn set_off_by(trigger: Trigger, effects: &Effects) -> impl Iterator<Item = (Piece, Cell)> {
    effects.pieces().filter(move |(piece, _)| piece.rule().trigger == trigger)
}

impl Timeline {
    /// Sets off the pieces that were touched, from `start`. Returns when all that they take is gone.
    pub(super) fn set_off(&mut self, effects: &Effects, start: f64) -> f64 {
        let mut end = start;
        let touched = set_off_by(Trigger::Touch, effects).filter(|it| it.0.rule().blast.is_none());
        for (step, (piece, cell)) in touched.enumerate() {
            let time = start + self.length(piece.rule().wait_ms);
            if piece.rule().holds_star {
                self.free(piece, cell, time, step);
            } else {
                self.send_off(piece, cell, time, step);
            }
            end = end.max(time);
        }
        end = end.max(self.blast(effects, start));
        if let Some(cell) = effects.new_nova {
            end = self.leave(Piece::Nova, cell, end);
        }
        end
    }

    /// Sets off each blast as the one before it arrives, and returns when the last has passed.
    fn blast(&mut self, effects: &Effects, start: f64) -> f64 {
        let mut times: Vec<(Blaster, f64)> = Vec::new();
        let arrival = |timeline: &Self, times: &[(Blaster, f64)], cell: Cell| {
            let taker = effects.taker(cell);
            let (_, time) = times.iter().find(|it| it.0 == taker).expect("a lower link is earlier");
            time + timeline.length(taker.blast().ms_a_cell) * f64::from(taker.cell.steps_to(cell))
        };
        let (mut end, mut middle, mut points) = (start, Point::default(), 0);
        for &blaster in &effects.blasters {
            let Blaster { piece, cell, link } = blaster;
            let lit = if link == 0 { start } else { arrival(self, &times, cell) };
            let haste = 1.0 - 0.1 * f64::from(link.min(FASTEST_LINK));
            let wait = self.span(lit, piece.rule().wait_ms * haste);
            if blaster.blast().chains && !self.is_calm {
                self.star_at(cell).breath = Some(wait);
            }
            let Point { x, y } = self.send_off(piece, cell, wait.end, link.into());
            middle.x += x / effects.blasters.len() as f32;
            middle.y += y / effects.blasters.len() as f32;
            times.push((blaster, wait.end));
            end = end.max(wait.end);
        }
        for &cell in &effects.taken {
            let (taker, time) = (effects.taker(cell), arrival(self, &times, cell));
            points += self.take(cell, time, taker);
            end = end.max(time + self.length(taker.blast().ms_a_cell));
        }
        if let novas @ 2.. = effects.novas.len() {
            let Point { x, y } = middle;
            self.cue(end, Cue::Chain { x, y, novas, points });
            self.praise_ends = end + PRAISE_MS;
            end += self.length(AFTER_CHAIN_MS);
        }
        end
    }

    /// Grows `piece` in a cell that the pop has emptied, and returns when it is whole.
    fn leave(&mut self, piece: Piece, cell: Cell, start: f64) -> f64 {
        let growth = self.span(start, BIRTH_MS);
        // It takes over the fall of the popped star, which an earlier move may have begun.
        let is_popped = |star: &&Star| star.cell == cell && star.burst.is_some();
        let popped = self.stars.iter().filter(is_popped).max_by(|a, b| a.end().total_cmp(&b.end()));
        let motions = popped.map(|star| star.motions.clone()).unwrap_or_default();
        let star = Star { growth, motions, ..Star::new(cell, piece.code()) };
        let Point { x, y } = star.place(start);
        self.stars.push(star);
        self.cue(start, Cue::Birth { x, y, piece });
        growth.end
    }

    /// Frees the stars that have found room, as they start to fall.
    pub(super) fn let_in(&mut self, effects: &Effects) {
        let start = self.falls_at.max(self.now);
        for (step, (piece, cell)) in set_off_by(Trigger::Room, effects).enumerate() {
            self.free(piece, cell, start, step);
        }
    }

    /// Lets the star out of `piece`, the `step`th of those that are freed from `start` on.
    fn free(&mut self, piece: Piece, cell: Cell, start: f64, step: usize) {
        let time = start + self.length(LONGEST_FREEING_MS.min(FREEING_GAP_MS * step as f64));
        let star = self.star_at(cell);
        let colour = tile::colour(star.colour).expect("it holds a star");
        star.shell = Some((std::mem::replace(&mut star.colour, colour), time));
        let Point { x, y } = star.place(time);
        self.cue(time, Cue::Act { x, y, piece, colour, step });
    }

    /// Drops each piece that lands to the bottom row, with all that stands on it, and lets it go.
    /// Returns the part of `shifts` that is still to be shown.
    pub(super) fn land(&mut self, effects: &Effects, shifts: &[Shift]) -> Vec<Shift> {
        let mut shifts = shifts.to_vec();
        let landed: Vec<_> = set_off_by(Trigger::Landing, effects).collect();
        let waits = landed.iter().map(|(piece, _)| piece.rule().wait_ms);
        let Some(wait_ms) = waits.reduce(f64::max) else { return shifts };
        let fall = self.span(self.falls_at, FALL_MS);
        self.falls_at = fall.end + self.length(wait_ms);
        let landed_under = |cell: Cell| {
            landed.iter().filter(|(_, it)| it.column == cell.column && it.row < cell.row).count()
                as u8
        };
        let drop = |timeline: &mut Self, from: Cell, row: u8| {
            let is_seen = !timeline.is_calm && row != from.row;
            let star = timeline.star_at(from);
            star.cell.row = row;
            star.motions.extend(is_seen.then_some(Motion::Fall(f32::from(from.row - row), fall)));
            Cell { row, ..from }
        };
        for &(piece, cell) in &landed {
            let cell = drop(self, cell, landed_under(cell));
            self.send_off(piece, cell, self.falls_at, 0);
        }
        for Shift { from, to } in &mut shifts {
            *from = drop(self, *from, to.row + landed_under(*from));
        }
        shifts.retain(|shift| shift.from != shift.to);
        self.cue(fall.end, Cue::Land);
        shifts
    }

    /// Lets a piece that was set off go, with its cue. Returns where it is drawn then.
    fn send_off(&mut self, piece: Piece, cell: Cell, time: f64, step: usize) -> Point {
        let Point { x, y } = self.vanish(cell, time);
        let pace = piece.rule().blast.as_ref().map_or(0.0, |blast| self.length(blast.ms_a_cell));
        let cue = match piece.rule().cue {
            CueKind::Break => Cue::Break { x, y, piece },
            CueKind::Rocket => Cue::Rocket { x, y, pace: pace as f32 },
            CueKind::Comet => Cue::Comet { x, y },
            CueKind::Act => Cue::Act { x, y, piece, colour: 0, step },
        };
        self.cue(time, cue);
        Point { x, y }
    }

    /// Takes a tile that the blast of `taker` meets, and returns what it pays.
    fn take(&mut self, cell: Cell, time: f64, taker: Blaster) -> u32 {
        let code = self.star_at(cell).colour;
        let Point { x, y } = self.vanish(cell, time);
        if let Some(piece) = Piece::from_code(code) {
            self.cue(time, Cue::Break { x, y, piece });
        }
        let Some(colour) = tile::colour(code) else { return 0 };
        let step = usize::from(taker.cell.steps_to(cell)) + 2 * usize::from(taker.link);
        let points = taker.points_a_star();
        self.cue(time, Cue::Burst(Burst { x, y, colour, step, points }));
        self.send_points(points, time);
        points
    }
}
