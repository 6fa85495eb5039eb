//! Playing a friend's pack or a page's, and what a new version of it changes.

use popstar::app::{
    Command, Control, Event, HelpCost, MakerSource, PackNews, PackOrigin, PackView,
};
use popstar::game::levels::{Level, Pack};
use popstar::game::{Choice, Heading, ModeName, Options, PackPart, Title, Verdict};
use popstar::profile::packs::PackKey;

use super::tab::{Tab, open};

/// A level with these rows, between slashes, that is to be cleared.
pub fn level_of(rows: &str) -> Level {
    Level::from_json(&serde_json::json!({ "board": Vec::from_iter(rows.split('/')) })).unwrap()
}

pub fn pack_of(title: &str, boards: &[&str]) -> Pack {
    let levels = boards.iter().map(|rows| level_of(rows)).collect();
    Pack { title: title.into(), author: "Class 4".into(), levels }
}

fn on_page(pack: Pack, level: Option<u32>) -> Options {
    Options { pack: Some(PackPart::whole(pack, level)), ..Options::default() }
}

/// A player with a row of every kind that packs have.
pub fn collector() -> Tab {
    let mut tab = open(Options::default());
    let (key, _) = tab.receive(pack_of("Rocks", &["11", "1122"]));
    tab.pass(&key, 1);
    tab.send(Command::CopyPack { pack: key });
    let (pack, _) = tab.shown_pack();
    tab.send(Command::OpenMaker { source: MakerSource::InPack { pack, index: 1 } });
    tab.send(Command::KeepDraft { text: r#"{"board":["1."]}"#.into() });
    tab.send(Command::NoteWinnable { level: Box::new(level_of("1122")) });
    tab
}

impl Tab {
    /// The pack that was to be shown since the events were last taken.
    pub fn shown_pack(&mut self) -> (PackKey, PackNews) {
        let shown =
            std::mem::take(&mut self.events).into_iter().rev().find_map(|event| match event {
                Event::Pack { key, news } => Some((PackKey::parse(&key)?, news)),
                _ => None,
            });
        shown.unwrap()
    }

    pub fn receive(&mut self, pack: Pack) -> (PackKey, PackNews) {
        self.send(Command::ReceivePack { pack });
        self.shown_pack()
    }

    pub fn view(&self, key: &PackKey) -> PackView {
        self.app.pack_view(key).unwrap()
    }

    fn enter(&mut self, key: &PackKey, level: u32) {
        self.send(Command::PlayInPack { pack: Some(key.clone()), level });
    }

    fn pass(&mut self, key: &PackKey, level: u32) {
        self.enter(key, level);
        self.finish_board();
    }

    fn stars_in(&self, key: &PackKey) -> Vec<u32> {
        self.view(key).levels.iter().map(|level| level.stars).collect()
    }
}

#[test]
fn a_pack_is_played_level_by_level_and_leaves_the_journey_alone() {
    let mut tab = open(Options::default());
    let (key, news) = tab.receive(pack_of("Rocks", &["11", "1122"]));
    assert_eq!((news, tab.scene.state.mode), (PackNews::Received, ModeName::Classic));
    tab.pass(&key, 1);
    assert_eq!(tab.ending().choices[0], Choice::NextInPack { level: 2 });
    let mut tab = tab.reload();
    assert_eq!((tab.stars_in(&key), tab.view(&key).next_level), (vec![3, 0], Some(2)));
    tab.send(Command::PlayInPack { pack: None, level: 2 });
    assert_eq!(tab.scene.view.heading, Heading::Pack { level: 2, title: "Rocks".into() });
    assert_eq!(tab.scene.state.level, Some(2));
    tab.finish_board();
    assert!(tab.ending().verdicts.contains(&Verdict::PackFinished));
    assert_eq!(tab.ending().choices[0], Choice::PackMap);
    assert!(tab.app.progress().journey.is_empty());
}

#[test]
fn the_last_level_leads_back_to_one_that_was_skipped() {
    let mut tab = open(Options::default());
    let (key, _) = tab.receive(pack_of("Rocks", &["11", "1122"]));
    tab.pass(&key, 2);
    assert_eq!(tab.ending().choices[0], Choice::NextInPack { level: 1 });
    assert!(!tab.ending().verdicts.contains(&Verdict::PackFinished));
}

#[test]
fn undo_is_free_and_a_hint_costs_the_third_star() {
    let mut tab = open(on_page(pack_of("Rocks", &["1122"]), None));
    tab.play(1);
    tab.send(Command::StepBack);
    assert_eq!((tab.scene.state.assisted, tab.scene.hint_cost), (false, Some(HelpCost::Star)));
    tab.send(Command::Hint);
    tab.answer();
    tab.finish_board();
    assert_eq!(tab.app.packs()[0].stars, 2);
}

#[test]
fn a_level_that_is_missed_earns_nothing() {
    let mut tab = open(on_page(pack_of("Rocks", &["112"]), None));
    tab.finish_board();
    assert_eq!((tab.ending().title, tab.app.packs()[0].stars), (Title::NotYet, 0));
}

#[test]
fn a_version_that_only_adds_takes_the_old_ones_place_with_stars_and_games() {
    let mut tab = open(Options::default());
    let (old, _) = tab.receive(pack_of("Rocks", &["11", "112233"]));
    tab.pass(&old, 1);
    tab.enter(&old, 2);
    tab.play(1);
    let mut longer = pack_of("Rocks", &["22", "11", "112233"]);
    longer.levels[2].tip = "From the left.".into();
    let (new, news) = tab.receive(longer);
    assert_eq!((news, tab.app.packs().len()), (PackNews::Updated, 1));
    assert_eq!((tab.stars_in(&new), tab.view(&new).next_level), (vec![0, 3, 0], Some(3)));
    tab.enter(&new, 3);
    for tab in [&tab, &tab.reload()] {
        assert_eq!((tab.scene.state.level, tab.scene.state.moves), (Some(3), 1));
        assert_eq!(tab.scene.view.note.as_deref(), Some("From the left."));
    }
}

#[test]
fn a_version_that_drops_a_level_is_kept_beside_the_old_one_until_the_player_says() {
    let mut tab = open(Options::default());
    let (old, _) = tab.receive(pack_of("Rocks", &["11", "1122"]));
    tab.pass(&old, 1);
    tab.pass(&old, 2);
    let (new, news) = tab.receive(pack_of("Rocks", &["1133", "11"]));
    assert_eq!((news, tab.app.packs().len()), (PackNews::Akin { earlier: old.to_string() }, 2));
    tab.send(Command::RemovePack { pack: old });
    assert_eq!((tab.app.packs().len(), tab.stars_in(&new)), (1, vec![0, 3]));
}

#[test]
fn an_unrelated_pack_or_the_same_one_again_replaces_nothing() {
    let mut tab = open(Options::default());
    let (first, _) = tab.receive(pack_of("Rocks", &["11"]));
    assert_eq!(tab.receive(pack_of("Rocks", &["11"])), (first, PackNews::Received));
    assert_eq!(tab.receive(pack_of("Sky", &["22"])).1, PackNews::Received);
    let nameless = |rows| Pack::of_one(level_of(rows));
    assert_eq!(
        [tab.receive(nameless("33")).1, tab.receive(nameless("44")).1],
        [const { PackNews::Received }; 2]
    );
    assert_eq!(tab.app.packs().len(), 4);
}

#[test]
fn the_players_own_pack_is_never_replaced() {
    let mut tab = open(Options::default());
    let (received, _) = tab.receive(pack_of("Rocks", &["11"]));
    tab.send(Command::CopyPack { pack: received.clone() });
    let (own, _) = tab.shown_pack();
    tab.send(Command::RemovePack { pack: received });
    assert_eq!(tab.receive(pack_of("Rocks", &["11"])).0, own);
    assert_eq!(tab.receive(pack_of("Rocks", &["11", "22"])).1, PackNews::Received);
    assert_eq!(tab.view(&own).levels.len(), 1);
}

#[test]
fn a_deleted_pack_comes_back_by_its_link_but_not_by_an_old_export() {
    let mut tab = collector();
    let export = tab.export();
    for view in tab.app.packs() {
        tab.send(Command::RemovePack { pack: PackKey::parse(&view.key).unwrap() });
    }
    tab.import(&export);
    assert_eq!(tab.app.packs(), []);
    let (key, _) = tab.receive(pack_of("Rocks", &["11", "1122"]));
    assert_eq!(tab.stars_in(&key), [3, 0]);
}

#[test]
fn a_game_whose_pack_is_deleted_can_still_be_reached_and_finished() {
    let mut tab = open(Options::default());
    let (key, _) = tab.receive(pack_of("Rocks", &["1122", "33"]));
    tab.enter(&key, 1);
    tab.play(1);
    let mut other = tab.device.open(super::tab::mode(ModeName::Classic));
    assert!(other.app.waiting_games(9).is_empty());
    other.send(Command::RemovePack { pack: key });
    assert_eq!(other.app.waiting_games(9).len(), 1);
    tab.listen();
    tab.finish_board();
    assert_eq!(tab.ending().choices[0], Choice::WAY_OUT);
}

#[test]
fn a_pages_pack_opens_where_the_player_left_off_and_is_not_stored() {
    let page = |level| on_page(pack_of("Rocks", &["11", "112233", "44"]), level);
    let mut tab = open(page(None));
    tab.finish_board();
    let mut tab = tab.device.open(page(None));
    assert_eq!((tab.scene.state.level, tab.app.packs()[0].origin), (Some(2), PackOrigin::Page));
    tab.play(1);
    assert_eq!(tab.device.open(page(None)).scene.state.moves, 1);
    assert_eq!(tab.device.open(page(Some(3))).scene.state.board, ["44"]);
    assert_eq!(tab.device.open(Options::default()).app.packs(), []);
    assert_eq!(tab.saved().setup.options().pack.unwrap().pack.levels.len(), 1);
}

#[test]
fn without_the_menu_a_pack_goes_on_unless_the_page_names_a_level() {
    for (level, first) in [(None, Choice::NextInPack { level: 2 }), (Some(1), Choice::TryAgain)] {
        let mut tab = open(on_page(pack_of("Rocks", &["11", "22"]), level));
        tab.send(Command::Configure { controls: vec![Control::Undo], is_calm: false });
        tab.finish_board();
        assert_eq!(tab.ending().choices[0], first);
        assert!(!tab.ending().choices.contains(&Choice::PackMap));
    }
}

#[test]
fn packs_drafts_and_stars_travel_in_an_export() {
    let (tab, mut other) = (collector(), open(Options::default()));
    other.import(&tab.export());
    assert_eq!((other.app.packs(), other.app.drafts()), (tab.app.packs(), tab.app.drafts()));
    assert_eq!((other.app.packs().len(), other.app.drafts().len()), (2, 1));
}
