//! The stored games, and which of them a request leads to.

use super::GameId;
use crate::date::Date;
use crate::game::{Game, Options, SavedGame, Setup};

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
            && (given.seed.is_none() || had.seed == wanted.seed)
            && (given.rules.is_none() || had.rules == wanted.rules)
            && (!is_whole || *stored == self.setup)
    }
}

/// Where a request leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening<'a> {
    Resume(&'a GameId),
    Begin(Setup),
}

#[derive(Clone, Debug)]
struct Stored {
    id: GameId,
    saved: SavedGame,
}

impl Stored {
    /// The costly part of reading a save, so it is done only where the answer depends on it.
    fn game(&self) -> Option<Game> {
        Game::replay(self.saved.clone()).ok()
    }

    fn is_underway(&self) -> bool {
        self.game().is_some_and(|game| game.is_underway())
    }

    /// A day's board from an earlier visit that is finished or untouched gives way to today's.
    fn is_spent(&self, today: Date) -> bool {
        self.saved.setup.day().is_some() && self.id.begun() != today && !self.is_underway()
    }
}

/// The most recently played first.
#[derive(Clone, Debug, Default)]
pub struct Library(Vec<Stored>);

impl Library {
    /// Adds a game that was played before all those that it has.
    pub fn push(&mut self, id: GameId, saved: SavedGame) {
        self.0.push(Stored { id, saved });
    }

    /// Where a page that opens leads. `last` is the game that this tab had open under the same
    /// request; with no request at all, the latest stands in for it.
    pub fn on_arrival(&self, request: &Request, last: Option<&GameId>, today: Date) -> Opening<'_> {
        let latest = self.0.first().filter(|_| request.given == Options::default());
        match self.get(last).or(latest) {
            Some(stored) if !stored.is_spent(today) => Opening::Resume(&stored.id),
            Some(spent) => {
                let given = Options { date: Some(today), ..spent.saved.setup.options() };
                let Ok(setup) = Setup::new(given.clone()) else { panic!("only the date is new") };
                self.open(&Request { given, setup })
            }
            None => self.open_where(request, |stored| {
                stored.saved.setup.day() == request.setup.day() || stored.is_underway()
            }),
        }
    }

    /// The latest game that is what `request` asks for, else a new one.
    pub fn open(&self, request: &Request) -> Opening<'_> {
        self.open_where(request, |stored| stored.saved.setup.day() == request.setup.day())
    }

    fn open_where(&self, request: &Request, test: impl Fn(&Stored) -> bool) -> Opening<'_> {
        let found = self.find(|stored| request.is_met_by(&stored.saved.setup) && test(stored));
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
        let is_idle = |stored: &&Stored| stored.game().is_some_and(|game| !game.is_underway());
        let alike = self.0.iter().filter(|stored| stored.saved.setup.name() == setup.name());
        alike.filter(is_idle).map(|stored| &stored.id)
    }

    /// The games that a player may want to go back to.
    pub fn waiting(&self) -> impl Iterator<Item = &GameId> {
        self.0.iter().filter(|stored| stored.is_underway()).map(|stored| &stored.id)
    }

    fn get(&self, id: Option<&GameId>) -> Option<&Stored> {
        self.0.iter().find(|stored| Some(&stored.id) == id)
    }

    fn find(&self, test: impl Fn(&Stored) -> bool) -> Option<&GameId> {
        self.0.iter().find(|stored| test(stored)).map(|stored| &stored.id)
    }
}
