//! What an [`App`](super::App) can be told.

use std::collections::BTreeMap;

use super::store::Batch;
use super::{Control, MakerSource, PackEdit, Suggestion};
use crate::board::{Cell, Item, PlayError};
use crate::format::FormatError;
use crate::format::migration::JournalEntry;
use crate::game::levels::{Level, Pack};
use crate::game::{Options, OptionsError};
use crate::profile::GameKey;
use crate::profile::packs::PackKey;
use crate::profile::work::WorkKey;
use crate::timeline::Target;

#[derive(Clone, Debug)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
pub enum Command {
    // What a player does. It has no effect unless the scene offers it, and may lead to a question.
    Press {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "{ at: Spot } | { cell: Cell }"))]
        target: Target,
        /// When it was made, in milliseconds on the clock that dates frames.
        time: f64,
    },
    StepBack,
    StepForward,
    RetryLevel,
    /// Takes back all but so many moves.
    GoBack {
        moves: usize,
    },
    /// The first gives the idea, and the next the move.
    AskForHint,
    TakeItem {
        item: Item,
    },
    SetBrushColour {
        colour: u8,
    },
    LetGo,
    TakeLastChance,
    GiveUp,
    Finish,
    SkipAhead,
    /// Has the coach try again for each day's par that it failed to find.
    CountStars,
    /// Answers the last question with yes.
    Agree,

    // What a program does. It asks nothing, and fails if the rules forbid it.
    Tap {
        cell: Cell,
    },
    Hammer {
        cell: Cell,
    },
    Brush {
        cell: Cell,
        colour: u8,
    },
    Shuffle,
    Undo,
    Redo,
    Retry,
    Rescue,
    Hint,
    /// By default, a game like the open one.
    NewGame {
        #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "GameOptions"))]
        options: Option<Options>,
    },

    // Which game is on screen.
    /// What a page does as it opens. `last` is the game that it had open before a reload.
    Arrive {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "GameOptions"))]
        options: Options,
        #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "string"))]
        last: Option<GameKey>,
    },
    /// Goes to the latest stored game that fits, or else begins one. It ends no game.
    Open {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "GameOptions"))]
        options: Options,
    },
    /// The same, but passing over games that have come to their end.
    Play {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "GameOptions"))]
        options: Options,
    },
    /// Begins a game in place of the one that its mode had.
    Start {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "GameOptions"))]
        options: Options,
        #[cfg_attr(target_arch = "wasm32", serde(default))]
        with_hint: bool,
    },
    Restart {
        #[cfg_attr(target_arch = "wasm32", serde(default))]
        same_deal: bool,
    },
    Resume {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
        key: GameKey,
    },
    /// Ends one stored game, or all that may be ended.
    Discard {
        #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "string"))]
        key: Option<GameKey>,
    },
    /// Shows a link's game from after so many of its moves.
    Replay {
        link: String,
        played: usize,
        #[cfg_attr(target_arch = "wasm32", serde(default))]
        is_lesson: bool,
    },
    /// Plays on from a replay, with nothing at stake.
    Practise,
    /// From a replay or a practice, back to the player's own game.
    Leave,

    // Packs, and the making of levels.
    /// Stores a friend's pack, and has it shown.
    ReceivePack {
        /// A link or JSON, as it was pasted.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
        pack: Pack,
    },
    /// By default, in the pack of the open game.
    PlayInPack {
        #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "string"))]
        pack: Option<PackKey>,
        level: u32,
    },
    /// Gives the player a copy that they can edit.
    CopyPack {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
        pack: PackKey,
    },
    EditPack {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
        pack: WorkKey,
        edit: PackEdit,
    },
    RemovePack {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
        pack: PackKey,
    },
    /// Says which level `KeepDraft` and `FinishLevel` are about from now on.
    OpenMaker {
        source: MakerSource,
    },
    KeepDraft {
        text: String,
    },
    /// The level in the maker gives way to another, which is saved beside it and not in its place.
    StartLevelOver,
    DiscardDraft {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
        key: WorkKey,
    },
    /// Plays a level with nothing at stake, until `Leave`.
    TryLevel {
        level: Box<Level>,
    },
    /// The coach has found a line that wins it.
    NoteWinnable {
        level: Box<Level>,
    },
    /// Ends the draft. Unless it was made for a pack, the level goes into `pack` or a new one.
    FinishLevel {
        level: Box<Level>,
        #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "string"))]
        pack: Option<WorkKey>,
    },

    // What the page and the browser have to tell.
    Configure {
        controls: Vec<Control>,
        is_calm: bool,
    },
    Pause {
        is_paused: bool,
    },
    /// A screen has opened over the board, or the last one has closed.
    Cover {
        is_covered: bool,
    },
    /// The page has gone out of sight, or has come back.
    Hide {
        is_hidden: bool,
    },
    /// The time that the scene's clock showed has run out.
    ClockDue,
    Set {
        setting: String,
        value: String,
    },
    /// This may be put to the player when it is due.
    Suggest {
        suggestion: Suggestion,
    },
    AnimationEnded,
    /// The date has changed while the player was away or, with `is_playing`, in front of the game.
    NewDay {
        #[cfg_attr(target_arch = "wasm32", serde(default))]
        is_playing: bool,
    },
    /// The pops that the coach has found for a job, or none if it has failed.
    Answer {
        job: u32,
        #[cfg_attr(target_arch = "wasm32", tsify(optional))]
        moves: Option<Vec<Cell>>,
    },
    /// These rows are in the store, whoever put them there.
    Stored {
        batch: Batch,
    },
    /// The same for the rows of [`App::read_import`](super::App::read_import).
    Imported {
        batch: Batch,
    },
    /// What was stored before there were rows, by name.
    Migrate {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Map<string, string>"))]
        texts: BTreeMap<String, String>,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Map<string, JournalEntry>"))]
        journal: BTreeMap<String, JournalEntry>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error(transparent)]
    Play(#[from] PlayError),
    #[error(transparent)]
    Options(#[from] OptionsError),
    #[error(transparent)]
    Format(#[from] FormatError),
}
