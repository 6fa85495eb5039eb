//! Which game is on screen, and which one goes when another begins.

use super::{App, Command, Control, Event, OwnGame, Question, Table, Visit};
use crate::format::{BASE32, FormatError, link};
use crate::game::{Game, Options, OptionsError, Role, Setup, State};
use crate::profile::{GameId, GameKey, Lineage, Notes, Opening, Request, Stored};

impl App {
    pub(super) fn arrive(
        &mut self,
        options: Options,
        last: Option<GameKey>,
    ) -> Result<(), OptionsError> {
        let request = self.request(options)?;
        let opening = self.profile.library().on_arrival(&request, last.as_ref(), self.now.today);
        self.enter(opening, &request);
        self.arrival = request.given;
        if let Some(imported) = self.early_imports.take() {
            self.open_imported(&imported)?;
            self.go_on_with_journey()?;
        }
        self.lead_to_today();
        Ok(())
    }

    /// Does for a page that stayed open overnight what a reload would.
    pub(super) fn begin_day(&mut self, is_playing: bool) -> Result<(), OptionsError> {
        let (request, open) = (self.request(self.arrival.clone())?, self.own.key());
        let opening = self.profile.library().on_arrival(&request, Some(&open), self.now.today);
        // A replay, or an ending that the player is using, is not taken away.
        let stays = !self.is_own() || (is_playing && self.shows_ending);
        if !stays && self.game().setup().day().is_some() && opening != Opening::Resume(open) {
            self.enter(opening, &request);
        }
        self.emit(Event::Standing);
        self.lead_to_today();
        Ok(())
    }

    pub(super) fn open(&mut self, options: Options) -> Result<(), OptionsError> {
        let request = self.request(options)?;
        self.enter(self.profile.library().open(&request), &request);
        Ok(())
    }

    pub(super) fn play(&mut self, options: Options) -> Result<(), OptionsError> {
        let request = self.request(options)?;
        self.enter(self.profile.library().play(&request), &request);
        Ok(())
    }

    pub(super) fn start(
        &mut self,
        options: Options,
        with_hint: bool,
        is_agreed: bool,
    ) -> Result<(), OptionsError> {
        let request = self.request(options.clone())?;
        if is_agreed || self.may_replace(&request.setup, Command::Start { options, with_hint }) {
            self.replace(request.setup.clone(), is_chosen(&request));
            if with_hint {
                self.ask_for_hint(true);
            }
        }
        Ok(())
    }

    pub(super) fn restart(&mut self, same_deal: bool, is_agreed: bool) -> Result<(), OptionsError> {
        if self.offers().restart.is_none() {
            return Ok(());
        }
        let game = self.game();
        // Where undo is free, that leads back to the start too, and loses nothing.
        if game.setup().is_undo_free() && !game.is_assisted() && !game.has_ended() {
            self.rewind(0);
            return Ok(());
        }
        let setup = self.setup_like_own(same_deal)?;
        if is_agreed || self.may_replace(&setup, Command::Restart { same_deal }) {
            self.replace(setup, self.own.table.notes.is_unrated);
        }
        Ok(())
    }

    pub(super) fn new_game(&mut self, options: Option<Options>) -> Result<(), OptionsError> {
        let (setup, is_unrated) = match options {
            Some(options) => self.request(options).map(|it| (it.setup.clone(), is_chosen(&it)))?,
            None => (self.setup_like_own(false)?, self.own.table.notes.is_unrated),
        };
        self.replace(setup, is_unrated);
        Ok(())
    }

    /// It does nothing if another tab has ended that game meanwhile.
    pub(super) fn resume(&mut self, key: &GameKey) {
        self.stop_clock();
        let library = self.profile.library();
        let is_latest =
            library.iter().next().map(|it| it.key()) == library.get(key).map(|it| it.key());
        if self.adopt(key) {
            self.visit = None;
            if !is_latest {
                self.store_game();
            }
            self.show_position(Event::Game);
        }
    }

    /// Makes a stored game the player's own. Returns whether there is such a game.
    pub(super) fn adopt(&mut self, key: &GameKey) -> bool {
        let stint = self.draw();
        let Some(Stored { id, version, snapshot }) = self.profile.library().get(key) else {
            return false;
        };
        let Some(game) = snapshot.game() else { return false };
        let table = Table::new(game, snapshot.notes.clone(), self.is_calm);
        self.own = OwnGame::new(table, id.clone(), version.lineage.clone(), stint);
        true
    }

    pub(super) fn discard(&mut self, only: Option<&GameKey>) {
        let library = self.profile.library();
        let listed = self.unreachable_games(&library);
        let keys = listed.filter(|stored| self.can_discard(stored)).map(|it| it.key());
        for key in keys.filter(|key| only.is_none_or(|only| only == key)).collect::<Vec<_>>() {
            self.end_game(&key);
        }
        self.emit(Event::Standing);
    }

