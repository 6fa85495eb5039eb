//! Stones, rockets, comets and goals: by example, and against a naive model written from the rules.

use std::collections::BTreeSet;

use popstar::board::{Aim, Board, Cell, Goal, Move, Piece, PlayError, Position, Rules};
use popstar::game::levels::Tip;
use popstar::game::modes::Rematch;
use popstar::game::{Challenge, Game, Status};
use popstar::timeline::{Cue, Phase, Timeline};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{pop, rows, seeded};

fn game_of(board: Board, goal: Goal) -> Game {
    let start = Position::new(board, Rules::PopStar, None).with_goal(goal);
    Game::new(Rematch(Challenge::new(start, Vec::new()).unwrap()))
}

fn game(rows: &str, goal: impl Into<Goal>) -> Game {
    game_of(Board::from_rows_with_pieces(rows.split('/')).unwrap(), goal.into())
}

#[test]
fn a_pop_at_the_bottom_left_sets_off_what_it_touches() {
    for (before, after, points) in [
        // A stone on a diagonal stays.
        ("##2/1##/1#2", "..2/..#/.#2", 20),
        // A rocket takes stars, stones and rockets, and those set nothing off.
        ("12#33/1*#*4", "...../2#33.", 40),
        // It spares a comet, and scores nothing for a popped star.
        ("1*2@3/12345", "..@../2345.", 60),
        // Comets leave one after another, and the emptied column closes.
        ("@2/@3/14/15", "2./3./4./5.", 20),
        // A comet that is left above a star stays.
        ("@./2./13/13", "../../@3/23", 20),
    ] {
        let mut game = game(before, Aim::Clear);
        let outcome = pop(&mut game, 0, 0);
        let expected = Board::from_rows_with_pieces(after.split('/')).unwrap();
        let expected = Position::new(expected, Rules::PopStar, None).board.rows().join("/");
        assert_eq!((rows(&game), outcome.points), (expected, points), "{before}");
    }
}

#[test]
fn pieces_form_no_group_and_are_no_stars() {
    let game = game("##@@/1**2", Aim::Clear);
    assert_eq!((game.status(), game.board().star_count()), (Status::Over, 2));
    assert_eq!(game.score(), 2_000 - 20 * 4);
}

#[test]
fn each_piece_has_a_code_a_symbol_and_a_name_of_its_own() {
    for (&piece, code) in Piece::ALL.iter().zip(8..) {
        assert_eq!(Piece::from_code(code), Some(piece));
        assert_eq!(Piece::from_symbol(piece.symbol()), Some(piece));
        assert_eq!(Piece::from_name(piece.name()), Some(piece));
        assert_eq!(serde_json::to_value(Tip::Piece(piece)).unwrap(), piece.name());
    }
}

#[test]
fn a_board_says_which_pieces_it_has_and_where() {
    let board = Board::from_rows_with_pieces(["@.#", "11#"]).unwrap();
    assert_eq!(board.pieces().collect::<Vec<_>>(), [Piece::Stone, Piece::Comet]);
    assert_eq!(
        board.cells_of(Piece::Stone).collect::<Vec<_>>(),
        [Cell::new(2, 0), Cell::new(2, 1)]
    );
    assert_eq!([0, 1].map(|row| board.piece(Cell::new(0, row))), [None, Some(Piece::Comet)]);
}

#[test]
fn only_boards_with_a_goal_take_pieces() {
    assert_eq!(Board::from_rows(["11#"]), None);
    assert_eq!(Board::new(2, 1, vec![1, Piece::Stone.code()]), None);
}

#[test]
fn play_stops_without_a_bonus_when_the_pops_are_used_up() {
    let mut game = game("1122", Goal { aim: Aim::Pop { stars: 2 }, pops: Some(1) });
    pop(&mut game, 0, 0);
    assert_eq!((game.status(), game.score()), (Status::Over, 20));
    assert_eq!(game.play(Move::Pop(Cell::new(0, 0))), Err(PlayError::NoPopsLeft));
}

#[test]
fn each_piece_has_its_cue_in_the_order_of_the_rules() {
    let mut game = game("@...../1#..../1*2#34", Aim::Comets);
    let mut timeline = Timeline::new(&game);
    timeline.play(&pop(&mut game, 0, 0), &game);
    let cues = (0..200).flat_map(|_| timeline.tick(16.0).cues);
    let names = cues.filter_map(|cue| match cue {
        Cue::Burst(burst) => Some(format!("star {}", burst.points)),
        Cue::Break { x, .. } => Some(format!("stone at {x}")),
        Cue::Rocket { x, y, .. } => Some(format!("rocket at {x},{y}")),
        Cue::Comet { x, y } => Some(format!("comet at {x},{y}")),
        Cue::Target => Some("goal".into()),
        _ => None,
    });
    assert_eq!(
        names.collect::<Vec<_>>().join(", "),
        "star 5, star 15, stone at 1, rocket at 1,0, star 20, stone at 3, star 20, star 20, comet at 0,0, goal"
    );
}

type Place = (usize, usize);

#[derive(Clone, Debug)]
struct Model {
    /// The symbols of `state.board`, and only the columns that have any.
    columns: Vec<Vec<char>>,
    points: u32,
    pops: u32,
    biggest: usize,
}

fn beside((x, y): Place) -> [Place; 4] {
    [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]
}

