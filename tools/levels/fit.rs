//! Sets the one figure that a sketch leaves open, so that a casual player passes as often as it asks.

use popstar::assess::round_down;
use popstar::board::{Aim, Goal, Position, Random, Rules};

use crate::deal::Deal;
use crate::players::{Tester, pass_rate, share, winning_scores};
use crate::sketch::Sketch;

const FEWEST_POPS: u8 = 3;
const MOST_POPS: u8 = 24;

pub struct Fit {
    pub start: Position,
    /// How far the casual player's pass rate is from the sketch's.
    pub error: f64,
}

pub fn fit(sketch: &Sketch, deal: &Deal, tries: usize, random: &mut Random) -> Option<Fit> {
    let wanted = sketch.pass_rate();
    let start = |figure, pops| position(sketch, deal, figure, pops);
    let pops = sketch.figure("pops");
    let mut play = |start: &Position| Tester::Casual.tries(start, tries, random);
    let is_open = |kind| sketch.goals.contains(&kind);
    let mut options: Vec<(Position, f64)> = Vec::new();
    if sketch.has("pops=fit") {
        let attempts = play(&start(0, Some(MOST_POPS)));
        for limit in FEWEST_POPS..=MOST_POPS {
            let rate = share(&attempts, |it| it.met_at.is_some_and(|pops| pops <= limit.into()));
            options.push((start(0, Some(limit)), rate));
        }
    } else if is_open("score") {
        let scores = winning_scores(&play(&start(1, pops)));
        for points in scores.iter().map(|&score| round_down(score)) {
            let passes = scores.len() - scores.partition_point(|&score| score < points);
            options.push((start(points, pops), passes as f64 / tries as f64));
        }
    } else {
        // A group must be built, and not found.
        let largest = deal.board.groups().iter().map(Vec::len).max()? as u32;
        for figure in if is_open("pop") { largest + 2 } else { 2 }.. {
            let start = start(figure, pops);
            let rate = pass_rate(&play(&start));
            options.push((start, rate));
            if rate < wanted || !is_open("pop") && !is_open("novas") {
                break;
            }
        }
    }
    let fits = options.into_iter().map(|(start, rate)| Fit { start, error: (rate - wanted).abs() });
    fits.min_by(|a, b| a.error.total_cmp(&b.error))
}

/// With `figure` for a goal whose own is left open.
fn position(sketch: &Sketch, deal: &Deal, figure: u32, pops: Option<u8>) -> Position {
    let mut aims = sketch.goals.iter().map(|&goal| match goal {
        "colour" => Aim::Colour { colour: deal.first_colour },
        _ => Aim::parse(goal)
            .or_else(|| Aim::parse(&format!("{goal}:{figure}")))
            .unwrap_or_else(|| panic!("level {}: only one thing can be fitted", sketch.number)),
    });
    Position::new(deal.board.clone(), Rules::PopStar, None)
        .with_goal(Goal { aim: aims.next().expect("a sketch has a goal"), pops })
        .with_second_aim(aims.next())
        .with_nova_pop(sketch.figure("nova"))
}
