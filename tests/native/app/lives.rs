//! Whole lives at random: several devices and tabs, days passing, links, imports and crashes.
//! After each step, the rules of what a player keeps must hold.

use std::collections::{BTreeMap, BTreeSet};

use popstar::app::{App, Command, MakerSource, PackEdit};
use popstar::board::{Item, Random};
use popstar::date::Date;
use popstar::format::export;
use popstar::game::levels::Pack;
use popstar::game::{Game, ModeName, Options, Pace, PackPart};
use popstar::profile::packs::{PackKey, PackRow};
use popstar::profile::work::{Revisions, WorkId, WorkKey};
use popstar::profile::{GameId, Lineage, Profile, Row};

use super::packs::pack_of;
use super::tab::{Device, Tab, given, level, mode, now, open, seed, set_date};

const LIVES: u32 = 40;
const STEPS: usize = 180;
const DEVICES: usize = 3;

/// Each figure that nothing may lower, by name.
fn earned(profile: &Profile) -> BTreeMap<String, u64> {
    let (records, puzzles) = (profile.records(), profile.puzzles());
    let mut figures = BTreeMap::from([
        ("boards".to_owned(), records.boards_played.into()),
        ("clears".to_owned(), records.perfect_clears.into()),
        ("pop".to_owned(), records.biggest_pop.into()),
        ("solved".to_owned(), puzzles.solved.into()),
    ]);
    let mut places = BTreeMap::new();
    for entry in records.entries {
        let place = places.entry((entry.list.clone(), entry.assisted)).or_insert(0);
        *place += 1;
        figures.insert(format!("{} {} {place}", entry.list, entry.assisted), entry.score);
    }
    for (level, result) in profile.journey().passed() {
        figures.insert(format!("stars of {level}"), result.stars.into());
        figures.insert(format!("score of {level}"), result.score.into());
    }
    for row in profile.rows() {
        if let Row::Pack(PackRow::Passed(level, result)) = row {
            figures.insert(format!("stars of {level}"), result.stars.into());
            figures.insert(format!("score of {level}"), result.score.into());
        }
    }
    for result in profile.daily().results() {
        figures.insert(format!("stars on {}", result.date), result.stars_so_far().into());
        figures.insert(format!("score on {}", result.date), result.score.into());
    }
    figures
}

/// Where each game stands that can be played on or rescued.
fn playable(profile: &Profile) -> Vec<(GameId, Lineage)> {
    let library = profile.library();
    let games = library.iter().filter(|stored| stored.can_go_on());
    games.map(|it| (it.id.clone(), it.version.lineage.clone())).collect()
}

/// Where each pack and each draft of the player's own stands, deleted or not.
fn work(profile: &Profile) -> Vec<(WorkId, Lineage, bool)> {
    fn each<T>(id: WorkId, revisions: Revisions<T>) -> Vec<(WorkId, Lineage, bool)> {
        revisions
            .all()
            .iter()
            .map(|it| (id.clone(), it.lineage.clone(), it.value.is_some()))
            .collect()
    }
    let of_row = |row| match row {
        Row::Pack(PackRow::Made(id, revisions)) => each(id, revisions),
        Row::Pack(PackRow::Draft(id, revisions)) => each(id, revisions),
        _ => Vec::new(),
    };
    profile.rows().into_iter().flat_map(of_row).collect()
}

/// All that the home screen and the records show.
fn shown(app: &App) -> String {
    let profile = app.profile();
    let daily = app.daily(now().today, 0);
    let last_board = profile.last_board().map(|it| (it.game(), &it.notes));
    let past = (profile.trend(), last_board, profile.puzzles(), profile.journey());
    let mut games = playable(profile);
    games.sort();
    let packs = (profile.packs(), app.drafts());
    format!("{:?} {daily:?} {past:?} {games:?} {packs:?}", profile.records())
}

struct Life {
    random: Random,
    day: u32,
    devices: Vec<Device>,
    /// Two for each device.
    tabs: Vec<Tab>,
    files: Vec<String>,
    links: Vec<Options>,
    /// Each board that has been played to its end, on any device.
    finished: BTreeSet<(String, u32)>,
    /// The games that a player has agreed to end, or a program has ended.
    ended: BTreeSet<GameId>,
    /// The packs and drafts that a player has deleted or finished, on any device.
    deleted: BTreeSet<WorkId>,
}

