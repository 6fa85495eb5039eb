//! Where a game from another device goes among the stored ones.

use super::records::Records;
use super::{GameId, Library};
use crate::game::{Game, SavedGame};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Placement<'a> {
    /// This stored game is the same, or the same played further.
    Known(&'a GameId),
    /// It is new here, or the stored one played further, and goes under its own id.
    Latest,
    /// It goes under its own id, but the records have seen that game go further.
    Outrun,
    /// It went another way than the stored game of its id, so both are kept.
    Forked,
}

impl Library {
    /// `records` are those of this device, before the import.
    pub fn place(&self, id: &GameId, game: &Game, records: &Records) -> Placement<'_> {
        let theirs = game.to_saved();
        let namesake = self.0.iter().find(|stored| stored.id == *id);
        // An earlier import may have forked it, and given it another id of the same day.
        let mut same_day = self.0.iter().filter(|stored| stored.id.begun() == id.begun());
        let known = (namesake.filter(|ours| leads_to(&theirs, &ours.saved)))
            .or_else(|| same_day.find(|ours| leads_on_one_board_to(&theirs, &ours.saved)));
        match (known, namesake) {
            (Some(ours), _) => Placement::Known(&ours.id),
            (None, Some(ours)) if leads_to(&ours.saved, &theirs) => Placement::Latest,
            (None, Some(_)) => Placement::Forked,
            (None, None) if records.has_outrun(game, id.as_str()) => Placement::Outrun,
            (None, None) => Placement::Latest,
        }
    }
}

/// Whether `later` may be `earlier`, played on. A save keeps no moves of earlier levels to compare.
fn leads_to(earlier: &SavedGame, later: &SavedGame) -> bool {
    let is_behind = earlier.setup == later.setup
        && earlier.banked.level < later.banked.level
        && Game::replay(earlier.clone()).is_ok_and(|game| game.score() <= later.banked.score);
    is_behind || leads_on_one_board_to(earlier, later)
}

fn leads_on_one_board_to(earlier: &SavedGame, later: &SavedGame) -> bool {
    (&earlier.setup, earlier.banked) == (&later.setup, later.banked)
        && later.log.starts_with(&earlier.log)
        && (later.assisted || !earlier.assisted)
}
