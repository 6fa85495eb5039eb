//! Measures the levels and the puzzles that the game has, with other luck than chose them.

use std::ops::RangeInclusive;

use popstar::board::exact::Exact;
use popstar::board::puzzle::{self, GRADES, MAX_POSITIONS};
use popstar::board::{Aim, Move, Position, Random, Rules};
use popstar::coach::Advice;
use popstar::format::link;
use popstar::game::Challenge;
use popstar::game::levels::{CONSTELLATIONS, LAST_LEVEL, LEVELS_EACH, Level};

use crate::players::{Player, pass_rate, share};

const CASUAL_TRIES: usize = 500;
const CAREFUL_TRIES: usize = 100;
const PUZZLES_A_GRADE: usize = 100;

fn level(number: u32) -> Level {
    Level::of_journey(number).unwrap_or_else(|| panic!("level {number} cannot be read"))
}

/// For the casual player and the careful one, the percentage of tries with at least one, two and three stars.
fn rates(number: u32, level: &Level) -> [[f64; 3]; 2] {
    let mut random = Random::new(b"grading", number);
    [(Player::Casual, CASUAL_TRIES), (Player::Careful, CAREFUL_TRIES)].map(|(player, tries)| {
        let attempts = player.tries(&level.start(), tries, &mut random);
        let rate = |mark| 100.0 * share(&attempts, |it| it.met_at.is_some() && it.score >= mark);
        [0, level.star_marks()[0], level.star_marks()[1]].map(rate)
    })
}

/// One line: the percentage of each player's tries that earn at least one, two and three stars.
pub fn grading(number: u32, level: &Level) -> String {
    let [casual, careful] =
        rates(number, level).map(|it| it.map(|rate| format!("{rate:4.0}")).concat());
    format!(
        "{:3} {:12} casual{casual}   careful{careful}",
        number,
        level.start().goal.expect("a level has one").aim.to_string()
    )
}

pub fn levels(numbers: RangeInclusive<u32>) {
    numbers.for_each(|number| println!("{}", grading(number, &level(number))));
}

pub fn curve() {
    println!(
        "| levels | casual passes | its hardest level | its easiest | casual ★★★ | careful passes | its hardest level | careful ★★★ | its rarest ★★★ |"
    );
    println!("{}|", "| --- ".repeat(9));
    for first in (0..CONSTELLATIONS.len() as u32).map(|index| index * LEVELS_EACH + 1) {
        let last = first + LEVELS_EACH - 1;
        let all: Vec<_> = (first..=last).map(|number| rates(number, &level(number))).collect();
        let column = |player: usize, stars: usize| all.iter().map(move |it| it[player][stars - 1]);
        let mean = |player, stars| column(player, stars).sum::<f64>() / all.len() as f64;
        let least = |player, stars| column(player, stars).fold(100.0, f64::min);
        let most = column(0, 1).fold(0.0, f64::max);
        let figures = [
            mean(0, 1),
            least(0, 1),
            most,
            mean(0, 3),
            mean(1, 1),
            least(1, 1),
            mean(1, 3),
            least(1, 3),
        ];
        println!("| {first}–{last} | {} |", figures.map(|it| format!("{it:.0}%")).join(" | "));
    }
}

pub fn puzzles() {
    println!(
        "| grade | board | colours | random play clears | casual | careful | most positions |"
    );
    println!("{}|", "| --- ".repeat(7));
    let mut random = Random::new(b"puzzles", 0);
    for (grade, shape) in (1..).zip(GRADES) {
        let (mut sums, mut positions) = ([0.0; 3], 0);
        for seed in 0..PUZZLES_A_GRADE {
            let board = puzzle::deal(&seed.to_string(), grade);
            let mut exact = Exact::new(MAX_POSITIONS);
            sums[0] += exact.chance(&board).expect("a puzzle can be searched");
            positions = positions.max(exact.positions_met());
            let start = Position::new(board, Rules::PopStar, None).with_goal(Aim::Clear.into());
            sums[1] += pass_rate(&Player::Casual.tries(&start, 50, &mut random));
            sums[2] += pass_rate(&Player::Careful.tries(&start, 10, &mut random));
        }
        let rates =
            sums.map(|sum| format!("{:.1}%", 100.0 * sum / PUZZLES_A_GRADE as f64)).join(" | ");
        println!(
            "| {grade} | {}×{} | {} | {rates} | {positions} |",
            shape.width, shape.height, shape.colours
        );
    }
}

/// A line for each level: its number, its marks, and a link with its board, its goal and the advised line.
pub fn fixture() {
    for number in 1..=LAST_LEVEL {
        let level = level(number);
        let [second, third] = level.star_marks();
        let moves =
            Advice::complete(&level.start()).moves().iter().copied().map(Move::Pop).collect();
        let game = Challenge::new(level.start(), moves).expect("advice is legal");
        println!("{number} {second} {third} {}", link::write(&game));
    }
}
