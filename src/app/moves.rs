//! Presses, moves and undo, and what follows a change of position.

use super::reply::{EndDetail, PopDetail};
use super::{App, Command, Control, Event, Hand, Help};
use crate::board::{Cell, PlayError};
use crate::game::{Choice, MoveKind, Role, Status, Tap};
use crate::timeline::{Exposure, Press, Sight, Target};

impl App {
    pub(super) fn press(&mut self, target: Target, time: f64) -> Result<(), PlayError> {
        if self.role() == Role::Replay {
            return Ok(());
        }
        let is_aimed = self.exposure.note_press(target, time);
        let table = self.table_mut();
        let Some(Press { cell, sight }) = table.timeline.press(table.game.board(), target) else {
            // A tab that only follows waits on a passed level until it is played in.
            let is_waiting = self.own.is_following && self.is_between_levels();
            return if is_waiting { self.next_level() } else { Ok(()) };
        };
        if !is_aimed || sight == Sight::Unseen {
            // It may show what is there, but it spends nothing.
            if self.hand.armed.is_none() && !self.game().selection().contains(&cell) {
                self.press_tile(cell);
            }
            return Ok(());
        }
        if let Some(item) = self.hand.armed {
            return self.use_item_on(item, cell);
        }
        if sight == Sight::Changing {
            self.skip_ahead();
            return Ok(());
        }
        if self.pops_at_once() && !self.game().selection().contains(&cell) {
            self.table_mut().tap(cell);
        }
        self.press_tile(cell);
        Ok(())
    }

    pub(super) fn pops_at_once(&self) -> bool {
        self.profile.setting("taps") == Some("one") || self.clock().is_some()
    }

    /// A piece answers with its rule.
    fn press_tile(&mut self, cell: Cell) {
        let piece =
            self.game().board().piece(cell).filter(|_| !self.game().selection().contains(&cell));
        self.tap(cell);
        if let Some(piece) = piece {
            self.hand.piece_rules = vec![piece];
        }
    }

    pub(super) fn tap(&mut self, cell: Cell) {
        let lost = self.prize_without_room();
        match self.table_mut().tap(cell) {
            Tap::Ignored => {}
            Tap::Selected | Tap::Cleared => self.show_selection(),
            Tap::Popped(_) => {
                self.after_move();
                self.note_lost_prize(lost);
            }
        }
    }

    pub(super) fn show_selection(&mut self) {
        self.hand.item_note = None;
        self.hand.piece_rules = self.unmet_pieces();
        self.emit(Event::Selection);
    }

    pub(super) fn skip_ahead(&mut self) {
        if self.role() != Role::Replay {
            self.table_mut().timeline.skip();
        }
    }

    pub(super) fn step_back(&mut self, is_agreed: bool) {
        let is_offered = self.offers().undo || self.ending_offers(Choice::Undo);
        if is_offered && self.may_help(Help::Undo, Command::StepBack, is_agreed) {
            self.undo();
        }
    }

    pub(super) fn retry_level(&mut self, is_agreed: bool) -> Result<(), PlayError> {
        let is_offered = self.ending_offers(Choice::Retry);
        if is_offered && self.may_help(Help::Retry, Command::RetryLevel, is_agreed) {
            self.retry()?;
        }
        Ok(())
    }

    fn ending_offers(&self, choice: Choice) -> bool {
        self.shows_ending && self.ending().is_some_and(|ending| ending.choices.contains(&choice))
    }

    pub(super) fn step_forward(&mut self) {
        if self.offers().redo {
            self.redo();
        }
    }

    pub(super) fn undo(&mut self) {
        self.rewind(self.game().moves().len().saturating_sub(1));
    }

    /// It is offered only where undo is free, or has been paid for with a hint.
    pub(super) fn go_back(&mut self, moves: usize) {
        if self.allows(Control::Undo) {
            self.rewind(moves);
        }
    }

