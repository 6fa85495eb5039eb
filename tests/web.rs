//! The JavaScript exports in a real browser: `wasm-pack test --headless --chrome . --test web`.

#![cfg(all(target_arch = "wasm32", feature = "game"))]

use js_sys::{Float32Array, JSON, Reflect};
use popstar::wasm::game::{DailyLog, Game, Records, read_board};
use serde_json::{Value, json};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn to_js(value: &Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap()
}

fn from_js(value: impl Into<JsValue>) -> Value {
    serde_json::from_str(&String::from(JSON::stringify(&value.into()).unwrap())).unwrap()
}

fn field(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap()
}

fn new_game(options: Value) -> Game {
    Game::new(to_js(&options)).unwrap()
}

fn state(game: &Game) -> Value {
    from_js(game.state().unwrap())
}

fn rows(game: &Game) -> String {
    serde_json::from_value::<Vec<String>>(state(game)["board"].take()).unwrap().join("/")
}

fn tap(game: &mut Game, column: u32, row: u32) -> String {
    game.tap(column.into(), row.into()).unwrap().js_value().as_string().unwrap()
}

fn finish(game: &mut Game) {
    while let Ok((column, row)) =
        serde_json::from_value(from_js(game.groups().unwrap())[0][0].clone())
    {
        assert_eq!([tap(game, column, row), tap(game, column, row)], ["selected", "popped"]);
    }
}

/// Checks that a call threw an `Error` with this code, whose message starts like this.
#[track_caller]
fn assert_throws<T>(outcome: Result<T, JsValue>, code: &str, start: &str) {
    let Err(thrown) = outcome else { panic!("nothing was thrown for \"{start}\"") };
    let message = String::from(thrown.dyn_ref::<js_sys::Error>().unwrap().message());
    assert!(message.starts_with(start), "{message}");
    assert_eq!(field(&thrown, "code"), code, "{message}");
    assert!(field(&thrown, "facts").is_array());
}

#[wasm_bindgen_test]
fn seeds_give_the_same_boards_as_natively() {
    let fixtures: Value = serde_json::from_str(include_str!("fixtures/deals.json")).unwrap();
    let cases = |kind| fixtures[kind].as_array().unwrap();
    let restore = |case: &Value| Game::restore(to_js(&case["save"])).unwrap();
    for case in cases("games") {
        assert_eq!(rows(&new_game(case["options"].clone())), case["board"]);
    }
    for case in cases("levels") {
        assert_eq!(rows(&restore(case)), case["board"]);
    }
    for case in cases("shuffles") {
        let mut game = restore(case);
        game.shuffle().unwrap();
        assert_eq!(rows(&game), case["board"]);
    }
}

#[wasm_bindgen_test]
fn a_given_board_is_played_to_a_perfect_clear() {
    let mut game = new_game(json!({ "board": "112\n122", "rules": "popstar" }));
    assert_eq!(tap(&mut game, 0, 0), "selected");
    assert_eq!(
        state(&game),
        json!({
            "mode": "free", "rules": "popstar", "board": ["112", "122"], "status": "playing",
            "selection": [[0, 0], [0, 1], [1, 1]], "selectionPoints": 45,
            "score": 0, "boardScore": 0, "goals": [], "starsLeft": 6, "bonus": 1280,
            "moves": 0, "canUndo": false, "canRedo": false, "assisted": false,
        })
    );
    assert_eq!(tap(&mut game, 1, 1), "popped");
    let cells = [[1, 1], [0, 1], [0, 0]];
    let report = json!({ "kind": "pop", "cells": cells, "points": 45, "praise": 0, "earned": [] });
    assert_eq!(from_js(game.last_move().unwrap()), report);
    assert_eq!(from_js(game.history().unwrap().remove(0))["move"], report);
    finish(&mut game);
    assert_eq!((&state(&game)["score"], &state(&game)["status"]), (&json!(2090), &json!("over")));
    assert!(game.undo() && game.undo() && !game.undo() && game.redo());
    assert_eq!(rows(&game), ".2./22.");
}

