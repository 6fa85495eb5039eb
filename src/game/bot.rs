//! Play without a selection, for programs.

use super::Game;
use crate::board::tile::WILD;
use crate::board::{Board, Cell, EMPTY, MAX_COLOURS, MAX_SIDE, Move, Outcome, PlayError};

impl Game {
    /// The first star of each group, in the order of [`Board::groups`]. None on a finished board.
    pub fn legal_pops(&self) -> Vec<Cell> {
        if self.is_finished() { Vec::new() } else { first_stars(self.board()) }
    }

    /// Pops the group at `cell`. Also returns what that adds to the score, with any bonus.
    pub fn pop(&mut self, cell: Cell) -> Result<(Outcome, u32), PlayError> {
        let before = self.position().points;
        let outcome = self.play(Move::Pop(cell))?;
        Ok((outcome, self.position().score() - before))
    }
}

/// Which stars of a column have a twin beside them. In each mask, bit `n` is row `n`.
#[derive(Clone, Copy, Default)]
struct Twins {
    above: u32,
    right: u32,
}

/// Floods bit masks, and so builds no list of a group's stars.
fn first_stars(board: &Board) -> Vec<Cell> {
    let (colours, height) = (board.colours(), board.height());
    let mut twins = [Twins::default(); MAX_SIDE];
    let twins = &mut twins[..board.width()];
    for (column, twins) in twins.iter_mut().enumerate() {
        for row in 0..height {
            let at = column * height + row;
            let colour = colours[at];
            if colour == EMPTY {
                break;
            } else if colour == WILD {
                // A prism may be in several groups, which links between twins cannot say.
                return board.groups().iter().map(|group| group[0]).collect();
            } else if colour <= MAX_COLOURS {
                twins.above |= u32::from(row + 1 < height && colours[at + 1] == colour) << row;
                twins.right |= u32::from(colours.get(at + height) == Some(&colour)) << row;
            }
        }
    }

    let mut firsts = Vec::with_capacity(MAX_SIDE);
    for column in 0..twins.len() {
        while let starts @ 1.. = twins[column].above | twins[column].right {
            let row = starts.trailing_zeros();
            firsts.push(Cell::new(column, row as usize));
            unlink(twins, column, 1 << row);
        }
    }
    firsts
}

/// Clears the links of `stars`, and of all that they lead to.
fn unlink(twins: &mut [Twins], column: usize, mut stars: u32) {
    let own = &mut twins[column];
    while let links @ 1.. = own.above & (stars | stars >> 1) {
        own.above ^= links;
        stars |= links | links << 1;
    }
    let right = own.right & stars;
    own.right ^= right;
    if right != 0 {
        unlink(twins, column + 1, right);
    }
    if column > 0
        && let left @ 1.. = twins[column - 1].right & stars
    {
        twins[column - 1].right ^= left;
        unlink(twins, column - 1, left);
    }
}
