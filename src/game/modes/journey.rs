//! One of the Journey's levels: a fixed board with a goal, and up to three stars to earn.

use crate::board::Position;
use crate::game::levels::{LEVELS_EACH, Level, Tip};
use crate::game::{
    Banked, Choice, Ending, Field, Game, Heading, Mode, ModeName, Options, OptionsError, Recipe,
    SaveForm, Setup, Standing, Title, Verdict,
};

const SAVE: SaveForm = SaveForm { tag: "journey", since: 2, fields: &[Field::Level] };

pub const RECIPE: Recipe = Recipe {
    is_called_for: |options| options.level.is_some(),
    build: |options| {
        let journey = Journey::at(options.level.unwrap_or(1));
        Ok(journey.ok_or(OptionsError::Missing("level"))?.into())
    },
    saves: &[SAVE],
};

#[derive(Clone, Debug)]
pub struct Journey {
    number: u32,
    level: Level,
}

impl Journey {
    /// `None` if there is no such level.
    pub fn at(number: u32) -> Option<Self> {
        Level::of_journey(number).map(|level| Self { number, level })
    }
}

impl Mode for Journey {
    fn name(&self) -> ModeName {
        ModeName::Journey
    }

    fn options(&self) -> Options {
        Options { level: Some(self.number), ..Options::default() }
    }

    fn save_form(&self) -> &'static SaveForm {
        &SAVE
    }

    fn start(&self, _: Banked) -> Position {
        self.level.start()
    }

    fn record_list(&self) -> Option<String> {
        None
    }

    fn ending(&self, game: &Game, standing: &Standing) -> Ending {
        let ending = Ending::of_level(game);
        if ending.title == Title::NotYet {
            return ending.offers(Choice::TryAgain).offers(Choice::Undo).offers(Choice::StarMap);
        }
        let journey = standing.journey;
        let index = (self.number - 1) / LEVELS_EACH;
        let opened = |index| Verdict::Opened { index, level: index * LEVELS_EACH + 1 };
        let ending = ending
            .says(journey.reached.constellation.then_some(Verdict::Constellation { index }))
            .says(journey.reached.opened.map(opened));
        let finales = journey.reached.finales().map(|finale| Verdict::Finale { finale });
        finales
            .fold(ending, Ending::says)
            .offers(journey.next_level.map_or(Choice::StarMap, |level| Choice::NextLevel { level }))
            .offers(Choice::TryAgain)
            .offers(journey.next_level.map(|_| Choice::StarMap))
            .offers(Choice::Challenge)
    }

    fn heading(&self, _: &Game) -> Heading {
        Heading::Journey { level: self.number }
    }

    fn marks(&self) -> Option<[u32; 2]> {
        self.level.marks
    }

    fn tip(&self) -> Option<Tip> {
        Tip::from_name(&self.level.tip)
    }

    fn is_undo_free(&self) -> bool {
        true
    }

    fn sequel(&self) -> Option<Setup> {
        Self::at(self.number + 1).map(Setup::from)
    }
}
