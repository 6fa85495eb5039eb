//! Drafts, trials, and the player's own packs.

use popstar::app::{Command, MakerSource, PackEdit};
use popstar::format::{board_text, pack};
use popstar::game::levels::{LAST_LEVEL, Level, MAX_LEVELS};
use popstar::game::{Choice, Options, Role, Title};
use popstar::profile::packs::PackKey;
use popstar::profile::work::WorkKey;

use super::packs::{level_of, pack_of};
use super::tab::{Tab, given, level, open};

fn own(key: &PackKey) -> WorkKey {
    WorkKey::parse(&key.to_string()).unwrap()
}

impl Tab {
    fn open_maker(&mut self, source: MakerSource) {
        self.send(Command::OpenMaker { source });
    }

    fn paint(&mut self, title: &str) {
        self.send(Command::KeepDraft {
            text: format!(r#"{{"title":"{title}","board":["1",".."]}}"#),
        });
    }

    fn finish_level(&mut self, rows: &str) -> PackKey {
        self.send(Command::FinishLevel { level: Box::new(level_of(rows)), pack: None });
        self.shown_pack().0
    }

    fn edit(&mut self, key: &PackKey, edit: PackEdit) {
        self.send(Command::EditPack { pack: own(key), edit });
    }

    fn boards_in(&self, key: &PackKey) -> Vec<String> {
        self.view(key).levels.iter().map(|level| level.board.join("/")).collect()
    }

    fn draft_titles(&self) -> Vec<String> {
        self.app.drafts().into_iter().map(|draft| draft.title).collect()
    }
}

/// A player who has made one pack, of these levels.
fn author_of(boards: &[&str]) -> (Tab, PackKey) {
    let (mut tab, mut key) = (open(Options::default()), None);
    for rows in boards {
        tab.open_maker(MakerSource::Blank { pack: key.as_ref().map(own) });
        key = Some(tab.finish_level(rows));
    }
    (tab, key.unwrap())
}

#[test]
fn a_draft_that_is_no_level_yet_survives_a_reload_and_goes_when_it_is_finished() {
    let (mut tab, key) = author_of(&["11"]);
    tab.open_maker(MakerSource::Blank { pack: Some(own(&key)) });
    tab.paint("a");
    tab.paint("ab");
    let mut tab = tab.reload();
    let [draft] = &tab.app.drafts()[..] else { panic!() };
    assert_eq!((draft.title.as_str(), draft.board.len()), ("ab", 0));
    tab.open_maker(MakerSource::Draft { key: WorkKey::parse(&draft.key).unwrap() });
    assert!(tab.app.maker_start().draft.as_ref().unwrap().contains("ab"));
    tab.finish_level("22");
    assert_eq!(
        (tab.boards_in(&key), tab.reload().app.drafts()),
        (vec!["11".into(), "22".into()], vec![])
    );
}

#[test]
fn another_level_in_the_maker_leaves_the_first_draft_alone() {
    let mut tab = open(Options::default());
    tab.open_maker(MakerSource::Blank { pack: None });
    tab.paint("first");
    tab.open_maker(MakerSource::Copy { level: Box::new(level_of("11")) });
    assert_eq!(tab.draft_titles(), ["first"]);
    tab.paint("second");
    assert_eq!(tab.draft_titles(), ["second", "first"]);
}

#[test]
fn a_trial_earns_nothing_but_proves_the_level() {
    let mut tab = open(Options::default());
    tab.play(2);
    let (game, records) = (tab.saved(), tab.records());
    tab.send(Command::TryLevel { level: Box::new(level_of("1122")) });
    assert_eq!(tab.scene.role, Role::Practice);
    tab.finish_board();
    assert_eq!((tab.ending().title, tab.ending().choices[0]), (Title::LevelClear, Choice::Leave));
    tab.send(Command::Leave);
    assert_eq!((tab.saved(), tab.records()), (game, records));
    for (rows, is_proved) in [("1122", true), ("1133", false)] {
        let key = tab.finish_level(rows);
        assert_eq!(
            (tab.view(&key).levels[0].is_known_winnable, tab.view(&key).stars),
            (is_proved, 0)
        );
    }
}

#[test]
fn an_edit_replaces_its_level_wherever_that_has_moved() {
    let (mut tab, key) = author_of(&["11", "22", "33"]);
    tab.open_maker(MakerSource::InPack { pack: key.clone(), index: 0 });
    assert_eq!(tab.app.maker_start().level, Some(level_of("11")));
    tab.paint("unfinished");
    tab.open_maker(MakerSource::InPack { pack: key.clone(), index: 0 });
    assert!(tab.app.maker_start().draft.is_some());
    tab.edit(&key, PackEdit::Move { from: 0, to: 2 });
    tab.finish_level("44");
    assert_eq!(tab.boards_in(&key), ["22", "33", "44"]);
}

#[test]
fn a_level_that_is_started_over_is_added_and_waits_under_add_a_level() {
    let (mut tab, key) = author_of(&["11"]);
    tab.open_maker(MakerSource::InPack { pack: key.clone(), index: 0 });
    tab.send(Command::StartLevelOver);
    tab.paint("another");
    tab.open_maker(MakerSource::Blank { pack: Some(own(&key)) });
    assert!(tab.app.maker_start().draft.is_some());
    tab.finish_level("22");
    assert_eq!((tab.boards_in(&key), tab.draft_titles()), (vec!["11".into(), "22".into()], vec![]));
}

#[test]
fn a_level_whose_place_has_gone_is_kept_all_the_same() {
    let (mut tab, key) = author_of(&["11", "22"]);
    tab.open_maker(MakerSource::InPack { pack: key.clone(), index: 0 });
    tab.edit(&key, PackEdit::Remove { index: 0 });
    tab.finish_level("33");
    assert_eq!(tab.boards_in(&key), ["22", "33"]);
    tab.open_maker(MakerSource::InPack { pack: key.clone(), index: 0 });
    tab.send(Command::RemovePack { pack: key });
    let key = tab.finish_level("44");
    assert_eq!((tab.boards_in(&key), tab.app.packs().len()), (vec!["44".into()], 1));
}

#[test]
fn a_level_for_a_full_pack_begins_another() {
    let mut tab = open(Options::default());
    let (pack, _) = tab.receive(pack_of("Full", &["11"; MAX_LEVELS]));
    tab.send(Command::CopyPack { pack });
    let (full, _) = tab.shown_pack();
    tab.open_maker(MakerSource::Blank { pack: Some(own(&full)) });
    let next = tab.finish_level("22");
    assert_eq!((tab.view(&full).has_room, tab.boards_in(&next)), (false, vec!["22".into()]));
}

#[test]
fn a_friends_level_is_copied_and_their_pack_stays_as_it_was() {
    let mut tab = open(Options::default());
    let (theirs, _) = tab.receive(pack_of("Rocks", &["11", "22"]));
    tab.open_maker(MakerSource::InPack { pack: theirs.clone(), index: 1 });
    assert_eq!((&tab.app.maker_start().level, tab.app.maker_pack()), (&Some(level_of("22")), None));
    let mine = tab.finish_level("2233");
    assert_eq!((tab.boards_in(&theirs).len(), tab.boards_in(&mine)), (2, vec!["2233".into()]));
}

#[test]
fn a_title_is_cut_to_what_can_be_stored() {
    let (mut tab, key) = author_of(&["11"]);
    tab.edit(&key, PackEdit::Title { text: format!(" \u{0}{}", "星".repeat(99)) });
    tab.edit(&key, PackEdit::Move { from: 0, to: 7 });
    assert_eq!(tab.reload().view(&key).title, "星".repeat(60));
}

#[test]
fn edits_on_two_devices_are_both_kept_and_a_later_one_replaces_an_earlier() {
    let title = |text: &str| PackEdit::Title { text: text.into() };
    let titles = |tab: &Tab| Vec::from_iter(tab.app.packs().into_iter().map(|pack| pack.title));
    let ((mut here, key), mut there) = (author_of(&["11"]), open(Options::default()));
    there.import(&here.export());
    there.edit(&key, title("There"));
    here.import(&there.export());
    assert_eq!(titles(&here), ["There"]);
    here.edit(&key, title("Here"));
    there.edit(&key, title("There again"));
    here.import(&there.export());
    assert_eq!(titles(&here), ["There again", "Here"]);
}

#[test]
fn a_pack_that_is_deleted_here_and_edited_there_is_kept() {
    let ((mut here, key), mut there) = (author_of(&["11"]), open(Options::default()));
    there.import(&here.export());
    there.edit(&key, PackEdit::Author { text: "Ann".into() });
    here.send(Command::RemovePack { pack: key.clone() });
    here.import(&there.export());
    assert_eq!(here.view(&key).author, "Ann");
}

#[test]
fn every_level_of_the_journey_is_copied_whole() {
    let mut tab = open(Options::default());
    for number in 1..=LAST_LEVEL {
        tab.send(Command::NewGame { options: Some(level(number)) });
        let copy = pack::read(&tab.app.board_to_copy().unwrap()).unwrap().levels.remove(0);
        let original = Level::of_journey(number).unwrap();
        assert_eq!((copy.start(), copy.marks), (original.start(), original.marks), "{number}");
    }
}

#[test]
fn a_plain_board_is_copied_as_its_rows_and_a_passed_level_from_its_start() {
    let mut tab = open(given("1221/1122"));
    let copy = board_text::read(&tab.app.board_to_copy().unwrap()).unwrap();
    assert_eq!(&copy.board, tab.app.game().board());
    tab.win_level(1);
    assert_eq!(tab.app.level_to_copy().unwrap().start(), Level::of_journey(1).unwrap().start());
}
