//! What the player holds, and is being told, between two moves.

use serde::Serialize;

use crate::board::{Cell, Item, Piece};
use crate::coach::Reason;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Hand {
    pub armed: Option<Item>,
    pub brush_colour: u8,
    pub item_note: Option<ItemNote>,
    /// Where the item in hand would do most for a reopened board.
    pub rescue_cell: Option<Cell>,
    /// The pieces whose rules are to be told.
    pub piece_rules: Vec<Piece>,

    pub is_thinking: bool,
    /// What the coach has found. Its idea shows until its move does, as `hint`.
    pub reason: Option<Reason>,
    pub hint: Option<Hint>,
    /// Whether the coach has found no way to the goal from here.
    pub is_goal_lost: bool,
    /// If so, after how many moves it last finds one.
    pub way_back: Option<usize>,
    /// The hint that waits behind its idea.
    #[serde(skip)]
    pub(super) held_back: Option<Hint>,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            armed: None,
            brush_colour: 1,
            item_note: None,
            rescue_cell: None,
            piece_rules: Vec::new(),
            is_thinking: false,
            reason: None,
            hint: None,
            is_goal_lost: false,
            way_back: None,
            held_back: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    /// The group to pop.
    pub cells: Vec<Cell>,
    /// What the board can still yield from here, bonus included.
    pub remaining: u32,
    /// The same, with the points already made on this board.
    pub total: u32,
    /// On a board with a goal, whether the line that starts here meets it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meets_goal: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ItemNote {
    pub kind: ItemNoteKind,
    pub item: Item,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ItemNoteKind {
    /// What it does, since it is the player's first.
    First,
    /// That one was lost to a full slot.
    Full,
    /// How its empty slot is filled.
    Empty,
    /// That the star has the brush's colour already.
    SameColour,
}
