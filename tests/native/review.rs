//! The review of a finished board, against a search of every line.

use popstar::board::{Cell, Move, Position};
use popstar::coach::{Review, ReviewReport};
use popstar::game::Game;

use crate::support::{finished, pasted, with_items};

fn review(game: &Game, slice: u64) -> ReviewReport {
    let mut review = Review::new(game.challenge(), Vec::new());
    while !review.is_done() {
        assert_eq!(review.report(), None);
        review.advance(slice);
    }
    review.report().unwrap()
}

fn best_from(position: &Position) -> u32 {
    let after = |group: Vec<Cell>| best_from(&position.after(&[Move::Pop(group[0])]).unwrap());
    position.board.groups().into_iter().map(after).max().unwrap_or(position.score())
}

#[test]
fn each_turn_has_the_best_score_within_reach_and_a_game_that_makes_it() {
    let game = finished(pasted("12213/13323/21123/23311"));
    let report = review(&game, 1_000);
    assert_eq!(report, review(&game, 7));
    assert_eq!(report.turns.len(), game.moves().len() + 1);
    for (turn, found) in report.turns.iter().enumerate() {
        let made = &game.moves()[..turn];
        assert_eq!(found.reachable, best_from(&game.start().after(made).unwrap()));
        assert_eq!((found.better.score(), &found.better.moves()[..turn]), (found.reachable, made));
    }
    let costs: Vec<_> = report.costliest.iter().map(|&turn| report.turns[turn].cost).collect();
    assert!(!costs.is_empty() && costs.is_sorted_by(|a, b| a >= b) && !costs.contains(&0));
    let lost: u32 = report.turns.iter().map(|turn| turn.cost).sum();
    assert_eq!(lost + game.position().score(), report.turns[0].reachable);
}

#[test]
fn what_an_item_made_possible_counts_before_it() {
    let mut game = with_items("11211", [1, 0, 0]);
    game.play(Move::Hammer(Cell::new(2, 0))).unwrap();
    let report = review(&finished(game), 1_000);
    assert_eq!((report.turns[0].reachable, report.costliest), (2_080, vec![]));
}

#[test]
fn a_hinted_move_costs_nothing() {
    let game = finished(pasted("12213/13323/21123/23311"));
    let worst = review(&game, 1_000).costliest[0];
    let mut helped = Review::new(game.challenge(), Vec::new()).with_hinted(&[worst]);
    while !helped.is_done() {
        helped.advance(1_000);
    }
    let report = helped.report().unwrap();
    assert_eq!((report.turns[worst].cost, report.turns[worst].is_hinted), (0, true));
    assert!(!report.costliest.contains(&worst));
}
