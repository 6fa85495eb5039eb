//! Saves, and the frame that every stored text shares.

use popstar::board::Random;
use popstar::error::{ErrorCode, Problem};
use popstar::format::{Cause, MAX_TEXT_BYTES, save};
use popstar::game::Game;
use popstar::game::MAX_SEED_BYTES;

use crate::hostile::seal;
use crate::support::{classic, classic_at, every_mode, finished, games_in_progress, play_any};

fn cause(text: &str) -> Cause {
    save::read(text).unwrap_err().cause
}

const CLASSIC: &str = "popstar-save 4 setup=classic seed=me level=2 banked=1500 items=0,1,2 assisted=0 moves= played=0 reopened=0 finished=0";
const GIVEN: &str = "popstar-save 4 setup=given board=1122 rules=popstar assisted=1 moves=0.0,0.0 played=1 reopened=0 finished=0";
const FREE: &str = "popstar-save 4 setup=free seed=me shape=5,6,3,0 rules=samegame assisted=0 moves= played=0 reopened=0 finished=0";

#[test]
fn every_position_of_every_mode_comes_back_with_its_undone_moves() {
    let mut random = Random::new(b"saves", 0);
    for mut game in every_mode("round trip") {
        let check = |game: &Game| assert_eq!(save::read(&save::write(game)).as_ref(), Ok(game));
        while !game.board().is_dead() {
            check(&game);
            play_any(&mut game, &mut random);
        }
        check(&game);
        while game.undo().is_some() {
            check(&game);
        }
    }
}

#[test]
fn any_seed_comes_back() {
    for seed in
        ["", " a b\r\n", "check=1;x,y", "消滅星星 ⭐", "\0\u{feff}", &"x".repeat(MAX_SEED_BYTES)]
    {
        assert_eq!(save::read(&save::write(&classic(seed))), Ok(classic(seed)));
    }
}

#[test]
fn a_save_is_written_as_specified() {
    for text in [CLASSIC, GIVEN, FREE].map(seal) {
        assert_eq!(save::write(&save::read(&text).unwrap()).replace('\n', " "), text);
    }
}

#[test]
fn a_save_that_lacks_even_one_character_is_refused() {
    for text in games_in_progress("cut").iter().map(save::write) {
        for length in 0..text.len() {
            assert!(save::read(&text[..length]).is_err(), "{}", &text[..length]);
        }
    }
}

#[test]
fn a_save_with_any_character_changed_is_refused() {
    let text = save::write(&games_in_progress("changed")[1]);
    for at in 0..text.len() {
        let mut bytes = text.clone().into_bytes();
        bytes[at] = if bytes[at] == b'1' { b'0' } else { b'1' };
        assert!(save::read(str::from_utf8(&bytes).unwrap()).is_err(), "byte {at}");
    }
}

#[test]
fn a_newer_version_is_told_from_damage_and_from_other_text() {
    let error = save::read("popstar-save 5 whatever comes next").unwrap_err();
    assert_eq!(error.code(), ErrorCode::Newer);
    assert_eq!(error.to_string(), "the save is of version 5, from a newer PopStar");
    assert_eq!(cause(&seal("popstar-save 0")), Cause::Field("version"));
    assert_eq!(cause(&seal(CLASSIC).replace("1500", "1600")), Cause::Checksum);
    for foreign in ["", "{\"score\":1}", &seal("popstar-daily 1")] {
        assert_eq!(cause(foreign), Cause::Foreign);
    }
}

#[test]
fn the_limit_is_checked_before_anything_else() {
    let mut text = seal(CLASSIC);
    text += &" ".repeat(MAX_TEXT_BYTES - text.len());
    assert!(save::read(&text).is_ok());
    assert_eq!(cause(&(text + " ")), Cause::TooLong);
}

#[test]
fn a_right_checksum_does_not_excuse_a_wrong_field() {
    for (text, old, new, field) in [
        (CLASSIC, "classic", "zen", "setup"),
        (CLASSIC, "seed=me", "seed=74", "seed"),
        (CLASSIC, "seed=me", "seed=m", "seed"),
        (CLASSIC, "level=2", "level=0", "level"),
        (CLASSIC, "level=2", "level=4294967298", "level"),
        (CLASSIC, "1500", "999", "banked"),
        (CLASSIC, "1500", "52001", "banked"),
        (CLASSIC, "0,1,2", "0,1,3", "items"),
        (CLASSIC, "assisted=0", "", "assisted"),
        (CLASSIC, "reopened=0", "", "reopened"),
        (CLASSIC, "finished=0", "finished=0 more=1", "check"),
        (GIVEN, "1122", "1/.", "board"),
        (GIVEN, "1122", "1182", "board"),
        (GIVEN, "1122", "11/2", "board"),
        (GIVEN, "1122", "..", "board"),
        (GIVEN, "=popstar", "=tetris", "rules"),
        (GIVEN, "0.0,0.0", "256.0", "moves"),
        (GIVEN, "played=1", "played=-1", "played"),
        (FREE, "5,6,3", "33,6,3", "shape"),
        (FREE, "5,6,3", "1,1,3", "shape"),
        (FREE, "5,6,3", "5,6,8", "shape"),
    ] {
        assert_eq!(cause(&seal(&text.replace(old, new))), Cause::Field(field), "{new}");
    }
}

#[test]
fn every_move_is_replayed_even_an_undone_one() {
    for (old, new, number) in [
        ("0.0,0.0", "9.0,0.0", 1),
        ("0.0,0.0", "0.0,3.0", 2),
        ("0.0,0.0", "0.0,s", 2),
        ("0.0,0.0", "0.0,0.0,0.0", 3),
        ("played=1", "played=3", 3),
        ("finished=0", "finished=1", 2),
    ] {
        assert_eq!(cause(&seal(&GIVEN.replace(old, new))), Cause::IllegalMove(number), "{new}");
    }
}

#[test]
fn a_save_does_not_grow_with_the_levels() {
    let size = |game: &Game| save::write(game).len();
    let early = size(&classic_at("long run", 2));
    // Enough is banked that the simplest play passes every level.
    let text = CLASSIC.replace("level=2 banked=1500", "level=100 banked=5000000");
    let mut game = save::read(&seal(&text)).unwrap();
    for _ in 0..1_000 {
        game = finished(game);
        assert!(size(&game) <= early + 50 * "0.0,".len());
        game.next_level().unwrap();
        assert!(size(&game) <= early, "level {}", game.banked().level);
    }
}
