//! Measures the levels and the puzzles that the game has, with other luck than chose them.

use std::ops::RangeInclusive;

use popstar::board::exact::Exact;
use popstar::board::puzzle::{self, GRADES, MAX_POSITIONS};
use popstar::board::{Aim, Move, Position, Random, Rules};
use popstar::coach::Advice;
use popstar::format::link;
use popstar::game::Challenge;
use popstar::game::levels::{LEVELS_EACH, Level};

use crate::files::{self, FIRST_SKETCHED};
use crate::players::{Tester, is_won_within, pass_rate, share};

const PUZZLES_A_GRADE: usize = 100;

/// For each player, the percentage of its tries with at least one, two and three stars.
struct Rates {
    casual: [f64; 3],
    careful: [f64; 3],
    blind: [f64; 3],
    greedy: [f64; 3],
}

impl Rates {
    fn of(number: u32, level: &Level) -> Self {
        let mut random = Random::new(b"grading", number);
        let mut rates = |tester: Tester, tries| {
            let attempts = tester.tries(&level.start(), tries, &mut random);
            let rate = |mark| 100.0 * share(&attempts, |it| it.is_won() && it.end.score() >= mark);
            let [second, third] = level.star_marks();
            [0, second, third].map(rate)
        };
        Self {
            casual: rates(Tester::Casual, 500),
            careful: rates(Tester::Careful, 100),
            blind: rates(Tester::Blind, 100),
            greedy: rates(Tester::Greedy, 100),
        }
    }
}

/// One line: the percentage of each player's tries that earn at least one, two and three stars.
pub fn grading(number: u32, level: &Level) -> String {
    let Rates { casual, careful, blind, greedy } = Rates::of(number, level);
    let [casual, careful, blind] =
        [casual, careful, blind].map(|it| it.map(|rate| format!("{rate:4.0}")).concat());
    let start = level.start();
    let goals = start.aims().map(|aim| aim.to_string()).collect::<Vec<_>>().join("+");
    let short = (1..=3).find(|&pops| is_won_within(&start, pops));
    let short = short.map(|pops| format!("  can be won in {pops}")).unwrap_or_default();
    let pops = start.pops_left().map(|pops| format!("in {pops}")).unwrap_or_default();
    format!(
        "{number:3} {goals:20} {pops:5}  casual{casual}  careful{careful}  blind{blind}  greedy{:4.0}{short}",
        greedy[0]
    )
}

/// A row for each constellation of `numbers`.
pub fn curve(numbers: RangeInclusive<u32>) -> Result<(), String> {
    println!(
        "| levels | casual passes | its hardest level | its easiest | casual ★★★ | careful passes | its hardest level | careful ★★★ | blind passes | blind ★★★ | greedy passes |"
    );
    println!("{}|", "| --- ".repeat(11));
    for numbers in numbers.collect::<Vec<_>>().chunks(LEVELS_EACH as usize) {
        let measure = |&number: &u32| Ok(Rates::of(number, &files::level(number)?));
        let all = numbers.iter().map(measure).collect::<Result<Vec<_>, String>>()?;
        let column = |rate: fn(&Rates) -> f64| all.iter().map(rate);
        let mean = |rate| column(rate).sum::<f64>() / all.len() as f64;
        let figures = [
            mean(|it| it.casual[0]),
            column(|it| it.casual[0]).fold(100.0, f64::min),
            column(|it| it.casual[0]).fold(0.0, f64::max),
            mean(|it| it.casual[2]),
            mean(|it| it.careful[0]),
            column(|it| it.careful[0]).fold(100.0, f64::min),
            mean(|it| it.careful[2]),
            mean(|it| it.blind[0]),
            mean(|it| it.blind[2]),
            mean(|it| it.greedy[0]),
        ];
        let (first, last) = (numbers[0], numbers[numbers.len() - 1]);
        println!("| {first}–{last} | {} |", figures.map(|it| format!("{it:.0}%")).join(" | "));
    }
    Ok(())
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
            sums[1] += pass_rate(&Tester::Casual.tries(&start, 50, &mut random));
            sums[2] += pass_rate(&Tester::Careful.tries(&start, 10, &mut random));
        }
        let rates =
            sums.map(|sum| format!("{:.1}%", 100.0 * sum / PUZZLES_A_GRADE as f64)).join(" | ");
        println!(
            "| {grade} | {}×{} | {} | {rates} | {positions} |",
            shape.width, shape.height, shape.colours
        );
    }
}

/// Writes a line for each level that is not released: its number, its marks, and a link with its
/// board, its goals and the coach's line.
pub fn freeze(last: u32) -> Result<(), String> {
    let known = files::read(files::FIXTURE)?;
    let mut lines: Vec<_> =
        known.lines().take(FIRST_SKETCHED as usize - 1).map(String::from).collect();
    for number in FIRST_SKETCHED..=last {
        let level = files::level(number)?;
        let (advice, [second, third]) = (Advice::complete(&level.start()), level.star_marks());
        if !advice.outcome().is_goal_met() || advice.outcome().score() < third {
            return Err(format!("the coach does not earn three stars on level {number}"));
        }
        let moves = advice.moves().iter().copied().map(Move::Pop).collect();
        let game = Challenge::new(level.start(), moves).expect("advice is legal");
        lines.push(format!("{number} {second} {third} {}", link::write(&game)));
    }
    files::write(files::FIXTURE, &(lines.join("\n") + "\n"))
}
