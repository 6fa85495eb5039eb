//! A few cells with other stars in them, and ways to vary those.

use crate::board::{Board, Cell, Colour, EMPTY, MAX_COLOURS, Piece, Position, Random, tile};
use crate::maker::draft::colours_on;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Repaint(Vec<(Cell, Colour)>);

/// What a variation may do.
pub struct Licence<'a> {
    pub most_cells: usize,
    /// Cells that are more worth a try than the others.
    pub suspects: &'a [Cell],
    /// Whether it may put a star in the place of a piece, or on top of a column.
    pub is_bold: bool,
    /// Whether it may bring in a colour that the board lacks.
    pub adds_colour: bool,
}

impl Repaint {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn stars(&self) -> Vec<([u8; 2], Colour)> {
        self.0.iter().map(|&(cell, colour)| (cell.into(), colour)).collect()
    }

    pub fn on(&self, start: &Position) -> Position {
        let board = &start.board;
        let mut tiles = board.colours().to_vec();
        for &(cell, colour) in &self.0 {
            tiles[board.index(cell)] = colour;
        }
        let board = Board::with_pieces(board.width(), board.height(), tiles);
        Position { board: board.expect("a new star rests on a tile"), ..start.clone() }
    }

    /// The same with one cell more, one fewer, or one in the place of another.
    pub fn varied(&self, start: &Position, licence: &Licence, random: &mut Random) -> Self {
        let mut varied = self.clone();
        let is_full = self.len() >= licence.most_cells;
        if self.len() > 0 && (is_full || random.below(4) == 0) {
            varied.0.swap_remove(random.below(self.len()));
        }
        if varied.len() < licence.most_cells
            && random.below(8) > 0
            && let Some(change) = pick(&start.board, licence, random)
        {
            varied.0.retain(|&(cell, _)| cell != change.0);
            varied.0.push(change);
        }
        // Taking away all that a goal is about would meet it without a pop.
        let changed = varied.on(start);
        if start.aims().any(|aim| aim.missing(&changed) == 0) { self.clone() } else { varied }
    }
}

fn pick(board: &Board, licence: &Licence, random: &mut Random) -> Option<(Cell, Colour)> {
    let anywhere = board.cell(random.below(board.colours().len()));
    let suspect = any(licence.suspects, random);
    let cell = match random.below(4) {
        0 => anywhere,
        1 => any(&board.neighbours(suspect.unwrap_or(anywhere)).collect::<Vec<_>>(), random)?,
        _ => suspect.unwrap_or(anywhere),
    };
    let old = board.get(cell);
    let is_allowed = match old {
        EMPTY => licence.is_bold && cell.row > 0 && has_footing(board, cell),
        _ => licence.is_bold || Piece::from_code(old).is_none(),
    };
    let mut colours = colours_on(board);
    if licence.adds_colour {
        colours.extend((1..=MAX_COLOURS).find(|colour| !colours.contains(colour)));
    } else if random.below(3) > 0 {
        colours = board.neighbours(cell).filter_map(|it| tile::colour(board.get(it))).collect();
    }
    colours.retain(|&colour| colour != old);
    Some((cell, any(&colours, random).filter(|_| is_allowed && is_below_showers(board, cell))?))
}

/// Whether a star at `cell` would rest on a tile.
fn has_footing(board: &Board, cell: Cell) -> bool {
    board.get(Cell { row: cell.row - 1, ..cell }) != EMPTY
}

/// Waiting stars must stay on top of their column.
fn is_below_showers(board: &Board, cell: Cell) -> bool {
    board.piece(Cell { row: cell.row.wrapping_sub(1), ..cell }) != Some(Piece::Shower)
}

fn any<T: Copy>(choices: &[T], random: &mut Random) -> Option<T> {
    choices.get(random.below(choices.len())).copied()
}
