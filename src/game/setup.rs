//! A set-up of any mode.

use std::ops::Deref;
use std::rc::Rc;

use super::{Mode, Options, OptionsError, Pace};
use crate::board::{Move, Outcome, PlayError, Position, Row};

/// Two are equal if they deal the same boards under the same rules.
#[derive(Clone, Debug)]
pub struct Setup(Rc<dyn Mode>);

impl Setup {
    pub fn new(options: Options) -> Result<Self, OptionsError> {
        (options.chosen_mode()?.recipe().build)(options)
    }

    /// The row that waits below the board.
    pub fn next_row(&self, position: &Position) -> Option<Row> {
        Some(self.tide()?.row(position.rises))
    }

    /// The row that must rise before any other move. One that rises by the clock is never due.
    pub(super) fn due_row(&self, position: &Position) -> Option<Row> {
        let is_due = self.tide()?.is_row_due(position) && !self.is_finished(position);
        is_due.then(|| self.next_row(position))?
    }

    /// At the calm pace a row comes only when it is due.
    fn may_rise(&self, position: &Position) -> bool {
        self.tide().is_some_and(|tide| tide.pace == Pace::Rush || tide.is_row_due(position))
    }

    /// Has `position` make a move, if the mode allows it.
    pub(super) fn play(&self, position: &mut Position, action: Move) -> Result<Outcome, PlayError> {
        let is_rescue = action.item().is_some() && position.board.is_dead();
        match action {
            _ if !is_rescue && self.is_finished(position) => Err(position.why_finished()),
            Move::Rise(row) if self.next_row(position) != Some(row) => Err(PlayError::NoRise),
            Move::Rise(_) if !self.may_rise(position) => Err(PlayError::NoRise),
            Move::Rise(_) => position.play(action),
            _ if self.due_row(position).is_some() => Err(PlayError::RiseDue),
            _ => position.play(action),
        }
    }

    /// The position after `moves`, at which the player is to move. The error is the number of the
    /// first move that is illegal or missing.
    pub(super) fn after(&self, start: &Position, moves: &[Move]) -> Result<Position, usize> {
        let mut position = start.clone();
        for (index, &action) in moves.iter().enumerate() {
            self.play(&mut position, action).map_err(|_| index + 1)?;
        }
        if self.due_row(&position).is_some() { Err(moves.len() + 1) } else { Ok(position) }
    }
}

impl<M: Mode + 'static> From<M> for Setup {
    fn from(mode: M) -> Self {
        Self(Rc::new(mode))
    }
}

impl Deref for Setup {
    type Target = dyn Mode;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name() && self.options() == other.options()
    }
}

impl Eq for Setup {}
