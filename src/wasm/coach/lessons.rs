//! The lessons of a finished board, and a player's try at one.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::cells;
use super::clock::clock;
use crate::board::Move;
use crate::coach::lessons::{self, Attempt, Lesson, LessonKind, Praise};
use crate::format::link;
use crate::game::Challenge;
use crate::wasm::js;

#[derive(Serialize, Tsify)]
pub struct Teaching {
    #[serde(skip_serializing_if = "Option::is_none")]
    praise: Option<Praise>,
    lessons: Vec<ShownLesson>,
}

#[derive(Serialize, Tsify)]
pub struct ShownLesson {
    lesson: Lesson,
    /// The board at its start.
    board: Vec<String>,
    /// The link of the player's game up to its start, with its moves after.
    answer: String,
}

#[wasm_bindgen]
pub struct Lessons {
    game: Challenge,
    search: lessons::Lessons,
}

#[wasm_bindgen]
impl Lessons {
    /// `link` is the player's game, and `hinted` the turns at which they made the coach's move.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str, hinted: &[usize]) -> Result<Lessons, JsValue> {
        let game = link::read(link).map_err(js::error)?;
        Ok(Self { search: lessons::Lessons::new(&game, hinted), game })
    }

    /// Works for about `ms`. Returns what it has to teach once it is done.
    #[wasm_bindgen(js_name = advanceFor)]
    pub fn advance_for(&mut self, ms: f64) -> Result<Option<Ts<Teaching>>, JsValue> {
        let clock = clock()?;
        let end = clock.now() + ms;
        while !self.search.is_done() && clock.now() < end {
            self.search.step();
        }
        if !self.search.is_done() {
            return Ok(None);
        }
        let lessons = self.search.lessons().into_iter().map(|it| self.show(it)).collect();
        js::typed(&Teaching { praise: self.search.praise(), lessons }).map(Some)
    }
}

impl Lessons {
    fn show(&self, lesson: Lesson) -> ShownLesson {
        let (start, before) = (self.game.start(), &self.game.moves()[..lesson.at]);
        let link = |moves| link::write(&Challenge::new(start.clone(), moves).expect("it is legal"));
        let pops = lesson.moves.iter().copied().map(Move::Pop);
        ShownLesson {
            board: start.after(before).expect("it is legal").board.rows(),
            answer: link(before.iter().copied().chain(pops).collect()),
            lesson,
        }
    }
}

/// `link` is the game in which the lesson is tried, and `answer` its moves as column, row pairs.
#[wasm_bindgen(js_name = judgeAttempt)]
pub fn judge_attempt(
    link: &str,
    kind: Ts<LessonKind>,
    at: usize,
    answer: &[u8],
) -> Result<Ts<Attempt>, JsValue> {
    let game = link::read(link).map_err(js::error)?;
    let kind = kind.to_rust().map_err(JsError::from)?;
    let attempt = cells(answer).and_then(|answer| Attempt::judge(&game, kind, at, &answer));
    js::typed(&attempt.ok_or_else(|| JsError::new("the lesson is not of this game"))?)
}
