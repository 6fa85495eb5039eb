//! The reasons for hints, and what See ahead shows, each held to a replay by the rules.

use std::collections::HashSet;
use std::mem::discriminant;

use popstar::board::{Aim, Board, Cell, Move, Piece, Position, Rules};
use popstar::coach::{Foresight, Idea, Join, Purpose, Reason};
use popstar::solver::Search;

use crate::pieces::position;
use crate::support::{board, classic};

/// Checks all that `reason` says of `line`.
fn check(start: &Position, line: &[Cell], reason: &Reason) {
    let mut end = start.clone();
    let mut pop = |&cell: &Cell| {
        let colour = end.board.get(cell);
        (colour, end.play(Move::Pop(cell)).unwrap().removed.len())
    };
    let made: Vec<_> = line.iter().map(&mut pop).collect();
    let lit = &reason.idea_cells;
    let are_lit = |colour, stars| {
        lit.len() == stars && lit.iter().all(|&cell| start.board.get(cell) == colour)
    };
    match reason.idea {
        Idea::Save { colour, stars, joined } => {
            assert!(made[1..].contains(&(colour, joined)) && are_lit(colour, joined));
            assert_eq!(stars, start.board.count(colour));
        }
        Idea::Keep { colour, stars } => {
            assert!(made[1..].contains(&(colour, stars)) && are_lit(colour, stars));
            assert!(lit.iter().all(|cell| start.board.group(lit[0]).contains(cell)));
        }
        Idea::Ready { colour, stars } => {
            assert!(made[0] == (colour, stars) && are_lit(colour, stars));
        }
        Idea::Finish { left, bonus } => {
            assert_eq!((left, bonus), (end.board.star_count(), end.score() - end.points));
        }
    }
    assert_eq!(reason.popped, made[0].0);
    let mut next = start.clone();
    let first = next.play(Move::Pop(line[0])).unwrap();
    match reason.purpose {
        Purpose::Scores { points } => assert_eq!(points, first.points),
        Purpose::Prepares { colour, stars, pops } => assert_eq!(made[pops], (colour, stars)),
        Purpose::Finishes { pops, left } => {
            assert_eq!((pops, left), (line.len(), end.board.star_count()));
        }
        Purpose::Joins { colour, from, to } => {
            let cells = &reason.purpose_cells;
            let sizes = cells.iter().map(|&cell| start.board.group(cell).len().max(1));
            let shift = first.shifts.iter().find(|shift| shift.from == cells[0]);
            let landed = shift.map_or(cells[0], |shift| shift.to);
            assert_eq!((sizes.max(), cells.len()), (Some(from), to));
            assert_eq!((next.board.get(landed), next.board.group(landed).len()), (colour, to));
            assert!(from < to);
        }
        other => panic!("{other:?} needs a goal or a piece"),
    }
}

#[test]
fn each_reason_along_the_solvers_lines_is_true_of_them() {
    let (mut ideas, mut purposes) = (HashSet::new(), HashSet::new());
    for seed in 0..8 {
        let mut position = classic(&format!("reason {seed}")).position().clone();
        let mut search = Search::new(&position.board, position.rules);
        search.advance(3_000);
        let line = &search.best().moves;
        for turn in 0..line.len() {
            let reason = Reason::of(&position, &line[turn..]).unwrap();
            check(&position, &line[turn..], &reason);
            ideas.insert(discriminant(&reason.idea));
            purposes.insert(discriminant(&reason.purpose));
            position.play(Move::Pop(line[turn])).unwrap();
        }
    }
    assert_eq!((ideas.len(), purposes.len()), (4, 4));
}

#[test]
fn no_reason_is_given_for_part_of_a_line_or_for_one_that_misses_the_goal() {
    let start = Position::new(board("11122111"), Rules::PopStar, None);
    let line = [Cell::new(3, 0), Cell::new(0, 0)];
    let reason = Reason::of(&start, &line).unwrap();
    assert_eq!(reason.idea, Idea::Save { colour: 1, stars: 6, joined: 6 });
    assert_eq!(reason.purpose, Purpose::Joins { colour: 1, from: 3, to: 6 });
    assert_eq!(Reason::of(&start, &line[..1]), None);
    assert_eq!(Reason::of(&start.with_goal(Aim::Pop { stars: 7 }.into()), &line), None);
}

#[test]
fn a_hint_on_a_board_with_a_goal_says_what_its_pop_does_for_that() {
    let sets_off = |piece, count| Purpose::SetsOff { piece, count };
    for (rows, aim, purpose) in [
        ("11#22", Aim::Stones, Purpose::Meets),
        ("11#322#", Aim::Stones, sets_off(Piece::Stone, 1)),
        ("11b2c", Aim::Ice, sets_off(Piece::Ice, 1)),
        ("11++34522+", Aim::Novas { novas: 3 }, sets_off(Piece::Nova, 2)),
        ("11211", Aim::Colour { colour: 1 }, Purpose::Thins { left: 2 }),
        ("11322#", Aim::Stones, Purpose::Precedes { colour: 2, stars: 2 }),
        ("2112#", Aim::Stones, Purpose::Joins { colour: 2, from: 1, to: 2 }),
        ("11122", Aim::Novas { novas: 1 }, Purpose::LeavesNova),
        ("1122", Aim::Clear, Purpose::Finishes { pops: 2, left: 0 }),
    ] {
        let start = position(rows).with_goal(aim.into()).with_nova_pop(Some(3));
        let (mut end, mut line) = (start.clone(), Vec::new());
        while let Some(group) = end.board.groups().first() {
            line.push(group[0]);
            end.play(Move::Pop(group[0])).unwrap();
        }
        assert_eq!(Reason::of(&start, &line).map(|it| it.purpose), Some(purpose), "{rows}");
    }
}

#[test]
fn foresight_has_the_landings_and_the_new_groups_even_when_a_stone_breaks() {
    let board = Board::from_rows_with_pieces(["1.33", "#.44", "2215"]).unwrap();
    let position = Position::new(board, Rules::PopStar, None);
    let Foresight { counts, landings, joins } = Foresight::of(&position, Some(Cell::new(0, 0)));
    assert_eq!(counts, [2, 2, 2, 2, 1, 0, 0]);
    assert_eq!(joins, [Join { colour: 1, cells: vec![Cell::new(0, 0), Cell::new(1, 0)] }]);
    let after = position.after(&[Move::Pop(Cell::new(0, 0))]).unwrap().board;
    assert_eq!((landings.len(), landings[0].from), (after.tiles().count(), Cell::new(0, 2)));
    for landing in landings {
        assert_eq!([position.board.get(landing.from), after.get(landing.to)], [landing.tile; 2]);
    }
    assert_eq!(Foresight::of(&position, None).landings, []);
}
