//! Simulated players that know a level's goal.

use popstar::board::{Aim, Cell, Move, Position, Random};
use popstar::coach::prospect::{Cluster, clusters, pops, prospect};

/// How many groups a casual player compares.
const GLANCES: usize = 3;
/// A careful player overlooks one group in so many, which is why its tries differ.
const OVERLOOKS_ONE_IN: usize = 4;
/// From so few stars on, a careful player looks two pops ahead.
const ENDGAME_STARS: usize = 30;

#[derive(Clone, Copy, Debug)]
pub enum Player {
    /// Of the few groups that catch the eye, pops the one that does most for the goal at once.
    Casual,
    /// Pictures the board after each pop, and judges how near the goal it would be.
    Careful,
    /// Always pops the group that starts highest, or lowest. They show that a level teaches the first.
    FromTheTop,
    FromTheBottom,
}

/// How one try ended.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    /// The number of the pop that met the goal.
    pub met_at: Option<u32>,
    pub score: u32,
}

/// The share of `attempts` that passes `test`.
pub fn share(attempts: &[Attempt], test: impl Fn(&Attempt) -> bool) -> f64 {
    attempts.iter().filter(|it| test(it)).count() as f64 / attempts.len() as f64
}

pub fn pass_rate(attempts: &[Attempt]) -> f64 {
    share(attempts, |it| it.met_at.is_some())
}

impl Player {
    pub fn tries(self, start: &Position, count: usize, random: &mut Random) -> Vec<Attempt> {
        (0..count).map(|_| self.play(start.clone(), random)).collect()
    }

    fn play(self, mut position: Position, random: &mut Random) -> Attempt {
        let mut met_at = None;
        while !position.is_finished() {
            position = after(&position, self.choose(&position, random));
            met_at = met_at.or(position.is_goal_met().then_some(position.pops));
        }
        Attempt { met_at, score: position.score() }
    }

    fn choose(self, position: &Position, random: &mut Random) -> Cell {
        let floor = |pop: &Cell| position.board.group(*pop).iter().map(|cell| cell.row).min();
        let choice = match self {
            Self::Casual => casual_choice(position, random),
            Self::Careful => careful_choice(position, random),
            Self::FromTheTop => pops(position).into_iter().max_by_key(floor),
            Self::FromTheBottom => pops(position).into_iter().min_by_key(floor),
        };
        choice.expect("the board is alive")
    }
}

fn after(position: &Position, pop: Cell) -> Position {
    let mut next = position.clone();
    next.play(Move::Pop(pop)).expect("a group");
    next
}

fn casual_choice(position: &Position, random: &mut Random) -> Option<Cell> {
    let board = &position.board;
    let groups: Vec<_> = clusters(board).into_iter().filter(|it| it.stars > 1).collect();
    let largest = groups.iter().max_by_key(|group| group.stars)?;
    let aim = position.goal.filter(|_| !position.is_goal_met()).map(|goal| goal.aim);
    if matches!(aim, Some(Aim::Pop { stars }) if largest.stars >= stars as usize) {
        return Some(largest.first);
    }
    let service = |group: &Cluster| match aim {
        Some(Aim::Pop { .. }) => usize::from(group.colour != largest.colour),
        Some(Aim::Colour { colour }) => usize::from(group.colour == colour),
        _ => aim
            .and_then(Aim::piece)
            .map_or(0, |(_, goal)| (goal.progress)(board, &board.group(group.first))),
    };
    let seen = (0..GLANCES).map(|_| &groups[random.below(groups.len())]);
    seen.max_by_key(|group| (service(group), group.stars)).map(|group| group.first)
}

fn careful_choice(position: &Position, random: &mut Random) -> Option<Cell> {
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
        let best_reply = replies.into_iter().map(|reply| prospect(&after(&next, reply))).max();
        best_reply.unwrap_or_else(|| prospect(&next))
    })
}
