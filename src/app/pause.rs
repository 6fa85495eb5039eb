//! A pause that the page has called for, and whether the player is at play.

use super::{App, Command, CommandError, Event};
use crate::game::Status;

#[derive(Default)]
pub(super) struct Pause {
    is_on: bool,
    /// Whether a screen lies over the board.
    is_covered: bool,
    is_hidden: bool,
    /// The job of a hint that a program awaits. It may be waiting for that to end the pause.
    awaited_job: Option<u32>,
    /// What has come during the pause, and is done when that ends.
    postponed: Vec<Command>,
}

impl App {
    pub(super) fn is_paused(&self) -> bool {
        self.pause.is_on
    }

    pub(super) fn is_hidden(&self) -> bool {
        self.pause.is_hidden
    }

    pub(super) fn set_hidden(&mut self, is_hidden: bool) {
        self.pause.is_hidden = is_hidden;
    }

    /// Whether the player can act on their own board.
    pub(super) fn is_playing(&self) -> bool {
        let is_in_reach = self.is_own() && !self.pause.is_on && !self.pause.is_covered;
        is_in_reach && self.game().status() == Status::Playing
    }

    pub(super) fn set_paused(&mut self, is_paused: bool) {
        if std::mem::replace(&mut self.pause.is_on, is_paused) != is_paused {
            self.emit(Event::Pause);
        }
    }

    pub(super) fn set_covered(&mut self, is_covered: bool) {
        if std::mem::replace(&mut self.pause.is_covered, is_covered) != is_covered {
            self.emit(Event::Cover);
        }
    }

    /// A pause drops what the player does, and postpones what would move the game on by itself.
    pub(super) fn obey_unless_paused(&mut self, command: Command) -> Result<(), CommandError> {
        if self.pause.is_on && is_dropped_in_pause(&command) {
            return Ok(());
        }
        let is_hint_of_program = matches!(command, Command::Hint);
        self.obey_or_postpone(command)?;
        if is_hint_of_program {
            self.pause.awaited_job = self.hint_job();
        }
        let postponed = std::mem::take(&mut self.pause.postponed);
        postponed.into_iter().try_for_each(|command| self.obey_or_postpone(command))
    }

    fn obey_or_postpone(&mut self, command: Command) -> Result<(), CommandError> {
        let can_wait = match command {
            Command::NewDay { .. } => true,
            Command::Answer { job, .. } => {
                self.hint_job() == Some(job) && self.pause.awaited_job != Some(job)
            }
            _ => false,
        };
        if self.pause.is_on && can_wait {
            self.pause.postponed.push(command);
            return Ok(());
        }
        self.obey(command)
    }

    fn hint_job(&self) -> Option<u32> {
        self.hint_search.as_ref().map(|search| search.job.id)
    }
}

/// The end of an animation is among them, since the next frame after the pause reports it again.
fn is_dropped_in_pause(command: &Command) -> bool {
    matches!(
        command,
        Command::Press { .. }
            | Command::StepBack
            | Command::StepForward
            | Command::RetryLevel
            | Command::GoBack { .. }
            | Command::AskForHint
            | Command::TakeItem { .. }
            | Command::SetBrushColour { .. }
            | Command::LetGo
            | Command::TakeLastChance
            | Command::GiveUp
            | Command::Finish
            | Command::SkipAhead
            | Command::Agree
            | Command::Play { .. }
            | Command::PlayInPack { .. }
            | Command::TryLevel { .. }
            | Command::Start { .. }
            | Command::Restart { .. }
            | Command::AnimationEnded
    )
}
