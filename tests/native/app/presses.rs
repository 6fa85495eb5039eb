//! A press is judged by what was on screen when it was made.

use popstar::app::Command;
use popstar::board::{Cell, Item};
use popstar::game::Options;
use popstar::timeline::{Point, Target};

use super::tab::{Tab, given, open, seed};
use crate::support::with_items;

fn tap_at(tab: &mut Tab, cell: Cell, time: f64) {
    let target = Target::At(Point { x: cell.column.into(), y: cell.row.into() });
    tab.send(Command::Press { target, time });
}

fn set_taps(tab: &mut Tab, taps: &str) {
    tab.send(Command::Set { setting: "taps".into(), value: taps.into() });
}

/// A run whose second level has just begun, and a star of one of its groups.
fn on_level_two(taps: &str, is_calm: bool) -> (Tab, Cell) {
    let mut tab = open(seed("records"));
    set_taps(&mut tab, taps);
    tab.send(Command::Configure { controls: Vec::new(), is_calm });
    tab.tick(5_000.0);
    tab.finish_board();
    assert_eq!(tab.scene.state.level, Some(2));
    let cell = tab.scene.groups[0][0];
    (tab, cell)
}

#[test]
fn a_double_tap_on_a_board_that_is_arriving_pops_nothing_and_a_later_tap_does() {
    for taps in ["one", "two"] {
        for (is_calm, after_ms) in [(false, 0.0), (false, 500.0), (false, 1_000.0), (true, 300.0)] {
            let (mut tab, cell) = on_level_two(taps, is_calm);
            let mut moves_after = |elapsed_ms| {
                tab.tick(elapsed_ms);
                let time = tab.time;
                tap_at(&mut tab, cell, time);
                tab.moves().len()
            };
            assert_eq!([after_ms, 400.0, 400.0].map(&mut moves_after), [0, 0, 1]);
        }
    }
}

#[test]
fn a_board_that_has_arrived_takes_the_first_tap() {
    for (is_calm, after_ms) in [(false, 1_100.0), (true, 500.0)] {
        let (mut tab, cell) = on_level_two("one", is_calm);
        tab.tick(after_ms);
        let time = tab.time;
        tap_at(&mut tab, cell, time);
        assert_eq!(tab.moves().len(), 1);
    }
}

#[test]
fn taps_that_were_made_before_the_board_arrived_pop_nothing_however_late_they_come() {
    for made_ms in [-300.0, 600.0] {
        let (mut tab, cell) = on_level_two("two", false);
        let made = tab.time + made_ms;
        tab.tick(3_000.0);
        for time in [made, made + 150.0] {
            tap_at(&mut tab, cell, time);
        }
        assert!(tab.moves().is_empty());
    }
}

#[test]
fn a_tap_that_is_held_up_pops_only_if_no_star_has_moved_since() {
    for follows_pop in [false, true] {
        let mut tab = open(given("2234/1156/2256"));
        set_taps(&mut tab, "one");
        tab.tick(16.0);
        if follows_pop {
            tab.pop(Cell::new(0, 1));
        }
        let made = tab.time + 50.0;
        tab.tick(1_000.0);
        let before = tab.moves().len();
        tap_at(&mut tab, Cell::new(0, 0), made);
        assert_eq!(tab.moves().len() > before, !follows_pop);
    }
}

#[test]
fn a_press_that_was_not_aimed_spends_no_item() {
    let challenge = Some(with_items("1122", [1, 0, 0]).challenge());
    let mut tab = open(Options { challenge, ..Options::default() });
    tab.send(Command::TakeItem { item: Item::Hammer });
    tab.tick(1_000.0);
    tap_at(&mut tab, Cell::new(0, 0), 900.0);
    assert_eq!((tab.moves().len(), tab.scene.hand.armed), (0, Some(Item::Hammer)));
    tab.press(Cell::new(0, 0));
    assert_eq!(tab.moves().len(), 1);
}