impl Life {
    fn new(number: u32) -> Self {
        set_date(Date::new(2031, 5, 1).unwrap());
        let devices = vec![(); DEVICES].into_iter().map(|()| Device::default()).collect::<Vec<_>>();
        let tabs =
            (0..2 * DEVICES).map(|place| devices[place / 2].open(Options::default())).collect();
        let (files, links, finished, ended, deleted) = Default::default();
        Self {
            random: Random::new(b"life", number),
            day: 1,
            devices,
            tabs,
            files,
            links,
            finished,
            ended,
            deleted,
        }
    }

    fn any_request(&mut self) -> Options {
        match self.random.below(10) {
            0 => mode(ModeName::Classic),
            1 => seed(["a", "b"][self.random.below(2)]),
            2 => mode(ModeName::Daily),
            3 => mode(ModeName::Puzzle),
            4 => given(["112233", "1122/2211"][self.random.below(2)]),
            5 if !self.links.is_empty() => self.links[self.random.below(self.links.len())].clone(),
            6 => {
                Options { pack: Some(PackPart::whole(self.any_pack(), None)), ..Options::default() }
            }
            7 => Options { pace: Some(Pace::ALL[self.random.below(2)]), ..Options::default() },
            _ => level(1 + self.random.below(6) as u32),
        }
    }

    /// Few enough titles and levels that packs are often versions of each other.
    fn any_pack(&mut self) -> Pack {
        let boards = ["11", "1122", "112233", "1221"];
        let first = self.random.below(boards.len());
        let last = first + self.random.below(boards.len() - first);
        pack_of(["Rocks", "Sky"][self.random.below(2)], &boards[first..=last])
    }

    fn step(&mut self) {
        let place = self.random.below(self.tabs.len());
        let (request, kind) = (self.any_request(), self.random.below(120));
        let tab = &self.tabs[place];
        let (had, games) = (earned(tab.app.profile()), playable(tab.app.profile()));
        let had_work = work(tab.app.profile());
        let generation = tab.app.erasure(0).generation;
        match kind {
            0..50 => self.play(place),
            50..68 => self.choose_game(place, request),
            68..78 => self.sync(place),
            78..84 => self.files.push(self.tabs[place].export()),
            84..91 => self.import(place),
            91..94 => self.pass_a_night(),
            94..99 => return self.crash(place, request),
            99 => return self.erase(place),
            _ => self.make(place),
        }
        let app = &self.tabs[place].app;
        if app.erasure(0).generation == generation {
            self.assert_kept(&had, &games, app.profile());
            self.assert_work_kept(&had_work, app.profile());
        }
    }

    /// Rules 1 to 3: nothing earned falls, and no game goes without a question.
    fn assert_kept(
        &self,
        had: &BTreeMap<String, u64>,
        games: &[(GameId, Lineage)],
        profile: &Profile,
    ) {
        let has = earned(profile);
        for (name, figure) in had {
            assert!(has.get(name) >= Some(figure), "{name} fell from {figure}");
        }
        for (id, lineage) in games.iter().filter(|(id, _)| !self.ended.contains(id)) {
            let versions = profile.game(id).unwrap().versions().iter();
            let mut later = versions.filter(|version| lineage.leads_to(&version.lineage));
            // An ending is one change, so a game that went further was played on before it ended.
            let is_played_on = |later: &Lineage| {
                let changes =
                    |it: &Lineage| it.stints().iter().map(|it| it.changes + 1).sum::<u32>();
                changes(later) > changes(lineage) + 1
            };
            assert!(
                later.any(|it| it.snapshot.is_some() || is_played_on(&it.lineage)),
                "{id} is lost"
            );
        }
    }

    /// Work changes only by an edit that started from it, and goes only if a player deleted it.
    fn assert_work_kept(&self, had: &[(WorkId, Lineage, bool)], profile: &Profile) {
        let has = work(profile);
        for (id, lineage, was_there) in had {
            let mut later = has.iter().filter(|it| it.0 == *id && lineage.leads_to(&it.1));
            let is_kept = |(_, later, is_there): &(_, Lineage, bool)| match was_there {
                true => *is_there || self.deleted.contains(id),
                false => !is_there || later != lineage,
            };
            assert!(later.any(is_kept), "{id} is lost, or is back");
        }
    }

