//! Packs as links and as games.

use popstar::board::Cell;
use popstar::error::{ErrorCode, Problem};
use popstar::format::{MAX_TEXT_BYTES, pack, save};
use popstar::game::levels::{LAST_LEVEL, Level, MAX_LEVELS, Pack};
use popstar::game::modes::PackLevel;
use popstar::game::{Digest, Game, PackPart, State};

use crate::app::packs::pack_of;
use crate::hostile::{link_body, seal_pack_link};

const ROCKS: &str = r#"{ "title": "Rocks", "author": "Class 4", "levels": [
  { "title": "Two stones", "tip": "Pop beside them.", "board": [".1.3.", "2#4#2", "24442"],
    "goals": [{ "kind": "stones" }], "pops": 3, "marks": [500, 900] }
] }"#;

fn rocks() -> Pack {
    Pack::read(ROCKS).unwrap()
}

/// Every field and every piece.
pub fn every_kind() -> Pack {
    Pack::read(include_str!("../../fuzz/seeds/pack/json")).unwrap()
}

fn journey() -> Pack {
    let levels = (1..=LAST_LEVEL).map(|number| Level::of_journey(number).unwrap()).collect();
    Pack { levels, ..Pack::default() }
}

fn refusal(text: &str) -> (ErrorCode, String) {
    let error = pack::read(text).unwrap_err();
    (error.code(), error.to_string())
}

#[test]
fn a_link_carries_the_whole_pack() {
    for pack in [rocks(), every_kind(), journey()] {
        assert_eq!(pack::read(&pack::write_link(&pack)), Ok(pack));
    }
}

/// Stars are stored under these, and links are kept in chats.
#[test]
fn links_and_digests_never_change() {
    assert_eq!(
        pack::write_link(&rocks()),
        "pack=afjg6y3lop7ug3dbonzsanh7kr3w6idtorxw4zlt75ig64bamjsxg2lemuqhi2dfnuxp6apuaeaabbadaaaaibidamaqiaaaaaaaiiqeqfcajazcaah3uk7p"
    );
    assert_eq!(Digest::of_level(&rocks().levels[0]).to_string(), "4e33dfcc928aca7a");
    assert_eq!(Digest::of_pack(&rocks()).to_string(), "b8d8ee4cc30833b5");
    let seed = include_bytes!("../../fuzz/seeds/pack/link");
    assert_eq!(pack::read(&seal_pack_link(seed)), Ok(every_kind()));
}

#[test]
fn a_link_survives_a_chat() {
    let link = pack::write_link(&rocks());
    assert!(link["pack=".len()..].bytes().all(|letter| letter.is_ascii_alphanumeric()));
    for message in [
        format!("Play “{{Rocks}}”!\nhttps://example.org/game/#{link}."),
        format!("<https://example.org/?lang=de#{link}>"),
        format!("https://l.example/?u=https%3A%2F%2Fexample.org%2F%23{}", link.replace('=', "%3D")),
        format!("Paste this under Packs, Open a pack:\n{link}\n"),
        format!("  {}\r\n", link.to_uppercase()),
    ] {
        assert_eq!(pack::read(&message), Ok(rocks()), "{message}");
    }
}

#[test]
fn ten_full_sized_levels_fit_in_a_short_message() {
    let level =
        |level: &Level| Level { title: "Twelve chars".into(), tip: "".into(), ..level.clone() };
    let levels = journey().levels[110..120].iter().map(level).collect();
    let length = pack::write_link(&Pack { levels, ..rocks() }).len();
    assert!(length < 1500, "{length}");
}

#[test]
fn the_largest_pack_fits_in_a_link_a_file_and_a_save() {
    let (rows, words) = (vec!["g".repeat(32); 32], |count| "🌟".repeat(count));
    let level = serde_json::json!({ "title": words(60), "tip": words(200), "board": rows });
    let json = serde_json::json!({ "title": words(60), "levels": vec![level; MAX_LEVELS] });
    let largest = Pack::from_json(&json).unwrap();
    assert_eq!(pack::read(&pack::write_link(&largest)).as_ref(), Ok(&largest));
    assert_eq!(pack::read(&largest.write_pretty()).as_ref(), Ok(&largest));
    let game = Game::new(PackLevel::new(&PackPart::whole(largest, Some(200))).unwrap());
    assert_eq!(save::read(&save::write(&game)), Ok(game));
}

