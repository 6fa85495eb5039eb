//! The last chance: an item on the dead board of a lost level.

use popstar::board::{Cell, Item, Move, PlayError, Position, Rules};
use popstar::coach::Review;
use popstar::format::{Cause, export, link, save};
use popstar::game::modes::Rematch;
use popstar::game::{Banked, Game, LastChance, Offers, Role, SavedGame, Status};
use popstar::profile::records::Records;
use popstar::profile::{Latest, Notes, Profile, Row, Snapshot};
use popstar::timeline::{Phase, Timeline};

use crate::hostile::{link_body, seal, seal_link};
use crate::support::{board, classic, classic_at, date, finished, pop_first, with_items};

const HAMMER: Move = Move::Hammer(Cell { column: 0, row: 0 });

/// A level that is lost by one point, with a bonus, and with two of each item in hand.
fn nearly_passed() -> Game {
    let pays = |game: &Game| game.position().bonus() > 0 && game.position().score() < 3_000;
    let games = (0..).map(|seed| finished(classic_at(&seed.to_string(), 20)));
    let game = games.into_iter().find(|game| pays(game) && game.board().star_count() > 2).unwrap();
    let score = game.target().unwrap() - u64::from(game.position().score()) - 1;
    Game::replay(SavedGame { banked: Banked { score, ..game.banked() }, ..game.to_saved() })
        .unwrap()
}

fn reopened() -> Game {
    let mut game = nearly_passed();
    game.rescue().unwrap();
    game
}

fn rescued() -> Game {
    let mut game = reopened();
    game.play(HAMMER).unwrap();
    finished(game)
}

#[test]
fn a_dead_board_takes_an_item_only_once_it_is_reopened() {
    let mut game = nearly_passed();
    assert_eq!(Offers::of(&game, Role::Own).rescue, Some(Item::Hammer));
    assert_eq!(game.play(HAMMER), Err(PlayError::BoardDead));
    game.rescue().unwrap();
    assert_eq!(game.status(), Status::Playing);
    assert_eq!(game.score(), game.banked().score + u64::from(game.position().points));
    assert!(!Offers::of(&game, Role::Own).hint);
    assert_eq!(game.rescue(), Err(PlayError::NoRescue));
}

#[test]
fn giving_up_closes_a_reopened_board_and_sweeps_it_again() {
    let mut game = reopened();
    let mut timeline = Timeline::new(&nearly_passed());
    timeline.skip();
    timeline.rescue(&game);
    assert_eq!(timeline.tick(500.0).sprites.len(), game.board().star_count());
    assert!(game.give_up() && !game.give_up());
    assert_eq!(game, nearly_passed());
    timeline.finish(&game);
    timeline.skip();
    let frame = timeline.tick(0.0);
    assert_eq!((frame.phase, frame.score, frame.sprites.len()), (Phase::Ended, game.score(), 0));
}

#[test]
fn a_rescue_is_not_help_and_pays_the_bonus_once() {
    let mut game = rescued();
    let Position { points, .. } = *game.position();
    assert_eq!(game.score(), game.banked().score + u64::from(points + game.position().bonus()));
    assert_eq!((game.status(), game.is_assisted()), (Status::LevelPassed, false));
    game.next_level().unwrap();
    assert!(!game.is_rescued());
}

#[test]
fn only_a_lost_run_with_an_item_can_be_rescued() {
    let lost = nearly_passed();
    let banked = Banked { items: Default::default(), ..lost.banked() };
    let empty_handed = (0..)
        .map(|seed| classic(&seed.to_string()).to_saved())
        .map(|saved| finished(Game::replay(SavedGame { banked, ..saved }).unwrap()))
        .find(|game| game.is_over() && game.position().items == Some(banked.items));
    let challenge = finished(with_items("1123", [2; 3]));
    for mut game in [classic_at("alive", 2), rescued(), empty_handed.unwrap(), challenge] {
        assert_eq!(game.rescue(), Err(PlayError::NoRescue));
    }
}

