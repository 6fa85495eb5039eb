//! Schedules the motion and the cues for each thing that a game does.

use super::star::{Motion, SELECT_MS, Span, Star};
use super::{Burst, Cue, Point, Sweep, Timeline};
use crate::board::Outcome;
use crate::board::{Cell, Row, Shift, tile};
use crate::game::{Game, Status};

pub(super) const FALL_MS: f64 = 200.0;
const SLIDE_MS: f64 = 100.0;
const RISE_MS: f64 = 200.0;
/// Points fly for so long from their star to the score.
const FLIGHT_MS: f64 = 480.0;
const ROLL_MS: f64 = 160.0;
const GROW_MS: f64 = 200.0;
const UNDO_MS: f64 = 160.0;

const PULSE_MS: f64 = 420.0;
const SWEEP_GAP_MS: f64 = 110.0;
const LONGEST_SWEEP_MS: f64 = 1_000.0;
const BONUS_ROLL_MS: f64 = 500.0;
const REST_MS: f64 = 350.0;
const REST_WITH_BONUS_MS: f64 = 1_000.0;
const REST_WHEN_PASSED_MS: f64 = 1_400.0;

const RAIN_FALL_MS: f64 = 380.0;
const RAIN_ROWS_MS: f64 = 420.0;
const RAIN_COLUMNS_MS: f64 = 90.0;
const DEAL_MS: f64 = 1_050.0;

impl Timeline {
    /// Shows the game's selection.
    pub fn select(&mut self, game: &Game) {
        let span = self.span(self.now, SELECT_MS);
        for star in self.stars.iter_mut().filter(|star| star.burst.is_none()) {
            star.selection = game.selection().contains(&star.cell).then_some(span);
        }
        // A headless game never ticks, and must not pile these up.
        self.cues.retain(|(_, cue)| !matches!(cue, Cue::Select { .. }));
        if !game.selection().is_empty() {
            self.cue(self.now, Cue::Select { stars: game.selection().len() });
        }
    }

    /// Shows a move that `game` has just made.
    pub fn play(&mut self, outcome: &Outcome, game: &Game) {
        self.score = game.score();
        self.deal_ends = 0.0;
        if let Some(item) = outcome.action.item() {
            self.cue(self.now, Cue::Use { item });
        }
        let burst_ends = self.pop(&outcome.removed);
        for &item in &outcome.earned {
            self.cue(burst_ends, Cue::Earn { item });
        }
        self.falls_at = self.falls_at.max(self.set_off(&outcome.effects, burst_ends));
        self.let_in(&outcome.effects);
        let shifts = self.land(&outcome.effects, &outcome.shifts);
        if game.position().is_goal_met() && !std::mem::replace(&mut self.was_goal_met, true) {
            self.cue(self.falls_at, Cue::Target);
        }
        self.settle(&shifts);
        for row in &outcome.rows {
            self.raise(row);
        }
        self.repaint(game);
        self.select(game);
        self.end_if_finished(game);
    }

    /// Shows that `game` has taken back the move that had this `outcome`.
    pub fn undo(&mut self, outcome: &Outcome, game: &Game) {
        self.restart(game);
        let span = self.span(self.now, UNDO_MS);
        // The nova that it left is gone, and a popped star is back in its place.
        let shifts = outcome.shifts.iter().filter(|it| Some(it.from) != outcome.effects.new_nova);
        for &Shift { from, to } in shifts {
            self.star_at(from).motions.push(Motion::Glide(offset(to, from), span));
        }
        for cell in outcome.removed.iter().copied().chain(outcome.effects.cells()) {
            self.star_at(cell).growth = span;
        }
        self.cue(self.now, Cue::Undo);
    }

    /// Starts the end of the board, once `game` has been finished or given up.
    pub fn finish(&mut self, game: &Game) {
        self.score = game.score();
        self.select(game);
        self.end_if_finished(game);
    }

    /// Brings back the stars that were swept, once `game` has been reopened.
    pub fn rescue(&mut self, game: &Game) {
        self.restart(game);
        let span = self.span(self.now, UNDO_MS);
        for cell in game.board().stars() {
            self.star_at(cell).growth = span;
        }
        self.cue(self.now, Cue::Undo);
    }

    /// Rains in the board of `game`.
    pub fn deal(&mut self, game: &Game) {
        self.restart(game);
        self.cue(self.now, Cue::Deal);
        if self.ending.is_some() {
            return;
        }
        self.deal_ends = self.now + DEAL_MS;
        if self.is_calm {
            return;
        }
        let (width, height) = (game.board().width() as f64, game.board().height() as f64);
        for star in &mut self.stars {
            let delay = RAIN_ROWS_MS * f64::from(star.cell.row) / height
                + RAIN_COLUMNS_MS * f64::from(star.cell.column) / width;
            let span = Span::new(self.now + delay, RAIN_FALL_MS);
            star.motions.push(Motion::Fall(height as f32 + 1.0, span));
        }
        self.cue(self.now + RAIN_FALL_MS, Cue::Land);
    }

