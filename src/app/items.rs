//! The item in hand, what is said of items, and the last chance.

use super::{App, Event, ItemNote, ItemNoteKind};
use crate::board::items::MAX_HELD;
use crate::board::{Cell, Item, Move, PlayError};
use crate::coach::best_rescue;

impl App {
    /// Takes an item in hand or puts it back. A shuffle needs no star, so it happens at once.
    pub(super) fn take_item(&mut self, item: Item) -> Result<(), PlayError> {
        let offers = self.offers();
        let is_empty = self.game().position().items.is_some_and(|held| held.count(item) == 0);
        match item {
            _ if !offers.items.contains(&item) => {
                if is_empty && offers.press && self.earns_items() {
                    self.note_item(ItemNoteKind::Empty, item);
                }
            }
            Item::Shuffle => self.use_shuffle()?,
            _ => self.arm(Some(item).filter(|_| self.hand.armed != Some(item))),
        }
        Ok(())
    }

    pub(super) fn set_brush_colour(&mut self, colour: u8) {
        if self.offers().brush_colours.contains(&colour) {
            (self.hand.brush_colour, self.hand.item_note) = (colour, None);
            self.emit(Event::Hand);
        }
    }

    pub(super) fn let_go(&mut self) {
        if self.hand.armed.is_some() || !self.game().selection().is_empty() {
            self.arm(None);
        }
    }

    pub(super) fn use_item_on(&mut self, item: Item, cell: Cell) -> Result<(), PlayError> {
        let colour = self.hand.brush_colour;
        match item {
            Item::Hammer => self.use_hammer(cell),
            _ if self.game().board().get(cell) != colour => self.use_brush(cell, colour),
            _ => {
                self.note_item(ItemNoteKind::SameColour, item);
                Ok(())
            }
        }
    }

    pub(super) fn use_hammer(&mut self, cell: Cell) -> Result<(), PlayError> {
        self.use_item(Move::Hammer(cell))
    }

    pub(super) fn use_brush(&mut self, cell: Cell, colour: u8) -> Result<(), PlayError> {
        self.use_item(Move::Brush(cell, colour))
    }

    pub(super) fn use_shuffle(&mut self) -> Result<(), PlayError> {
        self.use_item(Move::Shuffle)
    }

    pub(super) fn rescue(&mut self) -> Result<(), PlayError> {
        self.table_mut().rescue()?;
        self.after_change(Event::Rescue);
        Ok(())
    }

    /// Reopens a lost board, with the item that was offered in hand.
    pub(super) fn take_last_chance(&mut self) -> Result<(), PlayError> {
        let Some(item) = self.offers().rescue else { return Ok(()) };
        let is_first = !self.game().is_rescued();
        self.rescue()?;
        // The player has agreed to one item. Whether to spend another is for them to say.
        if is_first || item != Item::Shuffle {
            self.take_item(item)?;
        }
        Ok(())
    }

    /// The offer is made once on a board. After a yes, each further item that could help is put in hand.
    pub(super) fn is_rescue_agreed(&self) -> bool {
        self.game().is_rescued() && !self.own.is_following && self.offers().rescue.is_some()
    }

    /// Turns down the last chance for good, before or after taking it.
    pub(super) fn give_up(&mut self) {
        let offers = self.offers();
        if offers.rescue.is_none() && !offers.give_up {
            return;
        }
        self.own.table.notes.has_given_up = true;
        if self.own.table.game.give_up() {
            self.own.table.show_end();
            self.after_change(Event::Stop { end: None });
        } else {
            self.save_game();
            self.shows_ending = true;
            self.emit(Event::Ending);
        }
    }

    /// What popping the selection would earn, but has no room for.
    pub(super) fn prize_without_room(&self) -> Option<Item> {
        let position = self.game().position();
        let (held, &cell) = (position.items?, self.game().selection().first()?);
        position.prizes(cell).into_iter().find(|&item| held.count(item) == MAX_HELD)
    }

    pub(super) fn note_lost_prize(&mut self, lost: Option<Item>) {
        let note =
            lost.filter(|_| self.is_own()).map(|item| ItemNote { kind: ItemNoteKind::Full, item });
        self.hand.item_note = self.hand.item_note.or(note);
    }

    pub(super) fn explain_first_item(&mut self) {
        let earned = self.own.table.last_move.iter().flat_map(|made| made.earned.clone());
        let earned: Vec<_> = earned.filter(|_| self.is_own()).collect();
        let first = earned.into_iter().find(|item| self.is_first_time(item.name()));
        self.hand.item_note = first.map(|item| ItemNote { kind: ItemNoteKind::First, item });
    }

    pub(super) fn first_item_note(&self) -> Option<ItemNote> {
        self.hand.item_note.filter(|note| note.kind == ItemNoteKind::First)
    }

    fn use_item(&mut self, action: Move) -> Result<(), PlayError> {
        self.table_mut().play(action)?;
        self.after_move();
        Ok(())
    }

    fn arm(&mut self, item: Option<Item>) {
        let position = self.game().position();
        let best = item.filter(|_| position.is_reopened).and_then(|it| best_rescue(position, it));
        if let Some(Move::Brush(_, colour)) = best {
            self.hand.brush_colour = colour;
        }
        (self.hand.armed, self.hand.rescue_cell) = (item, best.and_then(Move::cell));
        self.table_mut().deselect();
        self.show_selection();
    }

    fn note_item(&mut self, kind: ItemNoteKind, item: Item) {
        self.hand.item_note = Some(ItemNote { kind, item });
        self.emit(Event::Hand);
    }
}
