//! The stored games, and which of them a request leads to.

use std::cmp::Reverse;

use super::{GameId, GameKey, Profile, Snapshot, Version};
use crate::date::Date;
use crate::game::{Game, Options, OptionsError, Setup};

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
    /// The seed, the date and the grade of `defaults` stand in for those that are not `given`.
    /// Its pack is the level that was picked out of the given one.
    pub fn new(given: Options, defaults: Options) -> Result<Self, OptionsError> {
        let options = Options {
            seed: given.seed.clone().or(defaults.seed),
            date: given.date.or(defaults.date),
            grade: given.grade.or(defaults.grade),
            pack: defaults.pack.or_else(|| given.pack.clone()),
            ..given.clone()
        };
        Ok(Self { setup: (given.chosen_mode()?.recipe().build)(options)?, given })
    }

    /// Whether it names nothing, so that any game will do.
    pub fn is_open(&self) -> bool {
        self.given == Options::default()
    }

    pub fn is_met_by(&self, stored: &Setup) -> bool {
        if stored.name() != self.setup.name() || stored.day() != self.setup.day() {
            return false;
        }
        let (given, wanted, had) = (&self.given, self.setup.options(), stored.options());
        let is_whole = given.board.is_some() || given.challenge.is_some();
        let level_of = |setup: &Setup| setup.pack_level().map(|(_, digest)| digest);
        level_of(stored) == level_of(&self.setup)
            && (given.seed.is_none() || had.seed == wanted.seed)
            && (given.rules.is_none() || had.rules == wanted.rules)
            && (given.level.is_none() || had.level == wanted.level)
            && (given.grade.is_none() || had.grade == wanted.grade)
            && had.pace == wanted.pace
            && (!is_whole || *stored == self.setup)
    }

    /// For today's board of the mode that `setup` is of.
    fn for_today(setup: &Setup, today: Date) -> Self {
        let given = Options { date: Some(today), ..setup.options() };
        Self::new(given, Options::default()).expect("only the date is new")
    }
}

/// Where a request leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    Resume(GameKey),
    Begin(Setup),
}

/// A version of a game that has not been ended.
#[derive(Clone, Copy, Debug)]
pub struct Stored<'a> {
    pub id: &'a GameId,
    pub version: &'a Version,
    pub snapshot: &'a Snapshot,
}

impl Stored<'_> {
    pub fn key(&self) -> GameKey {
        GameKey { id: self.id.clone(), stint: self.version.lineage.head().id }
    }

    pub fn setup(&self) -> &Setup {
        &self.snapshot.saved.setup
    }

    /// Replaying is the costly part of reading a save, so it is done only where the answer depends on it.
    pub fn is(&self, test: impl FnOnce(&Game) -> bool) -> bool {
        self.snapshot.game().is_some_and(|game| test(&game))
    }

    /// Whether it is under way, or lost with a last chance that has not been turned down.
    pub fn can_go_on(&self) -> bool {
        let may_be_rescued = !self.snapshot.notes.has_given_up;
        self.is(|game| game.is_underway() || may_be_rescued && game.rescuing_item().is_some())
    }

    /// Whether this is the board of another day, and should give way to today's.
    pub fn is_outdated(&self, request: &Request, today: Date) -> bool {
        let Some(day) = self.setup().day() else { return false };
        let wants_today = request.setup.day().is_some();
        let age = today.day_number().saturating_sub(self.id.begun().day_number());
        if day == today || request.given.date == Some(day) {
            false
        } else if self.is(Game::is_underway) {
            // In practice there is nothing at stake to come back for.
            age > DAYS_TO_FINISH || (self.snapshot.saved.assisted && (wants_today || age > 0))
        } else {
            wants_today || self.id.begun() != today || self.is(Game::is_untouched)
        }
    }
}

/// The most recently played first.
pub struct Library<'a>(Vec<Stored<'a>>);

