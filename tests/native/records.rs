//! Best scores and totals.

use popstar::format;
use popstar::game::Game;
use popstar::profile::bests::LIST_LENGTH;
use popstar::profile::records::{REMEMBERED_GAMES, Records};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{classic, daily, date, every_mode, finished, pasted, pop, pop_first, seeded};

fn note(records: &mut Records, game: &Game, id: &str) {
    records.note(game, id, date("2027-03-01"));
}

fn scores(records: &Records, list: &str) -> Vec<u64> {
    records
        .bests
        .entries()
        .iter()
        .filter(|entry| entry.list == list)
        .map(|entry| entry.score)
        .collect()
}

/// Records of one finished board for each seed.
fn records_of(seeds: impl IntoIterator<Item = u8>) -> Records {
    let mut records = Records::default();
    for seed in seeds {
        note(&mut records, &finished(classic(&seed.to_string())), &seed.to_string());
    }
    records
}

#[test]
fn a_finished_board_is_counted_once_however_often_it_is_noted() {
    let game = finished(pasted("11122"));
    let mut records = Records::default();
    note(&mut records, &game, "a");
    assert_eq!(
        (records.boards_played, records.perfect_clears, records.bests.biggest_pop),
        (1, 1, 3)
    );
    assert_eq!(scores(&records, "pasted/5x1/popstar"), [2_065]);

    let mut reloaded = format::records::read(&format::records::write(&records)).unwrap();
    reloaded.note(&game, "a", date("2027-03-02"));
    assert_eq!(reloaded, records);
}

#[test]
fn finishing_again_after_undo_is_not_another_board() {
    let mut game = finished(pasted("11122"));
    let mut records = Records::default();
    note(&mut records, &game, "a");
    game.undo();
    game.redo();
    note(&mut records, &game, "a");
    assert_eq!((records.boards_played, records.perfect_clears), (1, 1));
}

#[test]
fn a_board_that_was_dead_from_the_start_is_no_achievement() {
    let mut records = Records::default();
    note(&mut records, &pasted("1"), "a");
    assert_eq!(records, Records::default());
}

#[test]
fn a_run_has_one_entry_that_grows_and_each_of_its_boards_has_its_own() {
    let mut records = Records::default();
    let mut game = finished(classic("records"));
    let first = game.score();
    note(&mut records, &game, "a");
    game.next_level().unwrap();
    pop_first(&mut game);
    note(&mut records, &game, "a");
    assert_eq!((scores(&records, "run"), records.boards_played), (vec![game.score()], 1));

    let game = finished(game);
    note(&mut records, &game, "a");
    assert_eq!((records.best(&game), records.boards_played), (game.score(), 2));
    assert_eq!(
        (records.bests.entries()[0].level, records.bests.entries()[0].date),
        (2, date("2027-03-01"))
    );
    let second = game.score() - first;
    assert_eq!(scores(&records, "classic"), [first.max(second), first.min(second)]);
}

#[test]
fn assisted_scores_are_kept_apart() {
    let (mut records, fresh) = (Records::default(), pasted("21123"));
    note(&mut records, &finished(pasted("11232")), "fair");
    let mut helped = fresh.clone();
    helped.assist();
    pop(&mut helped, 1, 0);
    pop(&mut helped, 0, 0);
    note(&mut records, &helped, "helped");
    assert_eq!((records.best(&fresh), records.best(&helped)), (1_840, 2_020));
}

#[test]
fn each_mode_and_set_up_has_its_own_list() {
    let lists = |game| {
        let mut records = Records::default();
        note(&mut records, &finished(game), "a");
        records.bests.entries().last().unwrap().list.clone()
    };
    assert_eq!(
        every_mode("lists").into_iter().skip(1).map(lists).collect::<Vec<_>>(),
        [
            "classic",
            "daily",
            "free/15x12/samegame/7",
            "free/4x6/popstar/3/clearable",
            "pasted/5x4/popstar",
            "challenge/10x10/popstar"
        ]
    );
}

#[test]
fn a_list_keeps_its_best_few() {
    let mut all: Vec<_> =
        (0..20).map(|seed| finished(classic(&seed.to_string())).score()).collect();
    all.sort_unstable_by(|a, b| b.cmp(a));
    assert_eq!(scores(&records_of(0..20), "run"), all[..LIST_LENGTH]);
}

#[test]
fn merging_a_stale_copy_does_not_forget_the_newest_game() {
    let last = REMEMBERED_GAMES as u8;
    let mut records = records_of(0..=last);
    records.merge(records_of(0..last));
    assert_eq!(records, records_of(0..=last));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_merge_never_lowers_a_record(ours in vec(0..30_u8, 0..12), theirs in vec(0..30_u8, 0..12)) {
        let both = records_of([&ours[..], &theirs].concat());
        let (ours, theirs) = (records_of(ours), records_of(theirs));
        let mut merged = ours.clone();
        merged.merge(theirs.clone());
        prop_assert_eq!(scores(&merged, "run"), scores(&both, "run"));
        prop_assert_eq!(merged.bests.biggest_pop, both.bests.biggest_pop);
        prop_assert_eq!(merged.boards_played, ours.boards_played.max(theirs.boards_played));

        let mut again = merged.clone();
        again.merge(theirs);
        again.merge(ours);
        prop_assert_eq!(again, merged);
    }
}

#[test]
fn a_perfect_clear_that_is_reached_after_an_undo_counts_once() {
    let mut game = pasted("11221");
    let mut records = Records::default();
    let mut endings = Vec::new();
    for column in [0, 2, 2] {
        while game.undo().is_some() {}
        pop(&mut game, column, 0);
        game = finished(game);
        note(&mut records, &game, "a");
        endings.push((game.board().star_count(), records.perfect_clears, records.boards_played));
    }
    assert_eq!(endings, [(1, 0, 1), (0, 1, 1), (0, 1, 1)]);
}

#[test]
fn a_run_that_ends_at_the_start_of_a_level_is_listed_with_that_level() {
    let (mut records, mut game) = (Records::default(), finished(classic("records")));
    note(&mut records, &game, "a");
    game.next_level().unwrap();
    note(&mut records, &game, "a");
    let runs = records.bests.entries().iter().filter(|entry| entry.list == "run");
    assert_eq!(runs.map(|run| (run.level, run.score)).collect::<Vec<_>>(), [(2, game.score())]);
}

#[test]
fn a_days_board_is_listed_under_its_own_date() {
    let mut records = Records::default();
    note(&mut records, &finished(daily("2027-02-01")), "a");
    assert_eq!(records.bests.entries()[0].date, date("2027-02-01"));
}
