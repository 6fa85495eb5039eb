//! Schedules a pop: a quick run of bursts or, for a big one, a held breath and a cascade.

use super::star::Span;
use super::{Burst, Cue, Point, Timeline};
use crate::board::{Cell, Piece, rules};

const BURST_GAP_MS: f64 = 60.0;
const LONGEST_RUN_MS: f64 = 520.0;

/// A pop is big from this rank of praise.
const BIG_RANK: u32 = 3;
const BREATH_MS: f64 = 180.0;
const HUSH_MS: f64 = 300.0;
const CASCADE_MS_A_STAR: f64 = 45.0;
const LONGEST_CASCADE_MS: f64 = 640.0;
/// A big pop's points reach the score together, once their total has been seen and the stars have
/// landed. A slow phone cannot roll the score and drop the stars in the same frames.
const TOTAL_SEEN_MS: f64 = 330.0;
const TOTAL_ROLL_MS: f64 = 300.0;
pub(super) const PRAISE_MS: f64 = 1_500.0;

impl Timeline {
    /// Bursts the stars one after another, and returns when the last is gone.
    pub(super) fn pop(&mut self, cells: &[Cell]) -> f64 {
        let rank = rules::praise(cells.len());
        let is_big = rank >= BIG_RANK;
        let count = cells.len() as f64;
        let Span { start, end } = if is_big {
            let start = self.now + self.length(HUSH_MS);
            self.span(start, LONGEST_CASCADE_MS.min(CASCADE_MS_A_STAR * count))
        } else {
            self.span(self.now, LONGEST_RUN_MS.min(BURST_GAP_MS * count))
        };
        let breath = (is_big && !self.is_calm).then_some(Span::new(self.now, BREATH_MS));

        let mut middle = Point::default();
        // A pop starts at a star, and its prisms take that colour.
        let colour = cells.first().map_or(0, |&cell| self.star_at(cell).colour);
        for (step, &cell) in cells.iter().enumerate() {
            let share = step as f64 / count;
            let time = start + (end - start) * if is_big { speeding_up(share) } else { share };
            let points = match cells.len() {
                1 => 0,
                _ => self.rules.pop_score(step + 1) - self.rules.pop_score(step),
            };
            let star = self.star_at(cell);
            star.breath = breath;
            let piece = Piece::from_code(star.colour);
            let Point { x, y } = self.vanish(cell, time);
            self.cue(time, Cue::Burst(Burst { x, y, colour, step, points }));
            if let Some(piece) = piece {
                self.cue(time, Cue::Act { x, y, piece, colour, step: 0 });
            }
            if !is_big {
                self.send_points(points, time);
            }
            middle.x += x / count as f32;
            middle.y += y / count as f32;
        }
        if rank == 0 {
            return end;
        }

        let Point { x, y } = middle;
        let points = self.rules.pop_score(cells.len());
        let climax = if is_big { end } else { start + (end - start) / 2.0 };
        self.cue(climax, Cue::Praise { rank });
        self.cue(climax, Cue::Total { x, y, colour, points, rank });
        if breath.is_some() {
            self.cue(self.now, Cue::Hush { x, y, ms: (end - self.now) as f32 });
        }
        if is_big {
            self.arriving
                .push((points, self.span(end + self.length(TOTAL_SEEN_MS), TOTAL_ROLL_MS)));
            self.praise_ends = end + PRAISE_MS;
        }
        end
    }
}

/// How much of a cascade's time has passed when this share of its stars has gone. The first gap is
/// about seven times the last.
fn speeding_up(share: f64) -> f64 {
    share * (1.75 - 0.75 * share)
}
