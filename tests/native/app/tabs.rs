//! Several tabs on one store, and a store that is damaged, newer or erased.

use popstar::app::{Command, Event};
use popstar::error::ErrorCode;
use popstar::format::Cause;
use popstar::game::Options;

use super::tab::{Device, Tab, given, open, seed};

fn pair(options: Options) -> (Tab, Tab) {
    let first = open(options.clone());
    let second = first.device.open(options);
    (first, second)
}

fn told_of(tab: &mut Tab, trouble: ErrorCode) -> bool {
    tab.saw(|event| matches!(event, Event::Trouble { code } if *code == trouble))
}

#[test]
fn two_tabs_take_turns_in_one_game() {
    let (mut first, mut second) = pair(seed("turns"));
    for _ in 0..3 {
        first.play(1);
        second.listen();
        second.play(1);
        first.listen();
    }
    assert_eq!((first.moves().len(), first.moves()), (6, second.moves()));
    assert_eq!(first.reload().stored_scores().len(), 1);
}

#[test]
fn only_the_tab_that_passed_a_level_deals_the_next() {
    let (mut first, mut second) = pair(seed("records"));
    first.play(usize::MAX);
    second.listen();
    assert!(!second.send(Command::AnimationEnded));
    first.send(Command::AnimationEnded);
    second.listen();
    assert_eq!((second.scene.state.level, second.stored_scores().len()), (Some(2), 1));
}

#[test]
fn two_tabs_that_move_at_once_each_keep_their_line() {
    let (mut first, mut second) = pair(seed("fork"));
    first.play(2);
    second.play_by(3, |groups| groups[1][0]);
    for tab in [&mut first, &mut second] {
        let moves = tab.moves();
        tab.listen();
        assert_eq!((tab.moves(), tab.reload().moves()), (moves.clone(), moves));
        assert_eq!(tab.app.waiting_games(9).len(), 1);
    }
}

#[test]
fn a_game_that_another_tab_has_ended_goes_on_if_it_is_played() {
    let (mut first, mut second) = pair(seed("ended"));
    first.play(2);
    second.listen();
    second.send(Command::NewGame { options: Some(seed("next")) });
    first.listen();
    assert_eq!((first.moves().len(), first.stored_scores().len()), (2, 0));
    first.play(1);
    assert_eq!(first.reload().moves().len(), 3);
}

#[test]
fn no_pass_is_lost_between_two_tabs_that_never_hear_of_each_other() {
    let (mut first, mut second) = pair(Options::default());
    for number in 1..=50 {
        first.win_level(number);
        second.win_level(number + 50);
    }
    let tab = first.reload();
    assert_eq!((tab.app.star_map().passed, tab.records().boards_played), (100, 100));
}

#[test]
fn a_setting_changed_in_each_tab_holds_in_both() {
    let (mut first, mut second) = pair(Options::default());
    first.send(Command::Set { setting: "theme".into(), value: "day".into() });
    second.send(Command::Set { setting: "sound".into(), value: "off".into() });
    first.events.clear();
    first.listen();
    assert!(first.saw(|event| matches!(event, Event::Settings)));
    assert!(first.app.profile().settings().eq([("sound", "off"), ("theme", "day")]));
}

#[test]
fn a_move_writes_its_own_game_and_nothing_else() {
    let mut tab = open(Options::default());
    (1..=3).for_each(|number| tab.win_level(number));
    tab.send(Command::NewGame { options: Some(seed("move")) });
    tab.lags = true;
    tab.play(1);
    let names: Vec<_> = tab.unsaved.iter().flat_map(|it| &it.rows).map(|(name, _)| name).collect();
    assert!(matches!(names[..], [name] if name.starts_with("game/")), "{names:?}");
}

#[test]
fn one_damaged_character_costs_no_pass_and_its_text_is_kept() {
    let mut tab = open(Options::default());
    (1..=3).for_each(|number| tab.win_level(number));
    let sound = tab.device.everything();
    let text = tab.device.0.borrow().rows["level/2"].clone();
    for place in 0..text.len() {
        let device = Device::default();
        device.commit(&sound);
        let damaged = format!("{}~{}", &text[..place], &text[place + 1..]);
        device.0.borrow_mut().rows.insert("level/2".into(), damaged.clone());
        let mut tab = device.open(Options::default());
        assert!(told_of(&mut tab, ErrorCode::Damaged), "{damaged}");
        let mut tab = tab.reload();
        assert!(!told_of(&mut tab, ErrorCode::Damaged), "it is said once");
        assert_eq!(tab.app.star_map().passed, 3, "{damaged}");
        assert!(tab.app.profile().rows().contains(&popstar::profile::Row::Damaged(damaged)));
    }
}

#[test]
fn a_write_over_a_damaged_row_keeps_what_could_be_read() {
    let mut tab = open(given("11"));
    tab.finish_board();
    let mut other = tab.device.open(given("222"));
    other.app = Device::default().open(given("222")).app;
    tab.device.0.borrow_mut().rows.get_mut("bests").unwrap().push('!');
    other.finish_board();
    assert_eq!(tab.reload().records().entries.len(), 2);
}

#[test]
fn a_newer_row_is_left_alone_and_the_open_game_goes_on_beside_it() {
    let mut tab = open(seed("newer"));
    tab.play(2);
    let mut elsewhere = open(seed("elsewhere"));
    elsewhere.finish_board();
    let game = tab.device.0.borrow().rows.keys().find(|name| name.starts_with("game/")).cloned();
    let newer =
        [game.unwrap(), "bests".into()].map(|name| (name, "popstar-row 2 more=1".to_owned()));
    tab.device.0.borrow_mut().rows.extend(newer.clone());
    tab.play(1);
    tab.listen();
    assert!(told_of(&mut tab, ErrorCode::Newer));
    tab.finish_board();

    let mut again = tab.reload();
    assert_eq!(again.scene.state.score, tab.scene.state.score);
    assert_eq!(again.try_import(&elsewhere.export()).unwrap_err().cause, Cause::NewerStore);
    assert!(newer.iter().all(|(name, text)| tab.device.0.borrow().rows[name] == *text));
}

#[test]
fn what_is_erased_stays_erased_in_a_tab_that_has_yet_to_hear() {
    let (mut first, mut second) = pair(seed("erase"));
    first.win_level(1);
    second.listen();
    second.lags = true;
    second.win_level(2);
    first.erase();
    second.save();
    assert_eq!(first.device.everything().rows, []);
    second.events.clear();
    second.listen();
    second.save();
    assert!(second.saw(|event| matches!(event, Event::Data)));
    assert_eq!(first.device.everything().rows, []);
    for tab in [&first, &second, &first.reload()] {
        assert_eq!((tab.export(), tab.moves()), (open(Options::default()).export(), vec![]));
    }
    second.play(1);
    second.save();
    assert_eq!(second.reload().moves().len(), 1);
}
