//! The whole game: commands go in, and a scene, events, writes and jobs come out.
//!
//! An [`App`] does no I/O and reads no clock. Time, stored data and the coach's answers all come
//! in with commands, so a week of a player's life is a test that takes milliseconds.

mod backup;
mod clock;
mod command;
mod controls;
mod hand;
mod hints;
mod items;
mod making;
mod moves;
mod opening;
mod pack_queries;
mod packs;
mod par;
mod pause;
mod queries;
mod reply;
mod saving;
mod scene;
pub mod store;
mod sync;
mod table;
mod tips;

use std::collections::BTreeSet;

pub use clock::ClockFace;
pub use command::{Command, CommandError};
pub use controls::Control;
pub use hand::{Hand, Hint, ItemNote, ItemNoteKind};
pub use making::{MakerSource, MakerStart, PackEdit};
pub use pack_queries::{DraftView, PackLevelView, PackOrigin, PackView};
pub use packs::PackNews;
pub use queries::{DailyState, DayState, PlayerProgress, ReviewBoard, StoredGame};
pub use reply::{CoachQuestion, Event, Help, HelpCost, Job, Question, Reply};
pub use scene::Scene;
pub use tips::Suggestion;

use crate::board::{Cell, Random};
use crate::date::Moment;
use crate::game::modes::Classic;
use crate::game::{Digest, Game, Options, PackPart, Role};
use crate::profile::{GameId, GameKey, Lineage, Notes, Profile};
use crate::timeline::{Cue, Exposure, Frame, Point};
use hints::HintSearch;
use making::Making;
use par::ParSearch;
use pause::Pause;
use reply::Outbox;
use table::Table;

/// The player's open game, and where it stands among the stored ones.
struct OwnGame {
    table: Table,
    id: GameId,
    lineage: Lineage,
    /// The stint to which this tab's changes belong.
    stint: u32,
    /// As it was last stored.
    was_untouched: bool,
    /// Whether another tab made the last move.
    is_following: bool,
}

impl OwnGame {
    fn new(table: Table, id: GameId, lineage: Lineage, stint: u32) -> Self {
        let was_untouched = table.game.is_untouched();
        Self { table, id, lineage, stint, was_untouched, is_following: false }
    }

    fn key(&self) -> GameKey {
        GameKey { id: self.id.clone(), stint: self.lineage.head().id }
    }
}

/// A game that is shown for a while in place of the player's own, and never stored.
struct Visit {
    table: Table,
    role: Role,
    /// A lesson is about pops alone, so it has no items and no hints.
    is_lesson: bool,
}

pub struct App {
    profile: Profile,
    /// When the stored data was last erased, or 0.
    generation: u64,
    /// The names of the rows that a newer release has written.
    newer_rows: BTreeSet<String>,
    now: Moment,
    random: Random,

    /// What the page asked for as it opened.
    arrival: Options,
    controls: Vec<Control>,
    is_calm: bool,
    suggestions: Vec<Suggestion>,
    pause: Pause,
    /// The games of an import that came before the first board.
    early_imports: Option<Vec<GameId>>,
    /// The pack that a program gave last. It is not stored, and nor is that of `arrival`.
    lent_pack: Option<PackPart>,
    making: Making,

    own: OwnGame,
    visit: Option<Visit>,
    hand: Hand,
    exposure: Exposure,
    /// Whether the last star of a game that is over has been swept.
    shows_ending: bool,
    /// The score of the board that ended last in this tab.
    last_score: Option<u32>,
    /// What is done if the player agrees to the last question.
    pending: Option<Command>,

    hint_search: Option<HintSearch>,
    par_search: ParSearch,
    jobs_begun: u32,
    outbox: Outbox,
}

impl App {
    /// Send it what is stored, and then [`Command::Arrive`]. No two apps may get the same `entropy`.
    pub fn new(entropy: &[u8], now: Moment) -> Self {
        let game = Game::new(Classic { seed: String::new() });
        let table = Table::new(game, Notes::default(), false);
        Self {
            profile: Profile::default(),
            generation: 0,
            newer_rows: BTreeSet::new(),
            now,
            random: Random::new(entropy, 0),
            arrival: Options::default(),
            controls: Control::ALL.to_vec(),
            is_calm: false,
            suggestions: Vec::new(),
            pause: Pause::default(),
            early_imports: None,
            lent_pack: None,
            making: Making::default(),
            own: OwnGame::new(table, GameId::new(now.today, 0), Lineage::new(0), 0),
            visit: None,
            hand: Hand::default(),
            exposure: Exposure::default(),
            shows_ending: false,
            last_score: None,
            pending: None,
            hint_search: None,
            par_search: ParSearch::default(),
            jobs_begun: 0,
            outbox: Outbox::default(),
        }
    }

    /// A command that fails changes nothing.
    pub fn send(&mut self, command: Command, now: Moment) -> Result<Reply, CommandError> {
        self.now = now;
        self.obey_unless_paused(command)?;
        self.keep_time();
        Ok(self.reply())
    }

    /// Advances the animation to a frame that is drawn at `time`, by the clock that dates presses.
    /// It changes no game. In a pause, no time passes.
    pub fn tick(&mut self, elapsed_ms: f64, time: f64) -> Frame {
        if self.is_paused() {
            return self.table().timeline.still();
        }
        let table = self.visit.as_mut().map_or(&mut self.own.table, |visit| &mut visit.table);
        let mut frame = table.timeline.tick(elapsed_ms);
        self.exposure.note_frame(&table.timeline, time);
        if !self.earns_items() {
            frame.cues.retain(|cue| !matches!(cue, Cue::Earn { .. }));
        }
        frame
    }

