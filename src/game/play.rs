//! The selection, the move log, undo and levels.

use serde::Serialize;

use super::modes::Rematch;
use super::{Challenge, Setup, Threshold};
use crate::board::{Board, Cell, EMPTY, Item, Items, Move, Outcome, PlayError, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Playing,
    LevelPassed,
    Over,
}

/// What a run brings to a level. The other modes keep the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Banked {
    pub level: u32,
    pub score: u64,
    pub items: Items,
}

impl Default for Banked {
    fn default() -> Self {
        Self { level: 1, score: 0, items: Items::default() }
    }
}

/// What a board's log has to do with [`Game::rescue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LastChance {
    /// None of its moves is made on a dead board.
    Unused,
    /// Some may be.
    Taken,
    /// Some may be, and the board waits for one now.
    Open,
}

/// All that a save holds. Its moves have yet to be checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub setup: Setup,
    pub banked: Banked,
    /// This board's moves. Those from `played` on were undone.
    pub log: Vec<Move>,
    pub played: usize,
    pub assisted: bool,
    pub last_chance: LastChance,
    /// Whether the player has ended the level with [`Game::finish`].
    pub finished: bool,
}

/// What a tap did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "a tap is matched at once, and never stored")]
pub enum Tap {
    Ignored,
    Cleared,
    Selected,
    Popped(Outcome),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    banked: Banked,
    start: Position,
    position: Position,
    /// This board's moves. Those from `played` on were undone.
    log: Vec<Move>,
    played: usize,
    selection: Vec<Cell>,
    assisted: bool,
}

impl Game {
    pub const MOST_STARS: u32 = 3;
    pub const MOST_STARS_ASSISTED: u32 = 2;

    pub fn new(setup: impl Into<Setup>) -> Self {
        Self::at_level(setup.into(), Banked::default(), false)
    }

    fn at_level(setup: Setup, banked: Banked, assisted: bool) -> Self {
        let start = setup.start(banked);
        let position = start.clone();
        let (log, selection) = (Vec::new(), Vec::new());
        Self { setup, banked, start, position, log, played: 0, selection, assisted }
    }

    /// Replays the moves that stand, and checks the rest for redo.
    /// The error is the number of the first move that is illegal or missing.
    pub fn replay(saved: SavedGame) -> Result<Self, usize> {
        let SavedGame { setup, banked, log, played, assisted, last_chance, finished } = saved;
        let game = Self::at_level(setup, banked, assisted);
        let (made, undone) = log.split_at_checked(played).ok_or(log.len() + 1)?;
        // From this score on, a dead board stays dead.
        let settled = match last_chance {
            LastChance::Unused => 0,
            _ => game.target().map_or(u64::MAX, |target| target.saturating_sub(banked.score)),
        };
        if let Some(number) = game.start.find_rescue(&log, settled) {
            return Err(number);
        }
        let position = game.setup.after(&game.start, made)?;
        game.setup.after(&position, undone).map_err(|number| played + number)?;
        let mut game = Self { position, log, played, ..game };
        if last_chance == LastChance::Open {
            // A rehearsal of a rescue is no run, and may stand at the same point.
            if game.status() != Status::Over || game.usable_items().is_empty() {
                return Err(played + 1);
            }
            game.position.is_reopened = true;
        }
        if finished && (game.can_redo() || game.finish().is_err()) {
            return Err(played + 1);
        }
        Ok(game)
    }

    pub fn to_saved(&self) -> SavedGame {
        let &Self { banked, played, assisted, .. } = self;
        let (setup, log) = (self.setup.clone(), self.log.clone());
        let (last_chance, finished) = (self.last_chance(), self.position.is_stopped);
        SavedGame { setup, banked, log, played, assisted, last_chance, finished }
    }

