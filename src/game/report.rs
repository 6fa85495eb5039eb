//! A game as the plain data that programs read.

use serde::Serialize;

use super::{Game, GoalState, ModeName, Status, TideState};
use crate::board::pieces::Effects;
use crate::board::{Cell, Item, Items, Move, Outcome, Rules, rules};
use crate::date::Date;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct State {
    pub mode: ModeName,
    pub rules: Rules,
    /// Rows, top first: `1`–`7` a colour, `.` empty, `#` a stone, `*` a rocket, `@` a comet,
    /// `+` a nova, `?` a prism, `a`–`g` a frozen star, `A`–`G` a star that waits in a shower.
    pub board: Vec<String>,
    pub selection: Vec<Cell>,
    /// What popping the selection would score, with its blasts.
    pub selection_points: u32,
    /// What it would set off, if anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub selection_effects: Option<Effects>,
    pub score: u64,
    /// The part of `score` that was made on this board.
    pub board_score: u32,
    pub status: Status,
    pub stars_left: usize,
    /// What the stars left pay, or would pay if the board were dead.
    pub bonus: u32,
    /// How many were made on this board.
    pub moves: usize,
    pub can_undo: bool,
    pub can_redo: bool,
    pub assisted: bool,
    /// There, and true, once this board has been reopened by `rescue`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rescued: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub items: Option<Items>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub date: Option<Date>,
    /// The score to beat in a challenge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival_score: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<GoalState>,
    /// All that the board asks for. `goal` is the first of them.
    pub goals: Vec<GoalState>,
    /// A pop of so many stars or more leaves a nova.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nova_pop: Option<u8>,
    /// In the Journey, the scores that earn the second star and the third.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<[u32; 2]>,
    /// In the Journey, the stars earned so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<u8>,
    /// There wherever rows rise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rise: Option<TideState>,
}

impl State {
    pub fn of(game: &Game) -> Self {
        let (setup, position) = (game.setup(), game.position());
        let options = setup.options();
        let effects = (!game.selection().is_empty()).then(|| position.effects_of(game.selection()));
        let blast_points = effects.as_ref().map_or(0, |effects| effects.points(game.board()));
        Self {
            mode: setup.name(),
            rules: position.rules,
            board: game.board().rows(),
            selection: game.selection().to_vec(),
            selection_points: position.rules.pop_score(game.selection().len()) + blast_points,
            selection_effects: effects.filter(|effects| !effects.is_empty()),
            score: game.score(),
            board_score: position.score(),
            status: game.status(),
            stars_left: game.board().star_count(),
            bonus: if setup.tide().is_some() { 0 } else { position.bonus() },
            moves: game.moves().len(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            assisted: game.is_assisted(),
            rescued: game.is_rescued().then_some(true),
            target: game.target(),
            items: position.items,
            level: setup.is_run().then_some(game.banked().level).or(setup.level_number()),
            seed: options.seed,
            date: setup.day(),
            rival_score: setup.rival().map(|rival| rival.score()),
            goal: GoalState::of(position),
            goals: GoalState::all(position),
            nova_pop: position.nova_pop,
            marks: setup.marks(),
            stars: game.stars(),
            grade: options.grade,
            rise: setup.tide().map(|tide| tide.state(position)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum MoveKind {
    Pop,
    Hammer,
    Brush,
    Shuffle,
    Rise,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MoveReport {
    pub kind: MoveKind,
    /// The stars that went.
    pub cells: Vec<Cell>,
    pub points: u32,
    /// 0 for none, then Good, Cool, Awesome and Fantastic.
    pub praise: u32,
    pub earned: Vec<Item>,
    /// What it set off, if anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effects: Option<Effects>,
    /// How many rows rose with it, if any did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<usize>,
}

impl From<Outcome> for MoveReport {
    fn from(Outcome { action, removed, effects, points, earned, rows, .. }: Outcome) -> Self {
        let kind = match action {
            Move::Pop(_) => MoveKind::Pop,
            Move::Hammer(_) => MoveKind::Hammer,
            Move::Brush(..) => MoveKind::Brush,
            Move::Shuffle => MoveKind::Shuffle,
            Move::Rise(_) => MoveKind::Rise,
        };
        let effects = (!effects.is_empty()).then_some(effects);
        let (praise, rows) =
            (rules::praise(removed.len()), (!rows.is_empty()).then_some(rows.len()));
        Self { kind, praise, cells: removed, points, earned, effects, rows }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Turn {
    pub board: Vec<String>,
    /// The points made on this board before the move.
    pub points: u32,
    /// There is none in the position after the last move.
    #[serde(rename = "move")]
    pub made: Option<MoveReport>,
}

impl Turn {
    /// Each position of the board of `game` so far.
    pub fn history(game: &Game) -> Vec<Self> {
        let mut position = game.start().clone();
        let turn = |action: Option<_>| Self {
            board: position.board.rows(),
            points: position.points,
            made: action.and_then(|&action| position.play(action).ok()).map(MoveReport::from),
        };
        game.moves().iter().map(Some).chain([None]).map(turn).collect()
    }
}
