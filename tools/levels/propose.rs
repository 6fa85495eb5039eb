//! Deals boards for a sketch, fits a goal to each, and keeps the one on which thought pays best.

use popstar::board::{Aim, Board, Goal, Position, Random, Rules};
use popstar::coach::Advice;
use popstar::game::levels::Level;

use crate::players::{Attempt, Player, pass_rate};
use crate::sketch::Sketch;

const CANDIDATES: usize = 40;
const FINALISTS: usize = 5;
/// The tries of a casual player at a candidate. A finalist gets five times as many.
const ROUGH_TRIES: usize = 50;
const CAREFUL_TRIES: usize = 24;
const MARK_TRIES: usize = 100;
/// Well above the 5% that is promised, since so few tries are a rough measure.
const LEAST_CAREFUL_RATE: f64 = 0.25;

struct Candidate {
    start: Position,
    /// How far the casual player's pass rate is from the sketch's.
    error: f64,
}

pub fn level(sketch: &Sketch) -> Result<Level, String> {
    let number = sketch.number;
    let take = sketch.figure("take").unwrap_or(0) as u32;
    let mut random = Random::new(format!("level {number}").as_bytes(), take);
    let start = choose(sketch, &mut random).ok_or(format!("level {number}: no board fits"))?;
    let given = sketch.value("marks").and_then(|it| it.split_once(','));
    let given = given.and_then(|(second, third)| Some([second.parse().ok()?, third.parse().ok()?]));
    let marks = Some(given.unwrap_or_else(|| marks(&start, &mut random)));
    let tip = sketch.value("tip").unwrap_or_default().to_owned();
    Ok(Level { tip, marks, ..Level::of(&start) })
}

fn choose(sketch: &Sketch, random: &mut Random) -> Option<Position> {
    if sketch.is_given() {
        let start = fit(sketch, &sketch.board(random)?, 5 * ROUGH_TRIES, random)?.start;
        return Advice::complete(&start).outcome().is_goal_met().then_some(start);
    }
    let mut candidates = Vec::new();
    for _ in 0..100 * CANDIDATES {
        let board = sketch.board(random)?;
        candidates.extend(
            is_sound(sketch, &board, random)
                .then(|| fit(sketch, &board, ROUGH_TRIES, random))
                .flatten(),
        );
        if candidates.len() == CANDIDATES {
            break;
        }
    }
    candidates.sort_by(|a, b| a.error.total_cmp(&b.error));
    let mut finalists = Vec::new();
    for rough in &candidates {
        let Some(Candidate { start, error }) =
            fit(sketch, &rough.start.board, 5 * ROUGH_TRIES, random)
        else {
            continue;
        };
        let attempts = Player::Careful.tries(&start, CAREFUL_TRIES, random);
        let careful = pass_rate(&attempts);
        let has_room = quantile(&passing_scores(&attempts), 0.6) >= least_score(&start) * 5 / 4;
        if has_room && careful >= LEAST_CAREFUL_RATE.max(sketch.pass_rate()) {
            finalists.push((careful.min(0.9) - 5.0 * error, start));
        }
        if finalists.len() == FINALISTS {
            break;
        }
    }
    finalists.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, start)| start)
}

/// Whether a board offers a choice, has no token colour, and teaches what its tip says.
fn is_sound(sketch: &Sketch, board: &Board, random: &mut Random) -> bool {
    let start = Position::new(board.clone(), Rules::PopStar, None).with_goal(Aim::Clear.into());
    let mut clears = |player: Player| pass_rate(&player.tries(&start, 1, random)) > 0.0;
    let groups = board.groups();
    groups.len() >= 4
        && groups.iter().all(|group| 3 * group.len() <= board.star_count())
        && board.stars().all(|cell| board.count(board.get(cell)) >= 4)
        && (sketch.value("tip") != Some("top")
            || clears(Player::FromTheTop) && !clears(Player::FromTheBottom))
}

/// Sets what the sketch leaves open, so that a casual player passes as often as it asks.
fn fit(sketch: &Sketch, board: &Board, tries: usize, random: &mut Random) -> Option<Candidate> {
    let wanted = sketch.pass_rate();
    let pops = sketch.figure("pops").map(|pops| pops as u8);
    let start = |aim, pops| {
        Position::new(board.clone(), Rules::PopStar, None).with_goal(Goal { aim, pops })
    };
    let mut play = |aim| Player::Casual.tries(&start(aim, pops), tries, random);
    let mut options: Vec<(Position, f64)> = Vec::new();
    let aims = match sketch.goal() {
        "score" => {
            let scores = sorted(play(Aim::Clear).iter().map(|it| it.score));
            vec![Aim::Score { points: round_down(quantile(&scores, 1.0 - wanted)) }]
        }
        "pop" => {
            // The group must be built, and not found.
            let largest = board.groups().iter().map(Vec::len).max()? as u32;
            (largest + 3..largest + 20).map(|stars| Aim::Pop { stars }).collect()
        }
        "colour" => (1..=7)
            .filter(|&colour| board.count(colour) >= 6)
            .map(|colour| Aim::Colour { colour })
            .collect(),
        given => vec![Aim::parse(given)?],
    };
    for aim in aims {
        let attempts = play(aim);
        let rate = pass_rate(&attempts);
        if sketch.value("pops") == Some("fit") {
            let met_at = sorted(attempts.iter().filter_map(|it| it.met_at));
            for &limit in met_at.iter().filter(|&&limit| limit >= 3) {
                let within = met_at.partition_point(|&pops| pops <= limit);
                options.push((start(aim, Some(limit as u8)), within as f64 / tries as f64));
            }
        } else {
            options.push((start(aim, pops), rate));
        }
        if matches!(aim, Aim::Pop { .. }) && rate < wanted {
            break;
        }
    }
    let candidates =
        options.into_iter().map(|(start, rate)| Candidate { start, error: (rate - wanted).abs() });
    candidates.min_by(|a, b| a.error.total_cmp(&b.error))
}

/// The second star is for a good casual game, and the third for a good careful one that advice can match.
fn marks(start: &Position, random: &mut Random) -> [u32; 2] {
    let casual = passing_scores(&Player::Casual.tries(start, 4 * MARK_TRIES, random));
    let careful = passing_scores(&Player::Careful.tries(start, MARK_TRIES, random));
    let good = quantile(&careful, 0.6).max(quantile(&casual, 0.9)).min(quantile(&careful, 0.85));
    let third = round_down(good.min(Advice::complete(start).outcome().score()));
    let least = least_score(start);
    let second = quantile(&casual, 0.6).min(third - third / 25).max((2 * least + third) / 3);
    [round_down(second), third]
}

/// That with which the goal can be met. The marks need room above it.
fn least_score(start: &Position) -> u32 {
    match start.goal {
        Some(Goal { aim: Aim::Score { points }, .. }) => points,
        _ => 0,
    }
}

fn passing_scores(attempts: &[Attempt]) -> Vec<u32> {
    sorted(attempts.iter().filter(|it| it.met_at.is_some()).map(|it| it.score))
}

fn sorted(figures: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut figures: Vec<_> = figures.collect();
    figures.sort_unstable();
    figures
}

fn quantile(sorted: &[u32], share: f64) -> u32 {
    sorted.get((share * sorted.len() as f64) as usize).or(sorted.last()).copied().unwrap_or(0)
}

/// To a figure that is easy to read.
fn round_down(score: u32) -> u32 {
    score - score % if score < 1_000 { 10 } else { 50 }
}
