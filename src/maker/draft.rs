//! A level in the making, which need not be playable yet.

use serde::Serialize;

use crate::board::{
    Aim, Board, Cell, Colour, EMPTY, Goal, MAX_COLOURS, Piece, Position, Rules, Shift,
};
use crate::game::levels::Level;

/// A finger can paint a board of this size on any phone.
const BLANK_SIDE: usize = 7;

/// No tile floats in it. An empty column stays, so that the middle can be painted first, and closes
/// only when play begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub title: String,
    pub tip: String,
    pub board: Board,
    pub rules: Rules,
    pub goal: Goal,
    pub second_aim: Option<Aim>,
    pub nova_pop: Option<u8>,
    /// `None` leaves them to the coach.
    pub marks: Option<[u32; 2]>,
}

/// Why a draft is not yet a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Flaw {
    NoStars,
    /// This goal is met before the first pop, as one about a piece that is not on the board is.
    NothingToDo {
        aim: Aim,
    },
}

impl Draft {
    pub fn blank() -> Self {
        Self::of_board(empty_board(BLANK_SIDE, BLANK_SIDE))
    }

    pub fn of_board(board: Board) -> Self {
        Self {
            title: String::new(),
            tip: String::new(),
            board,
            rules: Rules::PopStar,
            goal: Aim::Clear.into(),
            second_aim: None,
            nova_pop: None,
            marks: None,
        }
    }

    pub fn of_level(level: &Level) -> Self {
        let Position { board, rules, goal, second_aim, nova_pop, .. } = level.start();
        let goal = goal.unwrap_or(Aim::Clear.into());
        let Level { title, tip, marks, .. } = level.clone();
        Self { title, tip, board, rules, goal, second_aim, nova_pop, marks }
    }

    /// Where play would begin.
    pub fn start(&self) -> Position {
        Position::new(self.board.clone(), self.rules, None)
            .with_goal(self.goal)
            .with_second_aim(self.second_aim)
            .with_nova_pop(self.nova_pop)
    }

    /// The level, with the coach's marks unless it has its own.
    pub fn level(&self, proposed_marks: Option<[u32; 2]>) -> Result<Level, Flaw> {
        if self.board.star_count() == 0 {
            return Err(Flaw::NoStars);
        }
        let position = self.start();
        if let Some(aim) = position.aims().find(|aim| aim.missing(&position) == 0) {
            return Err(Flaw::NothingToDo { aim });
        }
        let (title, tip) = (self.title.trim().to_owned(), self.tip.trim().to_owned());
        Ok(Level { title, tip, position, marks: self.marks.or(proposed_marks) })
    }

    /// Whether an empty column will close when play begins.
    pub fn has_gap(&self) -> bool {
        self.start().board != self.board
    }

    /// Marks are scores on one puzzle. On another they could be out of reach, so they go with it.
    pub(super) fn instead_of(self, before: &Self) -> Self {
        Self { marks: self.marks.filter(|_| self.start() == before.start()), ..self }
    }

    /// The colours that are on the board.
    pub(super) fn colours(&self) -> Vec<Colour> {
        colours_on(&self.board)
    }

    /// Takes `tiles` in the order of [`Board::index`], and lets them fall. Waiting stars end on top
    /// of their column, since they could come in nowhere else. Returns the tiles that moved.
    pub(super) fn settle(&mut self, mut tiles: Vec<Colour>) -> Vec<Shift> {
        let (width, height) = (self.board.width(), self.board.height());
        let mut shifts = Vec::new();
        for (column, tiles) in tiles.chunks_mut(height).enumerate() {
            let mut stack: Vec<_> = tiles.iter().copied().enumerate().collect();
            stack
                .sort_by_key(|&(_, it)| (it == EMPTY, Piece::from_code(it) == Some(Piece::Shower)));
            for (row, (old_row, tile)) in stack.into_iter().enumerate() {
                tiles[row] = tile;
                if tile != EMPTY && row != old_row {
                    let (from, to) = (Cell::new(column, old_row), Cell::new(column, row));
                    shifts.push(Shift { from, to });
                }
            }
        }
        self.board = Board::with_pieces(width, height, tiles).expect("nothing floats");
        shifts
    }
}

pub(super) fn colours_on(board: &Board) -> Vec<Colour> {
    (1..=MAX_COLOURS).filter(|&colour| board.count_colour(colour) > 0).collect()
}

pub(super) fn empty_board(width: usize, height: usize) -> Board {
    Board::new(width, height, vec![EMPTY; width * height]).expect("it is within the limits")
}
