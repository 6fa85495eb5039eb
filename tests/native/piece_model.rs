//! Pieces and goals against a naive model that is written from the rules.

use std::collections::{BTreeMap, BTreeSet};

use popstar::board::{Aim, Board, Cell, Goal, Move, Position, Rules, tile};
use popstar::coach::{Advice, Foresight, Reason, prospect};
use popstar::format::{board_text, link};
use popstar::game::{State, Status};
use popstar::timeline::{Phase, Timeline};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::pieces::game_of;
use crate::support::{pop, seeded};

type Place = (usize, usize);

#[derive(Clone, Debug, Default)]
struct Model {
    /// The symbols of `state.board`, and only the columns that have any.
    columns: Vec<Vec<char>>,
    nova_pop: Option<u8>,
    points: u32,
    pops: u32,
    biggest: usize,
    /// How many novas each pop has set off.
    chains: Vec<u32>,
}

fn beside((x, y): Place) -> [Place; 4] {
    [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]
}

/// The digit of a frozen or waiting star. Any other symbol stays as it is.
fn bare(symbol: char) -> char {
    match symbol.to_ascii_lowercase() {
        letter @ 'a'..='g' => char::from(letter as u8 - b'a' + b'1'),
        _ => symbol,
    }
}

fn is_star(symbol: &char) -> bool {
    symbol.is_ascii_alphanumeric()
}

impl Model {
    fn at(&self, (x, y): Place) -> char {
        self.columns.get(x).and_then(|column| column.get(y)).copied().unwrap_or('.')
    }

    fn put(&mut self, (x, y): Place, symbol: char) {
        self.columns[x][y] = symbol;
    }

    fn places(&self) -> Vec<Place> {
        let column = |x: usize| (0..self.columns[x].len()).map(move |y| (x, y));
        (0..self.columns.len()).flat_map(column).collect()
    }

    fn count(&self, test: impl Fn(&char) -> bool) -> u32 {
        self.columns.concat().into_iter().filter(test).count() as u32
    }

    fn poppable(&self) -> Vec<Place> {
        let is_poppable = |&it: &Place| self.at(it).is_ascii_digit() && self.group(it).len() > 1;
        self.places().into_iter().filter(is_poppable).collect()
    }

    fn group(&self, start: Place) -> BTreeSet<Place> {
        let (mut found, mut pending) = (BTreeSet::new(), vec![start]);
        while let Some(place) = pending.pop() {
            if [self.at(start), '?'].contains(&self.at(place)) && found.insert(place) {
                pending.extend(beside(place));
            }
        }
        found
    }

    /// Sets off the rockets and novas at `lit`, and returns how many novas burst in all.
    fn blast(&mut self, mut lit: Vec<Place>) -> u32 {
        let mut novas = 0;
        for link in 1.. {
            // Of the blasts that reach a place, the nearest takes it, and a rocket before a nova.
            let mut hits = BTreeMap::new();
            for &(x, y) in &lit {
                let is_nova = self.at((x, y)) == '+';
                novas += u32::from(is_nova);
                for place in self.places() {
                    let (across, up) = (x.abs_diff(place.0), y.abs_diff(place.1));
                    let is_near = across.max(up) <= 1 || link > 1 && across + up <= 2;
                    if if is_nova { is_near } else { up == 0 } {
                        hits.entry(place).or_insert(BTreeSet::new()).insert((across + up, is_nova));
                    }
                }
            }
            std::mem::take(&mut lit).into_iter().for_each(|place| self.put(place, '.'));
            for (place, blasts) in hits {
                match self.at(place) {
                    '+' | '*' => lit.push(place),
                    '@' | 'A'..='G' => {}
                    symbol => {
                        let points = if blasts.first().unwrap().1 { 30 } else { 20 };
                        self.points += u32::from(is_star(&symbol)) * points * link;
                        self.put(place, '.');
                    }
                }
            }
            if lit.is_empty() {
                break;
            }
        }
        novas
    }