impl Model {
    fn at(&self, (x, y): Place) -> char {
        self.columns.get(x).and_then(|column| column.get(y)).copied().unwrap_or('.')
    }

    fn count(&self, test: impl Fn(&char) -> bool) -> u32 {
        self.columns.concat().into_iter().filter(test).count() as u32
    }

    fn poppable(&self) -> Vec<Place> {
        let places =
            (0..self.columns.len()).flat_map(|x| (0..self.columns[x].len()).map(move |y| (x, y)));
        let has_twin =
            |&place: &Place| beside(place).iter().any(|&next| self.at(next) == self.at(place));
        places.filter(|&place| self.at(place).is_ascii_digit()).filter(has_twin).collect()
    }

    fn flood(&self, place: Place, found: &mut BTreeSet<Place>) {
        if found.insert(place) {
            for next in beside(place).into_iter().filter(|&next| self.at(next) == self.at(place)) {
                self.flood(next, found);
            }
        }
    }

    fn pop(&mut self, start: Place) {
        let mut group = BTreeSet::new();
        self.flood(start, &mut group);
        self.points += 5 * (group.len() * group.len()) as u32;
        (self.pops, self.biggest) = (self.pops + 1, self.biggest.max(group.len()));
        let touched: Vec<_> =
            group.iter().flat_map(|&star| beside(star)).map(|it| (it, self.at(it))).collect();
        for &(x, y) in &group {
            self.columns[x][y] = '.';
        }
        for ((x, y), symbol) in touched {
            if symbol == '#' {
                self.columns[x][y] = '.';
            }
            for tile in self.columns.iter_mut().filter_map(|column| column.get_mut(y)) {
                if symbol == '*' && *tile != '@' {
                    self.points += if tile.is_ascii_digit() { 20 } else { 0 };
                    *tile = '.';
                }
            }
        }
        for column in &mut self.columns {
            column.retain(|&tile| tile != '.');
            while column.first() == Some(&'@') {
                column.remove(0);
            }
        }
        self.columns.retain(|column| !column.is_empty());
    }

    fn score(&self) -> u32 {
        let left = self.count(char::is_ascii_digit);
        let bonus = 2_000_u32.saturating_sub(20 * left * left);
        self.points + if self.poppable().is_empty() { bonus } else { 0 }
    }

    fn meets(&self, aim: Aim) -> bool {
        let has_no = |symbol| self.count(|&tile| tile == symbol) == 0;
        match aim {
            Aim::Clear => self.columns.is_empty(),
            Aim::Score { points } => self.score() >= points,
            Aim::Pop { stars } => self.biggest >= stars as usize,
            Aim::Colour { colour } => has_no(char::from(b'0' + colour)),
            Aim::Stones => has_no('#'),
            Aim::Comets => has_no('@'),
        }
    }

    fn board(&self, width: usize, height: usize) -> Board {
        let row = |y| (0..width).map(|x| self.at((x, y))).collect::<String>();
        let rows: Vec<_> = (0..height).rev().map(row).collect();
        Board::from_rows_with_pieces(rows.iter().map(String::as_str)).unwrap()
    }
}

fn full_columns() -> impl Strategy<Value = Vec<Vec<char>>> {
    let tile = || select("111122233##*@".chars().collect::<Vec<_>>());
    (1..=8_usize, 1..=8_usize).prop_flat_map(move |(x, y)| vec(vec(tile(), y), x))
}

fn goals() -> impl Strategy<Value = Goal> {
    let aim = prop_oneof![
        select(&[Aim::Clear, Aim::Stones, Aim::Comets][..]),
        (1..2_500_u32).prop_map(|points| Aim::Score { points }),
        (2..9_u32).prop_map(|stars| Aim::Pop { stars }),
        (1..=3_u8).prop_map(|colour| Aim::Colour { colour }),
    ];
    (aim, proptest::option::of(1..8_u8)).prop_map(|(aim, pops)| Goal { aim, pops })
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn the_game_and_its_picture_agree_with_the_model(
        columns in full_columns(),
        goal in goals(),
        steps in vec((any::<Index>(), 0..500_u16, proptest::bool::weighted(0.15)), 0..30),
        is_calm: bool,
    ) {
        let (width, height) = (columns.len(), columns[0].len());
        let mut model = Model { columns, points: 0, pops: 0, biggest: 0 };
        let mut game = game_of(model.board(width, height), goal);
        let mut timeline = Timeline::new(&game);
        timeline.set_calm(is_calm);
        for (choice, wait_ms, is_taken_back) in steps {
            let is_over = model.poppable().is_empty() || goal.pops.is_some_and(|pops| model.pops == u32::from(pops));
            prop_assert_eq!(game.status() == Status::Over, is_over);
            if is_over {
                timeline.skip();
                prop_assert_eq!(timeline.tick(0.0).phase, Phase::Ended);
                break;
            }
            let (x, y) = *choice.get(&model.poppable());
            timeline.play(&pop(&mut game, x, y), &game);
            timeline.tick(wait_ms.into());
            if is_taken_back {
                timeline.undo(&game.undo().unwrap(), &game);
            } else {
                model.pop((x, y));
            }
            prop_assert_eq!(game.board(), &model.board(width, height));
            prop_assert_eq!(game.score(), u64::from(model.score()));
            prop_assert_eq!(game.position().is_goal_met(), model.meets(goal.aim));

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
    }
}
