//! What a pop sets off. The order is: the pieces that it touches, their blasts link by link, the
//! nova that it leaves, the pieces that land, and the stars that find room.

use super::{Blast, Effects, Piece, Trigger, nova};
use crate::board::{Board, Cell, Colour, EMPTY, MAX_COLOURS, tile};

/// A piece whose blast has gone off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blaster {
    pub piece: Piece,
    pub cell: Cell,
    /// 0 if the pop set it off, and one more for each blast between the two.
    pub link: u16,
}

impl Blaster {
    pub fn blast(self) -> &'static Blast {
        self.piece.rule().blast.as_ref().expect("only a piece with a blast goes off")
    }

    /// Each link of a chain pays the first one's points more.
    pub fn points_a_star(self) -> u32 {
        self.blast().points_a_star * (u32::from(self.link) + 1)
    }

    fn reaches(self, cell: Cell) -> bool {
        (self.blast().reaches)(self.cell, self.link, cell)
    }
}

/// A pop that is being worked out.
struct Aftermath<'a> {
    board: &'a Board,
    /// The board's tiles, without those that have gone so far.
    left: Vec<Colour>,
    effects: Effects,
}

fn piece_with(trigger: Trigger, tile: Colour) -> Option<Piece> {
    Piece::from_code(tile).filter(|piece| piece.rule().trigger == trigger)
}

impl Aftermath<'_> {
    /// Returns what was still at `cell`.
    fn take(&mut self, cell: Cell) -> Colour {
        std::mem::replace(&mut self.left[self.board.index(cell)], EMPTY)
    }

    fn set_off(&mut self, piece: Piece, cell: Cell, link: u16) {
        self.take(cell);
        self.effects.add(piece, cell);
        if piece.rule().blast.is_some() {
            self.effects.blasters.push(Blaster { piece, cell, link });
        }
    }

    fn pop(&mut self, popped: &[Cell]) {
        for &cell in popped {
            if let Some(piece) = piece_with(Trigger::Joining, self.take(cell)) {
                self.effects.add(piece, cell);
            }
        }
    }

    /// Sets off the pieces beside `popped`, but for those that hold a star, which it returns.
    fn touch(&mut self, popped: &[Cell]) -> Vec<Cell> {
        let (board, mut holders) = (self.board, Vec::new());
        for &star in popped {
            for cell in board.neighbours(star) {
                match piece_with(Trigger::Touch, self.left[board.index(cell)]) {
                    Some(piece) if piece.rule().holds_star => holders.push(cell),
                    Some(piece) => self.set_off(piece, cell, 0),
                    None => {}
                }
            }
        }
        holders
    }

    /// Lets the star out of each of `holders` that no blast has taken.
    fn free(&mut self, holders: &[Cell]) {
        for &cell in holders {
            let tile = &mut self.left[self.board.index(cell)];
            if let (Some(piece), Some(star)) = (Piece::from_code(*tile), tile::colour(*tile)) {
                *tile = star;
                self.effects.add(piece, cell);
            }
        }
    }

    /// The list of blasters is the queue, so a piece gets the lowest link that reaches it.
    fn blast(&mut self) {
        let board = self.board;
        let mut next = 0;
        while let Some(&blaster) = self.effects.blasters.get(next) {
            next += 1;
            let is_set_off = |piece: Piece| {
                piece.rule().blast.is_some() && (piece != blaster.piece || blaster.blast().chains)
            };
            for cell in board.tiles().filter(|&cell| blaster.reaches(cell)) {
                match board.piece(cell) {
                    _ if self.left[board.index(cell)] == EMPTY => {}
                    Some(piece) if piece.rule().survives_blasts => {}
                    Some(piece) if is_set_off(piece) => {
                        self.set_off(piece, cell, blaster.link + 1);
                    }
                    _ => {
                        self.take(cell);
                        self.effects.taken.push(cell);
                    }
                }
            }
        }
    }

    /// Not on a board that would be empty without it, which nothing could then clear.
    fn leave_nova(&mut self, popped: &[Cell]) {
        let stays = |&tile: &Colour| tile != EMPTY && piece_with(Trigger::Landing, tile).is_none();
        self.effects.new_nova = nova::birthplace(popped).filter(|_| self.left.iter().any(stays));
        if let Some(cell) = self.effects.new_nova {
            self.left[self.board.index(cell)] = Piece::Nova.code();
        }
    }

    fn fall(&mut self) {
        for (column, tiles) in self.left.chunks(self.board.height()).enumerate() {
            if tiles.iter().all(|&tile| tile <= MAX_COLOURS) {
                continue;
            }
            let (mut new_row, mut lowest_waiting) = (0, None);
            for (row, &tile) in tiles.iter().enumerate().filter(|&(_, &tile)| tile != EMPTY) {
                let cell = Cell::new(column, row);
                if let Some(piece) = piece_with(Trigger::Landing, tile).filter(|_| new_row == 0) {
                    self.effects.add(piece, cell);
                    continue;
                }
                if let Some(piece) = piece_with(Trigger::Room, tile)
                    && new_row < *lowest_waiting.get_or_insert(row)
                {
                    self.effects.add(piece, cell);
                }
                new_row += 1;
            }
        }
    }
}

