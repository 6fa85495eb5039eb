//! One moment on one board, and the moves that lead from it to the next.

use super::pieces::Effects;
use super::{Aim, Board, Cell, Colour, EMPTY, Goal, Item, Items, Row, Rules, Shape, Shift, items};
use crate::error::{ErrorCode, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Pop(Cell),
    Hammer(Cell),
    Brush(Cell, Colour),
    Shuffle,
    /// A row comes up from below. It is the mode's move, and not the player's.
    Rise(Row),
}

impl Move {
    pub fn item(self) -> Option<Item> {
        match self {
            Self::Pop(_) | Self::Rise(_) => None,
            Self::Hammer(_) => Some(Item::Hammer),
            Self::Brush(..) => Some(Item::Brush),
            Self::Shuffle => Some(Item::Shuffle),
        }
    }

    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Pop(cell) | Self::Hammer(cell) | Self::Brush(cell, _) => Some(cell),
            Self::Shuffle | Self::Rise(_) => None,
        }
    }
}

/// What one move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub action: Move,
    /// The stars that went, nearest to the tap first.
    pub removed: Vec<Cell>,
    pub effects: Effects,
    pub shifts: Vec<Shift>,
    /// Without any end bonus.
    pub points: u32,
    pub earned: Vec<Item>,
    /// The rows that rose once the board had settled.
    pub rows: Vec<Row>,
}

/// Why a move, or a step between levels, is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    #[error("the board is dead")]
    BoardDead,
    #[error("the pops are used up")]
    NoPopsLeft,
    #[error("play has stopped on this board")]
    Stopped,
    #[error("that row cannot rise now")]
    NoRise,
    #[error("a row must rise first")]
    RiseDue,
    #[error("no group at ({}, {})", .0.column, .0.row)]
    NoGroup(Cell),
    #[error("no star at ({}, {})", .0.column, .0.row)]
    NoStar(Cell),
    #[error("no {} is held", .0.name())]
    NotHeld(Item),
    #[error("colour {0} is not another colour of this game")]
    BrushColour(Colour),
    #[error("nextLevel needs the status \"level-passed\"")]
    LevelNotPassed,
    #[error("this is the last level")]
    LastLevel,
    #[error("retry needs a classic run with the status \"over\"")]
    RunNotLost,
    #[error("rescue needs a lost classic board on which a held item can be used")]
    NoRescue,
    #[error("finish needs a level in play whose goal is met")]
    CannotFinish,
}