    fn make(&mut self, place: usize) {
        let pack = self.any_pack();
        let (tab, random) = (&mut self.tabs[place], &mut self.random);
        tab.lags = random.below(3) == 0;
        let mut any = |keys: Vec<String>| keys.get(random.below(keys.len().max(1))).cloned();
        let known = any(tab.app.packs().into_iter().map(|it| it.key).collect());
        let draft = any(tab.app.drafts().into_iter().map(|it| it.key).collect());
        let [own, draft] = [&known, &draft].map(|key| WorkKey::parse(key.as_deref()?));
        let known = known.and_then(|key| PackKey::parse(&key));
        let (level, text) = (Box::new(pack.levels[0].clone()), random.below(1000).to_string());
        let command = match (random.below(12), known, own, draft) {
            (0 | 1, ..) => Command::ReceivePack { pack },
            (2, Some(pack), ..) => {
                Command::OpenMaker { source: MakerSource::InPack { pack, index: 0 } }
            }
            (3, _, _, Some(key)) => Command::OpenMaker { source: MakerSource::Draft { key } },
            (4 | 5, _, Some(pack), _) => Command::EditPack { pack, edit: PackEdit::Title { text } },
            (6, Some(pack), ..) => Command::RemovePack { pack },
            (7, _, _, Some(key)) => Command::DiscardDraft { key },
            (8 | 9, _, pack, _) => Command::FinishLevel { level, pack },
            _ => Command::KeepDraft { text },
        };
        let may_delete = matches!(
            command,
            Command::RemovePack { .. } | Command::DiscardDraft { .. } | Command::FinishLevel { .. }
        );
        let before = work(tab.app.profile());
        tab.send(command);
        let after = work(tab.app.profile()).into_iter();
        let gone: Vec<_> =
            after.filter(|it| !it.2 && !before.contains(it)).map(|it| it.0).collect();
        assert!(gone.len() <= usize::from(may_delete));
        self.deleted.extend(gone);
    }

    fn play(&mut self, place: usize) {
        let (tab, random) = (&mut self.tabs[place], &mut self.random);
        tab.lags = random.below(3) == 0;
        let command = match random.below(14) {
            0 => Command::Undo,
            1 => Command::Hint,
            2 => Command::TakeLastChance,
            3 => Command::GiveUp,
            4 => Command::Finish,
            5 => Command::TakeItem { item: Item::Shuffle },
            _ => Command::AnimationEnded,
        };
        let mut note = |tab: &Tab, was_finished: bool| {
            let (game, state) = (tab.app.game(), &tab.scene.state);
            if game.has_played_out() && !was_finished {
                let id = tab.scene.key.split('.').next().unwrap().to_owned();
                self.finished.insert((id, game.banked().level));
            }
            if let Some((kept, stars)) =
                tab.app.profile().level_result(game.setup()).zip(state.stars)
            {
                assert!(kept.stars >= stars, "a lit star");
            }
        };
        let was_finished = tab.app.game().has_played_out();
        tab.send(command);
        note(tab, was_finished);
        tab.answer_with(1);
        for _ in 0..[1, 3, 50][random.below(3)] {
            let was_finished = tab.app.game().has_played_out();
            tab.play_by(1, |groups| groups[random.below(groups.len())][0]);
            note(tab, was_finished);
        }
        self.links
            .push(Options { challenge: Some(tab.app.game().challenge()), ..Options::default() });
    }

    fn choose_game(&mut self, place: usize, options: Options) {
        let tab = &mut self.tabs[place];
        tab.events.clear();
        tab.send(match self.random.below(5) {
            // No attribute opens a challenge.
            0 if options.challenge.is_none() => Command::Arrive { options, last: None },
            0 | 1 => Command::Open { options },
            2 => Command::Play { options },
            3 => Command::Start { options, with_hint: false },
            _ => Command::Restart { same_deal: false },
        });
        if tab.question().is_some() && self.random.below(2) == 0 {
            let before = playable(tab.app.profile());
            tab.send(Command::Agree);
            let after = playable(tab.app.profile());
            let gone: Vec<_> = before.into_iter().filter(|game| !after.contains(game)).collect();
            assert_eq!(gone.len(), 1, "only the game that was asked about goes");
            self.ended.extend(gone.into_iter().map(|(id, _)| id));
        }
    }

