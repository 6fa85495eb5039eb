//! A game in progress: the selection, the move log, undo and levels. It knows nothing of time.

use crate::board::rules;
use crate::board::{Board, Cell, EMPTY};
use crate::board::{Move, Outcome, PlayError, Position};
use crate::game::{Banked, Challenge, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    LevelPassed,
    Over,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::LevelPassed => "level-passed",
            Self::Over => "over",
        }
    }
}

/// What a tap did.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub fn new(setup: Setup) -> Self {
        Self::at_level(setup, Banked::default(), false)
    }

    fn at_level(setup: Setup, banked: Banked, assisted: bool) -> Self {
        let start = setup.start(banked);
        let position = start.clone();
        let (log, selection) = (Vec::new(), Vec::new());
        Self { setup, banked, start, position, log, played: 0, selection, assisted }
    }

    /// Replays the first `played` moves of `log`, and checks the rest for redo.
    /// The error is the number of the first move that is illegal or missing.
    pub fn replay(
        setup: Setup,
        banked: Banked,
        log: Vec<Move>,
        played: usize,
        assisted: bool,
    ) -> Result<Self, usize> {
        let game = Self::at_level(setup, banked, assisted);
        let (made, undone) = log.split_at_checked(played).ok_or(log.len() + 1)?;
        let position = game.start.after(made).map_err(|(number, _)| number)?;
        position.after(undone).map_err(|(number, _)| played + number)?;
        Ok(Self { position, log, played, ..game })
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

    /// The score that passes this level, in a game that has levels.
    pub fn target(&self) -> Option<u64> {
        self.setup.has_levels().then(|| rules::target(self.banked.level))
    }

    pub fn status(&self) -> Status {
        if !self.board().is_dead() {
            Status::Playing
        } else if self.target().is_some_and(|target| self.score() >= target) {
            Status::LevelPassed
        } else {
            Status::Over
        }
    }

    /// This board and the moves so far, for somebody else to beat.
    pub fn challenge(&self) -> Challenge {
        legal(Challenge::new(self.start.clone(), self.moves().to_vec()))
    }

    pub fn tap(&mut self, cell: Cell) -> Tap {
        if self.board().get(cell) == EMPTY || self.board().is_dead() {
            return Tap::Ignored;
        }
        if self.selection.contains(&cell) {
            return Tap::Popped(legal(self.play(Move::Pop(cell))));
        }
        self.selection = self.board().group(cell);
        if self.selection.is_empty() { Tap::Cleared } else { Tap::Selected }
    }

    pub fn deselect(&mut self) {
        self.selection.clear();
    }

    /// Makes a new move, which ends any chance to redo.
    pub fn play(&mut self, action: Move) -> Result<Outcome, PlayError> {
        let outcome = self.position.play(action)?;
        self.log.truncate(self.played);
        self.log.push(action);
        self.played += 1;
        self.deselect();
        Ok(outcome)
    }

    /// Takes back a move of this level, and returns what that move had done.
    pub fn undo(&mut self) -> Option<Outcome> {
        let (&last, earlier) = self.moves().split_last()?;
        self.position = legal(self.start.after(earlier));
        self.played -= 1;
        self.assist();
        self.deselect();
        self.position.clone().play(last).ok()
    }

    pub fn redo(&mut self) -> Option<Outcome> {
        let outcome = legal(self.position.play(*self.log.get(self.played)?));
        self.played += 1;
        self.deselect();
        Some(outcome)
    }

    /// Marks the run as assisted, for good.
    pub fn assist(&mut self) {
        self.assisted = true;
    }

    pub fn next_level(&mut self) -> Result<(), PlayError> {
        if self.status() != Status::LevelPassed {
            return Err(PlayError::LevelNotPassed);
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
        if !self.setup.has_levels() || self.status() != Status::Over {
            return Err(PlayError::RunNotLost);
        }
        *self = Self::at_level(self.setup.clone(), self.banked, true);
        Ok(())
    }

    /// A game of a challenge's board, after `played` of its moves. The later ones can be redone.
    /// `None` if there are not so many.
    pub fn rehearse(challenge: Challenge, played: usize) -> Option<Self> {
        let moves = challenge.moves().to_vec();
        Self::replay(Setup::Challenge(challenge), Banked::default(), moves, played, true).ok()
    }
}

/// For moves that are known to be legal. `expect` would bring the code that prints errors for
/// debugging into the first load.
fn legal<T, E>(outcome: Result<T, E>) -> T {
    outcome.unwrap_or_else(|_| panic!("a selection, or a move of the log, is always legal"))
}
