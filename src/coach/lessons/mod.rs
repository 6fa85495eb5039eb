//! What a player can learn from a finished board: short lines that ordinary play really gains by.

mod attempt;
mod ending;
mod gather;
mod lesson;
mod play_out;
mod praise;

pub use attempt::{Attempt, Progress};
pub use lesson::{Figures, Lesson, LessonKind};
pub use praise::Praise;

use std::cmp::Reverse;

use super::trail::Trail;
use crate::board::Rules;
use crate::game::Challenge;
use play_out::Expectation;

const MOST_LESSONS: usize = 3;
/// From a fuller board, play-outs are too slow and too scattered to confirm anything.
const MOST_STARS: usize = 250;
/// Bounds the play-outs. Work, not time, so that every device gives the same lessons.
const CONFIRMING_WORK: u64 = 60_000_000;

/// A resumable search for the lessons of one board.
pub struct Lessons {
    played: Trail,
    hinted: Vec<usize>,
    /// Those that have yet to be searched.
    turns: Vec<usize>,
    /// Those that have yet to be played out, the most promising last.
    proposed: Vec<Lesson>,
    /// Each with the part of its gain that play-outs bore out.
    confirmed: Vec<(u32, Lesson)>,
    /// For each turn, what the player's own move led play-outs to.
    baselines: Vec<Option<Expectation>>,
    work: u64,
}

impl Lessons {
    /// A board with a goal, or one that is not finished, has none.
    /// The moves at the `hinted` turns were the coach's, and get neither blame nor praise.
    pub fn new(game: &Challenge, hinted: &[usize]) -> Self {
        let played = Trail::new(game.start(), game.moves()).expect("a challenge is legal");
        let is_open = |turn: &usize| {
            let stars = played.position(*turn).board.star_count();
            can_be_taught(&played) && stars <= MOST_STARS && !hinted.contains(turn)
        };
        Self {
            turns: (0..played.last_turn()).filter(is_open).collect(),
            baselines: vec![None; played.last_turn()],
            played,
            hinted: hinted.to_vec(),
            proposed: Vec::new(),
            confirmed: Vec::new(),
            work: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.turns.is_empty() && (self.proposed.is_empty() || self.work >= CONFIRMING_WORK)
    }

    /// Searches one turn, or plays out one proposal.
    pub fn step(&mut self) {
        if let Some(turn) = self.turns.pop() {
            self.propose(turn);
        } else if let Some(lesson) = self.proposed.pop() {
            self.confirm(lesson);
        }
    }

    /// The best that are confirmed so far, the largest gain first. No two are about the same stars.
    pub fn lessons(&self) -> Vec<Lesson> {
        let mut ranked: Vec<_> = self.confirmed.iter().collect();
        ranked.sort_by_key(|(gain, lesson)| Reverse(lesson.usefulness(*gain)));
        let mut chosen: Vec<Lesson> = Vec::new();
        for (_, lesson) in ranked {
            if chosen.len() < MOST_LESSONS && !chosen.iter().any(|it| self.repeats(it, lesson)) {
                chosen.push(lesson.clone());
            }
        }
        chosen.sort_by_key(|lesson| Reverse(lesson.gain));
        chosen
    }

    /// Never for a move that a hint showed or a lesson corrects. `None` if that leaves no pop.
    pub fn praise(&self) -> Option<Praise> {
        let corrected = self.lessons().into_iter().map(|lesson| lesson.at);
        let barred: Vec<_> = corrected.chain(self.hinted.iter().copied()).collect();
        can_be_taught(&self.played).then(|| Praise::of(&self.played, &barred))?
    }

    /// Searches to the end in one go.
    pub fn complete(game: &Challenge, hinted: &[usize]) -> Self {
        let mut lessons = Self::new(game, hinted);
        while !lessons.is_done() {
            lessons.step();
        }
        lessons
    }

    fn propose(&mut self, turn: usize) {
        let played = &self.played;
        let least = least_gain(played.end().rules);
        let lines = gather::lines(played, turn).into_iter().chain(ending::line(played, turn));
        let lessons = lines.filter_map(|(kind, moves)| Lesson::new(played, kind, turn, moves));
        self.proposed.extend(lessons.filter(|lesson| lesson.gain >= least));
        self.proposed.sort_by_key(|lesson| lesson.usefulness(lesson.gain));
    }

    fn confirm(&mut self, lesson: Lesson) {
        let Self { played, baselines, work, .. } = self;
        let taught = Trail::of_pops(played.position(lesson.at), &lesson.moves);
        let with = Expectation::of(taught.expect("a lesson is legal").end(), work);
        let without = baselines[lesson.at]
            .get_or_insert_with(|| Expectation::of(played.position(lesson.at + 1), work));
        if let Some(gain) = with.confirmed_gain(without, lesson.gain) {
            self.confirmed.push((gain, lesson));
        }
    }

    /// Whether a player who has had one of these would learn little from the other.
    fn repeats(&self, one: &Lesson, other: &Lesson) -> bool {
        if one.kind != LessonKind::Join && one.kind == other.kind {
            return true;
        }
        let stars = self.played.stars_on(&one.cells, one.at);
        let others = self.played.stars_on(&other.cells, other.at);
        one.at == other.at || others.iter().any(|star| stars.contains(star))
    }
}

/// Where there is a goal, more points may be the wrong thing to play for.
fn can_be_taught(played: &Trail) -> bool {
    let start = played.position(0);
    start.goal.is_none() && start.is_plain() && played.end().board.is_dead()
}

/// Less is not worth a player's time.
fn least_gain(rules: Rules) -> u32 {
    rules.pop_score(5) - rules.pop_score(3)
}
