//! Compares the game with a naive model that is written straight from the rules.

use std::collections::BTreeSet;

use popstar::board::Rules;
use popstar::board::{Board, Cell};
use popstar::format::save;
use popstar::game::modes::Free;
use popstar::game::{Game, Status};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::seeded;

type Place = (usize, usize);

#[derive(Clone, Debug)]
struct Model {
    /// Only the stars, and only the columns that have any.
    columns: Vec<Vec<u8>>,
    points: u64,
}

impl Model {
    fn stars(&self) -> Vec<Place> {
        let column = |(x, stars): (usize, &Vec<u8>)| (0..stars.len()).map(move |y| (x, y));
        self.columns.iter().enumerate().flat_map(column).collect()
    }

    fn colour(&self, (x, y): Place) -> Option<u8> {
        self.columns.get(x)?.get(y).copied()
    }

    fn flood(&self, (x, y): Place, found: &mut BTreeSet<Place>) {
        if found.insert((x, y)) {
            for next in [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))] {
                if self.colour(next) == self.colour((x, y)) {
                    self.flood(next, found);
                }
            }
        }
    }

    fn group(&self, star: Place) -> BTreeSet<Place> {
        let mut found = BTreeSet::new();
        self.flood(star, &mut found);
        if found.len() > 1 { found } else { BTreeSet::new() }
    }

    fn pop(&mut self, group: &BTreeSet<Place>, rules: Rules) {
        for &(x, y) in group.iter().rev() {
            self.columns[x].remove(y);
        }
        self.columns.retain(|column| !column.is_empty());
        let n = group.len() as u64;
        self.points += match rules {
            Rules::PopStar => (0..n).map(|star| 5 + 10 * star).sum(),
            Rules::SameGame => (n - 2) * (n - 2),
        };
    }

    fn is_dead(&self) -> bool {
        self.stars().into_iter().all(|star| self.group(star).is_empty())
    }

    fn score(&self, rules: Rules) -> u64 {
        let left = self.stars().len() as i64;
        let bonus = match rules {
            _ if !self.is_dead() => 0,
            Rules::PopStar => (2_000 - 20 * left * left).max(0),
            Rules::SameGame => 1_000 * i64::from(left == 0),
        };
        self.points + bonus as u64
    }

    fn board(&self, width: usize, height: usize) -> Board {
        let places = (0..width).flat_map(|x| (0..height).map(move |y| (x, y)));
        Board::new(width, height, places.map(|at| self.colour(at).unwrap_or(0)).collect()).unwrap()
    }
}

#[derive(Clone, Debug)]
enum Input {
    Tap(Index, Index),
    TapStarTwice(Index),
    Undo,
    Redo,
    Reload,
}

fn inputs() -> impl Strategy<Value = Vec<Input>> {
    let input = prop_oneof![
        4 => any::<(Index, Index)>().prop_map(|(x, y)| Input::Tap(x, y)),
        12 => any::<Index>().prop_map(Input::TapStarTwice),
        2 => Just(Input::Undo),
        2 => Just(Input::Redo),
        1 => Just(Input::Reload),
    ];
    vec(input, 0..120)
}

fn full_columns() -> impl Strategy<Value = Vec<Vec<u8>>> {
    let side = || prop_oneof![8 => 1..=10_usize, 1 => 31..=32_usize];
    (side(), side(), 1..=7_u8).prop_flat_map(|(x, y, colours)| vec(vec(1..=colours, y), x))
}

/// Every position of the model so far, with those that were undone.
struct Session {
    history: Vec<Model>,
    now: usize,
    selection: BTreeSet<Place>,
    rules: Rules,
}

impl Session {
    fn tap(&mut self, place: Place, game: &mut Game) {
        game.tap(Cell::new(place.0, place.1));
        let mut model = self.history[self.now].clone();
        if self.selection.contains(&place) {
            model.pop(&std::mem::take(&mut self.selection), self.rules);
            self.now += 1;
            self.history.splice(self.now.., [model]);
        } else if model.colour(place).is_some() {
            self.selection = model.group(place);
        }
    }

    /// Returns whether there is such a position.
    fn go_to(&mut self, position: usize) -> bool {
        let exists = position < self.history.len();
        if exists {
            self.now = position;
            self.selection.clear();
        }
        exists
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_game_agrees_with_the_model(
        columns in full_columns(),
        rules in select(&Rules::ALL[..]),
        inputs in inputs(),
    ) {
        let (width, height) = (columns.len(), columns[0].len());
        let start = Model { columns, points: 0 };
        let mut game = Game::new(Free::Pasted { board: start.board(width, height), rules });
        let mut session = Session { history: vec![start], now: 0, selection: BTreeSet::new(), rules };
        for input in inputs {
            match input {
                Input::Tap(x, y) => session.tap((x.index(width), y.index(height)), &mut game),
                Input::TapStarTwice(index) => {
                    let stars = session.history[session.now].stars();
                    let place = if stars.is_empty() { (0, 0) } else { *index.get(&stars) };
                    session.tap(place, &mut game);
                    session.tap(place, &mut game);
                }
                Input::Undo => {
                    prop_assert_eq!(game.undo().is_some(), session.go_to(session.now.wrapping_sub(1)));
                }
                Input::Redo => prop_assert_eq!(game.redo().is_some(), session.go_to(session.now + 1)),
                Input::Reload => {
                    game = save::read(&save::write(&game)).unwrap();
                    session.selection.clear();
                }
            }
            let model = &session.history[session.now];
            let selection = game.selection().iter().map(|it| (it.column.into(), it.row.into()));
            prop_assert_eq!(game.board(), &model.board(width, height));
            prop_assert_eq!(&selection.collect::<BTreeSet<Place>>(), &session.selection);
            prop_assert_eq!(game.score(), model.score(rules));
            prop_assert_eq!(game.status() == Status::Over, model.is_dead());
        }
    }
}
