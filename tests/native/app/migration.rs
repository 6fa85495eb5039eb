//! What the releases before rows stored and exported opens whole.

use std::collections::BTreeMap;

use popstar::app::{Command, Event};
use popstar::date::Date;
use popstar::format::save;
use popstar::game::{Options, State};
use popstar::profile::Row;
use serde_json::{Value, json};

use super::tab::{Device, Tab, given, open, set_date};
use crate::hostile::seal;

fn fixture(path: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/{path}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn json_fixture(path: &str) -> Value {
    serde_json::from_str(&fixture(path)).unwrap()
}

fn by_name<T: serde::de::DeserializeOwned>(stored: &Value) -> BTreeMap<String, T> {
    let entry = |(key, value): (&String, &Value)| {
        (key.replace("popstar:popstar:", ""), serde_json::from_value(value.clone()).unwrap())
    };
    stored.as_object().into_iter().flatten().map(entry).collect()
}

fn migrate(device: &Device, texts: &Value, journal: &Value) -> Tab {
    let mut tab = device.load();
    tab.send(Command::Migrate { texts: by_name(texts), journal: by_name(journal) });
    tab.send(Command::Arrive { options: Options::default(), last: None });
    tab
}

fn migrated(texts: &Value) -> Tab {
    migrate(&Device::default(), texts, &Value::Null)
}

fn trend(tab: &Tab) -> Value {
    tab.app.profile().trend().boards().iter().map(|board| board.score).collect()
}

/// Earlier releases had no `goals`, which lists their one `goal`.
fn as_released(state: &State) -> Value {
    let mut state = json!(state);
    let goals = state.as_object_mut().unwrap().remove("goals");
    assert_eq!(goals, Some(json!(Vec::from_iter(state.get("goal")))));
    state
}

fn last_board(tab: &Tab) -> Value {
    as_released(&State::of(&save::read(&tab.app.board_to_review().unwrap().save).unwrap()))
}

/// Entries of equal score may stand in another order, which no list shows.
fn sorted(mut records: Value) -> Value {
    records["entries"].as_array_mut().unwrap().sort_by_key(Value::to_string);
    records
}

/// What both the storage and an export of it hold.
fn assert_progress(tab: &Tab, expected: &Value) {
    let today = Date::parse(expected["today"].as_str().unwrap()).unwrap();
    assert_eq!(sorted(json!(tab.records())), sorted(expected["records"].clone()));
    assert_eq!(json!(tab.app.daily(today, 480)), expected["daily"]);
    let puzzles = json!(tab.app.profile().puzzles());
    for figure in ["rating", "tried", "solved"] {
        assert_eq!(puzzles[figure], expected["puzzles"][figure]);
    }
    let chosen = [("language", "de"), ("seeAhead", "on"), ("sound", "off"), ("theme", "night")];
    assert!(tab.app.profile().settings().eq(chosen));
    assert_eq!(as_released(&tab.scene.state), expected["state"]);
    assert!(!tab.scene.is_newcomer);
    let library = tab.app.profile().library();
    let games = library.iter().filter(|it| !it.version.is_blank()).map(|it| {
        let game = it.snapshot.game().unwrap();
        json!([it.id.as_str(), game.score(), game.moves().len()])
    });
    let stored = expected["games"].as_array().unwrap().iter();
    assert!(games.eq(stored.map(|it| json!([it["id"], it["score"], it["moves"]]))));
}

#[test]
fn the_whole_storage_of_the_second_release_opens_as_it_did() {
    let whole = json_fixture("v3/whole-storage.json");
    for stored in [&whole, &whole["killed"]] {
        let expected = &stored["expected"];
        let today = Date::parse(expected["today"].as_str().unwrap()).unwrap();
        set_date(today);
        let device = Device::default();
        let mut first = migrate(&device, &stored["localStorage"], &stored["journal"]);
        assert!(!first.saw(|event| matches!(event, Event::Trouble { .. })));
        // A browser that is killed before the old texts are removed migrates them again.
        let rows = device.everything();
        let tab = migrate(&device, &stored["localStorage"], &stored["journal"]).reload();
        assert_eq!(device.everything(), rows);

        assert_progress(&tab, expected);
        assert_eq!(trend(&tab), expected["trend"]);
        assert_eq!(last_board(&tab), expected["lastBoard"]);
        assert_eq!(json!(tab.scene.highlights), expected["highlights"]);
        assert_eq!(json!(tab.app.profile().par(today)), expected["todayPar"]);
        assert!(
            ["oneTap", "helpCost", "install"].iter().all(|it| tab.app.profile().has_been_told(it))
        );
        for passed in expected["journey"].as_array().unwrap() {
            let result =
                tab.app.profile().journey().result(passed["level"].as_u64().unwrap() as u32);
            assert!(u64::from(result.stars) >= passed["stars"].as_u64().unwrap());
            assert_eq!(json!(result.score), passed["score"]);
        }
    }
}

#[test]
fn what_was_set_aside_is_kept_and_its_passes_come_back() {
    let texts = &json_fixture("v3/whole-storage.json")["localStorage"];
    let tab = migrated(texts);
    let stars: Vec<_> = tab.app.progress().journey.iter().map(|it| (it.level, it.stars)).collect();
    assert_eq!(stars, [(1, 3), (2, 3), (3, 3), (5, 3), (6, 3), (7, 3), (8, 3)]);
    let aside = by_name::<String>(texts).into_iter().filter(|(name, _)| name.starts_with("aside:"));
    let rows = tab.app.profile().rows();
    assert_eq!(aside.filter(|(_, text)| rows.contains(&Row::Damaged(text.clone()))).count(), 2);
}

#[test]
fn a_hints_promise_outlasts_the_migration() {
    let whole = json_fixture("v3/whole-storage.json");
    let mut tab = migrated(&whole["localStorage"]);
    tab.send(Command::Hint);
    tab.answer_with(1);
    assert_eq!(json!(tab.scene.hand.hint), whole["expected"]["hint"]);
}

#[test]
fn the_export_of_the_second_release_opens_and_adds_nothing_to_its_own_storage() {
    let whole = json_fixture("v3/whole-storage.json");
    let (expected, file) = (&whole["expected"], whole["expected"]["export"].as_str().unwrap());
    let (mut fresh, mut own) = (open(Options::default()), migrated(&whole["localStorage"]));
    for tab in [&mut fresh, &mut own] {
        tab.import(file);
        assert_progress(tab, expected);
    }
    assert_eq!(json!(fresh.app.progress().journey), expected["journey"]);
}

#[test]
fn the_storage_and_the_export_of_the_first_release_open() {
    let expected = json_fixture("v1/expected.json");
    let mut imported = open(Options::default());
    imported.import(&fixture("v1/export.txt"));
    for tab in [migrated(&json_fixture("v1/storage.json")), imported] {
        assert_eq!(as_released(&tab.scene.state), expected["games"]["classic"]["state"]);
        assert_eq!(sorted(json!(tab.records())), sorted(expected["records"].clone()));
        let daily = tab.app.daily(Date::parse("2026-03-03").unwrap(), 480);
        assert_eq!(
            (json!(daily.results), json!(daily.streak)),
            (expected["daily"].clone(), expected["streak"].clone())
        );
        assert!(tab.app.profile().settings().eq([
            ("language", "en"),
            ("theme", "day"),
            ("vibration", "off")
        ]));
        assert_eq!(tab.stored_scores().len(), 6);
    }
}

#[test]
fn the_exports_of_versions_2_and_3_open() {
    let expected = json_fixture("v3/expected.json");
    for name in ["export-2.txt", "export-3.txt"] {
        let mut tab = open(Options::default());
        tab.import(&fixture(&format!("v3/{name}")));
        assert_eq!(sorted(json!(tab.records())), sorted(expected[name]["records"].clone()));
        assert_eq!(json!(tab.app.star_map().constellations[0].levels), expected["passed"]);
        assert_eq!(json!(tab.app.progress().puzzles.rating), expected["puzzles"]["rating"]);
    }
    let tab = migrated(&json_fixture("v3/storage.json"));
    assert_eq!(
        (trend(&tab), last_board(&tab)),
        (expected["trend"].clone(), expected["lastBoard"].clone())
    );
}

#[test]
fn one_damaged_character_of_the_journey_costs_two_levels_at_most() {
    let texts = json_fixture("v3/storage.json");
    let journey = texts["popstar:popstar:journey"].as_str().unwrap();
    for place in 0..journey.len() {
        let damaged = format!("{}~{}", &journey[..place], &journey[place + 1..]);
        let mut tab = migrated(&json!({ "journey": damaged }));
        assert!(tab.saw(|event| matches!(event, Event::Trouble { .. })));
        assert!(tab.app.star_map().passed >= 8, "{damaged}");
    }
}

/// An export of version 1, with these saves and one finished board for each of these ids.
fn old_export(games: &[&str], boards: &[&str]) -> String {
    let games = games.iter().map(|save| format!("id=2027-01-01-a game=popstar-save;1;{save} "));
    let counted =
        boards.iter().zip(1..).map(|(id, serial)| format!(";counted=2027-01-01-{id},1,{serial}"));
    let (games, counted): (String, String) = (games.collect(), counted.collect());
    let records = format!("popstar-records;1;boards={};perfect=0;pop=2{counted}", boards.len());
    seal(&format!("popstar-export 1 {games} records={records} daily=popstar-daily;1"))
}

#[test]
fn old_totals_add_up_between_devices_and_not_within_one() {
    let files = [&["a", "b"][..], &["a", "b", "c", "d", "e"], &["v", "w", "x", "y", "z"]];
    for order in [[0, 1, 2], [2, 1, 0], [1, 2, 0]] {
        let mut tab = open(given("11"));
        tab.finish_board();
        order.iter().for_each(|&file| tab.import(&old_export(&[], files[file])));
        assert_eq!(tab.records().boards_played, 11);
    }
}

#[test]
fn old_copies_of_a_run_are_one_game_only_if_one_clearly_led_to_the_other() {
    let save = |level, banked, assisted, moves: &str| {
        let played = moves.split_terminator(',').count();
        format!(
            "setup=classic;seed=me;level={level};banked={banked};items=0,0,0;assisted={assisted};moves={moves};played={played}"
        )
    };
    let mut game = crate::support::classic_at("a", 2);
    let [first, second] = [(); 2].map(|()| {
        let cell = crate::support::pop_first(&mut game).removed[0];
        format!("{}.{}", cell.column, cell.row)
    });
    let ours = save(2, 9_000, 0, &first);
    for (theirs, kept) in [
        (save(2, 9_000, 0, &format!("{first},{second}")), 1),
        (save(2, 9_000, 0, ""), 1),
        (save(2, 9_000, 1, ""), 2),
        (save(3, 12_000, 1, ""), 2),
    ] {
        let mut tab = open(Options::default());
        for save in [&ours, &theirs] {
            tab.import(&old_export(&[save], &[]));
        }
        assert_eq!(tab.stored_scores().len(), kept, "{theirs}");
    }
}

#[test]
fn old_storage_does_not_come_back_after_an_erasure() {
    let texts = json_fixture("v1/storage.json");
    let mut tab = migrated(&texts);
    tab.erase();
    assert_eq!(migrate(&tab.device, &texts, &Value::Null).records().boards_played, 0);
}

#[test]
fn a_star_that_was_lit_in_an_unfinished_level_counts() {
    let mut played = open(Options::default());
    played.follow_level(51, |scene| scene.state.stars > Some(0));
    assert!(played.app.game().can_finish());
    let tab = migrated(&json!({ "game:2027-01-01-a": save::write(played.app.game()) }));
    assert_eq!(tab.app.progress().journey, played.app.progress().journey);
}