impl Profile {
    pub fn library(&self) -> Library<'_> {
        let mut games = Vec::new();
        for (id, row) in &self.games {
            for version in row.versions() {
                games.extend(version.snapshot.as_ref().map(|snapshot| Stored {
                    id,
                    version,
                    snapshot,
                }));
            }
        }
        games.sort_by_key(|stored| Reverse(stored.version.played_at));
        Library(games)
    }
}

impl<'a> Library<'a> {
    pub fn iter(&self) -> impl Iterator<Item = Stored<'a>> {
        self.0.iter().copied()
    }

    /// The version that has this key, else the latest that was played on from it.
    pub fn get(&self, key: &GameKey) -> Option<Stored<'a>> {
        let passes_through = |stored: &Stored| {
            let stints = stored.version.lineage.stints();
            *stored.id == key.id && stints.iter().any(|stint| stint.id == key.stint)
        };
        let itself = self.find(|stored| passes_through(stored) && stored.key() == *key);
        itself.or_else(|| self.find(passes_through))
    }

    /// Where a page that opens leads. `last` is the game that this tab had open under the same
    /// request; with no request at all, the latest stands in for it.
    pub fn on_arrival(&self, request: &Request, last: Option<&GameKey>, today: Date) -> Opening {
        let latest = || self.find(|_| request.is_open());
        // A friend's today may be this player's tomorrow. No address shows a later board.
        let is_to_come = |day: Date| day.day_number() > today.day_number() + 1;
        match last.and_then(|key| self.get(key)).or_else(latest) {
            Some(stored) if stored.is_outdated(request, today) => {
                self.open(&Request::for_today(stored.setup(), today))
            }
            Some(stored) => Opening::Resume(stored.key()),
            None if request.setup.day().is_some_and(is_to_come) => {
                self.open(&Request::for_today(&request.setup, today))
            }
            None => self.open(request),
        }
    }

    /// The latest game that is what `request` asks for, else a new one.
    pub fn open(&self, request: &Request) -> Opening {
        Self::opening(self.find(|stored| request.is_met_by(stored.setup())), request)
    }

    /// The same, but passing over those that have come to their end.
    pub fn play(&self, request: &Request) -> Opening {
        Self::opening(self.playable(request), request)
    }

    pub fn playable(&self, request: &Request) -> Option<Stored<'a>> {
        self.find(|stored| {
            request.is_met_by(stored.setup())
                && (stored.can_go_on() || stored.is(Game::is_untouched))
        })
    }

    /// The game whose place a new one of `setup` takes: that which is `open`, if it can be.
    pub fn replaced_by(&self, setup: &Setup, open: Option<&GameKey>) -> Option<Stored<'a>> {
        let shares_place = |stored: &Stored| {
            let place = |it: &Setup| (it.name(), it.day(), it.options().pace);
            place(stored.setup()) == place(setup)
        };
        open.and_then(|key| self.get(key)).filter(shares_place).or_else(|| self.find(shares_place))
    }

    /// The finished and untouched games that are of no more use once one of `setup` begins.
    pub fn surplus(&self, setup: &Setup) -> impl Iterator<Item = Stored<'a>> {
        (self.iter())
            .filter(|stored| stored.setup().name() == setup.name())
            .take(IDLE_DEPTH)
            .filter(|stored| stored.snapshot.game().is_some() && !stored.can_go_on())
            .skip(setup.idle_games_kept())
    }

    /// The games that a player may want to go back to.
    pub fn waiting(&self) -> impl Iterator<Item = Stored<'a>> {
        self.iter().filter(|stored| stored.setup().idle_games_kept() > 0 || stored.can_go_on())
    }

    fn find(&self, test: impl Fn(&Stored) -> bool) -> Option<Stored<'a>> {
        self.iter().find(|stored| test(stored) && stored.snapshot.game().is_some())
    }

    fn opening(found: Option<Stored>, request: &Request) -> Opening {
        found.map_or_else(|| Opening::Begin(request.setup.clone()), |it| Opening::Resume(it.key()))
    }
}
