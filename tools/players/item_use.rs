//! Sensible use of items: to grow a big group, and to keep a board alive for its bonus.

use popstar::board::Cell;
use popstar::board::Shape;
use popstar::board::items::Item;
use popstar::board::{Move, Position};

/// A group this big is worth a look for stars that could join it.
const BIG_GROUP: usize = 6;
/// An item is kept unless it gains this many points.
const LEAST_GAIN: u32 = 150;
/// A board that is about to die with so many stars is shuffled, as it pays little or no bonus.
const SHUFFLE_FROM: usize = 8;

/// The moves to make in place of popping `pop`; none if no item would help.
pub fn instead_of(pop: Cell, position: &Position) -> Vec<Move> {
    let after = position.after(&[Move::Pop(pop)]).expect("a legal move");
    if after.board.is_dead() {
        rescue(position, &after).into_iter().collect()
    } else if position.board.group(pop).len() >= BIG_GROUP {
        grow(pop, position, &after).map_or(Vec::new(), |item| vec![item, Move::Pop(pop)])
    } else {
        Vec::new()
    }
}

fn grow(pop: Cell, position: &Position, without_item: &Position) -> Option<Move> {
    best_use(position, without_item.points, |with_item| {
        with_item.after(&[Move::Pop(pop)]).map_or(0, |after| after.points)
    })
}

fn rescue(position: &Position, dead: &Position) -> Option<Move> {
    let can_shuffle = position.items.is_some_and(|items| items.count(Item::Shuffle) > 0);
    // A player cannot see what a shuffle will bring, so it is not tried out like the others.
    best_use(position, dead.score(), greedy_score)
        .or((can_shuffle && dead.board.star_count() >= SHUFFLE_FROM).then_some(Move::Shuffle))
}

/// The use of a hammer or a brush with the best `score`, if it beats `to_beat` by enough.
fn best_use(position: &Position, to_beat: u32, score: impl Fn(Position) -> u32) -> Option<Move> {
    let uses = position.board.stars().flat_map(|cell| {
        let brushes = (1..=Shape::CLASSIC.colours()).map(move |colour| Move::Brush(cell, colour));
        brushes.chain([Move::Hammer(cell)])
    });
    uses.filter_map(|item| Some((item, score(position.after(&[item]).ok()?))))
        .filter(|&(_, score)| score >= to_beat + LEAST_GAIN)
        .max_by_key(|&(_, score)| score)
        .map(|(item, _)| item)
}

fn greedy_score(mut position: Position) -> u32 {
    while let Some(group) = position.board.groups().into_iter().max_by_key(Vec::len) {
        position.play(Move::Pop(group[0])).expect("a legal move");
    }
    position.score()
}
