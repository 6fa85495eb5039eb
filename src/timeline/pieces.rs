//! Schedules what stones, rockets and comets do.

use super::script::FALL_MS;
use super::star::Motion;
use super::{Burst, Cue, Point, Timeline};
use crate::board::pieces::{Effects, ROCKET_POINTS};
use crate::board::{Cell, Piece, Shift};

/// A rocket shudders for so long before it flies.
const IGNITION_MS: f64 = 140.0;
const ROCKET_MS_A_CELL: f64 = 40.0;
/// A comet rests on the bottom row for so long, so that the player sees why it leaves.
const COMET_REST_MS: f64 = 200.0;

impl Timeline {
    /// Breaks the stones and fires the rockets from `start`. Returns when all that they take is gone.
    pub(super) fn set_off(&mut self, effects: &Effects, start: f64) -> f64 {
        for (step, &cell) in effects.stones.iter().enumerate() {
            self.take(cell, start, step);
        }
        let (launch, pace) = (start + self.length(IGNITION_MS), self.length(ROCKET_MS_A_CELL));
        let mut end = start;
        for &cell in &effects.rockets {
            let Point { x, y } = self.vanish(cell, launch);
            self.cue(launch, Cue::Rocket { x, y, pace: pace as f32 });
            end = launch;
        }
        for &cell in &effects.taken {
            let in_row = effects.rockets.iter().filter(|rocket| rocket.row == cell.row);
            let distance = in_row.map(|it| it.column.abs_diff(cell.column)).min().unwrap_or(0);
            let time = launch + pace * f64::from(distance);
            self.take(cell, time, distance.into());
            end = end.max(time + pace);
        }
        end
    }

    /// Drops each comet that leaves to the bottom row, with all that stands on it, and lets it go.
    /// Returns the part of `shifts` that is still to be shown.
    pub(super) fn land_comets(&mut self, comets: &[Cell], shifts: &[Shift]) -> Vec<Shift> {
        let mut shifts = shifts.to_vec();
        if comets.is_empty() {
            return shifts;
        }
        let fall = self.span(self.falls_at, FALL_MS);
        self.falls_at = fall.end + self.length(COMET_REST_MS);
        let comets_under = |cell: Cell| {
            comets.iter().filter(|it| it.column == cell.column && it.row < cell.row).count() as u8
        };
        let drop = |timeline: &mut Self, from: Cell, row: u8| {
            let is_seen = !timeline.is_calm && row != from.row;
            let star = timeline.star_at(from);
            star.cell.row = row;
            star.motions.extend(is_seen.then_some(Motion::Fall(f32::from(from.row - row), fall)));
            Cell { row, ..from }
        };
        for &comet in comets {
            let cell = drop(self, comet, comets_under(comet));
            let Point { x, y } = self.vanish(cell, self.falls_at);
            self.cue(self.falls_at, Cue::Comet { x, y });
        }
        for Shift { from, to } in &mut shifts {
            *from = drop(self, *from, to.row + comets_under(*from));
        }
        shifts.retain(|shift| shift.from != shift.to);
        self.cue(fall.end, Cue::Land);
        shifts
    }

    /// Takes a tile that was not popped: a stone that breaks, or whatever a rocket meets.
    fn take(&mut self, cell: Cell, time: f64, step: usize) {
        let colour = self.star_at(cell).colour;
        let Point { x, y } = self.vanish(cell, time);
        if let Some(piece) = Piece::from_code(colour) {
            self.cue(time, Cue::Break { x, y, piece });
        } else {
            self.cue(time, Cue::Burst(Burst { x, y, colour, step, points: ROCKET_POINTS }));
            self.send_points(ROCKET_POINTS, time);
        }
    }
}
