//! What self-play is paid. Its beams are narrow, so the true scores would teach the network what
//! matters to a weak player; these teach it what matters to the real search.

use popstar::board::Rules;

/// Large PopStar pops are marked down a little, since they are the noisiest part of a target.
pub fn pop(rules: Rules, size: usize) -> u32 {
    let points = rules.pop_score(size);
    match rules {
        Rules::PopStar => (points as f32 / (1.0 + 0.005 * size.min(30) as f32)).round() as u32,
        Rules::SameGame => points,
    }
}

/// A narrow beam seldom earns the true bonus, and a wide one nearly always does. These rise with
/// every star that goes. They are smaller than the true one, or the network would learn to give up
/// large pops for a clean board that the real search finds anyway.
pub fn bonus(rules: Rules, stars: usize) -> f32 {
    let stars = stars as f32;
    match rules {
        Rules::PopStar => 1200.0 / (1.0 + stars * stars / 170.0),
        Rules::SameGame => 900.0 / (1.0 + stars / 12.0),
    }
}
