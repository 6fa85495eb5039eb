//! The quick ways to list and make moves, against the plain ones.

use popstar::board::{Board, Cell, MAX_SIDE, PlayError, Random, Rules, Shape};
use popstar::game::modes::Free;
use popstar::game::{Game, Options, Setup, Status, Tap};

use crate::support::{every_mode, pasted};

/// Every mode, Journey levels with their pieces and limits, and the widest and tallest boards.
fn games() -> impl Iterator<Item = Game> {
    let levels = (1..=120).step_by(3).map(|level| {
        Game::new(Setup::new(Options { level: Some(level), ..Options::default() }).unwrap())
    });
    let shapes = [(MAX_SIDE, MAX_SIDE, 2), (1, MAX_SIDE, 2), (MAX_SIDE, 1, 2), (5, MAX_SIDE, 7)];
    let dealt = shapes.map(|(width, height, colours)| {
        let shape = Shape::new(width, height, colours, false).unwrap();
        Game::new(Free::Dealt { seed: "bot".into(), shape, rules: Rules::PopStar })
    });
    every_mode("bot").into_iter().chain(levels).chain(dealt)
}

fn first_stars(board: &Board) -> Vec<Cell> {
    board.groups().iter().map(|group| group[0]).collect()
}

#[test]
fn listing_and_popping_give_the_game_that_groups_and_taps_give() {
    let mut random = Random::new(b"bot", 0);
    for mut game in games() {
        let mut tapped = game.clone();
        while game.status() == Status::Playing {
            let pops = game.legal_pops();
            assert_eq!(pops, first_stars(game.board()), "on {:?}", game.board().rows());
            let (cell, before) = (pops[random.below(pops.len())], game.score());
            let (outcome, gain) = game.pop(cell).unwrap();
            tapped.tap(cell);
            assert_eq!(tapped.tap(cell), Tap::Popped(outcome));
            assert_eq!(game, tapped);
            assert_eq!(game.score(), before + u64::from(gain));
        }
        assert_eq!(game.legal_pops(), []);
    }
}

#[test]
fn a_pop_where_there_is_no_group_changes_nothing() {
    let mut game = pasted("112");
    game.tap(Cell::new(0, 0));
    let before = game.clone();
    assert_eq!(game.pop(Cell::new(2, 0)), Err(PlayError::NoGroup(Cell::new(2, 0))));
    assert_eq!(game, before);
}
