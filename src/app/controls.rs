//! What a page can keep from its players.

use serde::Serialize;

use super::{App, Event};
use crate::coach::best_rescue_item;
use crate::game::{Choice, Offers, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Control {
    Menu,
    Sound,
    Undo,
    Hint,
    Items,
    Share,
}

impl Control {
    pub const ALL: [Self; 6] =
        [Self::Menu, Self::Sound, Self::Undo, Self::Hint, Self::Items, Self::Share];

    fn needed_for(choice: Choice) -> Option<Self> {
        use Choice::*;
        match choice {
            Undo | Retry | GoBack { .. } => Some(Self::Undo),
            Review => Some(Self::Hint),
            Challenge | ShareResult => Some(Self::Share),
            Today | Open { .. } | NextLevel { .. } | NextPuzzle => Some(Self::Menu),
            StarMap | PackMap | BeginJourney => Some(Self::Menu),
            Restart | SameDeal | TryAgain | WatchRival | Leave | NextInPack { .. } => None,
        }
    }
}

impl App {
    pub(super) fn configure(&mut self, controls: Vec<Control>, is_calm: bool) {
        self.is_calm = is_calm;
        self.own.table.timeline.set_calm(is_calm);
        self.table_mut().timeline.set_calm(is_calm);
        if std::mem::replace(&mut self.controls, controls) != self.controls {
            // An item in hand would outlast its button.
            self.hand.armed = self.hand.armed.filter(|_| self.allows(Control::Items));
            self.emit(Event::Standing);
        }
    }

    pub(super) fn allows(&self, control: Control) -> bool {
        self.controls.contains(&control)
    }

    pub(super) fn earns_items(&self) -> bool {
        self.role() != Role::Replay && !self.is_lesson()
    }

    /// What the game offers, less what the page, a lesson or the player's own answer has ruled out.
    pub(super) fn offers(&self) -> Offers {
        let mut offers = Offers::of(self.game(), self.role());
        // Stepping through a replay is no undo.
        let may_step = self.allows(Control::Undo) || self.role() == Role::Replay;
        offers.undo &= may_step;
        offers.redo &= may_step;
        offers.hint &= self.allows(Control::Hint) && !self.is_lesson();
        offers.challenge &= self.allows(Control::Share);
        if !self.allows(Control::Items) || self.is_lesson() {
            offers.items.clear();
        }
        offers.rescue.take_if(|_| !self.allows(Control::Items) || self.table().notes.has_given_up);
        offers.rescue = offers.rescue.and_then(|_| best_rescue_item(self.game().position()));
        offers
    }

    /// If the page has taken every way to play on, the board can be played again.
    pub(super) fn limit_choices(&self, choices: &mut Vec<Choice>) {
        choices.retain(|&choice| Control::needed_for(choice).is_none_or(|it| self.allows(it)));
        // Without the menu, a page that names one level of its pack keeps the player to it.
        if !self.allows(Control::Menu)
            && self.arrival.pack.as_ref().is_some_and(|it| it.level.is_some())
        {
            choices.retain(|choice| !matches!(choice, Choice::NextInPack { .. }));
        }
        let goes_on =
            |choice: &_| matches!(choice, Choice::Restart | Choice::TryAgain | Choice::Leave);
        if !self.allows(Control::Menu) && !choices.iter().any(goes_on) {
            choices.insert(0, Choice::Restart);
        }
    }
}
