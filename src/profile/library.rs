//! The stored games, and which of them a request leads to.

use super::GameId;
use crate::date::Date;
use crate::game::{Game, Options, SavedGame, Setup};

/// Every new game clears its mode's idle ones away, so none lies deeper than this.
const IDLE_DEPTH: usize = 20;
/// A night, and a flight east that skips a date.
const DAYS_TO_FINISH: u32 = 2;

/// A game that somebody asks for.
#[derive(Clone, Debug)]
pub struct Request {
    /// What they said, which is all that a stored game has to match.
    pub given: Options,
    /// What a new game would be, with a fresh seed or today's date where they said none.
    pub setup: Setup,
}

impl Request {
    fn is_met_by(&self, stored: &Setup) -> bool {
        let (given, wanted, had) = (&self.given, self.setup.options(), stored.options());
        let is_whole = given.board.is_some() || given.challenge.is_some();
        stored.name() == self.setup.name()
            && stored.day() == self.setup.day()
            && (given.seed.is_none() || had.seed == wanted.seed)
            && (given.rules.is_none() || had.rules == wanted.rules)
            && (given.level.is_none() || had.level == wanted.level)
            && (given.grade.is_none() || had.grade == wanted.grade)
            && (!is_whole || *stored == self.setup)
    }

    /// For today's board of the mode that `setup` is of.
    fn for_today(setup: &Setup, today: Date) -> Self {
        let given = Options { date: Some(today), ..setup.options() };
        let Ok(setup) = Setup::new(given.clone()) else { panic!("only the date is new") };
        Self { given, setup }
    }
}

/// Where a request leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening<'a> {
    Resume(&'a GameId),
    Begin(Setup),
}

#[derive(Clone, Debug)]
pub(super) struct Stored {
    pub id: GameId,
    pub saved: SavedGame,
}

impl Stored {
    /// Replaying is the costly part of reading a save, so it is done only where the answer depends on it.
    fn is(&self, test: fn(&Game) -> bool) -> bool {
        Game::replay(self.saved.clone()).is_ok_and(|game| test(&game))
    }

    /// Whether this is the board of another day, and should give way to today's.
    fn is_outdated(&self, request: &Request, today: Date) -> bool {
        let Some(day) = self.saved.setup.day() else { return false };
        let wants_today = request.setup.day().is_some();
        let age = today.day_number().saturating_sub(self.id.begun().day_number());
        if day == today || request.given.date == Some(day) {
            false
        } else if self.is(Game::is_underway) {
            // In practice there is nothing at stake to come back for.
            age > DAYS_TO_FINISH || (self.saved.assisted && (wants_today || age > 0))
        } else {
            wants_today || self.id.begun() != today || self.is(Game::is_untouched)
        }
    }
}

/// The most recently played first.
#[derive(Clone, Debug, Default)]
pub struct Library(pub(super) Vec<Stored>);

impl Library {
    /// Adds a game that was played before all those that it has.
    pub fn push(&mut self, id: GameId, saved: SavedGame) {
        self.0.push(Stored { id, saved });
    }

    /// Where a page that opens leads. `last` is the game that this tab had open under the same
    /// request; with no request at all, the latest stands in for it.
    pub fn on_arrival(&self, request: &Request, last: Option<&GameId>, today: Date) -> Opening<'_> {
        let latest = self.0.first().filter(|_| request.given == Options::default());
        // A friend's today may be this player's tomorrow. No address shows a later board.
        let is_to_come = |day: Date| day.day_number() > today.day_number() + 1;
        match self.get(last).or(latest) {
            Some(stored) if stored.is_outdated(request, today) => {
                self.open(&Request::for_today(&stored.saved.setup, today))
            }
            Some(stored) => Opening::Resume(&stored.id),
            None if request.setup.day().is_some_and(is_to_come) => {
                self.open(&Request::for_today(&request.setup, today))
            }
            None => self.open(request),
        }
    }

    /// The latest game that is what `request` asks for, else a new one.
    pub fn open(&self, request: &Request) -> Opening<'_> {
        let found = self.find(|stored| request.is_met_by(&stored.saved.setup));
        found.map_or_else(|| Opening::Begin(request.setup.clone()), Opening::Resume)
    }

    /// The game whose place a new one of `setup` takes: that which is `open`, if it can be.
    pub fn replaced_by(&self, setup: &Setup, open: Option<&GameId>) -> Option<&GameId> {
        let shares_place = |Stored { saved, .. }: &Stored| {
            saved.setup.name() == setup.name() && saved.setup.day() == setup.day()
        };
        let open = self.get(open).filter(|stored| shares_place(stored));
        open.map(|stored| &stored.id).or_else(|| self.find(shares_place))
    }

    /// The finished and untouched games that are of no more use once one of `setup` begins.
    pub fn surplus(&self, setup: &Setup) -> impl Iterator<Item = &GameId> {
        (self.0.iter())
            .filter(|stored| stored.saved.setup.name() == setup.name())
            .take(IDLE_DEPTH)
            .filter(|stored| stored.is(|game| !game.is_underway()))
            .skip(setup.idle_games_kept())
            .map(|stored| &stored.id)
    }

    /// The games that a player may want to go back to.
    pub fn waiting(&self) -> impl Iterator<Item = &GameId> {
        (self.0.iter())
            .filter(|it| it.saved.setup.idle_games_kept() > 0 || it.is(Game::is_underway))
            .map(|stored| &stored.id)
    }

    /// All but the attempt that counts for today's board, which cannot be started over.
    pub fn discardable(&self, today: Date) -> impl Iterator<Item = &GameId> {
        let is_binding = |game: &Game| game.is_counting_attempt() && game.is_underway();
        (self.0.iter())
            .filter(move |it| it.saved.setup.day() != Some(today) || !it.is(is_binding))
            .map(|stored| &stored.id)
    }

    /// The game to show after an import. Its `latest` is taken up only if that interrupts nothing.
    pub fn after_import<'a>(&self, open: &'a GameId, latest: Option<&'a GameId>) -> &'a GameId {
        let is_busy = self.get(Some(open)).is_some_and(|stored| stored.is(Game::is_underway));
        latest.filter(|_| !is_busy).unwrap_or(open)
    }

    fn get(&self, id: Option<&GameId>) -> Option<&Stored> {
        self.0.iter().find(|stored| Some(&stored.id) == id)
    }

    fn find(&self, test: impl Fn(&Stored) -> bool) -> Option<&GameId> {
        self.0.iter().find(|stored| test(stored)).map(|stored| &stored.id)
    }
}
