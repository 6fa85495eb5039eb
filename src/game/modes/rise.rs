//! An endless game against rows that rise from below.

use crate::board::Position;
use crate::game::{
    Banked, Choice, Ending, Field, Game, Heading, Mode, ModeName, Options, OptionsError, Pace,
    Recipe, SaveForm, Standing, Tide, Title, Verdict,
};

const SAVE: SaveForm = SaveForm { tag: "rise", since: 4, fields: &[Field::Seed, Field::Pace] };

pub const RECIPE: Recipe = Recipe {
    is_called_for: |options| options.pace.is_some(),
    build: |options| {
        let seed = options.seed.ok_or(OptionsError::Missing("seed"))?;
        Ok(Rise::new(seed, options.pace.unwrap_or_default()).into())
    },
    saves: &[SAVE],
};

#[derive(Clone, Debug)]
pub struct Rise {
    seed: String,
    tide: Tide,
}

impl Rise {
    pub fn new(seed: String, pace: Pace) -> Self {
        Self { tide: Tide::new(&seed, pace), seed }
    }
}

impl Mode for Rise {
    fn name(&self) -> ModeName {
        ModeName::Rise
    }

    fn options(&self) -> Options {
        Options { seed: Some(self.seed.clone()), pace: Some(self.tide.pace), ..Options::default() }
    }

    fn save_form(&self) -> &'static SaveForm {
        &SAVE
    }

    fn start(&self, _: Banked) -> Position {
        self.tide.start()
    }

    fn record_list(&self) -> Option<String> {
        Some(format!("rise-{}", self.tide.pace.name()))
    }

    fn ending(&self, game: &Game, standing: &Standing) -> Ending {
        Ending::new(Title::GameOver)
            .says(standing.praise(game))
            .says(Verdict::on_tide(game))
            .offers(Choice::Restart)
            .offers(Choice::SameDeal)
            .offers(Choice::Challenge)
    }

    fn heading(&self, _: &Game) -> Heading {
        Heading::Rise { pace: self.tide.pace }
    }

    fn tide(&self) -> Option<Tide> {
        Some(self.tide)
    }
}
