//! All that there is to show of the game on screen, as plain data.

use serde::Serialize;

use super::tips::FIRST_POP;
use super::{App, ClockFace, Hand, Help, HelpCost};
use crate::board::Cell;
use crate::game::{Ending, MoveReport, Role, State, View};
use crate::profile::Highlights;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    pub state: State,
    pub view: View,
    pub role: Role,
    pub groups: Vec<Vec<Cell>>,
    pub hand: Hand,
    /// Names the player's own game, for `arrive` after a reload.
    pub key: String,
    /// The move that led here, if it was just made or redone.
    pub last_move: Option<MoveReport>,
    /// In a replay, the moves that are still to come.
    pub moves_ahead: Vec<MoveReport>,
    /// The score to beat; none in a game that sets no records.
    pub best: Option<u64>,
    /// The score of the board that ended last in this tab, while its review is on offer.
    pub last_score: Option<u32>,
    /// Of a run, unless its earlier levels are not known.
    pub highlights: Option<Highlights>,
    /// On a day's board, the scores for the second star and the third, once they are known.
    pub day_marks: Option<[u32; 2]>,
    /// Whether the coach is at work on them.
    pub is_counting_stars: bool,
    /// What a hint would give up, if anything is left to.
    pub hint_cost: Option<HelpCost>,
    /// Whether this is a puzzle that moves no rating.
    pub is_unrated: bool,
    /// Whether the player has yet to make a first pop.
    pub is_newcomer: bool,
    pub is_paused: bool,
    /// Whether the player can act on their own board.
    pub is_playing: bool,
    /// In a rush.
    pub clock: Option<ClockFace>,
    /// Whether one press pops a group.
    pub pops_at_once: bool,
    pub shows_tray: bool,
    /// Once the game is over and its last star has been swept.
    pub ending: Option<Ending>,
}

impl App {
    pub fn scene(&self) -> Scene {
        let (table, role) = (self.table(), self.role());
        let game = &table.game;
        let mut view = View { offers: self.offers(), ..View::of(game, role) };
        let mut last_move = table.last_move.clone();
        if !self.earns_items() {
            view.prizes.clear();
            last_move.iter_mut().for_each(|it| it.earned.clear());
        }
        Scene {
            state: State::of(game),
            role,
            groups: game.board().groups(),
            hand: self.hand.clone(),
            key: self.own.key().to_string(),
            last_move,
            moves_ahead: if role == Role::Replay { self.moves_ahead() } else { Vec::new() },
            best: view.has_best.then(|| self.profile.best(game)),
            last_score: self.last_score.filter(|_| self.is_own()),
            highlights: table.highlights().filter(|_| game.setup().is_run()),
            day_marks: view.marks_day.and_then(|day| self.marks_on(day)),
            is_counting_stars: view.marks_day.is_some_and(|day| self.is_counting_stars(day)),
            hint_cost: self.help_cost(Help::Hint),
            is_unrated: table.notes.is_unrated,
            is_newcomer: !self.profile.has_been_told(FIRST_POP),
            is_paused: self.is_paused(),
            is_playing: self.is_playing(),
            clock: self.clock(),
            pops_at_once: self.pops_at_once(),
            shows_tray: self.shows_tray(),
            ending: self.shows_ending.then(|| self.ending()).flatten(),
            view,
        }
    }

    fn moves_ahead(&self) -> Vec<MoveReport> {
        let mut game = self.game().clone();
        std::iter::from_fn(|| game.redo().map(MoveReport::from)).collect()
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        let table = self.table();
        let mut standing = self.profile.standing(&table.game, &table.notes, self.now.today);
        standing.journey.reached = table.notes.reached;
        standing.pack = self.pack_standing(&table.game);
        let mut ending = Ending::of(&table.game, self.role(), &standing)?;
        self.limit_choices(&mut ending.choices);
        Some(ending)
    }
}