    /// Not the open game, nor the attempt that counts for today's board, which cannot be started over.
    pub(super) fn can_discard(&self, stored: &Stored) -> bool {
        let is_binding = |game: &Game| game.is_counting_attempt() && game.is_underway();
        stored.key() != self.own.key()
            && (stored.setup().day() != Some(self.now.today) || !stored.is(is_binding))
    }

    pub(super) fn replay(
        &mut self,
        link: &str,
        played: usize,
        is_lesson: bool,
    ) -> Result<(), FormatError> {
        if let Some(game) = Game::rehearse(link::read(link)?, played) {
            let table = Table::new(game, Notes::default(), self.is_calm);
            self.visit = Some(Visit { table, role: Role::Replay, is_lesson });
            self.show_position(Event::Game);
        }
        Ok(())
    }

    pub(super) fn practise(&mut self) {
        if self.offers().practice {
            let game = self.game().clone();
            // A hint should not fall short of the line that was just shown.
            let notes = Notes { promises: vec![game.log().to_vec()], ..Notes::default() };
            let (table, is_lesson) = (Table::new(game, notes, self.is_calm), self.is_lesson());
            self.visit = Some(Visit { table, role: Role::Practice, is_lesson });
            self.show_position(Event::Game);
        }
    }

    pub(super) fn leave(&mut self) {
        if self.visit.take().is_some() {
            self.show_position(Event::Game);
        }
    }

    /// Fills in what the options leave open: a fresh seed, today's date, and the player's grade.
    pub(super) fn request(&mut self, given: Options) -> Result<Request, OptionsError> {
        // Short enough to read out to a friend.
        let seed = BASE32.encode(&[(); 5].map(|()| self.random.below(256) as u8));
        let defaults = Options {
            seed: Some(seed),
            date: Some(self.now.today),
            grade: Some(self.profile.next_grade()),
            pack: given.pack.as_ref().and_then(|part| self.choose_in_pack(part)),
            ..Options::default()
        };
        Request::new(given, defaults)
    }

    fn enter(&mut self, opening: Opening, request: &Request) {
        match opening {
            Opening::Resume(key) => {
                self.move_to_pack(&key, &request.setup);
                self.resume(&key);
            }
            Opening::Begin(setup) => {
                self.stop_clock();
                self.begin(setup, is_chosen(request));
            }
        }
    }

    /// Its seed stays only if that is asked for, the page has set it, or there is a goal to try for again.
    fn setup_like_own(&mut self, same_deal: bool) -> Result<Setup, OptionsError> {
        let game = &self.own.table.game;
        let mut options = Options { mode: Some(game.setup().name()), ..game.setup().options() };
        if !same_deal && game.position().goal.is_none() && options.seed != self.arrival.seed {
            options.seed = None;
        }
        Ok(self.request(options)?.setup)
    }

    /// Asks first if a game of `setup` would end one that can be played on.
    fn may_replace(&mut self, setup: &Setup, command: Command) -> bool {
        let ended = self.profile.library().replaced_by(setup, Some(&self.own.key()));
        let is_of_use = |game: &Game| game.is_underway() || self.allows(Control::Items);
        let at_stake = ended.filter(Stored::can_go_on).and_then(|it| it.snapshot.game());
        let Some(game) = at_stake.filter(is_of_use) else { return true };
        self.ask(Question::EndGame { state: Box::new(State::of(&game)) }, command);
        false
    }

    fn replace(&mut self, setup: Setup, is_unrated: bool) {
        self.stop_clock();
        let ended = self.profile.library().replaced_by(&setup, Some(&self.own.key()));
        if let Some(key) = ended.map(|stored| stored.key()) {
            self.end_game(&key);
        }
        self.begin(setup, is_unrated);
    }

    fn begin(&mut self, setup: Setup, is_unrated: bool) {
        let surplus: Vec<_> = self.profile.library().surplus(&setup).map(|it| it.key()).collect();
        surplus.iter().for_each(|key| self.end_game(key));
        let notes = Notes { is_unrated, ..Notes::default() };
        let mut table = Table::new(self.profile.begin(setup), notes, self.is_calm);
        // The first board is simply there, and later ones make an entrance.
        if self.profile.game(&self.own.id).is_some() {
            table.rain_in();
        }
        let (id, stint) = (GameId::new(self.now.today, self.draw()), self.draw());
        self.own = OwnGame::new(table, id, Lineage::new(stint), stint);
        self.visit = None;
        self.store_game();
        self.show_position(Event::Game);
        self.suggest();
    }

    fn lead_to_today(&mut self) {
        let game = self.game();
        if self.is_own()
            && self.profile.is_today_waiting(game, self.now.today)
            && !game.is_untouched()
        {
            self.emit(Event::TodayWaits);
        }
    }
}

/// Whether it names its puzzle or its grade. Only a puzzle that the game picks is rated.
fn is_chosen(Request { given, setup }: &Request) -> bool {
    setup.options().grade.is_some() && (given.seed.is_some() || given.grade.is_some())
}
