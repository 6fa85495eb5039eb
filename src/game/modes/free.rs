//! One board of the player's choosing, dealt or pasted, with no target and no items.

use crate::board::deal::deal;
use crate::board::{Board, Position, Rules, Shape};
use crate::game::{
    Banked, Choice, Ending, Field, Game, Mode, ModeName, Options, OptionsError, Recipe, SaveForm,
    Setup, Standing, Title,
};

const DEALT: SaveForm =
    SaveForm { tag: "free", version: 1, fields: &[Field::Seed, Field::Shape, Field::Rules] };
/// Its tag is frozen with version 1.
const PASTED: SaveForm =
    SaveForm { tag: "given", version: 1, fields: &[Field::Board, Field::Rules] };

pub const RECIPE: Recipe = Recipe {
    is_called_for: |options| {
        options.board.is_some() || options.shape.is_some() || options.rules == Some(Rules::SameGame)
    },
    build,
    saves: &[DEALT, PASTED],
};

#[derive(Clone, Debug)]
pub enum Free {
    Dealt { seed: String, shape: Shape, rules: Rules },
    Pasted { board: Board, rules: Rules },
}

fn build(options: Options) -> Result<Setup, OptionsError> {
    let rules = options.rules.unwrap_or(Rules::PopStar);
    let free = match options.board {
        Some(board) => Free::Pasted { board, rules },
        None => Free::Dealt {
            seed: options.seed.ok_or(OptionsError::Missing("seed"))?,
            shape: options.shape.unwrap_or(Shape::CLASSIC),
            rules,
        },
    };
    Ok(free.into())
}

impl Mode for Free {
    fn name(&self) -> ModeName {
        ModeName::Free
    }

    fn options(&self) -> Options {
        let none = Options::default();
        match self.clone() {
            Self::Dealt { seed, shape, rules } => {
                Options { seed: Some(seed), shape: Some(shape), rules: Some(rules), ..none }
            }
            Self::Pasted { board, rules } => {
                Options { board: Some(board), rules: Some(rules), ..none }
            }
        }
    }

    fn save_form(&self) -> &'static SaveForm {
        match self {
            Self::Dealt { .. } => &DEALT,
            Self::Pasted { .. } => &PASTED,
        }
    }

    fn start(&self, _: Banked) -> Position {
        match self {
            Self::Dealt { seed, shape, rules } => {
                Position::new(deal(seed, 1, *shape), *rules, None)
            }
            Self::Pasted { board, rules } => Position::new(board.clone(), *rules, None),
        }
    }

    fn record_list(&self) -> String {
        match self {
            Self::Dealt { shape, rules, .. } => {
                let (width, height, colours) = (shape.width(), shape.height(), shape.colours());
                let clearable = if shape.clearable() { "/clearable" } else { "" };
                format!("free/{width}x{height}/{}/{colours}{clearable}", rules.name())
            }
            Self::Pasted { board, rules } => {
                format!("pasted/{}x{}/{}", board.width(), board.height(), rules.name())
            }
        }
    }

    fn ending(&self, game: &Game, standing: &Standing) -> Ending {
        Ending::new(Title::Finished)
            .says(standing.praise(game))
            .offers(Choice::Restart)
            .offers(matches!(self, Self::Dealt { .. }).then_some(Choice::SameDeal))
            .offers(game.can_undo().then_some(Choice::Undo))
            .offers_a_look_back(game)
    }
}
