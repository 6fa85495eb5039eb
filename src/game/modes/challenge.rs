//! A friend's board, played against the friend's score.

use crate::board::Position;
use crate::game::{
    Banked, Challenge, Choice, Ending, Field, Game, Goal, Mode, ModeName, Options, OptionsError,
    Recipe, SaveForm, Standing, Title, Verdict,
};

const SAVE: SaveForm = SaveForm { tag: "challenge", version: 1, fields: &[Field::Link] };

pub const RECIPE: Recipe = Recipe {
    is_called_for: |options| options.challenge.is_some(),
    build: |options| Ok(Rematch(options.challenge.ok_or(OptionsError::Missing("link"))?).into()),
    saves: &[SAVE],
};

/// Another game of a challenge's board.
#[derive(Clone, Debug)]
pub struct Rematch(pub Challenge);

impl Mode for Rematch {
    fn name(&self) -> ModeName {
        ModeName::Challenge
    }

    fn options(&self) -> Options {
        Options { challenge: Some(self.0.clone()), ..Options::default() }
    }

    fn save_form(&self) -> &'static SaveForm {
        &SAVE
    }

    fn start(&self, _: Banked) -> Position {
        self.0.start().clone()
    }

    fn record_list(&self) -> String {
        let Position { board, rules, .. } = self.0.start();
        format!("challenge/{}x{}/{}", board.width(), board.height(), rules.name())
    }

    fn ending(&self, game: &Game, _: &Standing) -> Ending {
        Ending::new(Title::Finished)
            .says(Verdict::against(&self.0, game))
            .offers(Choice::Restart)
            .offers(Choice::WatchRival)
            .offers_a_look_back(game)
            .offers(Choice::WAY_OUT)
    }

    fn goal(&self, _: Banked) -> Option<Goal> {
        Some(Goal::Beat(self.0.score().into()))
    }

    fn rival(&self) -> Option<&Challenge> {
        Some(&self.0)
    }
}