    /// The cell of the star that is drawn at a point.
    pub fn hit(&self, point: Point) -> Option<Cell> {
        self.table().timeline.hit(point)
    }

    /// The game on screen.
    pub fn game(&self) -> &Game {
        &self.table().game
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    fn obey(&mut self, command: Command) -> Result<(), CommandError> {
        match command {
            Command::Press { target, time } => self.press(target, time)?,
            Command::StepBack => self.step_back(false),
            Command::StepForward => self.step_forward(),
            Command::RetryLevel => self.retry_level(false)?,
            Command::GoBack { moves } => self.go_back(moves),
            Command::AskForHint => self.ask_for_hint(false),
            Command::TakeItem { item } => self.take_item(item)?,
            Command::SetBrushColour { colour } => self.set_brush_colour(colour),
            Command::LetGo => self.let_go(),
            Command::TakeLastChance => self.take_last_chance()?,
            Command::GiveUp => self.give_up(),
            Command::Finish => self.finish()?,
            Command::SkipAhead => self.skip_ahead(),
            Command::CountStars => self.count_stars(),
            Command::Agree => self.agree()?,

            Command::Tap { cell } => self.tap(cell),
            Command::Hammer { cell } => self.use_hammer(cell)?,
            Command::Brush { cell, colour } => self.use_brush(cell, colour)?,
            Command::Shuffle => self.use_shuffle()?,
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Retry => self.retry()?,
            Command::Rescue => self.rescue()?,
            Command::Hint => self.show_hint(),
            Command::NewGame { options } => self.new_game(options)?,

            Command::Arrive { options, last } => self.arrive(options, last)?,
            Command::Open { options } => self.open(options)?,
            Command::Play { options } => self.play(options)?,
            Command::Start { options, with_hint } => self.start(options, with_hint, false)?,
            Command::Restart { same_deal } => self.restart(same_deal, false)?,
            Command::Resume { key } => self.resume(&key),
            Command::Discard { key } => self.discard(key.as_ref()),
            Command::Replay { link, played, is_lesson } => self.replay(&link, played, is_lesson)?,
            Command::Practise => self.practise(),
            Command::Leave => self.leave(),

            Command::ReceivePack { pack } => self.receive_pack(pack),
            Command::PlayInPack { pack, level } => self.play_in_pack(pack.as_ref(), level)?,
            Command::CopyPack { pack } => self.copy_pack(&pack),
            Command::EditPack { pack, edit } => self.edit_pack(&pack, edit),
            Command::RemovePack { pack } => self.remove_pack(&pack),
            Command::OpenMaker { source } => self.open_maker(source),
            Command::KeepDraft { text } => self.keep_draft(text),
            Command::StartLevelOver => self.start_level_over(),
            Command::DiscardDraft { key } => self.discard_draft(&key),
            Command::TryLevel { level } => self.try_level(*level),
            Command::NoteWinnable { level } => self.note_winnable(Digest::of_level(&level)),
            Command::FinishLevel { level, pack } => self.finish_level(*level, pack),

            Command::Configure { controls, is_calm } => self.configure(controls, is_calm),
            Command::Pause { is_paused } => self.set_paused(is_paused),
            Command::Cover { is_covered } => self.set_covered(is_covered),
            Command::Hide { is_hidden } => self.set_hidden(is_hidden),
            Command::ClockDue => self.rise_if_due()?,
            Command::Set { setting, value } => self.set(setting, value),
            Command::Suggest { suggestion } => self.suggestions.push(suggestion),
            Command::AnimationEnded => self.conclude_board()?,
            Command::NewDay { is_playing } => self.begin_day(is_playing)?,
            Command::Answer { job, moves } => self.take_answer(job, moves),
            Command::Stored { batch } => drop(self.take_stored(batch)?),
            Command::Imported { batch } => self.take_imported(batch)?,
            Command::Migrate { texts, journal } => self.migrate(texts, journal),
        }
        Ok(())
    }

    fn ask(&mut self, question: Question, if_agreed: Command) {
        self.pending = Some(if_agreed);
        self.emit(Event::Question { question });
    }

    fn agree(&mut self) -> Result<(), CommandError> {
        match self.pending.take() {
            Some(Command::StepBack) => self.step_back(true),
            Some(Command::RetryLevel) => self.retry_level(true)?,
            Some(Command::AskForHint) => self.ask_for_hint(true),
            Some(Command::Start { options, with_hint }) => self.start(options, with_hint, true)?,
            Some(Command::Restart { same_deal }) => self.restart(same_deal, true)?,
            _ => {}
        }
        Ok(())
    }

    fn take_answer(&mut self, job: u32, moves: Option<Vec<Cell>>) {
        self.take_hint_answer(job, moves.as_deref());
        self.take_par_answer(job, moves.as_deref());
    }

    fn table(&self) -> &Table {
        self.visit.as_ref().map_or(&self.own.table, |visit| &visit.table)
    }

    fn table_mut(&mut self) -> &mut Table {
        self.visit.as_mut().map_or(&mut self.own.table, |visit| &mut visit.table)
    }

    fn role(&self) -> Role {
        self.visit.as_ref().map_or(Role::Own, |visit| visit.role)
    }

    fn is_own(&self) -> bool {
        self.visit.is_none()
    }

    fn is_lesson(&self) -> bool {
        self.visit.as_ref().is_some_and(|visit| visit.is_lesson)
    }

    fn draw(&mut self) -> u32 {
        self.random.below(1 << 31) as u32
    }
}
