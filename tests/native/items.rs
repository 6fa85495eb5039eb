//! Earning and spending the hammer, the brush and the shuffle.

use popstar::board::Cell;
use popstar::board::items::{Item, shuffle};
use popstar::board::{Move, PlayError};
use popstar::format::{link, save};
use popstar::game::{Game, Prize, Role, Status, View};

use crate::support::{board, classic, classic_at, pasted, pop, pop_first, rows, with_items};

fn held(game: &Game) -> [u8; 3] {
    Item::ALL.map(|item| game.position().items.unwrap().count(item))
}

/// One row: a group of `stars`, and then enough to keep the board alive.
fn with_group_of(stars: usize, counts: [u8; 3]) -> Game {
    with_items(&format!("{}2233", "1".repeat(stars)), counts)
}

#[test]
fn a_big_pop_earns_a_hammer_and_a_bigger_one_a_brush() {
    for (stars, counts) in [(7, [0, 0, 0]), (8, [1, 0, 0]), (13, [1, 0, 0]), (14, [0, 1, 0])] {
        let mut game = with_group_of(stars, [0; 3]);
        pop(&mut game, 0, 0);
        assert_eq!(held(&game), counts, "{stars} stars");
    }
}

#[test]
fn a_dead_board_with_five_stars_or_fewer_earns_a_shuffle() {
    let earned = |rows| pop(&mut with_items(rows, [0; 3]), 0, 0).earned;
    assert_eq!(earned("1123232"), [Item::Shuffle]);
    assert_eq!(earned("11232323"), []);
    assert_eq!(earned("1122"), [], "the board is still alive");
    assert_eq!(earned("11111111"), [Item::Hammer, Item::Shuffle]);
}

#[test]
fn no_more_than_two_of_an_item_are_held() {
    let mut game = with_group_of(8, [2, 0, 0]);
    assert_eq!(pop(&mut game, 0, 0).earned, []);
    assert_eq!(held(&game), [2, 0, 0]);
}

#[test]
fn a_selection_says_what_it_would_earn_and_whether_there_is_room() {
    let prizes = |mut game: Game| {
        game.tap(Cell::new(0, 0));
        View::of(&game, Role::Own).prizes
    };
    let prize = |item, fits| Prize { item, fits };
    assert_eq!(prizes(with_group_of(7, [0; 3])), []);
    assert_eq!(prizes(with_group_of(14, [2, 1, 0])), [prize(Item::Brush, true)]);
    assert_eq!(
        prizes(with_items("111111112", [2, 0, 0])),
        [prize(Item::Hammer, false), prize(Item::Shuffle, true)]
    );
    assert_eq!(prizes(pasted("1111111122")), []);
}

#[test]
fn a_run_starts_with_no_items_and_other_modes_never_have_any() {
    assert_eq!(held(&classic("items")), [0; 3]);
    let mut game = pasted("1111111122");
    assert_eq!(pop(&mut game, 0, 0).earned, []);
    assert_eq!(game.play(Move::Shuffle), Err(PlayError::NotHeld(Item::Shuffle)));
}

#[test]
fn the_hammer_removes_one_star_for_no_points() {
    let mut game = with_items("1.33/1244", [1, 0, 0]);
    game.play(Move::Hammer(Cell::new(1, 0))).unwrap();
    assert_eq!((rows(&game).as_str(), game.score(), held(&game)), ("133./144.", 0, [0; 3]));
    assert!(!game.is_assisted());
}

#[test]
fn the_brush_recolours_one_star() {
    let mut game = with_items("1233", [0, 2, 0]);
    game.play(Move::Brush(Cell::new(1, 0), 1)).unwrap();
    assert_eq!((rows(&game).as_str(), held(&game)), ("1133", [0, 1, 0]));
}

#[test]
fn an_item_that_kills_the_board_ends_it_with_the_bonus() {
    let mut game = with_items("112", [1, 0, 0]);
    game.play(Move::Hammer(Cell::new(0, 0))).unwrap();
    assert_eq!((game.status(), game.score()), (Status::Over, 1_920));
}

#[test]
fn a_refused_item_is_not_spent() {
    let (star, gap) = (Cell::new(0, 0), Cell::new(1, 1));
    for (action, error) in [
        (Move::Hammer(gap), PlayError::NoStar(gap)),
        (Move::Brush(gap, 2), PlayError::NoStar(gap)),
        (Move::Brush(star, 1), PlayError::BrushColour(1)),
        (Move::Brush(star, 0), PlayError::BrushColour(0)),
        (Move::Brush(star, 6), PlayError::BrushColour(6)),
        (Move::Shuffle, PlayError::NotHeld(Item::Shuffle)),
    ] {
        let mut game = with_items("1./12", [1, 1, 0]);
        assert_eq!(game.play(action), Err(error));
        assert_eq!(game, with_items("1./12", [1, 1, 0]));
    }
}

#[test]
fn a_shuffle_keeps_the_outline_and_the_colours_and_leaves_a_move() {
    let mut game = classic("shuffle");
    while game.board().star_count() > 30 && game.status() == Status::Playing {
        let before = game.board();
        let mut after = before.clone();
        shuffle(&mut after);
        assert!(after != *before && !after.is_dead());
        assert!(after.stars().eq(before.stars()));
        let [mut old, mut new] = [before, &after].map(|board| board.colours().to_vec());
        old.sort_unstable();
        new.sort_unstable();
        assert_eq!(old, new);
        pop_first(&mut game);
    }
}

#[test]
fn a_shuffle_never_kills_a_board() {
    for rows in ["11", "112", "112345", "1./12"] {
        let mut board = board(rows);
        shuffle(&mut board);
        assert!(!board.is_dead(), "{rows}");
    }
}

#[test]
fn undo_cannot_farm_items() {
    let mut game = with_group_of(8, [0; 3]);
    for column in 0..3 {
        pop(&mut game, column, 0);
        assert_eq!(held(&game), [1, 0, 0]);
        game.undo();
        assert_eq!(held(&game), [0; 3]);
    }
}

#[test]
fn undo_gives_an_item_back_but_cannot_roll_a_shuffle_again() {
    let mut game = classic_at("shuffle", 2);
    game.play(Move::Shuffle).unwrap();
    let first = game.position().clone();
    game.undo();
    assert_eq!((game.position(), held(&game)), (game.start(), [2; 3]));
    game.play(Move::Shuffle).unwrap();
    assert_eq!(game.position(), &first);
}

#[test]
fn saves_and_links_cover_items() {
    let mut game = classic_at("items", 2);
    let colour = game.board().get(Cell::new(9, 9)) % 5 + 1;
    for action in
        [Move::Brush(Cell::new(9, 9), colour), Move::Hammer(Cell::new(0, 0)), Move::Shuffle]
    {
        game.play(action).unwrap();
    }
    assert_eq!(held(&game), [1; 3]);
    assert_eq!(save::read(&save::write(&game)).as_ref(), Ok(&game));
    let challenge = link::read(&link::write(&game.challenge())).unwrap();
    assert_eq!(Game::rehearse(challenge, 3).unwrap().position(), game.position());
}
