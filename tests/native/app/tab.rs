//! Stands in for a browser: a device with one store and a clock, and its tabs.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use popstar::app::store::{self, Batch};
use popstar::app::{App, CoachQuestion, Command, Event, Job, Question, Scene};
use popstar::board::{Board, Cell, Move};
use popstar::coach::Advice;
use popstar::date::{Date, Moment};
use popstar::format::{FormatError, link};
use popstar::game::{Ending, ModeName, Options, SavedGame, Status};
use popstar::profile::records::RecordsState;
use popstar::solver::Search;
use popstar::timeline::{Frame, Target};

use crate::journey::won;
use crate::support::board;

thread_local! {
    /// All devices share one clock, and each reading of it is later than the last.
    static NOW: RefCell<Moment> = RefCell::new(Moment { ms: 2_000_000_000_000, today: day(10), zone: 0 });
}

/// A day of May 2031.
pub fn day(number: u32) -> Date {
    Date::new(2031, 5, number).unwrap()
}

pub fn set_date(today: Date) {
    NOW.with_borrow_mut(|now| now.today = today);
}

/// Moves all devices to a time zone, so many minutes east of Greenwich.
pub fn set_zone(zone: i16) {
    NOW.with_borrow_mut(|now| now.zone = zone);
}

pub fn wait(ms: u64) {
    NOW.with_borrow_mut(|now| now.ms += ms);
}

pub fn now() -> Moment {
    NOW.with_borrow_mut(|now| {
        now.ms += 1;
        *now
    })
}

pub fn mode(mode: ModeName) -> Options {
    Options { mode: Some(mode), ..Options::default() }
}

pub fn seed(seed: &str) -> Options {
    Options { seed: Some(seed.into()), ..Options::default() }
}

pub fn level(level: u32) -> Options {
    Options { level: Some(level), ..Options::default() }
}

pub fn given(rows: &str) -> Options {
    Options { board: Some(board(rows)), ..Options::default() }
}

type Inbox = Rc<RefCell<VecDeque<Batch>>>;

#[derive(Default)]
pub struct Disk {
    pub generation: u64,
    pub rows: BTreeMap<String, String>,
    inboxes: Vec<Inbox>,
}

#[derive(Clone, Default)]
pub struct Device(pub Rc<RefCell<Disk>>);

impl Device {
    pub fn open(&self, options: Options) -> Tab {
        let mut tab = self.load();
        tab.send(Command::Arrive { options, last: None });
        tab
    }

    /// A tab that has read the store, and has yet to open a game.
    pub fn load(&self) -> Tab {
        let (now, inbox) = (now(), Inbox::default());
        let app = App::new(&now.ms.to_le_bytes(), now);
        self.0.borrow_mut().inboxes.push(inbox.clone());
        let (events, jobs, unsaved) = Default::default();
        let (scene, device) = (app.scene(), self.clone());
        let mut tab =
            Tab { app, scene, events, jobs, unsaved, lags: false, device, time: 0.0, inbox };
        let batch = self.everything();
        tab.send(Command::Stored { batch });
        tab
    }

    pub fn everything(&self) -> Batch {
        let disk = self.0.borrow();
        Batch::new(disk.generation, disk.rows.clone())
    }

    /// One transaction. Every tab hears of its result.
    pub fn commit(&self, writes: &Batch) -> Batch {
        let mut disk = self.0.borrow_mut();
        let read =
            |(name, _): &(String, String)| Some((name.clone(), disk.rows.get(name)?.clone()));
        let stored = Batch::new(disk.generation, writes.rows.iter().filter_map(read));
        let merged = store::merge(&stored, writes);
        if merged.generation > disk.generation {
            (disk.generation, disk.rows) = (merged.generation, BTreeMap::new());
        }
        disk.rows.extend(merged.rows.clone());
        disk.inboxes.retain(|inbox| Rc::strong_count(inbox) > 1);
        disk.inboxes.iter().for_each(|inbox| inbox.borrow_mut().push_back(merged.clone()));
        merged
    }
}

pub struct Tab {
    pub app: App,
    pub scene: Scene,
    /// All since they were last taken.
    pub events: Vec<Event>,
    pub jobs: Vec<Job>,
    /// The writes that have yet to reach the store.
    pub unsaved: VecDeque<Batch>,
    /// Whether they wait for `save`.
    pub lags: bool,
    pub device: Device,
    /// The page's clock, which dates frames and presses.
    pub time: f64,
    inbox: Inbox,
}

/// A tab on a device of its own.
pub fn open(options: Options) -> Tab {
    Device::default().open(options)
}

impl Tab {
    /// Returns whether the command did anything.
    pub fn send(&mut self, command: Command) -> bool {
        let reply = self.app.send(command, now()).unwrap();
        self.unsaved.extend(reply.writes);
        if !self.lags {
            self.save();
        }
        self.events.extend(reply.events);
        self.jobs = reply.jobs;
        reply.scene.map(|scene| self.scene = scene).is_some()
    }

    pub fn save(&mut self) {
        while let Some(writes) = self.unsaved.pop_front() {
            self.device.commit(&writes);
        }
    }

    /// Takes in what has been stored since it last listened.
    pub fn listen(&mut self) {
        let batches = self.inbox.take();
        for batch in batches {
            self.send(Command::Stored { batch });
        }
    }

    /// The same tab after a reload with no options.
    pub fn reload(&self) -> Self {
        let mut tab = self.device.load();
        let last = popstar::profile::GameKey::parse(&self.scene.key);
        tab.send(Command::Arrive { options: Options::default(), last });
        tab
    }

