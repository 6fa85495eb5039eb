//! A draft with its history, and the stroke that is being painted on it.

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant, replace};

use serde::Serialize;

use super::edit::fitting;
use super::tweak::Tweak;
use super::{Brush, Draft, Edit};
use crate::board::{Aim, Board, Cell, Colour, EMPTY, Shift, tile};

const MOST_STEPS: usize = 200;

/// What a tweak has just changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Difference {
    pub cells: Vec<Repainted>,
    /// The limit before and after, if it changed. 0 is no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pops: Option<[u8; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Repainted {
    pub cell: Cell,
    /// The symbol of what it held.
    pub was: char,
}

/// Its tiles stay under the finger, and fall only when that lifts.
struct Stroke {
    tiles: Vec<Colour>,
    last: Cell,
}

/// What a run of steps that are undone as one consists of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Run {
    Edits(Discriminant<Edit>),
    Pictures,
}

pub struct Editor {
    draft: Draft,
    past: VecDeque<Draft>,
    future: Vec<Draft>,
    stroke: Option<Stroke>,
    run: Option<Run>,
    difference: Option<Difference>,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        let (past, future) = Default::default();
        Self { draft, past, future, stroke: None, run: None, difference: None }
    }

    /// Without the stroke that is being painted.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The board as it is seen, with that stroke: top first, as [`Board::rows`] writes it.
    pub fn rows(&self) -> Vec<String> {
        let board = &self.draft.board;
        let tiles = self.stroke.as_ref().map_or(board.colours(), |stroke| &stroke.tiles);
        let row = |row| tiles.chunks(board.height()).map(|it| tile::symbol(it[row])).collect();
        (0..board.height()).rev().map(row).collect()
    }

    /// Whether a stroke has changed what is seen, so that no verdict on the draft is about that.
    pub fn is_painting(&self) -> bool {
        self.stroke.as_ref().is_some_and(|stroke| stroke.tiles != self.draft.board.colours())
    }

    pub fn difference(&self) -> Option<&Difference> {
        self.difference.as_ref().filter(|_| !self.is_painting())
    }

    /// A goal of each kind, as [`Edit::Goal`] would set it.
    pub fn goal_choices(&self) -> Vec<Aim> {
        Aim::KINDS.iter().filter_map(|kind| fitting(kind, &self.draft)).collect()
    }

    /// Begins a stroke, or carries it on to `cell` in a straight line. Returns whether a cell changed.
    pub fn paint(&mut self, brush: Brush, cell: Cell) -> bool {
        let board = &self.draft.board;
        if !board.contains(cell) {
            return false;
        }
        let begin = || Stroke { tiles: board.colours().to_vec(), last: cell };
        let stroke = self.stroke.get_or_insert_with(begin);
        let mut has_changed = false;
        for cell in line(replace(&mut stroke.last, cell), cell) {
            let tile = &mut stroke.tiles[board.index(cell)];
            has_changed |= replace(tile, brush.over(*tile)) != *tile;
        }
        has_changed
    }

    /// Ends the stroke, as one step to undo. Returns the tiles that fell.
    pub fn lift(&mut self) -> Vec<Shift> {
        let Some(Stroke { tiles, .. }) = self.stroke.take() else { return Vec::new() };
        let mut draft = self.draft.clone();
        let falls = draft.settle(tiles);
        self.commit(draft.instead_of(&self.draft), None);
        falls
    }

    pub fn edit(&mut self, edit: &Edit) {
        self.lift();
        let run = edit.is_gradual().then(|| Run::Edits(discriminant(edit)));
        // A board that is made smaller and at once larger again gets its tiles back.
        let is_resizing = matches!(edit, Edit::Columns(_) | Edit::Rows(_)) && self.run == run;
        let base = self.past.back().filter(|_| is_resizing).unwrap_or(&self.draft);
        let mut draft = base.clone();
        edit.apply(&mut draft);
        self.commit(draft.instead_of(base), run);
    }

    /// Puts another level in the draft's place, as one step to undo.
    pub fn load(&mut self, draft: Draft) {
        self.lift();
        self.commit(draft, None);
    }

    /// The same for a picture's board. Trying it in several sizes is one step.
    pub fn load_picture(&mut self, board: Board) {
        self.lift();
        self.commit(Draft::of_board(board), Some(Run::Pictures));
    }

    /// Takes a tweak that was found for [`Draft::start`], where the empty columns have closed.
    pub fn tweak(&mut self, tweak: &Tweak) {
        self.lift();
        let mut draft = self.draft.clone();
        let board = &self.draft.board;
        let is_used = |&column: &usize| board.get(Cell::new(column, 0)) != EMPTY;
        let columns: Vec<_> = (0..board.width()).filter(is_used).collect();
        let (mut tiles, mut cells) = (board.colours().to_vec(), Vec::new());
        for &([column, row], colour) in &tweak.stars {
            let cell = columns.get(usize::from(column)).map(|&it| Cell::new(it, row.into()));
            if let Some(cell) = cell.filter(|&cell| board.contains(cell)) {
                let was = replace(&mut tiles[board.index(cell)], Brush::star(colour).tile());
                cells.push(Repainted { cell, was: tile::symbol(was) });
            }
        }
        draft.settle(tiles);
        draft.goal.pops = tweak.pops.filter(|&pops| pops > 0);
        let limits = [&self.draft, &draft].map(|it| it.goal.pops.unwrap_or(0));
        if self.commit(draft.instead_of(&self.draft), None) {
            let pops = (limits[0] != limits[1]).then_some(limits);
            self.difference = Some(Difference { cells, pops });
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.lift();
        if let Some(draft) = self.past.pop_back() {
            self.future.push(replace(&mut self.draft, draft));
            (self.run, self.difference) = (None, None);
        }
    }

    pub fn redo(&mut self) {
        self.lift();
        if let Some(draft) = self.future.pop() {
            self.past.push_back(replace(&mut self.draft, draft));
            (self.run, self.difference) = (None, None);
        }
    }

    /// Returns whether it was a change.
    fn commit(&mut self, draft: Draft, run: Option<Run>) -> bool {
        if draft == self.draft {
            return false;
        }
        let before = replace(&mut self.draft, draft);
        if run.is_none() || run != self.run {
            self.past.push_back(before);
        }
        (self.run, self.difference) = (run, None);
        // A run that has come back to where it began is no step.
        if self.past.back() == Some(&self.draft) {
            self.past.pop_back();
            self.run = None;
        }
        if self.past.len() > MOST_STEPS {
            self.past.pop_front();
        }
        self.future.clear();
        true
    }
}

/// The cells from `from` to `to`. Each touches the last along a side, so that a stroke is one group
/// however fast it is drawn.
fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let [across, up] = [from.column.abs_diff(to.column), from.row.abs_diff(to.row)].map(u32::from);
    let (mut cell, mut cells) = (from, vec![from]);
    while cell != to {
        let gone_across = u32::from(cell.column.abs_diff(from.column));
        let gone_up = u32::from(cell.row.abs_diff(from.row));
        let step = |at: u8, end: u8| if at < end { at + 1 } else { at - 1 };
        if (2 * gone_across + 1) * up < (2 * gone_up + 1) * across {
            cell.column = step(cell.column, to.column);
        } else {
            cell.row = step(cell.row, to.row);
        }
        cells.push(cell);
    }
    cells
}
