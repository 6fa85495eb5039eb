//! Challenge links.

use popstar::board::{Aim, Board, Cell, Goal, Move, Position, Random, Rules};
use popstar::format::{BASE32, Cause, MAX_TEXT_BYTES, link};
use popstar::game::modes::Free;
use popstar::game::{Challenge, Game};
use proptest::prelude::*;

use crate::hostile::{ALPHABET, link_body, seal_link};
use crate::support::{classic_at, every_mode, finished, pasted, play_any, pop, seeded, with_items};

fn fragment(game: &Game) -> String {
    link::write(&game.challenge())
}

fn cause(text: &str) -> Cause {
    link::read(text).unwrap_err().cause
}

#[test]
fn a_link_of_any_mode_gives_the_board_and_the_score_made_on_it() {
    let mut random = Random::new(b"links", 0);
    for mut game in every_mode("links") {
        while !game.board().is_dead() {
            play_any(&mut game, &mut random);
            let challenge = link::read(&fragment(&game)).unwrap();
            assert_eq!((challenge.start(), challenge.moves()), (game.start(), game.moves()));
            assert_eq!(challenge.score(), game.position().score());
        }
    }
}

#[test]
fn a_link_is_written_as_specified() {
    let mut game = pasted("1.2/132");
    pop(&mut game, 2, 1);
    assert_eq!(fragment(&game), seal_link(&[4, 0, 3, 2, 2, 0b0101_1100, 0b1010_0000, 13]));
    game.assist();
    assert_eq!(fragment(&game), seal_link(&[4, 8, 3, 2, 2, 0b0101_1100, 0b1010_0000, 13]));
}

#[test]
fn a_link_with_a_goal_is_written_as_specified() {
    let board = Board::from_rows_with_pieces(["11#"]).unwrap();
    let goal = Goal { aim: Aim::Score { points: 300 }, pops: Some(7) };
    let start = Position::new(board, Rules::SameGame, None).with_goal(goal);
    let challenge = Challenge::new(start, Vec::new()).unwrap();
    let text = seal_link(&[4, 5, 3, 1, 7, 1, 1, 44, 1, 0, 0, 4, 0x11, 0x80]);
    assert_eq!(link::write(&challenge), text);
    assert_eq!(link::read(&text), Ok(challenge));
}

#[test]
fn a_link_with_two_goals_and_novas_is_written_as_specified() {
    let board = Board::from_rows_with_pieces(["1?g"]).unwrap();
    let plain = Position::new(board, Rules::PopStar, None).with_nova_pop(Some(6));
    let posed = plain.clone().with_goal(Aim::Ice.into());
    let posed = posed.with_second_aim(Some(Aim::Chain { novas: 3 }));
    for (start, bytes) in [
        (plain, &[4, 16, 3, 1, 6, 5, 0b0000_1011, 0b0010_1110][..]),
        (posed, &[4, 20, 3, 1, 0, 2, 6, 0, 0, 0, 0, 9, 3, 0, 0, 0, 6, 5, 0b0000_1011, 0b0010_1110]),
    ] {
        let challenge = Challenge::new(start, Vec::new()).unwrap();
        assert_eq!(link::write(&challenge), seal_link(bytes));
        assert_eq!(link::read(&seal_link(bytes)), Ok(challenge));
    }
}

#[test]
fn help_is_read_after_an_old_code_only() {
    let old = seal_link(&[1, 0, 3, 2, 0b0010_0101, 0b1000_0100, 0b1000_0000, 8]);
    let plain = link::read(&old).unwrap();
    assert!(!plain.is_assisted());
    assert_eq!(link::read(&format!("a.org/#{old}-HELP.")), Ok(plain.clone().assisted(true)));
    assert_eq!(link::read(&format!("{}-help", link::write(&plain))), Ok(plain));
}

#[test]
fn any_game_of_a_full_board_with_a_goal_fits_in_200_characters() {
    let rows = ["112211221#", "3344334433", "1122112211", "3344334433", "1122112211"].repeat(2);
    let board = Board::from_rows_with_pieces(rows).unwrap();
    let start = Position::new(board, Rules::PopStar, None).with_goal(Aim::Stones.into());
    // Each pop takes a byte and at least two stars.
    let mut bytes = link_body(&link::write(&Challenge::new(start, Vec::new()).unwrap()));
    bytes.extend([0; 50]);
    assert!(seal_link(&bytes).len() <= 200);
}

#[test]
fn the_last_cell_of_the_largest_board_takes_two_bytes() {
    let board = Board::new(32, 32, vec![7; 1_024]).unwrap();
    let mut game = Game::new(Free::Pasted { board, rules: Rules::SameGame });
    pop(&mut game, 31, 31);
    assert!(link_body(&fragment(&game)).ends_with(&[0x87, 0x08]));
    assert_eq!(link::read(&fragment(&game)), Ok(game.challenge()));
}

