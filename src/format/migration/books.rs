//! The texts that had a line for each hint, run or day, found by a hash of its key.

use std::collections::BTreeMap;

use crate::board::{Cell, Move};
use crate::date::Date;
use crate::format::sealed::{number, parts};
use crate::game::{Game, GoalState};
use crate::profile::{Highlights, HintedMove, Notes};

pub struct Books<'a>(pub &'a BTreeMap<String, String>);

impl Books<'_> {
    pub fn par(&self, date: Date) -> Option<u32> {
        number(self.line("pars", &date.to_string())?.first()?)
    }

    pub fn notes(&self, game: &Game) -> Notes {
        let mut notes = Notes { highlights: self.highlights(game), ..Notes::default() };
        let mut position = game.start().clone();
        for made in 0..=game.moves().len() {
            let rows = position.board.rows().join(",");
            let shown = self.line("hinted-moves", &rows).and_then(|words| cell(words.first()?));
            notes.hinted.extend(shown.map(|cell| HintedMove::new(&position.board, cell)));

            let goal = GoalState::of(&position).map(|goal| (goal, made, position.score()));
            let standing = goal.and_then(|it| serde_json::to_string(&it).ok()).unwrap_or_default();
            let key = format!("{}/{rows}{standing}", position.rules.name());
            if let Some(words) = self.line("hint-lines", &key) {
                // The points to come and the verdict stand before the pops.
                let pops = words.into_iter().skip(2).filter_map(cell).map(Move::Pop);
                notes.promises = vec![game.moves()[..made].iter().copied().chain(pops).collect()];
            }
            if let Some(&next) = game.moves().get(made) {
                position.play(next).expect("the log is legal");
            }
        }
        notes
    }

    fn highlights(&self, game: &Game) -> Option<Highlights> {
        let key = format!("{} {}", game.setup().options().seed?, game.banked().score);
        let [best_board, biggest_pop] = self.line("highlights", &key)?[..] else { return None };
        Some(Highlights { best_board: number(best_board)?, biggest_pop: number(biggest_pop)? })
    }

    /// The words that follow the hash of `key`.
    fn line(&self, book: &str, key: &str) -> Option<Vec<&str>> {
        let hash = Some(fingerprint(key));
        self.0.get(book)?.lines().find_map(|line| {
            let mut words = line.split(' ');
            (u32::from_str_radix(words.next()?, 36).ok() == hash).then(|| words.collect())
        })
    }
}

/// 32-bit FNV-1a, over the first UTF-16 unit of each character.
fn fingerprint(key: &str) -> u32 {
    key.chars().fold(0x811c_9dc5, |hash, character| {
        (hash ^ u32::from(character.encode_utf16(&mut [0; 2])[0])).wrapping_mul(0x0100_0193)
    })
}

fn cell(text: &str) -> Option<Cell> {
    let [column, row] = parts(text)?;
    Some(Cell { column: number(column)?, row: number(row)? })
}
