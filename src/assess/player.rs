//! Simulated players that know a level's goals.

use super::{after, as_level, move_work};
use crate::board::{Aim, Cell, Move, Position, Random};
use crate::coach::prospect::{pops, prospect};

/// How many groups a casual player compares.
const GLANCES: usize = 3;
/// A careful player overlooks one group in so many, which is why its tries differ.
const OVERLOOKS_ONE_IN: usize = 4;
/// From so few stars on, a careful player looks two pops ahead.
const ENDGAME_STARS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Of the few groups that catch the eye, pops the one that does most for the goals at once.
    Casual,
    /// Pictures the board after each pop, and judges how near the goals it would be.
    Careful,
}

/// One try at a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub moves: Vec<Cell>,
    /// Where they lead.
    pub end: Position,
    /// How many of them it took to meet the goals.
    pub met_at: Option<usize>,
}

impl Attempt {
    pub(super) fn begin(start: Position) -> Self {
        Self { moves: Vec::new(), met_at: start.is_goal_met().then_some(0), end: start }
    }

    /// Plays to the end of the board, with the pops that `choose` picks.
    pub fn play(start: &Position, choose: impl FnMut(&Position) -> Cell) -> Self {
        Self::begin(as_level(start)).play_on(choose)
    }

    pub(super) fn play_on(mut self, mut choose: impl FnMut(&Position) -> Cell) -> Self {
        while !self.end.is_finished() {
            assert!(self.pop(choose(&self.end)), "a player picks a group");
        }
        self
    }

    /// Returns whether that is allowed.
    pub(super) fn pop(&mut self, cell: Cell) -> bool {
        if self.end.play(Move::Pop(cell)).is_err() {
            return false;
        }
        self.moves.push(cell);
        self.met_at = self.met_at.or_else(|| self.end.is_goal_met().then_some(self.moves.len()));
        true
    }

    pub fn is_won(&self) -> bool {
        self.end.is_goal_met()
    }
}

pub fn casual_game(start: &Position, random: &mut Random) -> Attempt {
    Player::Casual.play(start, random)
}

impl Player {
    pub fn play(self, start: &Position, random: &mut Random) -> Attempt {
        Attempt::play(start, |position| self.choose(position, random, &mut 0))
    }

    /// Picks a pop in a position that is not finished, and adds what that took to `work`.
    pub fn choose(self, position: &Position, random: &mut Random, work: &mut u64) -> Cell {
        let mut boards_seen = 1;
        let choice = match self {
            Self::Casual => casual_choice(position, random),
            Self::Careful => careful_choice(position, random, &mut boards_seen),
        };
        *work += boards_seen * move_work(position);
        choice.expect("the board is alive")
    }
}

fn casual_choice(position: &Position, random: &mut Random) -> Option<Cell> {
    let board = &position.board;
    let groups = board.groups();
    let largest = groups.iter().max_by_key(|group| group.len())?;
    let unmet = || position.aims().filter(|aim| aim.missing(position) > 0);
    // Nobody overlooks the group that they have been building.
    if unmet().any(|aim| matches!(aim, Aim::Pop { stars } if largest.len() >= stars as usize)) {
        return Some(largest[0]);
    }
    let service = |group: &[Cell], aim| match aim {
        Aim::Pop { .. } => usize::from(board.get(group[0]) != board.get(largest[0])),
        _ => Aim::progress(aim, position, group),
    };
    let worth =
        |group: &&Vec<Cell>| (unmet().map(|aim| service(group, aim)).sum::<usize>(), group.len());
    let seen = (0..GLANCES).map(|_| &groups[random.below(groups.len())]);
    seen.max_by_key(worth).map(|group| group[0])
}

fn careful_choice(position: &Position, random: &mut Random, boards_seen: &mut u64) -> Option<Cell> {
    let all = pops(position);
    let mut seen: Vec<_> =
        all.iter().copied().filter(|_| random.below(OVERLOOKS_ONE_IN) > 0).collect();
    if seen.len() < GLANCES {
        seen = all;
    }
    random.shuffle(&mut seen);
    let looks_further = position.board.star_count() <= ENDGAME_STARS;
    seen.into_iter().max_by_key(|&pop| {
        let next = after(position, pop);
        let replies = if looks_further { pops(&next) } else { Vec::new() };
        *boards_seen += 1 + replies.len() as u64;
        let best_reply = replies.into_iter().map(|reply| prospect(&after(&next, reply))).max();
        best_reply.unwrap_or_else(|| prospect(&next))
    })
}
