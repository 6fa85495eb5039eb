//! Which item does most for a dead board, and where. A use is worth what popping the largest
//! group each time then scores, since that is a line that any player finds.

use crate::board::{Item, Move, Position, Shape};

/// The best of the items that are held. Of two that do as well, it is the one that is sooner earned.
pub fn best_rescue_item(lost: &Position) -> Option<Item> {
    let reopened = Position { is_reopened: true, ..lost.clone() };
    let held = Item::ALL.into_iter().rev().filter(|&item| reopened.can_use(item));
    best_use(&reopened, held.flat_map(|item| uses(&reopened, item)))?.item()
}

/// The best use of `item` on a reopened board.
pub fn best_rescue(position: &Position, item: Item) -> Option<Move> {
    best_use(position, uses(position, item))
}

fn uses(position: &Position, item: Item) -> Vec<Move> {
    let stars = position.board.stars();
    let paints = |cell| (1..=Shape::CLASSIC.colours()).map(move |colour| Move::Brush(cell, colour));
    match item {
        Item::Hammer => stars.map(Move::Hammer).collect(),
        Item::Brush => stars.flat_map(paints).collect(),
        Item::Shuffle => vec![Move::Shuffle],
    }
}

/// The last of those that are equally good.
fn best_use(position: &Position, uses: impl IntoIterator<Item = Move>) -> Option<Move> {
    let score = |action| Some((greedy_score(position.after(&[action]).ok()?), action));
    uses.into_iter().filter_map(score).max_by_key(|&(score, _)| score).map(|(_, action)| action)
}

fn greedy_score(mut position: Position) -> u32 {
    while let Some(group) = position.board.groups().into_iter().max_by_key(Vec::len)
        && position.play(Move::Pop(group[0])).is_ok()
    {}
    position.score()
}
