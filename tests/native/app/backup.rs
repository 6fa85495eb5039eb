//! Export and import.

use popstar::app::{Command, Event};
use popstar::format::{Cause, MAX_EXPORT_BYTES};
use popstar::game::{ModeName, Options};

use super::tab::{Tab, given, mode, open, seed};
use crate::hostile::seal;

/// A player with something of every kind, and a run under way behind a blank game.
pub fn veteran() -> Tab {
    let mut tab = open(mode(ModeName::Daily));
    tab.finish_board();
    tab.answer();
    tab.send(Command::Set { setting: "theme".into(), value: "day".into() });
    tab.win_level(1);
    tab.send(Command::Play { options: mode(ModeName::Puzzle) });
    tab.solve();
    tab.send(Command::Open { options: seed("records") });
    tab.finish_board();
    tab.play(3);
    tab.send(Command::Hint);
    tab.answer();
    tab.send(Command::Open { options: seed("blank") });
    tab
}

fn after_boards(count: usize) -> Tab {
    let mut tab = open(Options::default());
    for _ in 0..count {
        tab.send(Command::NewGame { options: Some(given("11")) });
        tab.finish_board();
    }
    tab
}

#[test]
fn a_fresh_profile_gets_everything_and_opens_the_run_under_way() {
    let (there, mut here) = (veteran(), open(Options::default()));
    here.import(&there.export());
    assert_eq!((here.scene.state.level, here.moves().len()), (Some(2), 3));
    let [ours, theirs] = [&here.reload(), &there].map(|Tab { app, .. }| {
        let profile = app.profile();
        let shown = (profile.records(), profile.daily().clone(), profile.trend().clone());
        let reviewed = app.board_to_review().map(|board| (board.save, board.hinted));
        (shown, app.progress(), reviewed, profile.setting("theme").map(String::from))
    });
    assert_eq!(ours, theirs);
    assert!(here.scene.highlights.is_some() && ours.2.is_some());
}

#[test]
fn a_run_that_went_another_way_with_help_is_kept_beside_the_unassisted_one() {
    let mut here = open(seed("records"));
    here.finish_board();
    here.play(2);
    let mut there = open(Options::default());
    there.import(&here.export());
    here.play(3);
    there.send(Command::Undo);
    while there.scene.state.level == Some(2) {
        there.send(Command::Hint);
        there.answer();
        there.pop(there.scene.hand.hint.as_ref().unwrap().cells[0]);
        if there.scene.groups.is_empty() {
            there.send(Command::AnimationEnded);
        }
    }
    let ours = here.scene.state.score;
    here.import(&there.export());
    assert_eq!((here.scene.state.score, here.scene.state.assisted), (ours, false));
    assert_eq!(here.reload().stored_scores(), [ours, there.scene.state.score]);
}

#[test]
fn a_later_copy_brings_the_run_forward_and_an_earlier_one_changes_nothing() {
    let (mut first, mut second) = (open(seed("records")), open(Options::default()));
    first.play(2);
    let early = first.export();
    second.import(&early);
    first.finish_board();
    for file in [first.export(), early.clone()] {
        second.import(&file);
        assert_eq!(second.stored_scores(), [first.scene.state.score]);
        assert_eq!(second.scene.state.level, Some(2));
    }
    second.send(Command::NewGame { options: None });
    second.events.clear();
    second.import(&early);
    assert!(second.stored_scores().is_empty(), "a run that was ended stays ended");
    assert!(!second.saw(|event| matches!(event, Event::Data)));
}

#[test]
fn an_import_never_lowers_the_rating() {
    let after_puzzles = |count| {
        let mut tab = open(Options::default());
        for _ in 0..count {
            tab.send(Command::Play { options: mode(ModeName::Puzzle) });
            tab.solve();
        }
        tab
    };
    let (mut strong, mut weak) = (after_puzzles(7), after_puzzles(1));
    let rating = strong.app.progress().puzzles.rating;
    strong.import(&weak.export());
    weak.import(&strong.export());
    for tab in [strong.reload(), weak.reload()] {
        assert_eq!(
            (tab.app.progress().puzzles.rating, tab.app.progress().puzzles.solved),
            (rating, 8)
        );
    }
}

#[test]
fn the_boards_of_two_devices_add_up_and_those_of_one_do_not() {
    let (mut here, there) = (after_boards(5), after_boards(5));
    here.import(&here.export());
    assert_eq!(here.records().boards_played, 5);
    for _ in 0..2 {
        here.import(&there.export());
        assert_eq!(here.records().boards_played, 10);
    }
}

