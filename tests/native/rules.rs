//! Taps, falling, merging and scoring, by example.

use popstar::board::deal::{Shape, deal};
use popstar::board::rules::{Rules, praise};
use popstar::board::{Board, Cell};
use popstar::board::{Move, PlayError};
use popstar::game::modes::{Classic, Free};
use popstar::game::{Game, Status, Tap};

use crate::support::{board, pasted, pop, rows};

#[test]
fn a_tap_selects_and_a_tap_anywhere_in_the_selection_pops() {
    let mut game = pasted("1233/1122");
    assert_eq!(game.tap(Cell::new(0, 0)), Tap::Selected);
    assert_eq!(game.selection(), [Cell::new(0, 0), Cell::new(1, 0), Cell::new(0, 1)]);
    assert_eq!((rows(&game).as_str(), game.score()), ("1233/1122", 0));
    assert!(matches!(game.tap(Cell::new(0, 1)), Tap::Popped(outcome) if outcome.points == 45));
    assert_eq!((rows(&game).as_str(), game.score()), (".33./222.", 45));
    assert_eq!(game.selection(), []);
}

#[test]
fn another_group_takes_the_selection_a_lone_star_clears_it_and_an_empty_cell_keeps_it() {
    let mut game = pasted(".322/1145");
    game.tap(Cell::new(0, 0));
    assert_eq!(game.tap(Cell::new(2, 1)), Tap::Selected);
    assert_eq!(game.tap(Cell::new(0, 1)), Tap::Ignored);
    assert_eq!(game.selection(), [Cell::new(2, 1), Cell::new(3, 1)]);
    assert_eq!(game.tap(Cell::new(1, 1)), Tap::Cleared);
    assert_eq!(game.selection(), []);
    assert_eq!(game.moves(), []);
}

#[test]
fn stars_that_touch_only_at_a_corner_or_round_an_edge_are_no_group() {
    assert!(board("12/21").is_dead());
    assert!(board("121").is_dead());
    assert!(board("1/2/1").is_dead());
}

#[test]
fn stars_fall_in_order() {
    let mut game = pasted("24/11/34/11/52");
    pop(&mut game, 0, 1);
    assert_eq!(rows(&game), "../24/11/34/52");
    pop(&mut game, 0, 2);
    assert_eq!(rows(&game), "../../24/34/52");
}

#[test]
fn every_empty_column_closes_at_once_side_by_side_or_apart() {
    let mut game = pasted("11213114/11111111");
    pop(&mut game, 0, 0);
    assert_eq!(rows(&game), "......../234.....");
}

#[test]
fn the_merge_can_bring_a_board_back_to_life() {
    let mut game = pasted("2112");
    pop(&mut game, 1, 0);
    assert_eq!((rows(&game).as_str(), game.status(), game.score()), ("22..", Status::Playing, 20));
}

#[test]
fn a_given_board_is_merged_before_it_is_judged() {
    let game = pasted(".2.2");
    assert_eq!((rows(&game).as_str(), game.status()), ("22..", Status::Playing));
}

#[test]
fn a_dead_board_pays_its_bonus_keeps_its_stars_and_takes_no_more_moves() {
    let mut game = pasted("1123");
    pop(&mut game, 0, 0);
    assert_eq!((rows(&game).as_str(), game.status()), ("23..", Status::Over));
    assert_eq!(game.score(), 20 + 1_920);
    assert_eq!(game.tap(Cell::new(0, 0)), Tap::Ignored);
    assert_eq!(game.play(Move::Pop(Cell::new(0, 0))), Err(PlayError::BoardDead));
}

#[test]
fn a_perfect_clear_is_paid_under_both_rules() {
    for (rules, score) in [(Rules::PopStar, 80 + 20 + 2_000), (Rules::SameGame, 4 + 1_000)] {
        let mut game = Game::new(Free::Pasted { board: board("112/112"), rules });
        pop(&mut game, 0, 0);
        pop(&mut game, 0, 0);
        assert_eq!((game.score(), game.status()), (score, Status::Over));
    }
}

#[test]
fn a_pop_of_100_stars_scores_52000() {
    let mut game = pasted(&["3333333333"; 10].join("/"));
    assert_eq!(pop(&mut game, 4, 7).points, 50_000);
    assert_eq!(game.score(), 52_000);
}

#[test]
fn the_largest_board_pops_whole() {
    let board = Board::new(32, 32, vec![7; 1_024]).unwrap();
    let mut game = Game::new(Free::Pasted { board, rules: Rules::PopStar });
    pop(&mut game, 31, 31);
    assert_eq!(game.score(), 5 * 1_024 * 1_024 + 2_000);
}

#[test]
fn bonuses() {
    let left = [0, 1, 5, 9, 10, 11, 1_024];
    assert_eq!(left.map(|left| Rules::PopStar.bonus(left)), [2_000, 1_980, 1_500, 380, 0, 0, 0]);
    assert_eq!(left.map(|left| Rules::SameGame.bonus(left)), [1_000, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn targets() {
    let thousands = [
        1.0, 2.5, 4.5, 7.0, 9.0, 12.0, 14.0, 17.0, 19.0, 22.0, 24.0, 26.5, 29.0, 31.5, 34.5, 36.5,
        39.0, 42.0, 45.0, 48.0, 51.0, 54.0,
    ];
    assert_eq!(
        (1..=22).map(|level| Classic::target(level) as f64 / 1e3).collect::<Vec<_>>(),
        thousands
    );
    assert_eq!(Classic::target(1_000), 2_988_000);
}

#[test]
fn praise_starts_at_6_8_11_and_14_stars() {
    assert_eq!([2, 5, 6, 7, 8, 10, 11, 13, 14, 100].map(praise), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4]);
}

#[test]
fn a_deal_always_has_a_move() {
    // Six of seven first tries are dead.
    let shape = Shape::new(1, 2, 7, false).unwrap();
    assert!((1..200).all(|level| !deal("tiny", level, shape).is_dead()));
}

#[test]
fn every_cell_gets_every_colour_equally_often_over_similar_seeds() {
    let mut counts = [[0; 5]; 100];
    for seed in 0..5_000 {
        for (cell, &colour) in
            deal(&seed.to_string(), 1, Shape::CLASSIC).colours().iter().enumerate()
        {
            counts[cell][usize::from(colour) - 1] += 1;
        }
    }
    // Five standard deviations.
    assert!(counts.as_flattened().iter().all(|count| (858..=1_142).contains(count)), "{counts:?}");
}
