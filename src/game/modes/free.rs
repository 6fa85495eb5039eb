//! One board of the player's choosing, dealt or pasted, with no target and no items.

use crate::board::deal::deal;
use crate::board::{Aim, Board, Position, Rules, Shape};
use crate::game::{
    Banked, Choice, Ending, Field, Game, Mode, ModeName, Options, OptionsError, Recipe, SaveForm,
    Setup, Standing, Title, Verdict,
};

const DEALT: SaveForm =
    SaveForm { tag: "free", since: 1, fields: &[Field::Seed, Field::Shape, Field::Rules] };
/// Its tag is frozen with version 1.
const PASTED: SaveForm = SaveForm { tag: "given", since: 1, fields: &[Field::Board, Field::Rules] };
const POSED: SaveForm =
    SaveForm { tag: "posed", since: 2, fields: &[Field::Board, Field::Rules, Field::Goal] };

pub const RECIPE: Recipe = Recipe {
    is_called_for: |options| {
        options.board.is_some()
            || options.goal.is_some()
            || options.shape.is_some()
            || options.rules == Some(Rules::SameGame)
    },
    build,
    saves: &[DEALT, PASTED, POSED],
};

#[derive(Clone, Debug)]
pub enum Free {
    Dealt {
        seed: String,
        shape: Shape,
        rules: Rules,
    },
    Pasted {
        board: Board,
        rules: Rules,
    },
    /// A given board with a goal.
    Posed {
        board: Board,
        rules: Rules,
        aim: Aim,
    },
}

fn build(options: Options) -> Result<Setup, OptionsError> {
    let rules = options.rules.unwrap_or(Rules::PopStar);
    let free = match (options.board, options.goal) {
        (Some(board), Some(aim)) => Free::Posed { board, rules, aim },
        (Some(board), None) => Free::Pasted { board, rules },
        (None, Some(_)) => return Err(OptionsError::Missing("board")),
        (None, None) => Free::Dealt {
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
            Self::Posed { board, rules, aim } => {
                Options { board: Some(board), rules: Some(rules), goal: Some(aim), ..none }
            }
        }
    }

    fn save_form(&self) -> &'static SaveForm {
        match self {
            Self::Dealt { .. } => &DEALT,
            Self::Pasted { .. } => &PASTED,
            Self::Posed { .. } => &POSED,
        }
    }

    fn start(&self, _: Banked) -> Position {
        match self {
            Self::Dealt { seed, shape, rules } => {
                Position::new(deal(seed, 1, *shape), *rules, None)
            }
            Self::Pasted { board, rules } => Position::new(board.clone(), *rules, None),
            Self::Posed { board, rules, aim } => {
                Position::new(board.clone(), *rules, None).with_goal((*aim).into())
            }
        }
    }

    fn record_list(&self) -> Option<String> {
        Some(match self {
            Self::Dealt { shape, rules, .. } => {
                let (width, height, colours) = (shape.width(), shape.height(), shape.colours());
                let clearable = if shape.clearable() { "/clearable" } else { "" };
                format!("free/{width}x{height}/{}/{colours}{clearable}", rules.name())
            }
            Self::Pasted { board, rules } | Self::Posed { board, rules, .. } => {
                format!("pasted/{}x{}/{}", board.width(), board.height(), rules.name())
            }
        })
    }

    fn ending(&self, game: &Game, standing: &Standing) -> Ending {
        Ending::new(Title::Finished)
            .says(Verdict::on_goal(game))
            .says(standing.praise(game))
            .offers(Choice::Restart)
            .offers(matches!(self, Self::Dealt { .. }).then_some(Choice::SameDeal))
            .offers(game.can_undo().then_some(Choice::Undo))
            .offers_a_look_back(game)
    }
}