#[wasm_bindgen_test]
fn a_run_passes_a_level_and_comes_back_from_its_save() {
    let mut run = new_game(json!({ "mode": "classic", "seed": "records" }));
    assert_throws(run.next_level(), "not-allowed", "nextLevel needs");
    finish(&mut run);
    assert_eq!(state(&run)["status"], "level-passed");
    run.next_level().unwrap();
    assert_eq!((&state(&run)["level"], &state(&run)["target"]), (&json!(2), &json!(2500)));
    assert_eq!(state(&Game::restore(run.save().into()).unwrap()), state(&run));
}

#[wasm_bindgen_test]
fn games_without_a_seed_differ_and_the_daily_is_today() {
    let fresh = || rows(&Game::new(JsValue::UNDEFINED).unwrap());
    assert_ne!(fresh(), fresh());

    let today = || {
        let now = js_sys::Date::new_0();
        json!(format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date()))
    };
    let (before, daily, after) = (today(), new_game(json!({ "mode": "daily" })), today());
    assert!([before, after].contains(&state(&daily)["date"]));
}

#[wasm_bindgen_test]
fn a_bad_cell_names_itself_and_changes_nothing() {
    let mut game = new_game(json!({ "board": "112\n122" }));
    // If any of these were taken for 0, the selection would pop.
    tap(&mut game, 0, 0);
    let before = state(&game);
    let numbers = [-1.0, 3.0, 0.5, 256.0, 4_294_967_296.0, f64::NAN, f64::INFINITY];
    let others = [
        JsValue::UNDEFINED,
        JsValue::NULL,
        JsValue::FALSE,
        "0".into(),
        0_u64.into(),
        JsValue::symbol(None),
        to_js(&json!([0])),
        js_sys::Object::create(JsValue::NULL.unchecked_ref::<js_sys::Object>()).into(),
    ];
    for bad in numbers.map(JsValue::from).into_iter().chain(others) {
        let column = "column must be a whole number from 0 to 2, not ";
        assert_throws(game.tap(bad.clone(), 0.into()), "bad-argument", column);
        assert_throws(game.tap(0.into(), bad.clone()), "bad-argument", "row must be");
        assert_throws(game.hammer(bad.clone(), 0.into()), "bad-argument", "column must be");
        assert_throws(game.branch(bad), "bad-argument", "moves must be");
    }
    assert_throws(game.brush(0.into(), 0.into(), 257.into()), "bad-argument", "colour must be");
    assert_throws(game.shuffle(), "not-allowed", "no shuffle is held");
    for bad in [(-1).into(), f64::NAN.into(), JsValue::UNDEFINED] {
        assert_throws(game.tick(bad), "bad-argument", "ms must be");
    }
    assert_throws(game.hit(0.into(), f64::NAN.into()), "bad-argument", "y must be");
    assert_throws(game.reduce_motion(1.into()), "bad-argument", "reduced must be");
    assert_eq!(state(&game), before);
}

#[wasm_bindgen_test]
fn a_bad_option_names_itself() {
    for (options, name) in [
        (json!("classic"), "options"),
        (json!({ "mode": "zen" }), "mode"),
        (json!({ "mode": "classic", "board": "11" }), "mode"),
        (json!({ "mode": "challenge" }), "link"),
        (json!({ "rules": "tetris" }), "rules"),
        (json!({ "seed": 7 }), "seed"),
        (json!({ "seed": "x".repeat(70_000) }), "seed"),
        (json!({ "board": 11 }), "board"),
        (json!({ "board": [[1, 1]] }), "board"),
        (json!({ "width": 33 }), "width"),
        (json!({ "width": 1, "height": 1 }), "height"),
        (json!({ "colours": 8 }), "colours"),
        (json!({ "clearable": "yes" }), "clearable"),
        (json!({ "date": "2027-02-29" }), "date"),
    ] {
        assert_throws(Game::new(to_js(&options)), "bad-argument", &format!("{name} must be"));
    }
}