impl Problem for PlayError {
    fn code(&self) -> ErrorCode {
        ErrorCode::NotAllowed
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub rules: Rules,
    /// `None` in a game without items.
    pub items: Option<Items>,
    /// From the pops on this board.
    pub points: u32,
    pub biggest_pop: usize,
    /// The first goal, and the limit on pops.
    pub goal: Option<Goal>,
    /// What must be met as well as the first goal. There is none without that.
    pub second_aim: Option<Aim>,
    /// A pop of so many stars or more leaves a nova. It is at least 2.
    pub nova_pop: Option<u8>,
    /// How many have been set off on this board.
    pub novas: u32,
    /// The most novas that one pop has set off.
    pub longest_chain: u32,
    /// How many were made on this board.
    pub pops: u32,
    /// How many rows have risen into it.
    pub rises: u32,
    /// How many of its pops were made before the last of those.
    pub pops_before_rise: u32,
    /// Whether it is dead, but waits for an item. Its bonus is not paid meanwhile.
    pub is_reopened: bool,
    /// Whether an item has been used on it while it was dead.
    pub was_rescued: bool,
    /// A board that dies twice earns for that once.
    pub has_earned_for_clear: bool,
    /// Whether play was stopped before the board died.
    pub is_stopped: bool,
}

impl Position {
    /// Closes any empty columns first, since a board is only ever judged after the merge.
    pub fn new(mut board: Board, rules: Rules, items: Option<Items>) -> Self {
        board.remove(&[]);
        Self {
            board,
            rules,
            items,
            points: 0,
            biggest_pop: 0,
            goal: None,
            second_aim: None,
            nova_pop: None,
            novas: 0,
            longest_chain: 0,
            pops: 0,
            rises: 0,
            pops_before_rise: 0,
            is_reopened: false,
            was_rescued: false,
            has_earned_for_clear: false,
            is_stopped: false,
        }
    }

    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal: Some(goal), ..self }
    }

    pub fn with_second_aim(self, second_aim: Option<Aim>) -> Self {
        Self { second_aim, ..self }
    }

    pub fn with_nova_pop(self, nova_pop: Option<u8>) -> Self {
        Self { nova_pop, ..self }
    }

    /// All that it asks for: nothing, one aim or two.
    pub fn aims(&self) -> impl Iterator<Item = Aim> + use<> {
        let second = self.goal.and(self.second_aim);
        self.goal.map(|goal| goal.aim).into_iter().chain(second)
    }

    /// The first aim that is not met, or else the first.
    pub fn next_aim(&self) -> Option<Aim> {
        self.aims().find(|aim| aim.missing(self) > 0).or(self.aims().next())
    }

    /// Whether every aim is met so far; `false` without a goal.
    pub fn is_goal_met(&self) -> bool {
        self.goal.is_some() && self.aims().all(|aim| aim.missing(self) == 0)
    }

    /// Whether it has stars alone and always will, as the solver needs.
    pub fn is_plain(&self) -> bool {
        self.nova_pop.is_none() && !self.board.has_pieces()
    }

    /// Whether a pop of so many stars is big enough to leave a nova.
    pub fn leaves_nova(&self, stars: usize) -> bool {
        self.nova_pop.is_some_and(|least| stars >= least.into())
    }

    /// What popping `group` would set off.
    pub fn effects_of(&self, group: &[Cell]) -> Effects {
        Effects::of_pop(&self.board, group, self.leaves_nova(group.len()))
    }

    /// `None` if there is no limit.
    pub fn pops_left(&self) -> Option<u32> {
        Some(u32::from(self.goal?.pops?).saturating_sub(self.pops))
    }

    /// Whether the board is dead, the pops are used up, or play was stopped.
    pub fn is_finished(&self) -> bool {
        self.is_stopped || self.pops_left() == Some(0) || self.has_died()
    }

    /// Why no move can be made, once the board or its mode has ended the game.
    pub fn why_finished(&self) -> PlayError {
        if self.board.is_dead() {
            PlayError::BoardDead
        } else if self.pops_left() == Some(0) {
            PlayError::NoPopsLeft
        } else {
            PlayError::Stopped
        }
    }

    fn has_died(&self) -> bool {
        !self.is_reopened && self.board.is_dead()
    }

    /// Whether `item` is held and, if the board is dead, could do it any good.
    pub fn can_use(&self, item: Item) -> bool {
        self.items.is_some_and(|items| items.count(item) > 0)
            && (!self.board.is_dead() || item.can_rescue(&self.board))
    }

    /// What popping the group at `cell` earns, whether or not there is room for it.
    pub fn prizes(&self, cell: Cell) -> Vec<Item> {
        if self.items.is_none() {
            return Vec::new();
        }
        let mut empty_handed = Self { items: Some(Items::default()), ..self.clone() };
        empty_handed.play(Move::Pop(cell)).map_or(Vec::new(), |outcome| outcome.earned)
    }

    /// The bonus that is paid if the board is dead as it stands.
    pub fn bonus(&self) -> u32 {
        self.rules.bonus(self.board.star_count())
    }

    /// The score on this board, with the bonus once it is dead.
    pub fn score(&self) -> u32 {
        self.points + if self.has_died() { self.bonus() } else { 0 }
    }

    /// Plays `action`, or changes nothing. An item on a dead board is a *rescue*: whether one
    /// is allowed is for the game to say.
    pub fn play(&mut self, action: Move) -> Result<Outcome, PlayError> {
        self.check(action)?;
        if let Some(item) = action.item()
            && !self.items.as_mut().is_some_and(|items| items.spend(item))
        {
            return Err(PlayError::NotHeld(item));
        }
        self.was_rescued |= action.item().is_some() && self.board.is_dead();
        self.is_reopened = false;
        let mut removed = Vec::new();
        let mut effects = Effects::default();
        let mut points = 0;
        let mut rows = Vec::new();
        match action {
            Move::Pop(cell) => {
                removed = self.board.group(cell);
                effects = self.effects_of(&removed);
                points = self.rules.pop_score(removed.len()) + effects.points(&self.board);
                self.pops += 1;
                self.points += points;
                self.biggest_pop = self.biggest_pop.max(removed.len());
                self.novas += effects.novas.len() as u32;
                self.longest_chain = self.longest_chain.max(effects.novas.len() as u32);
            }
            Move::Hammer(cell) => removed.push(cell),
            Move::Brush(cell, colour) => self.board.recolour(cell, colour),
            Move::Shuffle => items::shuffle(&mut self.board),
            Move::Rise(row) => {
                self.board.raise(&row);
                self.rises += 1;
                self.pops_before_rise = self.pops;
                rows.push(row);
            }
        }
        let shifts = if effects.is_empty() {
            self.board.remove(&removed)
        } else {
            let gone = effects.apply(&mut self.board, &removed);
            self.board.remove(&gone)
        };
        let earned = self.earn(removed.len());
        Ok(Outcome { action, removed, effects, shifts, points, earned, rows })
    }

    /// The position after `moves`, or the first that is not allowed, counted from 1.
    pub fn after(&self, moves: &[Move]) -> Result<Self, (usize, PlayError)> {
        let mut position = self.clone();
        for (index, &action) in moves.iter().enumerate() {
            position.play(action).map_err(|error| (index + 1, error))?;
        }
        Ok(position)
    }

    /// The first of `moves`, counted from 1, that is a rescue from a score of at least `least`.
    pub fn find_rescue(&self, moves: &[Move], least: u64) -> Option<usize> {
        moves.iter().find_map(|action| action.item())?;
        let mut position = self.clone();
        for (index, &action) in moves.iter().enumerate() {
            if action.item().is_some()
                && position.has_died()
                && u64::from(position.score()) >= least
            {
                return Some(index + 1);
            }
            position.play(action).ok()?;
        }
        None
    }

    fn check(&self, action: Move) -> Result<(), PlayError> {
        let board = &self.board;
        let is_new_colour = |cell, colour| {
            colour != board.get(cell) && (1..=Shape::CLASSIC.colours()).contains(&colour)
        };
        let is_rescue = || action.item().is_some_and(|item| self.can_use(item));
        match action {
            _ if self.is_stopped => Err(PlayError::Stopped),
            Move::Rise(row) if board.has_room_for(&row) => Ok(()),
            Move::Rise(_) => Err(PlayError::NoRise),
            _ if board.is_dead() && !is_rescue() => Err(PlayError::BoardDead),
            _ if self.pops_left() == Some(0) => Err(PlayError::NoPopsLeft),
            Move::Pop(cell) if !board.is_in_group(cell) => Err(PlayError::NoGroup(cell)),
            Move::Hammer(cell) | Move::Brush(cell, _) if board.get(cell) == EMPTY => {
                Err(PlayError::NoStar(cell))
            }
            Move::Brush(cell, colour) if !is_new_colour(cell, colour) => {
                Err(PlayError::BrushColour(colour))
            }
            _ => Ok(()),
        }
    }

    fn earn(&mut self, stars_removed: usize) -> Vec<Item> {
        let Some(items) = &mut self.items else { return Vec::new() };
        let for_clear = Item::for_clear(self.board.star_count())
            .filter(|_| !self.has_earned_for_clear && self.board.is_dead());
        self.has_earned_for_clear |= for_clear.is_some();
        let due = [Item::for_pop(stars_removed), for_clear];
        due.into_iter().flatten().filter(|&item| items.earn(item)).collect()
    }
}