    pub(super) fn rewind(&mut self, moves: usize) {
        if moves < self.game().moves().len() {
            self.record_before_help();
            self.table_mut().go_back(moves);
            self.after_change(Event::Undo);
        }
    }

    pub(super) fn redo(&mut self) {
        if self.table_mut().redo() {
            self.after_move();
        }
    }

    pub(super) fn retry(&mut self) -> Result<(), PlayError> {
        self.table_mut().retry()?;
        self.after_change(Event::Level);
        Ok(())
    }

    pub(super) fn finish(&mut self) -> Result<(), PlayError> {
        if self.offers().finish {
            self.own.table.game.finish()?;
            self.own.table.show_end();
            self.record_results();
            self.after_change(Event::Stop { end: EndDetail::of(self.game()) });
        }
        Ok(())
    }

    /// Goes on to the next level, or else to the ending.
    pub(super) fn conclude_board(&mut self) -> Result<(), PlayError> {
        // If two tabs moved on, each would have gone its own way.
        if self.is_between_levels() && !self.own.is_following {
            self.next_level()?;
        } else if self.is_rescue_agreed() {
            self.take_last_chance()?;
        } else if self.game().has_ended() && !std::mem::replace(&mut self.shows_ending, true) {
            self.emit(Event::Ending);
        }
        Ok(())
    }

    pub(super) fn after_move(&mut self) {
        if self.is_own() {
            self.date_first_move();
        } else {
            self.note_trial_won();
        }
        let (table, is_own) = (self.table(), self.is_own());
        let made = table.last_move.as_ref().filter(|made| is_own && made.kind == MoveKind::Pop);
        let pop = made.map(|made| PopDetail {
            stars: made.cells.len(),
            cells: made.cells.clone(),
            points: made.points,
            score: table.game.score(),
        });
        let end = is_own.then(|| EndDetail::of(&table.game)).flatten();
        // On a board with a goal, any move may light a star or settle a first try.
        if is_own && (end.is_some() || table.game.position().goal.is_some()) {
            self.record_results();
        }
        self.note_what_was_learnt();
        self.after_change(Event::Move { pop, end });
        self.explain_first_item();
    }

    /// Call once the position on screen has changed.
    pub(super) fn after_change(&mut self, event: Event) {
        if self.is_own() {
            self.save_game();
        }
        self.show_position(event);
    }

    /// Starts afresh all that belonged to the position before.
    pub(super) fn show_position(&mut self, event: Event) {
        let (brush_colour, piece_rules) = (self.hand.brush_colour, self.unmet_pieces());
        self.hand = Hand { brush_colour, piece_rules, ..Hand::default() };
        (self.hint_search, self.pending, self.shows_ending) = (None, None, false);
        if self.is_own() {
            self.note_last_score(&event);
        }
        let is_new_board = matches!(event, Event::Game | Event::Level);
        if is_new_board {
            self.exposure = Exposure::default();
        }
        self.exposure.note_change();
        self.emit(event);
        if is_new_board || self.game().status() != Status::Playing {
            self.look_for_pars();
        }
    }

    fn note_last_score(&mut self, event: &Event) {
        let game = &self.own.table.game;
        let is_taken_back = matches!(event, Event::Undo | Event::Rescue);
        if game.can_be_reviewed() && !self.own.is_following {
            self.last_score = Some(game.position().score());
        } else if game.has_played_out() || is_taken_back || game.is_untouched() {
            self.last_score = None;
        }
    }

    fn is_between_levels(&self) -> bool {
        self.game().status() == Status::LevelPassed && !self.game().has_ended()
    }

    fn next_level(&mut self) -> Result<(), PlayError> {
        let item_note = self.first_item_note();
        self.own.table.next_level()?;
        self.after_change(Event::Level);
        // A shuffle is earned as a board ends, and can first be used on the next.
        self.hand.item_note = item_note;
        self.suggest();
        Ok(())
    }
}