#[wasm_bindgen_test]
fn bad_text_is_refused_with_its_cause() {
    let save = new_game(json!({ "seed": "cut" })).save();
    assert_throws(Game::restore(save[..save.len() - 1].into()), "damaged", "the save is cut short");
    assert_throws(Game::restore("popstar-save 5".into()), "newer", "the save is of version 5");
    assert_throws(Game::restore(JsValue::NULL), "bad-argument", "save must be a string");
    assert_throws(Game::restore(" ".repeat(1 << 21).into()), "too-long", "save is over the limit");
    assert_throws(Game::new(to_js(&json!({ "link": "play=a" }))), "damaged", "the link is cut");
    assert_throws(read_board("112\n12\n122".into()), "ragged-row", "row 2 has 2 cells");
}

#[wasm_bindgen_test]
fn tick_never_changes_the_state() {
    let mut game = new_game(json!({ "seed": "tick" }));
    game.rain_in();
    finish(&mut game);
    let before = (state(&game), game.save());
    let mut phases = Vec::new();
    for ms in [0.0, 16.7, 500.0, 1e9, 16.7] {
        phases.push(from_js(game.tick(ms.into()).unwrap())["phase"].take());
        assert_eq!((state(&game), game.save()), before);
    }
    assert_eq!(phases, ["sweeping", "sweeping", "sweeping", "ended", "ended"]);
}

#[wasm_bindgen_test]
fn the_sprites_of_a_frame_outlive_a_growth_of_memory() {
    let mut game = new_game(json!({ "board": "33" }));
    let sprites: Float32Array =
        field(&game.tick(0.into()).unwrap().into(), "sprites").dyn_into().unwrap();
    std::hint::black_box(vec![1_u8; 32 << 20]);
    let star = |column| [column, 0.0, 3.0, 1.0, 1.0, 0.0, column, 0.0];
    assert_eq!(sprites.to_vec(), [star(0.0), star(1.0)].concat());
    assert_eq!(from_js(game.hit(1.2.into(), 0.4.into()).unwrap()), json!([1, 0]));
}

#[wasm_bindgen_test]
fn a_link_gives_the_board_the_score_to_beat_and_the_moves_to_watch() {
    let mut game = new_game(json!({ "seed": "link" }));
    let start = rows(&game);
    finish(&mut game);
    let friend = new_game(json!({ "link": format!("https://example.org/#{}.", game.link()) }));
    assert_eq!((rows(&friend), &state(&friend)["rivalScore"]), (start, &state(&game)["score"]));
    let mut rival = friend.rival().unwrap();
    while rival.redo() {}
    assert_eq!(rows(&rival), rows(&game));
}

#[wasm_bindgen_test]
fn read_board_says_how_it_understood_the_text() {
    let notes = json!([
        { "code": "skipped-text", "facts": ["My best board"] },
        { "code": "columns-closed", "facts": [] },
    ]);
    let reading = read_board("My best board\n1.2\n1.2".into()).unwrap();
    assert_eq!(from_js(reading), json!({ "board": ["12.", "12."], "notes": notes }));
}

#[wasm_bindgen_test]
fn records_and_daily_results_travel_as_text() {
    let day = || JsValue::from("2027-03-01");
    let mut game = new_game(json!({ "date": "2027-03-01" }));
    finish(&mut game);
    let (mut records, mut log) = (Records::new(), DailyLog::new());
    records.note(&game, "a".into(), day()).unwrap();
    log.note(&game, day(), 60.into()).unwrap();
    log.set_par(day(), 5_000.into()).unwrap();
    let saved = [records.save(), log.save()];

    let (mut records, mut log) = (Records::new(), DailyLog::new());
    records.merge(saved[0].as_str().into()).unwrap();
    log.merge(saved[1].as_str().into()).unwrap();
    assert_eq!((records.best(&game), log.streak(day(), 60.into())), (1_965.0, Ok(1)));
    let result = json!({ "date": "2027-03-01", "score": 1965, "par": 5000, "stars": 2 });
    assert_eq!(
        from_js(log.results().unwrap().into_iter().map(JsValue::from).collect::<js_sys::Array>()),
        json!([result])
    );
}
