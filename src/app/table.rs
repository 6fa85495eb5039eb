//! A game on screen, with its animation kept in step.

use crate::board::{Cell, Move, Outcome, PlayError};
use crate::game::{Game, MoveReport, Tap};
use crate::profile::{Highlights, Notes, Snapshot};
use crate::timeline::Timeline;

pub struct Table {
    pub game: Game,
    pub notes: Notes,
    pub timeline: Timeline,
    /// The move that led here, if it was just made or redone.
    pub last_move: Option<MoveReport>,
}

impl Table {
    pub fn new(game: Game, notes: Notes, is_calm: bool) -> Self {
        let mut timeline = Timeline::new(&game);
        timeline.set_calm(is_calm);
        Self { game, notes, timeline, last_move: None }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot { saved: self.game.to_saved(), notes: self.notes.clone() }
    }

    /// The best of a run's boards. `None` if its earlier levels are not known.
    pub fn highlights(&self) -> Option<Highlights> {
        let position = self.game.position();
        let is_first = self.game.banked().level == 1;
        let earlier = self.notes.highlights.or(is_first.then(Highlights::default))?;
        Some(Highlights {
            best_board: earlier.best_board.max(position.score()),
            biggest_pop: earlier.biggest_pop.max(position.biggest_pop as u32),
        })
    }

    pub fn tap(&mut self, cell: Cell) -> Tap {
        let tap = self.game.tap(cell);
        match &tap {
            Tap::Popped(outcome) => self.show(outcome.clone()),
            Tap::Selected | Tap::Cleared => self.timeline.select(&self.game),
            Tap::Ignored => {}
        }
        tap
    }

    pub fn deselect(&mut self) {
        self.game.deselect();
        self.timeline.select(&self.game);
    }

    pub fn play(&mut self, action: Move) -> Result<(), PlayError> {
        let outcome = self.game.play(action)?;
        self.show(outcome);
        Ok(())
    }

    pub fn rise(&mut self) -> Result<(), PlayError> {
        let outcome = self.game.rise()?;
        self.show(outcome);
        Ok(())
    }

    /// Takes back all but so many moves.
    pub fn go_back(&mut self, moves: usize) {
        while self.game.moves().len() > moves
            && let Some(outcome) = self.game.undo()
        {
            self.timeline.undo(&outcome, &self.game);
        }
        (self.last_move, self.notes.has_given_up) = (None, false);
    }

    pub fn redo(&mut self) -> bool {
        self.game.redo().map(|outcome| self.show(outcome)).is_some()
    }

    pub fn next_level(&mut self) -> Result<(), PlayError> {
        let highlights = self.highlights();
        self.game.next_level()?;
        self.notes = Notes { highlights, ..Notes::default() };
        self.rain_in();
        Ok(())
    }

    pub fn retry(&mut self) -> Result<(), PlayError> {
        self.game.retry()?;
        self.notes.has_given_up = false;
        self.rain_in();
        Ok(())
    }

    pub fn rescue(&mut self) -> Result<(), PlayError> {
        self.game.rescue()?;
        self.timeline.rescue(&self.game);
        (self.last_move, self.notes.has_given_up) = (None, false);
        Ok(())
    }

    /// Call when play has stopped without a move.
    pub fn show_end(&mut self) {
        self.timeline.finish(&self.game);
        self.last_move = None;
    }

    pub fn rain_in(&mut self) {
        self.timeline.deal(&self.game);
        self.last_move = None;
    }

    fn show(&mut self, outcome: Outcome) {
        self.timeline.play(&outcome, &self.game);
        self.notes.clock.take_if(|_| !outcome.rows.is_empty());
        self.last_move = Some(outcome.into());
    }
}
