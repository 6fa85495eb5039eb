//! What a newcomer is offered, and which stored games need a list.

use popstar::app::{Command, Control, Event, Suggestion};
use popstar::board::Items;
use popstar::game::{ModeName, Options, Status};

use super::tab::{Tab, day, level, mode, open, seed};

fn follow_hint(tab: &mut Tab) {
    tab.send(Command::Hint);
    tab.answer();
    tab.pop(tab.scene.hand.hint.as_ref().unwrap().cells[0]);
}

/// Passes the level of the open run, and returns what is suggested as the next begins.
fn pass_level(tab: &mut Tab) -> Vec<Suggestion> {
    let level = tab.scene.state.level.unwrap();
    while !tab.scene.groups.is_empty() {
        follow_hint(tab);
    }
    tab.events.clear();
    tab.send(Command::AnimationEnded);
    assert_eq!(tab.scene.state.level, Some(level + 1));
    let suggested = |event: &Event| match event {
        Event::Suggestion { suggestion } => Some(*suggestion),
        _ => None,
    };
    tab.events.iter().filter_map(suggested).collect()
}

fn begin(tab: &mut Tab, options: Options) -> String {
    tab.send(Command::Open { options });
    tab.play(1);
    tab.scene.key.clone()
}

fn listed(tab: &Tab) -> Vec<String> {
    tab.app.waiting_games(9).into_iter().map(|game| game.key).collect()
}

#[test]
fn the_first_board_leads_to_the_journey_and_the_second_to_one_tap() {
    let mut tab = open(seed("records"));
    assert_eq!(pass_level(&mut tab), [Suggestion::Journey]);
    assert_eq!(pass_level(&mut tab), [Suggestion::OneTap]);
    assert_eq!(pass_level(&mut tab), []);
}

#[test]
fn the_journey_is_not_offered_to_its_players_nor_without_a_menu() {
    let mut tab = open(level(1));
    tab.win_level(1);
    tab.send(Command::Open { options: seed("records") });
    assert_eq!(pass_level(&mut tab), [Suggestion::OneTap]);

    let mut tab = open(seed("records"));
    tab.send(Command::Configure { controls: vec![Control::Hint], is_calm: false });
    assert_eq!(pass_level(&mut tab), []);
}

#[test]
fn the_tray_comes_with_the_first_item_and_stays() {
    let mut tab = open(seed("records"));
    while tab.scene.state.items == Some(Items::default()) {
        assert!(!tab.scene.shows_tray && tab.scene.state.status == Status::Playing);
        follow_hint(&mut tab);
    }
    assert!(tab.scene.shows_tray);
    tab.send(Command::NewGame { options: None });
    assert!(tab.reload().scene.shows_tray);
    tab.send(Command::Play { options: level(1) });
    assert!(!tab.scene.shows_tray);
}

#[test]
fn a_game_that_a_card_or_the_map_leads_to_is_not_listed() {
    let mut tab = open(Options::default());
    let ways_in =
        [mode(ModeName::Classic), mode(ModeName::Daily), mode(ModeName::Free), level(3), level(4)];
    let keys = ways_in.clone().map(|options| begin(&mut tab, options));
    begin(&mut tab, mode(ModeName::Puzzle));
    assert!(listed(&tab).is_empty());
    for (options, key) in ways_in.into_iter().zip(keys) {
        tab.send(Command::Play { options });
        assert_eq!(tab.scene.key, key);
    }
}

#[test]
fn a_game_that_nothing_else_leads_to_is_listed() {
    let mut tab = open(Options::default());
    let earlier_run = begin(&mut tab, seed("first"));
    begin(&mut tab, seed("second"));
    let challenge = Some(tab.app.game().challenge());
    let friends = begin(&mut tab, Options { challenge, ..Options::default() });
    let yesterdays = begin(&mut tab, Options { date: Some(day(9)), ..Options::default() });
    let locked_level = begin(&mut tab, level(71));
    begin(&mut tab, mode(ModeName::Free));
    assert_eq!(listed(&tab), [locked_level, yesterdays, friends, earlier_run]);
}

#[test]
fn a_review_belongs_to_the_game_that_its_board_was_of() {
    let mut tab = open(seed("records"));
    tab.finish_board();
    assert!(tab.app.board_to_review().unwrap().is_of_open_game);
    tab.send(Command::Play { options: level(1) });
    assert!(!tab.app.board_to_review().unwrap().is_of_open_game);
}
