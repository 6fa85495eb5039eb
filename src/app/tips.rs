//! What a player is told once, and when.

use serde::{Deserialize, Serialize};

use super::{App, Control, Event};
use crate::board::{Aim, Item, Items, Piece};
use crate::profile::Row;

pub const FIRST_POP: &str = "firstCue";
/// Whoever has finished so many boards seems to like the game.
const BOARDS_BEFORE_INSTALLING: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Suggestion {
    /// To try the Journey.
    Journey,
    /// To pop with one tap.
    OneTap,
    /// To keep a copy, since this browser clears a site's data after a week without a visit.
    Backup,
    Install,
}

impl Suggestion {
    fn name(self) -> &'static str {
        match self {
            Self::Journey => "journey",
            Self::OneTap => "oneTap",
            Self::Backup => "backup",
            Self::Install => "install",
        }
    }
}

/// Whether the tip is about one browser, and so must be told again in another.
pub fn is_of_device(tip: &str) -> bool {
    [Suggestion::Backup, Suggestion::Install].iter().any(|it| it.name() == tip)
}

impl App {
    pub(super) fn note_told(&mut self, tip: &str) {
        self.keep(Row::Told(tip.to_owned()));
    }

    /// Returns whether this is the first time, which it then no longer is.
    pub(super) fn is_first_time(&mut self, tip: &str) -> bool {
        self.keep(Row::Told(tip.to_owned()))
    }

    /// Of the pieces on the board whose rules the player has yet to be told, the one to tell now:
    /// that which a goal is about, or else the newest. The next is told after the next move.
    pub(super) fn unmet_pieces(&self) -> Vec<Piece> {
        let is_unmet = |piece: &Piece| !self.profile.has_been_told(piece.name());
        let board = self.game().board();
        let wanted = self.game().position().aims().filter_map(Aim::piece).map(|(piece, _)| piece);
        let wanted = wanted.filter(|&piece| board.count_piece(piece) > 0);
        wanted.chain(board.pieces().rev()).filter(is_unmet).take(1).collect()
    }

    /// An empty tray means nothing to a newcomer, so it comes with their first item.
    pub(super) fn shows_tray(&self) -> bool {
        let game = self.game();
        let is_known = |item: Item| {
            let holds = |held: Option<Items>| held.is_some_and(|held| held.count(item) > 0);
            self.profile.has_been_told(item.name())
                || holds(game.position().items)
                || holds(game.start().items)
        };
        // Practice tells of no item, and there the tray would come and go with Undo.
        game.position().items.is_some() && (!self.is_own() || Item::ALL.into_iter().any(is_known))
    }

    /// Call with each move. Whatever was on screen before it has been seen.
    pub(super) fn note_what_was_learnt(&mut self) {
        if self.is_own() {
            self.note_told(FIRST_POP);
            for piece in std::mem::take(&mut self.hand.piece_rules) {
                self.note_told(piece.name());
            }
        }
    }

    /// Call as a board begins, when nothing else is being said. It suggests one thing at most.
    pub(super) fn suggest(&mut self) {
        // Both of the game's own offers need the menu, for the way back.
        let is_in_run = self.game().banked().level > 1 && self.allows(Control::Menu);
        let is_due = |suggestion: &Suggestion| match suggestion {
            _ if self.profile.has_been_told(suggestion.name()) => false,
            Suggestion::Journey => is_in_run && !self.profile.journey().is_begun(),
            Suggestion::OneTap => is_in_run && self.profile.setting("taps").is_none(),
            Suggestion::Backup => self.profile.totals().boards_played > 0,
            // It would interrupt a run.
            Suggestion::Install => {
                self.game().is_untouched()
                    && self.profile.totals().boards_played >= BOARDS_BEFORE_INSTALLING
            }
        };
        let own = [Suggestion::Journey, Suggestion::OneTap];
        if let Some(suggestion) = own.iter().chain(&self.suggestions).copied().find(is_due) {
            self.note_told(suggestion.name());
            self.emit(Event::Suggestion { suggestion });
        }
    }
}