    pub fn export(&self) -> String {
        self.app.export().unwrap()
    }

    pub fn try_import(&mut self, text: &str) -> Result<(), FormatError> {
        let batch = self.device.commit(&self.app.read_import(text, now().ms)?);
        self.send(Command::Imported { batch });
        Ok(())
    }

    pub fn import(&mut self, text: &str) {
        self.try_import(text).unwrap();
    }

    pub fn erase(&mut self) {
        let batch = self.device.commit(&self.app.erasure(now().ms));
        self.send(Command::Stored { batch });
    }

    /// Draws the next frame, so long after the last.
    pub fn tick(&mut self, elapsed_ms: f64) -> Frame {
        self.time += elapsed_ms;
        self.app.tick(elapsed_ms, self.time)
    }

    /// As a player who has waited for the board to come to rest.
    pub fn press(&mut self, cell: Cell) {
        self.tick(10_000.0);
        self.send(Command::Press { target: Target::Cell(cell), time: self.time });
    }

    pub fn pop(&mut self, cell: Cell) {
        for _ in 0..2 {
            self.send(Command::Tap { cell });
        }
    }

    /// Pops the first group so many times, or until the board ends.
    pub fn play(&mut self, moves: usize) {
        self.play_by(moves, |groups| groups[0][0]);
    }

    pub fn play_by(&mut self, moves: usize, mut pick: impl FnMut(&[Vec<Cell>]) -> Cell) {
        for _ in 0..moves {
            if self.scene.state.status != Status::Playing || self.scene.groups.is_empty() {
                break;
            }
            self.pop(pick(&self.scene.groups));
        }
    }

    /// Plays the board out, and waits for what follows.
    pub fn finish_board(&mut self) {
        self.play(usize::MAX);
        self.send(Command::AnimationEnded);
    }

    /// Opens a level, and makes the moves of its three-star line until `is_enough`.
    pub fn follow_level(&mut self, number: u32, is_enough: impl Fn(&Scene) -> bool) {
        self.send(Command::NewGame { options: Some(level(number)) });
        for action in won(number).moves() {
            if !is_enough(&self.scene) {
                self.pop(action.cell().unwrap());
            }
        }
    }

    pub fn win_level(&mut self, number: u32) {
        self.follow_level(number, |_| false);
        self.send(Command::AnimationEnded);
    }

    /// Clears the puzzle on screen.
    pub fn solve(&mut self) {
        for &cell in Advice::complete(self.app.game().position()).moves() {
            self.pop(cell);
        }
        self.send(Command::AnimationEnded);
    }

    /// Does the coach's jobs, with little work, until none is left.
    pub fn answer(&mut self) {
        self.answer_with(500);
    }

    pub fn answer_with(&mut self, work: u64) {
        while let Some(Job { id, question }) = self.jobs.first().cloned() {
            let moves = match question {
                CoachQuestion::Line { board, rules, known, .. } => {
                    let board = Board::from_rows(board.iter().map(String::as_str)).unwrap();
                    let mut search = Search::new(&board, rules);
                    search.plan(work);
                    search.offer(&known);
                    search.advance(work);
                    search.best().moves.clone()
                }
                CoachQuestion::Advice { link, known } => {
                    let game = link::read(&link).unwrap();
                    let mut advice = Advice::new(&game.start().after(game.moves()).unwrap());
                    advice.offer(&known);
                    while !advice.is_done() && !advice.outcome().is_goal_met() {
                        advice.advance(1_000);
                    }
                    advice.moves().to_vec()
                }
            };
            self.send(Command::Answer { job: id, moves: Some(moves) });
        }
    }

    /// The question that was asked since the events were last taken.
    pub fn question(&mut self) -> Option<Question> {
        let asked =
            |event| if let Event::Question { question } = event { Some(question) } else { None };
        std::mem::take(&mut self.events).into_iter().find_map(asked)
    }

    /// Whether there was such an event since they were last taken.
    pub fn saw(&mut self, is_it: impl Fn(&Event) -> bool) -> bool {
        std::mem::take(&mut self.events).iter().any(is_it)
    }

    pub fn ending(&self) -> &Ending {
        self.scene.ending.as_ref().unwrap()
    }

    pub fn records(&self) -> RecordsState {
        self.app.profile().records()
    }

    /// The scores in the list of runs, each with whether it was assisted.
    pub fn runs(&self) -> Vec<(u64, bool)> {
        let entries = self.records().entries.into_iter();
        entries.filter(|it| it.list == "run").map(|it| (it.score, it.assisted)).collect()
    }

    /// The scores of the stored games that can go on, the latest first.
    pub fn stored_scores(&self) -> Vec<u64> {
        let library = self.app.profile().library();
        let games = library.iter().filter(|it| it.can_go_on());
        games.map(|it| it.snapshot.game().unwrap().score()).collect()
    }

    pub fn saved(&self) -> SavedGame {
        self.app.game().to_saved()
    }

    pub fn moves(&self) -> Vec<Move> {
        self.app.game().moves().to_vec()
    }
}

/// Plays runs until one loses a level with a hammer as its only item.
pub fn lost_with_hammer() -> Tab {
    let lose = |number| {
        let mut tab = open(seed(&format!("chance {number}")));
        while tab.scene.ending.is_none() {
            tab.finish_board();
        }
        tab
    };
    let items = popstar::board::Items::new([1, 0, 0]);
    (0..).map(lose).find(|tab| tab.scene.state.items == items).unwrap()
}
