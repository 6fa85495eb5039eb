//! Where an item does most for a dead board.

use crate::board::{Item, Move, Position, Shape};

/// The use of `item` after which popping the largest group each time scores most.
/// `None` for an item that takes no star.
pub fn best_rescue(position: &Position, item: Item) -> Option<Move> {
    let colours = 1..=Shape::CLASSIC.colours();
    let uses = position.board.stars().flat_map(|cell| match item {
        Item::Hammer => vec![Move::Hammer(cell)],
        Item::Brush => colours.clone().map(|colour| Move::Brush(cell, colour)).collect(),
        Item::Shuffle => Vec::new(),
    });
    let scored =
        uses.filter_map(|action| Some((greedy_score(position.after(&[action]).ok()?), action)));
    scored.max_by_key(|&(score, _)| score).map(|(_, action)| action)
}

fn greedy_score(mut position: Position) -> u32 {
    while let Some(group) = position.board.groups().into_iter().max_by_key(Vec::len)
        && position.play(Move::Pop(group[0])).is_ok()
    {}
    position.score()
}
