//! The simulated players that test a level's design, beside those of `assess`.

use popstar::assess::{Attempt, Player, prove};
use popstar::board::{Aim, Board, Cell, EMPTY, Goal, MAX_GOAL_POINTS, Piece, Position, Random};

/// The pieces of the northern sky.
const NEW_PIECES: [Piece; 4] = [Piece::Nova, Piece::Ice, Piece::Prism, Piece::Shower];

#[derive(Clone, Copy, Debug)]
pub enum Tester {
    Casual,
    Careful,
    /// The careful player, to whom the new pieces are mere obstacles, and their goals nothing.
    Blind,
    /// Pops a largest group each time.
    Greedy,
}

impl Tester {
    pub fn tries(self, start: &Position, count: usize, random: &mut Random) -> Vec<Attempt> {
        (0..count).map(|_| Attempt::play(start, |at| self.choose(at, random))).collect()
    }

    fn choose(self, position: &Position, random: &mut Random) -> Cell {
        match self {
            Self::Casual => Player::Casual.choose(position, random, &mut 0),
            Self::Careful => Player::Careful.choose(position, random, &mut 0),
            Self::Blind => match without_new_pieces(position) {
                seen if seen.is_finished() => Self::Greedy.choose(position, random),
                seen => Self::Careful.choose(&seen, random),
            },
            Self::Greedy => {
                let mut groups = position.board.groups();
                random.shuffle(&mut groups);
                groups.iter().max_by_key(|group| group.len()).expect("the board is alive")[0]
            }
        }
    }
}

/// Every group of it is part of a real one.
fn without_new_pieces(position: &Position) -> Position {
    // An obstacle must not look like something that a goal asks for.
    let wants_stones = position.aims().any(|aim| aim == Aim::Stones);
    let obstacle = if wants_stones { Piece::Comet } else { Piece::Stone }.code();
    let seen = |&tile: &u8| match Piece::from_code(tile) {
        Some(Piece::Shower) => EMPTY,
        Some(piece) if NEW_PIECES.contains(&piece) => obstacle,
        _ => tile,
    };
    let Position { board, .. } = position;
    let tiles = board.colours().iter().map(seen).collect();
    let is_old =
        |aim: &Aim| !matches!(aim, Aim::Ice | Aim::Showers | Aim::Novas { .. } | Aim::Chain { .. });
    let mut aims = position.aims().filter(is_old);
    let aim = aims.next().unwrap_or(Aim::Score { points: MAX_GOAL_POINTS });
    Position {
        board: Board::with_pieces(board.width(), board.height(), tiles)
            .expect("showers are on top"),
        goal: position.goal.map(|goal| Goal { aim, ..goal }),
        second_aim: aims.next(),
        nova_pop: None,
        ..position.clone()
    }
}

/// The share of `attempts` that passes `test`.
pub fn share(attempts: &[Attempt], test: impl Fn(&Attempt) -> bool) -> f64 {
    attempts.iter().filter(|it| test(it)).count() as f64 / attempts.len() as f64
}

pub fn pass_rate(attempts: &[Attempt]) -> f64 {
    share(attempts, Attempt::is_won)
}

/// In rising order.
pub fn winning_scores(attempts: &[Attempt]) -> Vec<u32> {
    let mut scores: Vec<_> =
        attempts.iter().filter(|it| it.is_won()).map(|it| it.end.score()).collect();
    scores.sort_unstable();
    scores
}

/// Whether any line meets the goals in so many pops. It tries them all, so `pops` must be few.
pub fn is_won_within(start: &Position, pops: u8) -> bool {
    let goal = start.goal.map(|goal| Goal { pops: Some(pops), ..goal });
    prove(&Position { goal, ..start.clone() }, u64::MAX) == Some(true)
}