    pub fn last_chance(&self) -> LastChance {
        if self.position.is_reopened {
            LastChance::Open
        } else if self.start.find_rescue(&self.log, 0).is_some() {
            LastChance::Taken
        } else {
            LastChance::Unused
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn banked(&self) -> Banked {
        self.banked
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// This board's moves, with those that were undone at the end.
    pub fn log(&self) -> &[Move] {
        &self.log
    }

    /// The moves that led to this position.
    pub fn moves(&self) -> &[Move] {
        &self.log[..self.played]
    }

    pub fn selection(&self) -> &[Cell] {
        &self.selection
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn score(&self) -> u64 {
        self.banked.score + u64::from(self.position.score())
    }

    pub fn can_undo(&self) -> bool {
        self.played > 0
    }

    pub fn can_redo(&self) -> bool {
        self.played < self.log.len()
    }

    pub fn threshold(&self) -> Option<Threshold> {
        self.setup.threshold(self.banked)
    }

    /// The score that passes this level, in a game that has levels.
    pub fn target(&self) -> Option<u64> {
        match self.threshold()? {
            Threshold::Target(target) => Some(target),
            Threshold::Beat(_) => None,
        }
    }

    /// The stars earned so far, on a board that has marks.
    pub fn stars(&self) -> Option<u32> {
        let score = self.position.score();
        let reached = self.setup.marks()?.into_iter().filter(|&mark| score >= mark).count() as u32;
        Some(if self.position.is_goal_met() { self.most_stars().min(1 + reached) } else { 0 })
    }

    pub fn most_stars(&self) -> u32 {
        if self.assisted { Self::MOST_STARS_ASSISTED } else { Self::MOST_STARS }
    }

    /// Whether play on this board has ended, by its mode's rule or by [`Game::finish`].
    pub fn is_finished(&self) -> bool {
        self.position.is_stopped || self.setup.is_finished(&self.position)
    }

    pub fn status(&self) -> Status {
        if !self.is_finished() {
            Status::Playing
        } else if self.target().is_some_and(|target| self.score() >= target)
            || self.stars() > Some(0)
        {
            Status::LevelPassed
        } else {
            Status::Over
        }
    }

    pub fn is_over(&self) -> bool {
        self.status() == Status::Over
    }

    /// Whether it has come to its ending. Only a run goes on by itself from a passed level.
    pub fn has_ended(&self) -> bool {
        self.is_over() || self.is_finished() && !self.setup.is_run()
    }

    pub fn is_untouched(&self) -> bool {
        self.log.is_empty() && self.banked.level == 1
    }

    /// Whether ending this game would lose something.
    pub fn is_underway(&self) -> bool {
        !self.is_untouched() && !self.has_ended()
    }

    /// Whether the player's moves have led to the end of the board. One that was dead from the start is no feat.
    pub fn has_played_out(&self) -> bool {
        self.can_undo() && self.is_finished()
    }

    /// Whether it has a par and a review. Those weigh points alone, and know no pieces or rows.
    pub fn can_be_reviewed(&self) -> bool {
        self.has_played_out()
            && self.start.is_plain()
            && self.position.goal.is_none()
            && self.position.rises == 0
    }

    /// Whether this may yet be its day's result. Such an attempt cannot be started over.
    pub fn is_counting_attempt(&self) -> bool {
        self.setup.day().is_some() && !self.assisted && !self.is_over()
    }

    /// Whether this is the level after that of `earlier`, with no move made on it yet.
    pub fn is_just_after(&self, earlier: &Self) -> bool {
        let Banked { level, score, .. } = self.banked;
        !self.can_undo()
            && self.setup == earlier.setup
            && (level, score) == (earlier.banked.level + 1, earlier.score())
    }

    /// This board and the moves so far, for somebody else to beat.
    pub fn challenge(&self) -> Challenge {
        let moves = self.moves().to_vec();
        let challenge = match self.setup.tide() {
            Some(tide) => Challenge::against(tide, moves),
            None => Challenge::new(self.start.clone(), moves),
        };
        challenge.expect("the log is legal").assisted(self.assisted && self.can_undo())
    }

    pub fn tap(&mut self, cell: Cell) -> Tap {
        if self.board().get(cell) == EMPTY || self.is_finished() {
            return Tap::Ignored;
        }
        if self.selection.contains(&cell) {
            // A prism may be in several groups, so a pop names a star.
            let star = if self.board().is_star(cell) { cell } else { self.selection[0] };
            return Tap::Popped(self.play(Move::Pop(star)).expect("a selection is a group"));
        }
        self.selection = self.board().group(cell);
        if self.selection.is_empty() { Tap::Cleared } else { Tap::Selected }
    }

    pub fn deselect(&mut self) {
        self.selection.clear();
    }

    /// Makes a new move, which ends any chance to redo. Any rows that are then due rise with it.
    pub fn play(&mut self, action: Move) -> Result<Outcome, PlayError> {
        if self.is_finished() {
            return Err(self.position.why_finished());
        }
        let outcome = self.setup.play(&mut self.position, action)?;
        self.log.truncate(self.played);
        self.log.push(action);
        Ok(self.complete(outcome))
    }

    /// Raises the row that waits below the board, as the clock of a rush does.
    pub fn rise(&mut self) -> Result<Outcome, PlayError> {
        self.play(Move::Rise(self.setup.next_row(&self.position).ok_or(PlayError::NoRise)?))
    }

    /// Takes back a move of this level with the rows that it made due, and returns what it had done.
    pub fn undo(&mut self) -> Option<Outcome> {
        loop {
            self.played = self.played.checked_sub(1)?;
            self.position = self.start.after(self.moves()).expect("the log is legal");
            if self.setup.due_row(&self.position).is_none() {
                break;
            }
        }
        self.await_rescue();
        self.assisted |= !self.setup.is_undo_free();
        self.deselect();
        self.position.clone().play(self.log[self.played]).ok()
    }

    pub fn redo(&mut self) -> Option<Outcome> {
        let outcome = self.position.play(*self.log.get(self.played)?).expect("the log is legal");
        let outcome = self.complete(outcome);
        self.await_rescue();
        Some(outcome)
    }

    /// Counts the move that had this `outcome`, and raises the rows that it has made due.
    fn complete(&mut self, mut outcome: Outcome) -> Outcome {
        self.played += 1;
        while let Some(row) = self.setup.due_row(&self.position) {
            self.position.play(Move::Rise(row)).expect("a row is due only if it has room");
            // On a redo, it is in the log already.
            if !self.can_redo() {
                self.log.push(Move::Rise(row));
            }
            self.played += 1;
            outcome.rows.push(row);
        }
        self.deselect();
        outcome
    }

    /// A dead board whose next move waits to be redone has not ended.
    fn await_rescue(&mut self) {
        self.position.is_reopened = self.can_redo() && self.board().is_dead();
    }

    /// Whether this is a level that is still being played, though its goal is met.
    pub fn can_finish(&self) -> bool {
        self.status() == Status::Playing && self.stars() > Some(0)
    }

    /// Passes the level as it stands, without a bonus. The next undo takes this back with its move.
    pub fn finish(&mut self) -> Result<(), PlayError> {
        if !self.can_finish() {
            return Err(PlayError::CannotFinish);
        }
        self.position.is_stopped = true;
        self.log.truncate(self.played);
        self.deselect();
        Ok(())
    }

    /// Marks the run as assisted, for good.
    pub fn assist(&mut self) {
        self.assisted = true;
    }

    pub fn next_level(&mut self) -> Result<(), PlayError> {
        if self.status() != Status::LevelPassed {
            return Err(PlayError::LevelNotPassed);
        }
        if !self.setup.is_run() {
            *self = Self::new(self.setup.sequel().ok_or(PlayError::LastLevel)?);
            return Ok(());
        }
        let banked = Banked {
            level: self.banked.level + 1,
            score: self.score(),
            items: self.position.items.unwrap_or_default(),
        };
        *self = Self::at_level(self.setup.clone(), banked, self.assisted);
        Ok(())
    }

    /// Goes back to the start of the level that was lost.
    pub fn retry(&mut self) -> Result<(), PlayError> {
        if !self.setup.is_run() || !self.is_over() {
            return Err(PlayError::RunNotLost);
        }
        *self = Self::at_level(self.setup.clone(), self.banked, true);
        Ok(())
    }

    /// The items that are held and can act on the board as it stands.
    pub fn usable_items(&self) -> Vec<Item> {
        Item::ALL.into_iter().filter(|&item| self.position.can_use(item)).collect()
    }

    /// The first item with which a lost level could be rescued.
    pub fn rescuing_item(&self) -> Option<Item> {
        let is_lost = self.setup.is_run() && self.is_over();
        Item::ALL.into_iter().find(|&item| is_lost && self.position.can_use(item))
    }

    /// Reopens a lost level, so that an item can be used on its dead board. It is not help.
    pub fn rescue(&mut self) -> Result<(), PlayError> {
        self.rescuing_item().ok_or(PlayError::NoRescue)?;
        self.position.is_reopened = true;
        Ok(())
    }

    /// Closes a reopened board again. Returns whether there was one.
    pub fn give_up(&mut self) -> bool {
        let was_reopened = std::mem::take(&mut self.position.is_reopened);
        if was_reopened {
            self.log.truncate(self.played);
        }
        was_reopened
    }

    /// Whether this board has been reopened.
    pub fn is_rescued(&self) -> bool {
        self.position.is_reopened || self.position.was_rescued
    }

    /// A game of a challenge's board, after `played` of its moves. The later ones can be redone.
    /// `None` if there are not so many.
    pub fn rehearse(challenge: Challenge, played: usize) -> Option<Self> {
        let log = challenge.moves().to_vec();
        let (setup, banked) = (Rematch(challenge).into(), Banked::default());
        let last_chance = LastChance::Taken;
        let saved =
            SavedGame { setup, banked, log, played, assisted: true, last_chance, finished: false };
        let mut game = Self::replay(saved).ok()?;
        game.await_rescue();
        Some(game)
    }
}
