//! A classic run: targets, undo, redo and retry.

use popstar::board::PlayError;
use popstar::game::{Banked, ModeName, SavedGame};
use popstar::game::{Game, Status};

use crate::support::{classic, classic_at, finished, pasted, pop, pop_first};

fn passed() -> Game {
    let game = finished(classic("records"));
    assert_eq!(game.status(), Status::LevelPassed);
    game
}

#[test]
fn play_goes_on_after_the_target_is_reached() {
    let mut game = classic("records");
    while game.score() < 1_000 {
        pop_first(&mut game);
    }
    assert_eq!(game.status(), Status::Playing);
    assert_eq!(game.next_level(), Err(PlayError::LevelNotPassed));
}

#[test]
fn the_verdict_comes_after_the_bonus_and_an_equal_score_passes() {
    let mut runs = (0..).map(|seed| finished(classic_at(&seed.to_string(), 12)));
    let run = runs.find(|run| run.position().bonus() > 0).unwrap();
    let status_with = |score| {
        let (banked, moves) = (Banked { score, ..run.banked() }, run.moves());
        let (setup, log, played) = (run.setup().clone(), moves.to_vec(), moves.len());
        let game = Game::replay(SavedGame {
            setup,
            banked,
            log,
            played,
            assisted: false,
            ..run.to_saved()
        });
        game.unwrap().status()
    };
    let just_enough = 26_500 - u64::from(run.position().score());
    assert_eq!(status_with(just_enough), Status::LevelPassed);
    assert_eq!(status_with(just_enough - 1), Status::Over);
}

#[test]
fn the_next_level_has_a_new_board_and_carries_the_score_and_the_items() {
    let before = passed();
    let mut game = before.clone();
    game.next_level().unwrap();
    assert_eq!((game.banked().level, game.target()), (2, Some(2_500)));
    assert_eq!((game.score(), game.position().items), (before.score(), before.position().items));
    assert_eq!((game.board().star_count(), game.is_assisted()), (100, false));
    assert_ne!(game.board(), &before.start().board);
}

#[test]
fn undo_stops_at_the_start_of_the_level() {
    let mut game = passed();
    game.next_level().unwrap();
    let start = game.clone();
    assert_eq!(game.undo(), None);
    assert_eq!(game, start, "an undo that did nothing is no assistance");

    let mut game = finished(game);
    while game.undo().is_some() {}
    assert_eq!((game.position(), game.banked()), (start.position(), start.banked()));
}

#[test]
fn undo_takes_back_the_bonus_and_redo_pays_it_once() {
    let mut game = pasted("1123");
    let outcome = pop(&mut game, 0, 0);
    assert_eq!(game.undo().as_ref(), Some(&outcome));
    assert_eq!((game.score(), game.status()), (0, Status::Playing));
    assert_eq!(game.redo(), Some(outcome));
    assert_eq!(game.redo(), None);
    assert_eq!((game.score(), game.status()), (1_940, Status::Over));
}

#[test]
fn a_new_move_ends_the_chance_to_redo() {
    let mut game = pasted("112233");
    pop(&mut game, 0, 0);
    game.undo();
    pop(&mut game, 4, 0);
    assert_eq!(game.redo(), None);
}

#[test]
fn a_run_stays_assisted_after_redo_and_on_later_levels() {
    let mut game = passed();
    game.undo();
    game.redo();
    game.next_level().unwrap();
    assert!(game.is_assisted());
}

#[test]
fn retry_goes_back_to_the_start_of_the_lost_level_as_an_assisted_run() {
    let mut start = classic_at("retry", 30);
    let mut game = finished(start.clone());
    assert_eq!(game.status(), Status::Over);
    assert_eq!(game.next_level(), Err(PlayError::LevelNotPassed));
    game.retry().unwrap();
    start.assist();
    assert_eq!(game, start);
}

#[test]
fn only_a_lost_classic_run_can_be_retried() {
    for mut game in [classic("retry"), passed(), finished(pasted("1123"))] {
        let before = game.clone();
        assert_eq!(game.retry(), Err(PlayError::RunNotLost));
        assert_eq!(game, before);
    }
}

#[test]
fn a_rehearsal_starts_after_so_many_moves_and_can_redo_the_rest() {
    let run = passed();
    let mut rehearsal = Game::rehearse(run.challenge(), 3).unwrap();
    assert_eq!(rehearsal.moves(), &run.moves()[..3]);
    while rehearsal.redo().is_some() {}
    assert_eq!(rehearsal.position(), run.position());
    assert!(rehearsal.setup().name() == ModeName::Challenge && rehearsal.is_assisted());
    assert_eq!(Game::rehearse(run.challenge(), run.moves().len() + 1), None);
}
