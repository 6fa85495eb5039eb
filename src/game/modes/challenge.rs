//! A friend's board, played against the friend's score.

use crate::board::{Aim, Piece, Position};
use crate::game::levels::Tip;
use crate::game::{
    Banked, Challenge, Choice, Ending, Field, Game, Mode, ModeName, Options, OptionsError, Recipe,
    SaveForm, Standing, Threshold, Tide, Title, Verdict,
};

const SAVE: SaveForm = SaveForm { tag: "challenge", since: 1, fields: &[Field::Link] };

pub const RECIPE: Recipe = Recipe {
    is_called_for: |options| options.challenge.is_some(),
    build: |options| Ok(Rematch(options.challenge.ok_or(OptionsError::Missing("link"))?).into()),
    saves: &[SAVE],
};

/// Another game of a challenge's board.
#[derive(Clone, Debug)]
pub struct Rematch(pub Challenge);

impl Rematch {
    /// A board that was sent unplayed has no score to beat.
    fn played(&self) -> Option<&Challenge> {
        Some(&self.0).filter(|rival| !rival.moves().is_empty())
    }
}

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

    fn record_list(&self) -> Option<String> {
        let Position { board, rules, .. } = self.0.start();
        let list = format!("challenge/{}x{}/{}", board.width(), board.height(), rules.name());
        // An endless game's score would top every list of single boards.
        self.0.tide().is_none().then_some(list)
    }

    fn ending(&self, game: &Game, standing: &Standing) -> Ending {
        let ending = Ending::new(Title::Finished)
            .says(Verdict::on_pops(game))
            .says(Verdict::on_goal(game))
            .says(Verdict::on_second_goal(game))
            .says(Verdict::on_tide(game))
            .offers(Choice::Restart);
        match self.played() {
            Some(rival) => ending
                .says(Verdict::against(rival, game))
                .says(rival.is_assisted().then_some(Verdict::RivalHadHelp))
                .offers(Choice::WatchRival),
            None => ending.says(standing.praise(game)),
        }
        .offers_a_look_back(game)
        .offers(Choice::WAY_OUT)
    }

    fn tide(&self) -> Option<Tide> {
        self.0.tide()
    }

    fn threshold(&self, _: Banked) -> Option<Threshold> {
        self.played().map(|rival| Threshold::Beat(rival.score().into()))
    }

    /// The friend may never have met its pieces: the one that the goal is about, or else the
    /// one that the Journey brings in last.
    fn tip(&self) -> Option<Tip> {
        let start = self.0.start();
        let wanted = start.aims().find_map(Aim::piece).map(|(piece, _)| piece);
        let last = start.board.pieces().chain(start.nova_pop.map(|_| Piece::Nova)).max();
        wanted.or(last).map(Tip::Piece)
    }

    /// The link may be long gone by the time that the player wants to play it, or to answer it.
    fn idle_games_kept(&self) -> usize {
        5
    }

    fn rival(&self) -> Option<&Challenge> {
        Some(&self.0)
    }
}