#[test]
fn an_item_that_could_do_a_dead_board_no_good_is_no_chance() {
    let useful = |rows| Item::ALL.map(|item| item.can_rescue(&board(rows)));
    assert_eq!(useful("1"), [true, false, false]);
    assert_eq!(useful("123"), [true, true, false]);
    assert_eq!(useful("121"), [true, true, true]);
}

#[test]
fn a_board_that_dies_twice_earns_one_shuffle() {
    let items = popstar::board::Items::new([1, 0, 0]);
    let mut position = Position::new(board("11234"), Rules::PopStar, items);
    assert_eq!(position.play(Move::Pop(Cell::new(0, 0))).unwrap().earned, [Item::Shuffle]);
    assert_eq!(position.play(HAMMER).unwrap().earned, []);
}

#[test]
fn the_records_count_a_rescued_board_once() {
    let mut records = Records::default();
    for game in [nearly_passed(), reopened(), rescued()] {
        records.note(&game, "id", date("2027-03-01"));
    }
    let scores: Vec<_> = records.bests.entries().iter().map(|entry| entry.score).collect();
    assert_eq!(scores, [rescued().score(), rescued().position().score().into()]);
    assert_eq!(records.boards_played, 1);
}

#[test]
fn undo_and_redo_pass_through_the_reopened_board() {
    let mut game = reopened();
    game.play(HAMMER).unwrap();
    let end = game.position().clone();
    game.undo();
    assert_eq!(game.position(), reopened().position());
    game.undo();
    assert_eq!(save::read(&save::write(&game)).as_ref(), Ok(&game));
    game.redo();
    assert_eq!(game.position(), reopened().position());
    game.redo();
    assert_eq!(game.position(), &end);

    game.undo();
    game.undo();
    pop_first(&mut game);
    assert_eq!(game.last_chance(), LastChance::Unused);
}

#[test]
fn a_rescue_comes_back_from_each_format() {
    let friend = Game::new(Rematch(rescued().challenge()));
    let rehearsal = Game::rehearse(rescued().challenge(), reopened().moves().len()).unwrap();
    assert_eq!(rehearsal.status(), Status::Playing);
    for game in [reopened(), rescued(), friend, rehearsal] {
        let text = save::write(&game);
        assert_eq!(save::read(&text).as_ref(), Ok(&game));
        let value = Snapshot { saved: game.to_saved(), notes: Notes::default() };
        let rows = vec![Row::LastBoard(Latest { at: 0, value })];
        let read: Profile =
            export::read(&export::write(&rows).unwrap()).unwrap().into_iter().collect();
        assert_eq!(read.last_board().unwrap().game(), Some(game));
    }
    let sent = link::write(&rescued().challenge());
    assert_eq!(link::read(&sent), Ok(rescued().challenge()));
    assert_eq!(link::write(&reopened().challenge()), link::write(&nearly_passed().challenge()));
}

#[test]
fn an_older_version_or_a_passed_level_cannot_hold_a_rescue() {
    let (game, illegal) = (rescued(), Cause::IllegalMove(reopened().moves().len() + 1));
    let score = game.banked().score;
    let passed =
        |game| save::write(game).replace(&format!("={score}\n"), &format!("={}\n", score + 1));
    let older =
        save::write(&game).replace("save 4", "save 1").replace("reopened=0\nfinished=0", "");
    for text in [older, passed(&game), passed(&reopened())] {
        assert_eq!(save::read(&seal(&text)).unwrap_err().cause, illegal);
    }
    let mut bytes = link_body(include_str!("../fixtures/v3/rescued.link.txt"));
    assert!(link::read(&seal_link(&bytes)).is_ok());
    bytes[0] = 1;
    assert!(matches!(link::read(&seal_link(&bytes)).unwrap_err().cause, Cause::IllegalMove(_)));
}

#[test]
fn a_rescued_board_can_be_reviewed() {
    let mut review = Review::new(rescued().challenge(), Vec::new());
    while !review.is_done() {
        review.advance(u64::MAX);
    }
    let end = review.report().unwrap().turns.pop().unwrap();
    assert_eq!(end.reachable, rescued().position().score());
}
