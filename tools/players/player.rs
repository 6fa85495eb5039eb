//! How players of five strengths choose a group.

use popstar::board::Random;
use popstar::board::Rules;
use popstar::board::{Board, Cell, Colour, MAX_COLOURS};
use popstar::board::{Move, Outcome};
use popstar::game::{Game, Status};
use popstar::solver::{Line, Search};

use crate::item_use;

/// How many groups a casual player compares.
const GLANCES: usize = 3;
/// From so few stars on, a careful player thinks about the bonus.
const ENDGAME_STARS: usize = 30;
const LOOK_AHEAD: usize = 3;
/// What a careful player would pay to give a lone star a partner.
const LONE_STAR_COST: i64 = 15;
const SOLVER_WORK: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Pops any group.
    Random,
    /// Pops the biggest of the few groups that catch the eye.
    Casual,
    /// Leaves the commonest colour until last.
    Saver,
    /// Also pictures the board after each pop, and a few pops ahead near the end.
    Careful,
    /// Follows a brief search by the coach.
    Solver,
}

impl Strength {
    pub const ALL: [Self; 5] =
        [Self::Random, Self::Casual, Self::Saver, Self::Careful, Self::Solver];
}

pub struct Player {
    strength: Strength,
    uses_items: bool,
    random: Random,
    /// The solver's moves, last first.
    plan: Vec<Cell>,
}

impl Player {
    pub fn new(strength: Strength, uses_items: bool) -> Self {
        Self { strength, uses_items, random: Random::new(b"player", 0), plan: Vec::new() }
    }

    /// Plays until the board is dead, and returns what each move did.
    pub fn play_board(&mut self, game: &mut Game) -> Vec<Outcome> {
        let saved = commonest_colour(game.board());
        let mut outcomes = Vec::new();
        while game.status() == Status::Playing {
            let pop = self.choose(game.board(), saved);
            let mut moves = Vec::new();
            if self.uses_items {
                moves = item_use::instead_of(pop, game.position());
            }
            if moves.is_empty() {
                moves.push(Move::Pop(pop));
            } else {
                self.plan.clear();
            }
            outcomes.extend(moves.into_iter().map(|it| game.play(it).expect("a legal move")));
        }
        outcomes
    }

    fn choose(&mut self, board: &Board, saved: Colour) -> Cell {
        let groups = board.groups();
        let mut others: Vec<_> = groups.iter().filter(|it| board.get(it[0]) != saved).collect();
        if others.is_empty() {
            others.extend(groups.iter().min_by_key(|group| group.len()));
        }
        let group = match self.strength {
            Strength::Random => groups.get(self.random.below(groups.len())),
            Strength::Casual => (0..GLANCES)
                .map(|_| &groups[self.random.below(groups.len())])
                .max_by_key(|group| group.len()),
            Strength::Saver => Some(others[self.random.below(others.len())]),
            Strength::Careful if board.star_count() <= ENDGAME_STARS => {
                groups.iter().max_by_key(|group| worth(board, group, LOOK_AHEAD))
            }
            Strength::Careful => others.into_iter().max_by_key(|group| worth(board, group, 1)),
            Strength::Solver => return self.follow_plan(board),
        };
        group.expect("the board is alive")[0]
    }

    fn follow_plan(&mut self, board: &Board) -> Cell {
        if self.plan.is_empty() {
            self.plan = solve(board, SOLVER_WORK).moves;
            self.plan.reverse();
        }
        self.plan.pop().expect("the board is alive")
    }
}

pub fn solve(board: &Board, work: u64) -> Line {
    let mut search = Search::new(board, Rules::PopStar);
    search.advance(work);
    search.best().clone()
}

fn commonest_colour(board: &Board) -> Colour {
    let count = |colour: &Colour| board.colours().iter().filter(|&it| it == colour).count();
    (1..=MAX_COLOURS).max_by_key(count).expect("there are colours")
}

/// What popping `group` seems to be worth to somebody who sees `depth` pops ahead.
fn worth(board: &Board, group: &[Cell], depth: usize) -> i64 {
    let points = |group: &[Cell]| i64::from(Rules::PopStar.pop_score(group.len()));
    let mut board = board.clone();
    board.remove(group);
    let groups = board.groups();
    if depth > 1
        && let Some(best) = groups.iter().map(|next| worth(&board, next, depth - 1)).max()
    {
        return points(group) + best;
    }
    let lone = board.star_count() - groups.iter().map(Vec::len).sum::<usize>();
    let in_sight: i64 = groups.iter().map(|group| points(group)).sum();
    points(group) + in_sight + i64::from(Rules::PopStar.bonus(lone)) - LONE_STAR_COST * lone as i64
}
