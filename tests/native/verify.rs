//! A run is accepted only if each of its saves follows from the one before.

use popstar::board::{Item, Items, Move};
use popstar::error::ErrorCode;
use popstar::format::save;
use popstar::format::verify::{Flaw, FlawCode, VerifiedRun, VerifyError, verify};
use popstar::game::{Game, SavedGame, Status};
use popstar::solver::Search;

use crate::support::{classic, daily, finished, pop_first};

const SEED: &str = "promotion";

fn solved(mut game: Game) -> Game {
    let mut search = Search::new(game.board(), game.position().rules);
    search.advance(5_000);
    for &cell in &search.best().moves {
        game.pop(cell).unwrap();
    }
    game
}

fn next(mut game: Game) -> Game {
    game.next_level().unwrap();
    game
}

/// Each level as it ended: one played well, then careless ones until the run is lost.
fn run(seed: &str) -> Vec<Game> {
    let mut levels = vec![solved(classic(seed))];
    while let Some(last) = levels.last().filter(|last| last.status() == Status::LevelPassed) {
        levels.push(finished(next(last.clone())));
    }
    assert!(levels.len() >= 3);
    levels
}

fn check(games: &[Game]) -> Result<VerifiedRun, VerifyError> {
    verify(&games.iter().map(save::write).collect::<Vec<_>>(), SEED)
}

fn standing(game: &Game, assisted: bool) -> Result<VerifiedRun, VerifyError> {
    Ok(VerifiedRun { score: game.score(), level: game.banked().level, assisted })
}

fn flaw(number: usize, flaw: Flaw) -> Result<VerifiedRun, VerifyError> {
    Err(VerifyError { number, flaw })
}

/// As by somebody who knows the format, and mends the checksum.
fn edited(game: &Game, edit: impl FnOnce(&mut SavedGame)) -> Game {
    let mut saved = game.to_saved();
    edit(&mut saved);
    Game::replay(saved).unwrap()
}

#[test]
fn a_run_gives_its_score_after_any_level_and_within_one() {
    let mut levels = run(SEED);
    for count in 1..=levels.len() {
        assert_eq!(check(&levels[..count]), standing(&levels[count - 1], false));
    }
    levels[1] = next(levels[0].clone());
    pop_first(&mut levels[1]);
    assert_eq!(check(&levels[..2]), standing(&levels[1], false));
}

#[test]
fn levels_must_all_be_there_once_and_in_order() {
    let levels = run(SEED);
    let pick = |order: &[usize]| {
        check(&order.iter().map(|&at| levels[at - 1].clone()).collect::<Vec<_>>())
    };
    assert_eq!(pick(&[]), flaw(1, Flaw::MissingLevel(1)));
    assert_eq!(pick(&[2, 3]), flaw(1, Flaw::MissingLevel(1)));
    assert_eq!(pick(&[1, 3]), flaw(2, Flaw::MissingLevel(2)));
    assert_eq!(pick(&[1, 1, 2]), flaw(2, Flaw::RepeatedLevel(1)));
    assert_eq!(pick(&[1, 2, 1]), flaw(3, Flaw::RepeatedLevel(1)));
    assert_eq!(pick(&[2, 1]), flaw(1, Flaw::UnorderedLevel(2)));
    assert_eq!(pick(&[1, 3, 2]), flaw(2, Flaw::UnorderedLevel(3)));

    let last = levels.len();
    let lost_twice: Vec<_> = (1..=last).chain([last]).collect();
    assert_eq!(pick(&lost_twice), flaw(last + 1, Flaw::RepeatedLevel(last as u32)));
}

#[test]
fn another_seed_or_mode_and_a_damaged_save_are_named() {
    assert_eq!(check(&[run(SEED).remove(0), run("other").remove(1)]), flaw(2, Flaw::WrongSeed));
    assert_eq!(check(&[daily("2027-01-01")]), flaw(1, Flaw::WrongMode));
    let text = save::write(&classic(SEED)).replace("level=1", "level=2");
    let error = verify(&[text], SEED).unwrap_err();
    assert_eq!(error.flaw.code(), FlawCode::Unreadable(ErrorCode::Damaged));
}

#[test]
fn what_is_banked_must_have_been_earned() {
    let levels = run(SEED);
    let earned = levels[0].score();
    let richer = edited(&levels[1], |saved| saved.banked.score += 5);
    let wrong_score = Flaw::WrongScore { banked: earned + 5, earned };
    assert_eq!(check(&[levels[0].clone(), richer]), flaw(2, wrong_score));

    let arm = |game| edited(game, |saved| saved.banked.items = Items::new([2; 3]).unwrap());
    assert_eq!(check(&[arm(&levels[0])]), flaw(1, Flaw::WrongItems));
    assert_eq!(check(&[levels[0].clone(), arm(&levels[1])]), flaw(2, Flaw::WrongItems));
    assert_eq!(check(&[classic(SEED), levels[1].clone()]), flaw(2, Flaw::LevelNotPassed(1)));
}

#[test]
fn a_save_edited_to_300_000_points_is_refused_and_opens_as_assisted() {
    let forged = edited(&classic(SEED), |saved| {
        (saved.banked.level, saved.banked.score) = (7, 300_000);
    });
    assert!(save::read(&save::write(&forged)).unwrap().is_assisted());
    assert_eq!(check(&[forged]), flaw(1, Flaw::MissingLevel(1)));
}

#[test]
fn help_on_any_level_marks_the_run_whatever_later_saves_say() {
    let mut levels = run(SEED);
    levels[0].assist();
    assert_eq!(check(&levels[..2]), standing(&levels[1], true));

    let undone = edited(&levels[1], |saved| saved.played -= 1);
    assert_eq!(check(&[run(SEED).remove(0), undone.clone()]), standing(&undone, true));
}

#[test]
fn a_lost_level_may_come_again_as_a_retry_but_not_unmarked() {
    let mut levels = run(SEED);
    let mut again = levels.last().unwrap().clone();
    again.retry().unwrap();
    let again = solved(again);
    let unmarked = edited(&again, |saved| saved.assisted = false);
    let repeated = Flaw::RepeatedLevel(again.banked().level);
    assert_eq!(check(&[levels.clone(), vec![unmarked]].concat()), flaw(levels.len() + 1, repeated));
    levels.push(again.clone());
    assert_eq!(check(&levels), standing(&again, true));
}

#[test]
fn a_rescued_level_counts_with_or_without_the_save_that_lost() {
    let mut levels = run(SEED);
    let lost = levels.pop().unwrap();
    assert!(lost.position().can_use(Item::Hammer));
    let mut rescued = lost.clone();
    rescued.rescue().unwrap();
    rescued.play(Move::Hammer(lost.board().stars().next().unwrap())).unwrap();
    let rescued = finished(rescued);
    for ending in [vec![rescued.clone()], vec![lost, rescued.clone()]] {
        assert_eq!(check(&[levels.clone(), ending].concat()), standing(&rescued, false));
    }
}
