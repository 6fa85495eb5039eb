//! Deals boards for a sketch, and keeps the one on which it pays best to think about the new pieces.
//!
//! The tests run from the cheapest to the dearest, so that few boards reach the careful player.

use popstar::assess::{largest_group_wins, propose_marks};
use popstar::board::{Aim, Board, Position, Random};
use popstar::coach::Advice;
use popstar::game::levels::Level;

use crate::deal::{deal, is_fixed};
use crate::fit::{Fit, fit};
use crate::players::{Tester, is_won_within, pass_rate, share, winning_scores};
use crate::sketch::Sketch;

const DEALS: usize = 2_000;
const ROUGH_TRIES: usize = 24;
/// So many of the closest fits get a second look, unless there are enough finalists before.
const SECOND_LOOKS: usize = 250;
const FINALISTS: usize = 50;
const CASUAL_TRIES: usize = 200;
const CAREFUL_TRIES: usize = 32;
/// Each of two goals must be missed in at least this share of the casual player's losses.
const LEAST_BLAME: f64 = 0.15;
/// A level with a lower limit is over too soon.
const ENOUGH_POPS: u32 = 6;

pub fn level(sketch: &Sketch) -> Result<Level, String> {
    let number = sketch.number;
    let take = sketch.figure("take").unwrap_or(0).into();
    let random = &mut Random::new(format!("level {number}").as_bytes(), take);
    let mut candidates = Vec::new();
    for _ in 0..if is_fixed(sketch) { 1 } else { DEALS } {
        let deal = deal(sketch, random).ok_or(format!("level {number}: its rows are no board"))?;
        if (is_fixed(sketch) || offers_a_choice(&deal.board))
            && let Some(Fit { start, error }) = fit(sketch, &deal, ROUGH_TRIES, random)
            && !largest_group_wins(&start)
        {
            candidates.push((error, deal));
        }
    }
    candidates.sort_by(|a, b| a.0.total_cmp(&b.0));
    let second_looks = candidates.iter().take(SECOND_LOOKS).filter_map(|(_, deal)| {
        let start = fit(sketch, deal, CASUAL_TRIES, random)?.start;
        Some((merit(sketch, &start, random)?, start))
    });
    let mut finalists: Vec<_> = second_looks.take(FINALISTS).collect();
    finalists.sort_by(|a, b| b.0.total_cmp(&a.0));
    let tip = sketch.value("tip").unwrap_or_default().to_owned();
    let marked = finalists.iter().find_map(|(_, start)| Some((marks(start, random)?, start)));
    let (marks, start) = marked.ok_or(format!("level {number}: no board fits"))?;
    Ok(Level { tip, marks: Some(marks), ..Level::of(start) })
}

fn offers_a_choice(board: &Board) -> bool {
    board.groups().len() >= 4
}

/// Higher is better. `None` for a level that will not do.
fn merit(sketch: &Sketch, start: &Position, random: &mut Random) -> Option<f64> {
    let is_too_short = |pops| is_won_within(start, pops);
    if largest_group_wins(start) || sketch.figure("over").is_some_and(is_too_short) {
        return None;
    }
    let attempts = Tester::Casual.tries(start, CASUAL_TRIES, random);
    let casual = pass_rate(&attempts);
    let is_missed = |aim: Aim| share(&attempts, |it| aim.missing(&it.end) > 0);
    let idle_goals = start.aims().filter(|&aim| is_missed(aim) < LEAST_BLAME * (1.0 - casual));
    let pops_short = start.pops_left().map_or(0, |pops| ENOUGH_POPS.saturating_sub(pops));
    let flaws = 0.4 * idle_goals.count() as f64
        + 0.15 * f64::from(pops_short)
        + 6.0 * (casual - sketch.pass_rate()).abs();
    let [careful, blind] =
        [Tester::Careful, Tester::Blind].map(|tester| tester.tries(start, CAREFUL_TRIES, random));
    let mut scores = winning_scores(&careful);
    scores.dedup();
    // Where every win scores the same, there are no stars to come back for.
    let variety = 0.05 * scores.len().min(6) as f64;
    let (careful, blind) = (pass_rate(&careful), pass_rate(&blind));
    Some(careful.min(0.9) + 2.0 * (careful - blind).min(0.55) + variety - flaws)
}

/// `None` if the coach does not win, or there is no room for two marks above the goal.
fn marks(start: &Position, random: &mut Random) -> Option<[u32; 2]> {
    let advice = Advice::complete(start);
    let reached = advice.outcome().is_goal_met().then(|| advice.outcome().score())?;
    let casual = winning_scores(&Tester::Casual.tries(start, 3 * CASUAL_TRIES, random));
    let careful = winning_scores(&Tester::Careful.tries(start, 3 * CAREFUL_TRIES, random));
    let [second, third] = propose_marks(start, &casual, &careful, reached);
    let is_above = |aim| !matches!(aim, Aim::Score { points } if second <= points);
    (second < third && start.aims().all(is_above)).then_some([second, third])
}
