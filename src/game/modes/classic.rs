//! A run of levels, each with a higher target, with items.

use crate::board::deal::deal;
use crate::board::{Position, Rules, Shape};
use crate::game::{
    Banked, Choice, Ending, Field, Game, Heading, Mode, ModeName, Options, OptionsError, Recipe,
    SaveForm, Standing, Threshold, Title, Verdict,
};

const SAVE: SaveForm = SaveForm { tag: "classic", since: 1, fields: &[Field::Seed] };

pub const RECIPE: Recipe = Recipe {
    is_called_for: |_| false,
    build: |options| Ok(Classic { seed: options.seed.ok_or(OptionsError::Missing("seed"))? }.into()),
    saves: &[SAVE],
};

const TARGETS: [u32; 20] = [
    1_000, 2_500, 4_500, 7_000, 9_000, 12_000, 14_000, 17_000, 19_000, 22_000, 24_000, 26_500,
    29_000, 31_500, 34_500, 36_500, 39_000, 42_000, 45_000, 48_000,
];
const LATER_TARGET_STEP: u64 = 3_000;

#[derive(Clone, Debug)]
pub struct Classic {
    pub seed: String,
}

impl Classic {
    /// The total score that passes `level`, counted from 1.
    pub fn target(level: u32) -> u64 {
        let listed = level.clamp(1, TARGETS.len() as u32);
        let beyond = level.saturating_sub(listed);
        u64::from(TARGETS[listed as usize - 1]) + LATER_TARGET_STEP * u64::from(beyond)
    }
}

impl Mode for Classic {
    fn name(&self) -> ModeName {
        ModeName::Classic
    }

    fn options(&self) -> Options {
        Options { seed: Some(self.seed.clone()), ..Options::default() }
    }

    fn save_form(&self) -> &'static SaveForm {
        &SAVE
    }

    fn start(&self, banked: Banked) -> Position {
        let board = deal(&self.seed, banked.level, Shape::CLASSIC);
        Position::new(board, Rules::PopStar, Some(banked.items))
    }

    fn record_list(&self) -> Option<String> {
        Some("classic".into())
    }

    fn ending(&self, game: &Game, standing: &Standing) -> Ending {
        let level = game.banked().level;
        let points = Self::target(level).saturating_sub(game.score());
        Ending::new(Title::GameOver)
            .says(standing.praise(game))
            .says(Verdict::ShortOfLevel { level, points })
            .offers(Choice::Restart)
            .offers(Choice::Retry)
            .offers((!standing.journey.is_begun).then_some(Choice::BeginJourney))
            .offers_a_look_back(game)
    }

    fn heading(&self, game: &Game) -> Heading {
        Heading::Level { level: game.banked().level }
    }

    fn threshold(&self, banked: Banked) -> Option<Threshold> {
        Some(Threshold::Target(Self::target(banked.level)))
    }

    fn is_run(&self) -> bool {
        true
    }
}