#[test]
fn an_import_changes_no_setting_that_the_player_has_chosen() {
    let (mut here, mut there) = (open(Options::default()), open(Options::default()));
    let set = |tab: &mut Tab, setting: &str, value: &str| {
        tab.send(Command::Set { setting: setting.into(), value: value.into() });
    };
    set(&mut here, "theme", "contrast");
    set(&mut there, "theme", "day");
    set(&mut there, "taps", "one");
    here.import(&there.export());
    assert!(here.app.profile().settings().eq([("taps", "one"), ("theme", "contrast")]));
}

#[test]
fn a_board_that_was_only_dealt_is_no_data() {
    let mut tab = open(Options::default());
    let blank = tab.export();
    tab.send(Command::NewGame { options: None });
    assert!(!tab.saw(|event| matches!(event, Event::Data)) && tab.export() == blank);
    tab.play(1);
    assert!(tab.saw(|event| matches!(event, Event::Data)) && tab.export() != blank);
}

#[test]
fn an_export_is_read_as_an_editor_a_mail_or_a_chat_hands_it_over() {
    let text = veteran().export();
    let read = |text: &str| popstar::format::export::read(text);
    for sent in [
        format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
        text.replace('\n', "\r"),
        text.replace('\n', "  \n\n\t"),
        text.replace('\n', "\n\u{a0}\u{a0}"),
        text.replace('\n', "\u{2028}").replace(' ', "\u{3000}"),
        format!("Me, 09:41: {}", text.replace('\n', " ")),
        format!("Here is my popstar-export file:\n{text}\n\n-- \nSent from my phone, check=1"),
        format!("```text\n{text}\n```"),
        format!("```{text}```"),
        format!("On Monday I wrote:\n> {}\n", text.replace('\n', "\n> ")),
        format!(">>{}", text.replace('\n', "\n> >")),
    ] {
        assert_eq!(read(&sent), Ok(read(&text).unwrap()), "{sent:?}");
    }
}

#[test]
fn an_export_that_is_cut_short_or_lacks_a_line_is_refused() {
    let (text, tab) = (veteran().export(), open(Options::default()));
    let is_refused = |text: &str| tab.app.read_import(text, 0).is_err();
    assert!((0..text.len()).all(|length| is_refused(&text[..length])));
    assert!(text.lines().all(
        |line| is_refused(&text.replacen(&format!("{line}\n"), "", 1)) || text.ends_with(line)
    ));
}

#[test]
fn one_bad_part_refuses_the_whole() {
    let (text, mut tab) = (veteran().export(), open(Options::default()));
    let before = tab.device.everything();
    for (old, new, expected) in [
        ("popstar-export 4", "popstar-export 5", Cause::Newer(5)),
        ("popstar-export 4", "popstar-exports", Cause::Foreign),
        ("popstar-save;4", "popstar-save;5", Cause::Newer(5)),
        ("value=day", "value=<b>", Cause::Field("value")),
        ("row=game/2031-05-10", "row=game/2031-02-30", Cause::Field("row")),
        ("played=3", "played=4", Cause::Field("save")),
        ("row=level/1", "row=level/0", Cause::Field("row")),
        ("stars=3", "stars=4", Cause::Field("stars")),
        ("finished=1,1", "finished=2,1", Cause::Field("finished")),
    ] {
        assert_eq!(
            tab.try_import(&seal(&text.replace(old, new))).unwrap_err().cause,
            expected,
            "{new}"
        );
    }
    let too_long = tab.try_import(&(text + &" ".repeat(MAX_EXPORT_BYTES))).unwrap_err();
    assert_eq!(too_long.to_string(), "the export is over the limit of 16 MiB");
    assert_eq!(tab.device.everything(), before);
}

#[test]
fn games_beyond_a_mebibyte_are_one_export() {
    let (mut there, mut here) = (open(Options::default()), open(Options::default()));
    for number in 0..30 {
        there.send(Command::Open { options: seed(&format!("{number}{}", "x".repeat(50_000))) });
        there.play(1);
    }
    assert!(there.export().len() > 2 << 20);
    here.import(&there.export());
    assert_eq!(here.stored_scores(), there.stored_scores());
}

#[test]
fn an_import_before_the_first_board_decides_that_board() {
    let mut elsewhere = open(seed("cloud"));
    elsewhere.play(3);
    // This device has since dealt a board that nobody played.
    let mut tab = open(Options::default()).device.load();
    tab.import(&elsewhere.export());
    tab.send(Command::Arrive { options: Options::default(), last: None });
    assert_eq!(tab.moves(), elsewhere.moves());
}

#[test]
fn a_player_who_left_between_two_levels_comes_back_to_the_next() {
    let mut elsewhere = open(super::tab::level(1));
    elsewhere.win_level(1);
    elsewhere.send(Command::Play { options: super::tab::level(2) });
    let mut tab = super::tab::Device::default().load();
    tab.import(&elsewhere.export());
    tab.send(Command::Arrive { options: Options::default(), last: None });
    assert_eq!(tab.saved(), elsewhere.saved());
}