#[test]
fn a_link_survives_chat_apps() {
    let game = finished(classic_at("chat", 2));
    let code = fragment(&game).replace("play=", "");
    assert!(code.bytes().all(|letter| letter.is_ascii_alphanumeric()));
    for form in [
        "#play=CODE",
        " play=CODE\n",
        "https://example.org/game/#play=CODE.",
        "Beat this! (https://example.org/#play=CODE), 加油。",
        "[my game](https://example.org/#play=CODE)",
        "<https://example.org/#play=CODE>",
        "_https://example.org/#play=CODE_",
        "https://example.org/#play=CODE。",
        "https://example.org/#play=CODE%29%20",
        "https://example.org/#play%3DCODE",
        "https://example.org/?play=1&fbclid=x#play=CODE",
        "https://example.org/#play=CODE?utm_source=chat",
        "https://example.org/#play=CODE&from=timeline",
        "https://example.com/out?u=https%3A%2F%2Fexample.org%2F%23play%3DCODE&h=1",
        "https%253A%252F%252Fexample.org%252F%2523play%253DCODE",
        "Come and play=fun https://example.org/#play=CODE",
    ] {
        let text = form.replace("CODE", &code);
        assert_eq!(link::read(&text), Ok(game.challenge()), "{form}");
        assert_eq!(link::read(&text.to_uppercase()), Ok(game.challenge()), "{form}");
    }
}

/// A pop of two costs a byte, and no pop that earns an item is cheaper than the pops it replaces.
#[test]
fn the_longest_game_of_10_by_10_fits_in_200_characters() {
    let rows = ["1122112211", "3344334433"].repeat(5).join("/");
    let mut game = with_items(&rows, [2; 3]);
    for colour in [5, 1] {
        game.play(Move::Brush(Cell::new(9, 9), colour)).unwrap();
    }
    for column in [9, 8] {
        game.play(Move::Hammer(Cell::new(column, 9))).unwrap();
    }
    while let Some(group) = game.board().groups().iter().rfind(|it| it.len() == 2) {
        if game.board().star_count() == 2 {
            game.play(Move::Shuffle).unwrap();
            game.play(Move::Shuffle).unwrap();
        }
        game.play(Move::Pop(*group.iter().max().unwrap())).unwrap();
    }
    assert_eq!(game.moves().len(), 6 + 49);
    assert!(fragment(&game).len() <= 200, "{}", fragment(&game).len());
}

#[test]
fn a_link_that_is_cut_short_or_mistyped_is_refused() {
    let text = fragment(&finished(classic_at("damage", 2)));
    for at in "play=".len()..text.len() {
        assert_eq!(cause(&text[..at]), Cause::Checksum);
        let wrong = if &text[at..=at] == "a" { "b" } else { "a" };
        assert_eq!(cause(&[&text[..at], wrong, &text[at + 1..]].concat()), Cause::Checksum);
    }
    assert_eq!(cause("https://example.org/?play=aaaa#top"), Cause::Foreign);
    assert_eq!(cause(&(text + &" ".repeat(MAX_TEXT_BYTES))), Cause::TooLong);
}

#[test]
fn a_right_checksum_does_not_excuse_wrong_contents() {
    let pair = 0b0010_0100;
    assert!(link::read(&seal_link(&[1, 0, 2, 1, pair, 3])).is_ok());
    assert!(link::read(&seal_link(&[4, 4, 2, 1, 0, 1, 0, 0, 0, 0, 0, 3, pair, 8])).is_ok());
    for (bytes, expected) in [
        (&[5, 9, 9][..], Cause::Newer(5)),
        (&[4, 32, 2, 1, 3, pair], Cause::Field("board")),
        (&[4, 0, 2, 1, 0], Cause::Field("board")),
        (&[4, 0, 2, 1, 9, 0, 0x80, 0x40], Cause::Field("board")),
        // An unknown piece; a piece with items; three goals; items with a goal; a nova for one star.
        (&[4, 4, 2, 1, 0, 1, 0, 0, 0, 0, 0, 8, 1, 255], Cause::Field("board")),
        (&[4, 2, 2, 1, 0, 0, 0, 4, 0x18], Cause::Field("board")),
        (&[4, 4, 2, 1, 0, 3, 0, 0, 0, 0, 0, 3, pair], Cause::Field("board")),
        (&[4, 6, 2, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 3, pair], Cause::Field("board")),
        (&[4, 16, 2, 1, 1, 3, pair], Cause::Field("board")),
        (&[4, 0, 2, 1, 3, pair, 3], Cause::IllegalMove(1)),
        (&[], Cause::Field("version")),
        (&[1, 4, 2, 1, pair], Cause::Field("board")),
        (&[1, 0, 2, 0], Cause::Field("board")),
        (&[1, 0, 2, 1, 0], Cause::Field("board")),
        (&[1, 0, 1, 2, 0b0000_0100], Cause::Field("board")),
        (&[1, 2, 2, 1, 3, 0, 0, pair], Cause::Field("board")),
        (&[1, 0, 2, 1, pair, 5], Cause::IllegalMove(1)),
        (&[1, 0, 2, 1, pair, 0], Cause::IllegalMove(1)),
        (&[1, 0, 2, 1, pair, 3, 3], Cause::IllegalMove(2)),
        (&[1, 0, 2, 1, pair, 3, 0x80], Cause::IllegalMove(2)),
    ] {
        assert_eq!(cause(&seal_link(bytes)), expected, "{bytes:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn base_32_is_the_standard_one(bytes: Vec<u8>) {
        prop_assert_eq!(BASE32.encode(&bytes), base32::encode(ALPHABET, &bytes));
    }
}