#[test]
fn a_link_that_is_cut_short_or_newer_says_so() {
    let link = pack::write_link(&every_kind());
    for length in "pack=".len()..link.len() {
        assert_eq!(refusal(&link[..length]).0, ErrorCode::Damaged);
    }
    let mut body = link_body(&link);
    body[0] = 2;
    assert_eq!(refusal(&seal_pack_link(&body)).0, ErrorCode::Newer);
}

#[test]
fn a_link_has_the_limits_of_a_file() {
    let mut pack = rocks();
    pack.levels = vec![pack.levels[0].clone(); MAX_LEVELS + 50];
    let too_many = "the pack's \"levels\" is over the limit of 200 entries";
    assert_eq!(refusal(&pack::write_link(&pack)), (ErrorCode::BadPack, too_many.into()));
    pack.levels.truncate(2);
    pack.levels[1].tip = "x".repeat(201);
    let too_long = "level 2 of the pack: \"tip\" is over the limit of 200 characters";
    assert_eq!(refusal(&pack::write_link(&pack)), (ErrorCode::BadPack, too_long.into()));
    let huge = format!("pack={}", "a".repeat(MAX_TEXT_BYTES));
    assert_eq!(refusal(&huge), (ErrorCode::TooLong, "the pack is over the limit of 1 MiB".into()));
}

/// No link could carry it, so it could not be stored.
#[test]
fn a_board_without_a_star_is_refused() {
    let message = "level 1 of the pack: \"board\" has no star";
    assert_eq!(refusal(r##"{"levels":[{"board":["#?"]}]}"##), (ErrorCode::BadPack, message.into()));
}

#[test]
fn pasted_json_may_be_one_level_or_stand_in_a_message() {
    assert_eq!(pack::read(&format!("Here:\n```json\n{ROCKS}\n```\nEnjoy")), Ok(rocks()));
    assert_eq!(pack::read(&format!("\u{feff}{ROCKS}")), Ok(rocks()));
    let level = rocks().levels.remove(0);
    assert_eq!(pack::read(&level.write()), Ok(Pack::of_one(level.clone())));
    assert!(pack::read_given(&level.write()).is_err());
    assert_eq!(refusal("hello").0, ErrorCode::Foreign);
    let mut tricky = rocks();
    tricky.title = "#pack=abc".into();
    assert_eq!(pack::read(&tricky.write()), Ok(tricky));
}

#[test]
fn only_what_changes_play_changes_a_levels_digest() {
    let digest =
        |from, to| Digest::of_level(&Pack::read(&ROCKS.replace(from, to)).unwrap().levels[0]);
    let original = digest("Rocks", "Pebbles");
    assert_eq!(digest("Two stones", "Stones"), original);
    assert_eq!(digest("Pop beside", "Tap by"), original);
    for (from, to) in [
        ("24442", "24443"),
        ("\"pops\": 3", "\"pops\": 4"),
        ("900", "901"),
        ("\"stones\"", "\"clear\""),
        ("\"stones\" }", "\"stones\" }, { \"kind\": \"clear\" }"),
        ("\"pops\"", "\"rules\": \"samegame\", \"pops\""),
        ("\"pops\"", "\"novaPop\": 4, \"pops\""),
    ] {
        assert_ne!(digest(from, to), original, "{to}");
    }
}

#[test]
fn a_programs_game_goes_on_to_the_next_level_even_from_a_save() {
    let part = PackPart::whole(pack_of("Two", &["11", "2233"]), None);
    let mut game = Game::new(PackLevel::new(&part).unwrap());
    for _ in 0..2 {
        game.tap(Cell::new(0, 0));
    }
    let mut game = save::read(&save::write(&game)).unwrap();
    assert_eq!((State::of(&game).level, game.stars()), (Some(1), Some(3)));
    game.next_level().unwrap();
    assert_eq!((State::of(&game).level, game.board().rows()), (Some(2), vec!["2233".into()]));
    assert!(PackLevel::new(&part.at(3)).is_none());
}
