//! Looks for a short way to a dead board that beats the player's.

use super::LessonKind;
use crate::board::{Cell, Rules};
use crate::coach::trail::Trail;
use crate::solver::{Bitboard, for_each_group};

const MOST_POPS: usize = 8;
/// A fuller board is no ending, and has too many lines.
const MOST_STARS: usize = 40;
const MOST_POSITIONS: usize = 20_000;

struct Search {
    rules: Rules,
    line: Vec<Cell>,
    best: Vec<Cell>,
    /// The board score to beat.
    record: u32,
    positions: usize,
}

/// The best ending from `turn`, unless it starts as the player did: then a later turn has it.
pub fn line(played: &Trail, turn: usize) -> Option<(LessonKind, Vec<Cell>)> {
    let start = played.position(turn);
    if start.board.star_count() > MOST_STARS {
        return None;
    }
    let (rules, record) = (start.rules, played.end().score());
    let mut search = Search { rules, line: Vec::new(), best: Vec::new(), record, positions: 0 };
    search.visit(&Bitboard::new(&start.board), start.points);
    let own = played.pop_at(turn).map(|pop| played.cells_of(&pop.stars, turn));
    let is_new = !own.unwrap_or_default().contains(search.best.first()?);
    is_new.then_some((LessonKind::Ending, search.best))
}

impl Search {
    fn visit(&mut self, position: &Bitboard, points: u32) {
        self.positions += 1;
        if position.is_dead() {
            let score = points + self.rules.bonus(position.stars());
            if score > self.record || score == self.record && self.line.len() < self.best.len() {
                (self.record, self.best) = (score, self.line.clone());
            }
            return;
        }
        let is_hopeless = points + position.ceiling(self.rules) < self.record;
        if is_hopeless || self.line.len() == MOST_POPS || self.positions > MOST_POSITIONS {
            return;
        }
        let mut next = Bitboard::default();
        for_each_group(position.columns(), |group| {
            next.follow(position, group);
            self.line.push(group.first());
            self.visit(&next, points + self.rules.pop_score(group.size()));
            self.line.pop();
        });
    }
}