    fn sync(&mut self, place: usize) {
        self.tabs[place].save();
        self.tabs[place].listen();
    }

    fn import(&mut self, place: usize) {
        let Some(file) = self.files.get(self.random.below(self.files.len().max(1))) else { return };
        let tab = &mut self.tabs[place];
        let standing = |tab: &Tab| {
            let streak = tab.app.daily(now().today, 0).streak;
            (tab.app.erasure(0).generation, tab.app.profile().rating(), streak)
        };
        let before = standing(tab);
        tab.import(file);
        let after = standing(tab);
        assert!(
            after.0 > before.0 || after.1 >= before.1 && after.2 >= before.2,
            "{before:?} {after:?}"
        );
    }

    fn pass_a_night(&mut self) {
        self.day = (self.day + 1).min(31);
        set_date(Date::new(2031, 5, self.day).unwrap());
        for tab in &mut self.tabs {
            tab.send(Command::NewDay { is_playing: false });
        }
    }

    /// Some of the tab's writes reach the store, and the rest never do. All that did is there.
    fn crash(&mut self, place: usize, request: Options) {
        let tab = &mut self.tabs[place];
        tab.unsaved.truncate(self.random.below(tab.unsaved.len() + 1));
        tab.save();
        let stored = tab.device.load();
        let (had, games) = (earned(stored.app.profile()), playable(stored.app.profile()));
        self.tabs[place] = self.devices[place / 2].open(Options { challenge: None, ..request });
        self.assert_kept(&had, &games, self.tabs[place].app.profile());
        self.assert_work_kept(&work(stored.app.profile()), self.tabs[place].app.profile());
    }

    /// Rule 5, whatever the other tab has yet to write.
    fn erase(&mut self, place: usize) {
        self.tabs[place].erase();
        for place in [place ^ 1, place] {
            self.sync(place);
            self.tabs[place].save();
        }
        let blank = open(Options::default()).export();
        for tab in [&self.tabs[place], &self.tabs[place ^ 1], &self.devices[place / 2].load()] {
            assert_eq!(tab.export(), blank);
        }
    }

    fn end(mut self) {
        for _ in 0..2 {
            (0..self.tabs.len()).for_each(|place| self.sync(place));
        }
        for tab in &self.tabs {
            // Rule 1: what a tab shows is stored. Rule 4: it is in the export.
            assert_eq!(shown(&tab.device.load().app), shown(&tab.app));
            // It opens no game, since opening a rush starts its clock, and that is a change.
            let mut fresh = Device::default().load();
            fresh.import(&tab.export());
            assert_eq!(shown(&fresh.app), shown(&tab.app));
            self.files.push(tab.export());
        }

        // Rule 3: any order, and any number of times.
        let [first, second] = [1, 2].map(|times| {
            let (mut tab, mut files) = (
                Device::default().load(),
                vec![&self.files; times].into_iter().flatten().collect::<Vec<_>>(),
            );
            self.random.shuffle(&mut files);
            files.into_iter().for_each(|file| tab.import(file));
            tab
        });
        assert_eq!(shown(&first.app), shown(&second.app));
        for tab in &self.tabs {
            self.assert_work_kept(&work(tab.app.profile()), first.app.profile());
        }

        // Each board counts once, unless a crash or an erasure took it before any export did.
        let counted = |row: Row| match row {
            Row::Game(id, game) => game
                .finished
                .into_iter()
                .flat_map(|(first, last)| first..=last)
                .map(|level| (id.to_string(), level))
                .collect(),
            _ => Vec::new(),
        };
        let rows = self.files.iter().flat_map(|file| export::read(file).unwrap());
        let boards: BTreeSet<_> = rows.flat_map(counted).collect();
        assert!(boards.is_subset(&self.finished));
        assert_eq!(first.records().boards_played as usize, boards.len());
        let library = first.app.profile().library();
        for stored in library.iter().filter(|stored| stored.is(Game::has_played_out)) {
            assert!(boards.contains(&(stored.id.to_string(), stored.snapshot.saved.banked.level)));
        }
    }
}

#[test]
fn whatever_happens_the_player_keeps_what_is_theirs() {
    for number in 0..LIVES {
        println!("life {number}");
        let mut life = Life::new(number);
        (0..STEPS).for_each(|_| life.step());
        life.end();
    }
}