    pub(super) fn end_if_finished(&mut self, game: &Game) {
        // A rescued board is dead, and yet in play.
        if game.status() == Status::Playing {
            return;
        }
        let board = game.board();
        let left = board.star_count();
        let start = self.stars_end().max(self.praise_ends);
        let pulse = Span::new(start, if left == 0 { 0.0 } else { PULSE_MS });
        let mut rest = REST_MS;
        if game.status() == Status::LevelPassed || game.position().is_goal_met() {
            self.cue(start, Cue::Passed);
            rest = REST_WHEN_PASSED_MS;
        }
        if !board.is_dead() {
            let end = pulse.end + rest;
            self.ending = Some(Sweep { pulse, sweeps: Vec::new(), pays_bonus: false, end });
            return;
        }
        let gap = SWEEP_GAP_MS.min(LONGEST_SWEEP_MS / left.max(1) as f64);
        let mut sweeps = Vec::new();
        for (step, cell) in diagonal_order(game).into_iter().enumerate() {
            let time = pulse.end + gap * step as f64;
            let star = self.star_at(cell);
            star.burst = Some(time);
            let Point { x, y } = star.place(time);
            let colour = tile::colour(star.colour).expect("only stars are swept");
            let cue = Cue::Sweep(Burst { x, y, colour, step, points: 0 });
            self.cue(time, cue);
            sweeps.push(time);
        }
        let swept = pulse.end + gap * left as f64;
        let points = game.position().bonus();
        if points > 0 {
            self.cue(swept, Cue::Bonus { points, perfect: left == 0 });
            self.arriving.push((points, Span::new(swept, BONUS_ROLL_MS)));
            rest = rest.max(REST_WITH_BONUS_MS);
        }
        self.ending = Some(Sweep { pulse, sweeps, pays_bonus: true, end: swept + rest });
    }

    /// Lets the tile at `cell` go at `time`, and returns where it is drawn then.
    pub(super) fn vanish(&mut self, cell: Cell, time: f64) -> Point {
        let star = self.star_at(cell);
        star.burst = Some(time);
        star.place(time)
    }

    pub(super) fn send_points(&mut self, points: u32, time: f64) {
        self.arriving.push((points, self.span(time + self.length(FLIGHT_MS), ROLL_MS)));
    }

    fn settle(&mut self, shifts: &[Shift]) {
        let any_fall = shifts.iter().any(|shift| shift.from.row != shift.to.row);
        let fall = self.span(self.falls_at, if any_fall { FALL_MS } else { 0.0 });
        let slide = self.span(fall.end, SLIDE_MS);
        let is_calm = self.is_calm;
        for &Shift { from, to } in shifts {
            let Point { x, y } = offset(from, to);
            let star = self.star_at(from);
            star.cell = to;
            if y != 0.0 && !is_calm {
                star.motions.push(Motion::Fall(y, fall));
            }
            if x != 0.0 {
                star.motions.push(Motion::Glide(Point { x, y: 0.0 }, slide));
            }
        }
        if !shifts.is_empty() {
            self.cue(if any_fall { fall.end } else { slide.end }, Cue::Land);
        }
    }

    /// Brings `row` in below the board, and lifts all that stands once it has come to rest.
    fn raise(&mut self, row: &Row) {
        let span = self.span(self.stars_end(), RISE_MS);
        let lift = Motion::Glide(Point { x: 0.0, y: -1.0 }, span);
        self.cue(span.start, Cue::Rise);
        for star in self.stars.iter_mut().filter(|star| star.burst.is_none()) {
            star.cell.row += 1;
            star.motions.push(lift);
        }
        for (column, &colour) in row.stars().iter().enumerate() {
            self.stars
                .push(Star { motions: vec![lift], ..Star::new(Cell::new(column, 0), colour) });
        }
    }

    /// Regrows the stars whose colour a brush or a shuffle changed.
    fn repaint(&mut self, game: &Game) {
        let growth = self.span(self.now, GROW_MS);
        for star in self.stars.iter_mut().filter(|star| star.burst.is_none()) {
            let colour = game.board().get(star.cell);
            if star.colour != colour {
                (star.colour, star.growth) = (colour, growth);
            }
        }
    }

    fn restart(&mut self, game: &Game) {
        *self = Self { is_calm: self.is_calm, ..Self::new(game) };
    }

    pub(super) fn star_at(&mut self, cell: Cell) -> &mut Star {
        let is_there = |star: &&mut Star| star.cell == cell && star.burst.is_none();
        self.stars.iter_mut().find(is_there).expect("the timeline has every star of the game")
    }

    pub(super) fn cue(&mut self, time: f64, cue: Cue) {
        let place = self.cues.partition_point(|&(other, _)| other <= time);
        self.cues.insert(place, (time, cue));
    }

    pub(super) fn length(&self, ms: f64) -> f64 {
        if self.is_calm { 0.0 } else { ms }
    }

    pub(super) fn span(&self, start: f64, ms: f64) -> Span {
        Span::new(start, self.length(ms))
    }
}

/// Where `cell` is, seen from `origin`.
fn offset(cell: Cell, origin: Cell) -> Point {
    Point {
        x: f32::from(cell.column) - f32::from(origin.column),
        y: f32::from(cell.row) - f32::from(origin.row),
    }
}

/// The stars, diagonal by diagonal from the top left.
fn diagonal_order(game: &Game) -> Vec<Cell> {
    let mut cells: Vec<_> = game.board().stars().collect();
    cells.sort_by_key(|cell| i16::from(cell.column) - i16::from(cell.row));
    cells
}
