//! The clock by which rows rise in a rush. It runs only while the player can see the board and act.

use serde::Serialize;

use super::{App, Event};
use crate::board::PlayError;
use crate::profile::Clock;

/// A tab that follows another gives it so long to raise the row first.
const FOLLOWER_WAITS_MS: u64 = 1_000;

/// What the page shows of the clock. It sends `ClockDue` when the time is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ClockFace {
    pub ms_left: u32,
    pub is_running: bool,
}

impl App {
    /// Call after each command. Starts or stops the clock of the player's own game. It waits for the
    /// first pop, so that a link or an embedded game does not begin without its player.
    pub(super) fn keep_time(&mut self) {
        let Some(ClockFace { ms_left, is_running }) = self.own_clock() else { return };
        if !self.is_running() || !self.is_playing() || self.is_hidden() {
            self.stop_clock();
        } else if !is_running && !self.game().is_untouched() {
            self.set_clock(Clock::Running { due: self.now.ms + u64::from(ms_left) });
        }
    }

    /// A clock that another tab runs is left to it.
    pub(super) fn stop_clock(&mut self) {
        if let Some(ClockFace { ms_left, is_running: true }) = self.own_clock()
            && !self.own.is_following
        {
            self.set_clock(Clock::Stopped { ms_left });
        }
    }

    /// However late the call, one row rises. If it is early, the page is told to wait again.
    pub(super) fn rise_if_due(&mut self) -> Result<(), PlayError> {
        match self.clock() {
            Some(ClockFace { ms_left: 0, is_running: true }) => {
                self.own.table.rise()?;
                self.after_move();
            }
            _ => self.emit(Event::Clock),
        }
        Ok(())
    }

    pub(super) fn clock(&self) -> Option<ClockFace> {
        let can_run = self.is_playing() && !self.is_hidden();
        let face = self.own_clock().filter(|_| self.is_own())?;
        Some(ClockFace { is_running: face.is_running && can_run, ..face })
    }

    fn own_clock(&self) -> Option<ClockFace> {
        let table = &self.own.table;
        let period = table.game.setup().tide()?.ms_a_row(table.game.position())?;
        let wait = if self.own.is_following { FOLLOWER_WAITS_MS } else { 0 };
        let (ms_left, is_running) = match table.notes.clock {
            None => (period.into(), false),
            Some(Clock::Stopped { ms_left }) => (ms_left.into(), false),
            Some(Clock::Running { due }) => {
                // The device's time may have been set back, and must not hold the row up for that long.
                let due = if due > self.now.ms + u64::from(period) { 0 } else { due };
                ((due + wait).saturating_sub(self.now.ms), true)
            }
        };
        Some(ClockFace { ms_left: ms_left.min(period.into()) as u32, is_running })
    }

    fn set_clock(&mut self, clock: Clock) {
        self.own.table.notes.clock = Some(clock);
        self.save_game();
        self.emit(Event::Clock);
    }
}
