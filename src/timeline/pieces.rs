//! Schedules what a pop sets off, as each piece's rule describes it.

use super::script::FALL_MS;
use super::star::Motion;
use super::{Burst, Cue, Point, Timeline};
use crate::board::pieces::{CueKind, Effects, Trigger};
use crate::board::{Cell, Piece, Shift};

fn set_off_by(trigger: Trigger, effects: &Effects) -> impl Iterator<Item = (Piece, Cell)> {
    effects.pieces().filter(move |(piece, _)| piece.rule().trigger == trigger)
}

impl Timeline {
    /// Sets off the pieces that were touched, from `start`. Returns when all that they take is gone.
    pub(super) fn set_off(&mut self, effects: &Effects, start: f64) -> f64 {
        let mut end = start;
        for (piece, cell) in set_off_by(Trigger::Touch, effects) {
            let time = start + self.length(piece.rule().wait_ms);
            self.send_off(piece, cell, time);
            end = end.max(time);
        }
        for &cell in &effects.taken {
            let (taker, blast, distance) = effects.taker(cell);
            let pace = self.length(blast.ms_a_cell);
            let time = start + self.length(taker.rule().wait_ms) + pace * f64::from(distance);
            self.take(cell, time, distance.into(), blast.points_a_star);
            end = end.max(time + pace);
        }
        end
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
            self.send_off(piece, cell, self.falls_at);
        }
        for Shift { from, to } in &mut shifts {
            *from = drop(self, *from, to.row + landed_under(*from));
        }
        shifts.retain(|shift| shift.from != shift.to);
        self.cue(fall.end, Cue::Land);
        shifts
    }

    /// Lets a piece that was set off go, with its cue.
    fn send_off(&mut self, piece: Piece, cell: Cell, time: f64) {
        let Point { x, y } = self.vanish(cell, time);
        let pace = piece.rule().blast.as_ref().map_or(0.0, |blast| self.length(blast.ms_a_cell));
        let cue = match piece.rule().cue {
            CueKind::Break => Cue::Break { x, y, piece },
            CueKind::Rocket => Cue::Rocket { x, y, pace: pace as f32 },
            CueKind::Comet => Cue::Comet { x, y },
        };
        self.cue(time, cue);
    }

    /// Takes a tile that a blast meets. A star pays `points`.
    fn take(&mut self, cell: Cell, time: f64, step: usize, points: u32) {
        let colour = self.star_at(cell).colour;
        let Point { x, y } = self.vanish(cell, time);
        if let Some(piece) = Piece::from_code(colour) {
            self.cue(time, Cue::Break { x, y, piece });
        } else {
            self.cue(time, Cue::Burst(Burst { x, y, colour, step, points }));
            self.send_points(points, time);
        }
    }
}