impl Effects {
    pub fn of_pop(board: &Board, popped: &[Cell], leaves_nova: bool) -> Self {
        if !leaves_nova && !board.has_pieces() {
            return Self::default();
        }
        let mut after =
            Aftermath { board, left: board.colours().to_vec(), effects: Self::default() };
        after.pop(popped);
        let holders = after.touch(popped);
        after.blast();
        after.free(&holders);
        if leaves_nova {
            after.leave_nova(popped);
        }
        after.fall();
        after.effects
    }

    /// Every piece that was set off, kind by kind.
    pub fn pieces(&self) -> impl Iterator<Item = (Piece, Cell)> + '_ {
        Piece::ALL.iter().flat_map(|&piece| self.of(piece).iter().map(move |&cell| (piece, cell)))
    }

    /// Every cell that they empty, other than those of the popped group.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let goes = |(piece, _): &(Piece, Cell)| {
            !piece.rule().holds_star && piece.rule().trigger != Trigger::Joining
        };
        self.pieces().filter(goes).map(|(_, cell)| cell).chain(self.taken.iter().copied())
    }

    /// The pieces that leave their star behind.
    pub fn freed(&self) -> impl Iterator<Item = (Piece, Cell)> + '_ {
        self.pieces().filter(|(piece, _)| piece.rule().holds_star)
    }

    pub fn is_empty(&self) -> bool {
        self.new_nova.is_none() && Piece::ALL.iter().all(|&piece| self.of(piece).is_empty())
    }

    /// The blast that gets to `cell` first: that of the lowest link, and of those the nearest.
    pub fn taker(&self, cell: Cell) -> Blaster {
        let reaching = self.blasters.iter().filter(|it| it.cell != cell && it.reaches(cell));
        *reaching
            .min_by_key(|it| (it.link, it.cell.steps_to(cell), it.piece))
            .expect("only a blast takes a tile")
    }

    /// What the blasts score on `board`, which is the one before the pop.
    pub fn points(&self, board: &Board) -> u32 {
        let stars = self.taken.iter().filter(|&&cell| board.is_star(cell));
        stars.map(|&star| self.taker(star).points_a_star()).sum()
    }

    /// Changes the tiles that stay, and returns every cell that the pop empties.
    pub(in crate::board) fn apply(&self, board: &mut Board, popped: &[Cell]) -> Vec<Cell> {
        for (_, cell) in self.freed() {
            board.put(cell, tile::colour(board.get(cell)).expect("it holds a star"));
        }
        if let Some(cell) = self.new_nova {
            board.put(cell, Piece::Nova.code());
        }
        let popped = popped.iter().copied().filter(|&cell| Some(cell) != self.new_nova);
        popped.chain(self.cells()).collect()
    }
}