    fn pop(&mut self, start: Place) {
        let group = self.group(start);
        let size = group.len();
        self.points += 5 * (size * size) as u32;
        (self.pops, self.biggest) = (self.pops + 1, self.biggest.max(size));
        group.iter().for_each(|&star| self.put(star, '.'));
        let mut lit = Vec::new();
        for place in group.iter().flat_map(|&star| beside(star)).collect::<BTreeSet<_>>() {
            match self.at(place) {
                '#' => self.put(place, '.'),
                ice @ 'a'..='g' => self.put(place, bare(ice)),
                '*' | '+' => lit.push(place),
                _ => {}
            }
        }
        let novas = self.blast(lit);
        self.chains.push(novas);
        let is_big = self.nova_pop.is_some_and(|least| size >= least.into());
        if is_big && self.count(|tile| !".@".contains(*tile)) > 0 {
            let (xs, ys) = group.iter().fold((0, 0), |(xs, ys), (x, y)| (xs + x, ys + y));
            let off_middle =
                |&&(x, y): &&Place| xs.abs_diff(x * size).pow(2) + ys.abs_diff(y * size).pow(2);
            self.put(*group.iter().min_by_key(off_middle).unwrap(), '+');
        }
        for column in &mut self.columns {
            let room = column.iter().position(char::is_ascii_uppercase).unwrap_or(0);
            column.retain(|&tile| tile != '.');
            while column.first() == Some(&'@') {
                column.remove(0);
            }
            for tile in column.iter_mut().take(room).filter(|tile| tile.is_ascii_uppercase()) {
                *tile = bare(*tile);
            }
        }
        self.columns.retain(|column| !column.is_empty());
    }

    fn score(&self) -> u32 {
        let left = self.count(is_star);
        let bonus = 2_000_u32.saturating_sub(20 * left * left);
        self.points + if self.poppable().is_empty() { bonus } else { 0 }
    }

    fn meets(&self, aim: Aim) -> bool {
        let has_no = |symbol| self.count(|&tile| bare(tile) == symbol) == 0;
        match aim {
            Aim::Clear => self.columns.is_empty(),
            Aim::Score { points } => self.score() >= points,
            Aim::Pop { stars } => self.biggest >= stars as usize,
            Aim::Colour { colour } => has_no(char::from(b'0' + colour)),
            Aim::Stones => has_no('#'),
            Aim::Comets => has_no('@'),
            Aim::Ice => self.count(char::is_ascii_lowercase) == 0,
            Aim::Showers => self.count(char::is_ascii_uppercase) == 0,
            Aim::Novas { novas } => self.chains.iter().sum::<u32>() >= novas,
            Aim::Chain { novas } => self.chains.iter().any(|&chain| chain >= novas),
        }
    }

    fn of(start: &Position) -> Self {
        let rows = start.board.rows();
        let column = |x| rows.iter().rev().map(|row| char::from(row.as_bytes()[x])).collect();
        let columns = (0..start.board.width()).map(column).collect();
        Self { columns, nova_pop: start.nova_pop, ..Self::default() }
    }

    fn board(&self, width: usize, height: usize) -> Board {
        let row = |y| (0..width).map(|x| self.at((x, y))).collect::<String>();
        let rows: Vec<_> = (0..height).rev().map(row).collect();
        Board::from_rows_with_pieces(rows.iter().map(String::as_str)).unwrap()
    }
}

fn aims() -> impl Strategy<Value = Aim> {
    prop_oneof![
        2 => select(&[Aim::Clear, Aim::Stones, Aim::Comets, Aim::Ice, Aim::Showers][..]),
        1 => (1..2_500_u32).prop_map(|points| Aim::Score { points }),
        1 => (2..9_u32).prop_map(|stars| Aim::Pop { stars }),
        1 => (1..=3_u8).prop_map(|colour| Aim::Colour { colour }),
        1 => (1..4_u32).prop_map(|novas| Aim::Novas { novas }),
        1 => (2..4_u32).prop_map(|novas| Aim::Chain { novas }),
    ]
}

/// Full boards of up to `side` cells each way, with any pieces, goals and limit.
pub fn starts(side: usize) -> impl Strategy<Value = Position> {
    let mixes = ["111122233##*@", "1111122223++*", "1112223??abcAB", "11111222233#*@++?abAB"];
    let columns = (1..=side, 1..=side, select(mixes.to_vec()))
        .prop_flat_map(|(x, y, mix)| vec(vec(select(mix.chars().collect::<Vec<_>>()), y), x));
    let goal = (aims(), option::of(1..8_u8)).prop_map(|(aim, pops)| Goal { aim, pops });
    let parts = (columns, option::weighted(0.8, (goal, option::of(aims()))), option::of(2..6_u8));
    parts.prop_map(|(columns, goals, nova_pop)| {
        let (width, height) = (columns.len(), columns[0].len());
        let board = Model { columns, ..Model::default() }.board(width, height);
        let (goal, second_aim) = goals.map_or((None, None), |(goal, second)| (Some(goal), second));
        Position { goal, second_aim, nova_pop, ..Position::new(board, Rules::PopStar, None) }
    })
}

