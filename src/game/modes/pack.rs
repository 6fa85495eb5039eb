//! One level of a pack: somebody's own board and goals, with up to three stars to earn.

use crate::board::Position;
use crate::game::levels::Level;
use crate::game::{
    Banked, Choice, Digest, Ending, Field, Game, Heading, Mode, ModeName, Options, OptionsError,
    PackPart, Recipe, SaveForm, Setup, Standing, Verdict,
};

const SAVE: SaveForm = SaveForm { tag: "pack", since: 4, fields: &[Field::Pack] };

pub const RECIPE: Recipe = Recipe {
    is_called_for: |options| options.pack.is_some(),
    build: |options| {
        let part = options.pack.ok_or(OptionsError::Missing("pack"))?;
        Ok(PackLevel::new(&part).ok_or(OptionsError::Missing("level"))?.into())
    },
    saves: &[SAVE],
};

#[derive(Clone, Debug)]
pub struct PackLevel {
    part: PackPart,
    level: Level,
    digest: Digest,
}

impl PackLevel {
    /// `None` if the part lacks the level that it asks for.
    pub fn new(part: &PackPart) -> Option<Self> {
        let level = part.chosen()?.clone();
        Some(Self { part: part.at(part.number()), digest: Digest::of_level(&level), level })
    }
}

impl Mode for PackLevel {
    fn name(&self) -> ModeName {
        ModeName::Pack
    }

    fn options(&self) -> Options {
        Options { pack: Some(self.part.clone()), ..Options::default() }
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
        // Without its pack there is no map to go back to.
        let way_out = standing.pack.map_or(Choice::WAY_OUT, |_| Choice::PackMap);
        if game.stars() == Some(0) {
            return ending.offers(Choice::TryAgain).offers(Choice::Undo).offers(way_out);
        }
        let pack = standing.pack.unwrap_or_default();
        let next = pack.next_level.map(|level| Choice::NextInPack { level });
        ending
            .says(pack.is_finished.then_some(Verdict::PackFinished))
            .offers(next.unwrap_or(way_out))
            .offers(Choice::TryAgain)
            .offers(next.map(|_| way_out))
            .offers(Choice::Challenge)
    }

    fn heading(&self, _: &Game) -> Heading {
        let title =
            if self.level.title.is_empty() { &self.part.pack.title } else { &self.level.title };
        Heading::Pack { level: self.part.number(), title: title.clone() }
    }

    fn marks(&self) -> Option<[u32; 2]> {
        Some(self.level.star_marks())
    }

    fn is_undo_free(&self) -> bool {
        true
    }

    fn sequel(&self) -> Option<Setup> {
        Self::new(&self.part.at(self.part.number() + 1)).map(Setup::from)
    }

    fn level_number(&self) -> Option<u32> {
        Some(self.part.number())
    }

    fn pack_level(&self) -> Option<(&Level, Digest)> {
        Some((&self.level, self.digest))
    }
}
