//! One board a day, the same for everybody.

use crate::board::deal::deal;
use crate::board::{Position, Rules, Shape};
use crate::date::Date;
use crate::game::{
    Banked, Choice, DayScore, Ending, Field, Game, Heading, Mode, ModeName, Options, OptionsError,
    Recipe, SaveForm, Standing, Title, Verdict,
};

const SAVE: SaveForm = SaveForm { tag: "daily", since: 1, fields: &[Field::Date] };

pub const RECIPE: Recipe = Recipe {
    is_called_for: |options| options.date.is_some(),
    build: |options| Ok(Daily { date: options.date.ok_or(OptionsError::Missing("date"))? }.into()),
    saves: &[SAVE],
};

#[derive(Clone, Copy, Debug)]
pub struct Daily {
    pub date: Date,
}

impl Mode for Daily {
    fn name(&self) -> ModeName {
        ModeName::Daily
    }

    fn options(&self) -> Options {
        Options { date: Some(self.date), ..Options::default() }
    }

    fn save_form(&self) -> &'static SaveForm {
        &SAVE
    }

    fn start(&self, _: Banked) -> Position {
        // No level is numbered 0, so no typed seed can show a daily board ahead of time.
        Position::new(deal(&self.date.to_string(), 0, Shape::CLASSIC), Rules::PopStar, None)
    }

    fn record_list(&self) -> Option<String> {
        Some("daily".into())
    }

    fn ending(&self, game: &Game, standing: &Standing) -> Ending {
        let ending =
            Ending::new(Title::Finished).offers(standing.is_today_waiting.then_some(Choice::Today));
        match standing.day {
            None => ending.says(Verdict::NotCounted),
            Some(DayScore { score, stars, marks }) => ending
                .says(Verdict::Stars { stars })
                .says(marks.map_or(Verdict::CountingStars, |marks| {
                    Verdict::short_of_star(score, marks).unwrap_or(Verdict::AllStars)
                }))
                .says((u64::from(score) != game.score()).then_some(Verdict::Counted { score }))
                .says(Verdict::OnlyPracticeLeft)
                .offers(Choice::ShareResult),
        }
        .offers(Choice::Restart)
        .offers_a_look_back(game)
        .offers(Choice::WAY_OUT)
    }

    fn heading(&self, game: &Game) -> Heading {
        Heading::Day { mode: self.name(), date: self.date, practice: game.is_assisted() }
    }

    fn day(&self) -> Option<Date> {
        Some(self.date)
    }
}