/// The best end of any line, with nothing merged and nothing dropped.
fn best_result(position: &Position) -> i64 {
    let after = |pop| best_result(&position.after(&[Move::Pop(pop)]).unwrap());
    prospect::pops(position).into_iter().map(after).max().unwrap_or(prospect::result(position))
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn the_game_and_its_picture_agree_with_the_model(
        start in starts(8),
        steps in vec((any::<Index>(), 0..500_u16, proptest::bool::weighted(0.15)), 0..30),
        is_calm: bool,
    ) {
        let (width, height) = (start.board.width(), start.board.height());
        let mut model = Model::of(&start);
        let mut game = game_of(start.clone());
        let mut timeline = Timeline::new(&game);
        timeline.set_calm(is_calm);
        for (choice, wait_ms, is_taken_back) in steps {
            let is_over = model.poppable().is_empty() || start.pops_left() == Some(model.pops);
            prop_assert_eq!(game.status() == Status::Over, is_over);
            if is_over {
                timeline.skip();
                prop_assert_eq!(timeline.tick(0.0).phase, Phase::Ended);
                break;
            }
            let firsts: Vec<_> = game.board().groups().iter().map(|group| group[0]).collect();
            prop_assert_eq!(&game.legal_pops(), &firsts);
            prop_assert_eq!(&prospect::pops(game.position()), &firsts);

            let (x, y) = *choice.get(&model.poppable());
            let foresight = Foresight::of(game.position(), Some(Cell::new(x, y)));
            game.tap(Cell::new(x, y));
            let preview = State::of(&game);
            let outcome = pop(&mut game, x, y);
            prop_assert_eq!(preview.selection_points, outcome.points);
            prop_assert_eq!(&preview.selection_effects.unwrap_or_default(), &outcome.effects);
            timeline.play(&outcome, &game);
            prop_assert!(foresight.landings.iter().all(|it| game.board().get(it.to) == it.tile));
            timeline.tick(wait_ms.into());
            if is_taken_back {
                timeline.undo(&game.undo().unwrap(), &game);
            } else {
                model.pop((x, y));
            }
            prop_assert_eq!(game.board(), &model.board(width, height));
            prop_assert_eq!(game.score(), u64::from(model.score()));
            let is_met = start.goal.is_some() && start.aims().all(|aim| model.meets(aim));
            prop_assert_eq!(game.position().is_goal_met(), is_met);

            let mut later = timeline.clone();
            later.skip();
            let frame = later.tick(0.0);
            let board = game.board();
            let drawn = frame.sprites.iter().map(|it| (Cell::new(it.at.x as usize, it.at.y as usize), it.colour));
            // The sweep takes the stars of a dead board, and leaves its pieces.
            let standing = board.tiles().filter(|&cell| !(board.is_dead() && board.is_star(cell)));
            let expected: BTreeSet<_> = standing.map(|cell| (cell, board.get(cell))).collect();
            prop_assert_eq!(drawn.collect::<BTreeSet<_>>(), expected);
            prop_assert_eq!(frame.score, game.score());
        }
        if game.board().colours().iter().any(|&code| tile::is_bare_star(code)) {
            let reading = board_text::read(&game.board().rows().join("\n"));
            prop_assert_eq!(reading.map(|it| it.board), Ok(game.board().clone()));
        }
        if start.board.star_count() > 0 {
            prop_assert_eq!(link::read(&link::write(&game.challenge())), Ok(game.challenge()));
        }
    }

    #[test]
    fn on_a_small_board_no_line_ends_better_than_the_coach_s(start in starts(4)) {
        prop_assume!(start.goal.is_some() || !start.is_plain());
        let advice = Advice::complete(&start);
        prop_assert_eq!(prospect::result(advice.outcome()), best_result(&start));
        let is_explained = start.goal.is_none() || advice.outcome().is_goal_met();
        let reason = Reason::of(&start, advice.moves());
        prop_assert_eq!(reason.is_some(), is_explained && !advice.moves().is_empty());
    }
}
