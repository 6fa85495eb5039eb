//! The scores for two stars and three.

use crate::board::{Aim, Position};

/// The second star is for a good casual game, and the third for a good careful one.
///
/// `casual` and `careful` are the scores of those players' wins, in rising order. No mark is above
/// `reached`, the score of a known line.
pub fn propose_marks(start: &Position, casual: &[u32], careful: &[u32], reached: u32) -> [u32; 2] {
    let good = match (quantile(casual, 0.9), quantile(careful, 0.6), quantile(careful, 0.85)) {
        (casual, Some(good), Some(best)) => good.max(casual.unwrap_or(0)).min(best),
        (casual, ..) => casual.unwrap_or(reached),
    };
    let usual = quantile(casual, 0.6).unwrap_or(good - good / 5);
    // Where the careful player does no better, the casual one's score sets both.
    let third = round_down(good.max(usual).min(reached));
    let least = least_score(start).min(third);
    let second = usual.min(third - third / 25).max((2 * least + third) / 3);
    [round_down(second), third]
}

/// That which a goal asks for. A mark below it would come with the first star.
fn least_score(start: &Position) -> u32 {
    let points = |aim| if let Aim::Score { points } = aim { points } else { 0 };
    start.aims().map(points).max().unwrap_or(0)
}

/// The figure that `share` of them lie below.
pub fn quantile(sorted: &[u32], share: f64) -> Option<u32> {
    sorted.get((share * sorted.len() as f64) as usize).or(sorted.last()).copied()
}

/// To a figure that is easy to read.
pub fn round_down(score: u32) -> u32 {
    let step = match score {
        ..100 => 1,
        100..1_000 => 10,
        1_000.. => 50,
    };
    score - score % step
}
