//! Packs and levels as JSON.

use popstar::board::{Aim, Rules};
use popstar::error::{ErrorCode, Problem};
use popstar::game::levels::{CONSTELLATIONS, Level, MAX_PACK_BYTES, Pack};
use serde_json::{Value, json};

use crate::journey::{level, won};

const ROCKS: &str = r#"{ "title": "Rocks", "author": "Class 4", "levels": [
  { "title": "Two stones", "tip": "Pop beside them.", "board": [".1.3.", "2#4#2", "24442"],
    "goals": [{ "kind": "stones" }], "pops": 3, "marks": [500, 900] }
] }"#;

/// The facts of the refusal of a pack whose second level has `fields`.
fn refusal(fields: &Value) -> String {
    let mut level = json!({ "board": ["11"] });
    level.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let error = Pack::from_json(&json!({ "levels": [{ "board": ["11"] }, level] })).unwrap_err();
    assert_eq!(error.code(), ErrorCode::BadPack);
    error.facts().join(" ")
}

#[test]
fn a_pack_is_written_as_it_was_read() {
    let pack = Pack::read(ROCKS).unwrap();
    let start = pack.levels[0].start();
    assert_eq!((start.goal.unwrap().aim, start.pops_left()), (Aim::Stones, Some(3)));
    assert_eq!(json!(pack), serde_json::from_str::<Value>(ROCKS).unwrap());
    assert_eq!(Pack::read(&pack.write()).unwrap(), pack);
    for file in CONSTELLATIONS {
        assert_eq!(Pack::read(file).unwrap().write_pretty(), file);
    }
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let saved = format!("\u{feff}{}\r\n\r\n \r\n", ROCKS.replace('\n', "\r\n"));
    let with_schema = ROCKS.replacen('{', r#"{ "$schema": "pack.schema.json","#, 1);
    for text in [saved, with_schema, ROCKS.replace(": 3,", ": 3.0, \"rules\": null,")] {
        assert_eq!(Pack::read(&text), Pack::read(ROCKS));
    }
}

#[test]
fn a_bare_board_is_to_be_cleared_and_that_earns_every_star() {
    let bare = Level::read(r#"{"board":["11"]}"#).unwrap();
    assert_eq!((bare.start().goal, bare.star_marks()), (Some(Aim::Clear.into()), [0, 0]));
    assert_eq!(bare.write(), r#"{"board":["11"]}"#);
    let start = Level::read(r#"{"board":["11"],"pops":2,"rules":"samegame"}"#).unwrap().start();
    assert_eq!((start.goal.unwrap().aim, start.pops_left()), (Aim::Clear, Some(2)));
    assert_eq!(start.rules, Rules::SameGame);
}

#[test]
fn a_bad_level_is_refused_with_its_number_and_its_field() {
    let cases = [
        (json!({ "board": null }), "missing 2 board"),
        (json!({ "board": "11" }), "wrong-type 2 board list"),
        (json!({ "board": [11] }), "wrong-type 2 board[0] text"),
        (json!({ "board": [] }), "empty 2 board"),
        (json!({ "board": [".."] }), "empty 2 board"),
        (json!({ "board": ["11", "1"] }), "ragged-row 2 board 2 1 2"),
        (json!({ "board": ["11", "18"] }), "bad-cell 2 board 2 2 8"),
        (json!({ "board": ["1é"] }), "bad-cell 2 board 1 2 é"),
        (json!({ "board": ["11", "1."] }), "floating 2 board 1 2"),
        (json!({ "board": ["1".repeat(33)] }), "too-large 2 board 32"),
        (json!({ "board": vec!["1"; 33] }), "too-large 2 board 32"),
        (json!({ "goal": "clear" }), "unknown 2 goal"),
        (json!({ "title": "星".repeat(61) }), "too-long 2 title 60"),
        (json!({ "tip": "a".repeat(201) }), "too-long 2 tip 200"),
        (json!({ "rules": "chess" }), "not-one-of 2 rules popstar, samegame"),
        (json!({ "novaPop": 1 }), "out-of-range 2 novaPop 2 255"),
        (json!({ "goals": vec![json!({ "kind": "ice" }); 2] }), "repeated 2 goals[1]"),
        (json!({ "goals": vec![json!({ "kind": "ice" }); 3] }), "too-many 2 goals 2"),
        (json!({ "pops": 0 }), "out-of-range 2 pops 1 255"),
        (json!({ "pops": 2.5 }), "out-of-range 2 pops 1 255"),
        (json!({ "pops": "3" }), "out-of-range 2 pops 1 255"),
        (json!({ "marks": [9, 5] }), "out-of-order 2 marks"),
        (json!({ "marks": [9] }), "out-of-order 2 marks"),
        (json!({ "marks": [-1, 5] }), "out-of-range 2 marks[0] 0 10000000"),
        (json!({ "goals": ["clear"] }), "wrong-type 2 goals[0] object"),
        (json!({ "goals": [{ "kind": "score" }] }), "missing 2 goals[0].points"),
        (json!({ "goals": [{ "kind": "clear", "met": true }] }), "unknown 2 goals[0].met"),
        (
            json!({ "goals": [{ "kind": "colour", "colour": 8 }] }),
            "out-of-range 2 goals[0].colour 1 7",
        ),
    ];
    for (fields, facts) in cases {
        assert_eq!(refusal(&fields), facts, "{fields}");
    }
}

#[test]
fn a_refusal_says_its_cause_and_states_the_limit() {
    let says = |text: &str| Pack::read(text).unwrap_err().to_string();
    let of_levels =
        |count| json!({ "levels": vec![json!({ "board": ["11"] }); count] }).to_string();
    assert_eq!(Pack::read(&of_levels(200)).unwrap().levels.len(), 200);
    assert_eq!(says(&of_levels(201)), "the pack's \"levels\" is over the limit of 200 entries");
    assert_eq!(says(&of_levels(0)), "the pack's \"levels\" is empty");
    assert_eq!(says("[]"), "the pack must be an object");
    assert_eq!(says(r#"{"levels":[null]}"#), "level 1 of the pack must be an object");
    assert_eq!(says(r#"{"levels":[{}]}"#), "level 1 of the pack: \"board\" is missing");
    assert_eq!(says("{\n,"), "the pack is not JSON: key must be a string at line 2 column 1");
    assert!(says(&"[".repeat(100_000)).starts_with("the pack is not JSON"));
    assert_eq!(says(&" ".repeat(MAX_PACK_BYTES + 1)), "the pack is over the limit of 1 MiB");
}

#[test]
fn the_rest_of_a_game_is_a_level_that_the_rest_of_its_line_wins() {
    for number in (1..=popstar::game::levels::LAST_LEVEL).step_by(3) {
        let (mut game, whole) = (level(number), won(number));
        assert_eq!(Level::of_game(&game).start(), *game.start());
        let (first, rest) = whole.moves().split_at(whole.moves().len() / 2);
        first.iter().for_each(|&action| drop(game.play(action).unwrap()));
        let copy = Level::read(&Level::of_game(&game).write()).unwrap();
        assert_eq!(copy.start().pops_left(), game.position().pops_left());
        let end = copy.start().after(rest).unwrap();
        assert!(end.is_goal_met() && end.score() >= copy.star_marks()[1], "{number}");
        assert_eq!(end.board, whole.position().board);
    }
}
