//! The hammer, the brush and the shuffle, and how they are earned.

use serde::Serialize;

use crate::board::Board;
use crate::board::Random;

/// The most of one item that a player can hold.
pub const MAX_HELD: u8 = 2;

// Saves and links are replayed, so these rates are part of their formats.
pub const HAMMER_POP: usize = 8;
pub const BRUSH_POP: usize = 14;
pub const SHUFFLE_STARS_LEFT: usize = 5;
const SHUFFLE_TRIES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Item {
    Hammer,
    Brush,
    Shuffle,
}

impl Item {
    pub const ALL: [Self; 3] = [Self::Hammer, Self::Brush, Self::Shuffle];

    pub fn name(self) -> &'static str {
        match self {
            Self::Hammer => "hammer",
            Self::Brush => "brush",
            Self::Shuffle => "shuffle",
        }
    }

    /// What a pop of so many stars earns.
    pub fn for_pop(stars: usize) -> Option<Self> {
        match stars {
            BRUSH_POP.. => Some(Self::Brush),
            HAMMER_POP.. => Some(Self::Hammer),
            _ => None,
        }
    }

    /// What a dead board earns.
    pub fn for_clear(stars_left: usize) -> Option<Self> {
        (stars_left <= SHUFFLE_STARS_LEFT).then_some(Self::Shuffle)
    }

    /// Whether it can remove a star from a dead board, or give it a group.
    pub fn can_rescue(self, board: &Board) -> bool {
        match self {
            Self::Hammer => board.star_count() > 0,
            Self::Brush => board.star_count() > 1,
            Self::Shuffle => {
                let mut mixed = board.clone();
                shuffle(&mut mixed);
                !mixed.is_dead()
            }
        }
    }
}

/// The items that a player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Items {
    hammer: u8,
    brush: u8,
    shuffle: u8,
}

impl Items {
    /// Takes the counts in the order of [`Item::ALL`]. `None` if one is over [`MAX_HELD`].
    pub fn new(counts: [u8; 3]) -> Option<Self> {
        let [hammer, brush, shuffle] = counts;
        counts.iter().all(|&count| count <= MAX_HELD).then_some(Self { hammer, brush, shuffle })
    }

    pub fn count(mut self, item: Item) -> u8 {
        *self.slot(item)
    }

    /// Returns whether there was room for it.
    pub fn earn(&mut self, item: Item) -> bool {
        let has_room = self.count(item) < MAX_HELD;
        *self.slot(item) += u8::from(has_room);
        has_room
    }

    /// Returns whether there was one to spend.
    pub fn spend(&mut self, item: Item) -> bool {
        let is_held = self.count(item) > 0;
        *self.slot(item) -= u8::from(is_held);
        is_held
    }

    fn slot(&mut self, item: Item) -> &mut u8 {
        match item {
            Item::Hammer => &mut self.hammer,
            Item::Brush => &mut self.brush,
            Item::Shuffle => &mut self.shuffle,
        }
    }
}

/// Mixes the stars among their cells, leaving a move if it can.
/// The board itself is the seed, so undoing a shuffle never buys a different one.
pub fn shuffle(board: &mut Board) {
    let mut random = Random::new(board.colours(), 0);
    let cells: Vec<_> = board.stars().collect();
    let mut colours: Vec<_> = cells.iter().map(|&cell| board.get(cell)).collect();
    let mut mixed = board.clone();
    for _ in 0..SHUFFLE_TRIES {
        random.shuffle(&mut colours);
        for (&cell, &colour) in cells.iter().zip(&colours) {
            mixed.recolour(cell, colour);
        }
        if !mixed.is_dead() && mixed != *board {
            *board = mixed;
            return;
        }
    }
}
