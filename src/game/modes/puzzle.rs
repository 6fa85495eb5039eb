//! A small board to clear, dealt from a seed and a grade.

use std::cell::RefCell;

use crate::board::puzzle::{self, MAX_GRADE};
use crate::board::{Aim, Board, Position, Rules};
use crate::game::{
    Banked, Choice, Ending, Field, Game, Heading, Mode, ModeName, Options, OptionsError,
    PuzzleStanding, Recipe, SaveForm, Standing, Title, Verdict,
};

const SAVE: SaveForm = SaveForm { tag: "puzzle", since: 2, fields: &[Field::Seed, Field::Grade] };

pub const RECIPE: Recipe = Recipe {
    is_called_for: |options| options.grade.is_some(),
    build: |options| {
        let seed = options.seed.ok_or(OptionsError::Missing("seed"))?;
        let puzzle = Puzzle::new(seed, options.grade.unwrap_or(1));
        Ok(puzzle.ok_or(OptionsError::Missing("grade"))?.into())
    },
    saves: &[SAVE],
};

thread_local! {
    /// A save is read back at every move, and dealing is by far the costliest part of that.
    static LAST_DEAL: RefCell<Option<(Puzzle, Board)>> = const { RefCell::new(None) };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    seed: String,
    grade: u8,
}

impl Puzzle {
    /// `None` if there is no such grade.
    pub fn new(seed: String, grade: u8) -> Option<Self> {
        (1..=MAX_GRADE).contains(&grade).then_some(Self { seed, grade })
    }

    fn board(&self) -> Board {
        LAST_DEAL.with_borrow_mut(|last| {
            last.take_if(|(dealt, _)| dealt != self);
            last.get_or_insert_with(|| (self.clone(), puzzle::deal(&self.seed, self.grade)))
                .1
                .clone()
        })
    }
}

/// How many moves were made before the one after which nothing could clear the board.
fn sound_moves(game: &Game) -> usize {
    let mut position = game.start().clone();
    let is_sound =
        |&&action: &&_| position.play(action).is_ok() && !puzzle::is_lost(&position.board);
    game.moves().iter().take_while(is_sound).count()
}

impl Mode for Puzzle {
    fn name(&self) -> ModeName {
        ModeName::Puzzle
    }

    fn options(&self) -> Options {
        Options { seed: Some(self.seed.clone()), grade: Some(self.grade), ..Options::default() }
    }

    fn save_form(&self) -> &'static SaveForm {
        &SAVE
    }

    fn start(&self, _: Banked) -> Position {
        Position::new(self.board(), Rules::PopStar, None).with_goal(Aim::Clear.into())
    }

    fn record_list(&self) -> Option<String> {
        None
    }

    fn ending(&self, game: &Game, standing: &Standing) -> Ending {
        let PuzzleStanding { rating, change, outcome } = standing.puzzles;
        let rated = Verdict::Rating { rating, change, outcome };
        if game.position().is_goal_met() {
            return Ending::new(Title::Solved)
                .says(rated)
                .offers(Choice::NextPuzzle)
                .offers(Choice::Challenge)
                .offers(Choice::WAY_OUT);
        }
        let moves = sound_moves(game);
        Ending::new(Title::NotYet)
            .says(Verdict::LostAt { moves })
            .says(rated)
            .offers(Choice::GoBack { moves })
            .offers(Choice::TryAgain)
            .offers(Choice::NextPuzzle)
    }

    fn heading(&self, _: &Game) -> Heading {
        Heading::Puzzle { grade: self.grade }
    }

    fn is_undo_free(&self) -> bool {
        true
    }
}
