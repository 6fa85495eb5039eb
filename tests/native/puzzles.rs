//! Puzzles: the exact search, the deals and the move that lost.

use popstar::board::exact::Exact;
use popstar::board::puzzle::{GRADES, MAX_GRADE, MAX_POSITIONS};
use popstar::board::{Board, Move};
use popstar::coach::Advice;
use popstar::game::modes::Puzzle;
use popstar::game::{Choice, Game, Status, Title, Verdict};
use popstar::profile::Profile;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{board, ending, finished, seeded};

pub fn puzzle(seed: &str, grade: u8) -> Game {
    Game::new(Puzzle::new(seed.into(), grade).unwrap())
}

/// The boards that one pop can lead to, each with the size of that pop.
fn successors(board: &Board) -> Vec<(usize, Board)> {
    let after = |group: &Vec<_>| {
        let mut next = board.clone();
        next.remove(group);
        (group.len(), next)
    };
    board.groups().iter().map(after).collect()
}

fn naive_chance(board: &Board) -> f64 {
    match &successors(board)[..] {
        [] => f64::from(board.star_count() == 0),
        all => all.iter().map(|(_, next)| naive_chance(next)).sum::<f64>() / all.len() as f64,
    }
}

fn naive_greed_clears(board: &Board) -> bool {
    let all = successors(board);
    let largest = all.iter().map(|(stars, _)| *stars).max();
    board.star_count() == 0
        || all.iter().any(|(stars, next)| Some(*stars) == largest && naive_greed_clears(next))
}

fn small_boards() -> impl Strategy<Value = Board> {
    let sizes = prop::sample::select(&[(6, 2), (2, 6), (6, 3), (3, 6), (4, 4), (1, 5)][..]);
    (sizes, 1..=5_u8).prop_flat_map(|((width, height), first)| {
        vec(first..=first + 2, width * height)
            .prop_map(move |it| Board::new(width, height, it).unwrap())
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_exact_search_agrees_with_trying_everything(board in small_boards()) {
        let chance = Exact::new(MAX_POSITIONS).chance(&board).unwrap();
        prop_assert!((chance - naive_chance(&board)).abs() < 1e-12);
        prop_assert_eq!(Exact::new(MAX_POSITIONS).can_greed_clear(&board), Some(naive_greed_clears(&board)));
        prop_assert_eq!(Exact::new(MAX_POSITIONS).clearing_line(&board).is_some(), chance > 0.0);
    }
}

#[test]
fn the_exact_search_gives_up_on_what_is_too_large() {
    assert_eq!(Exact::new(MAX_POSITIONS).chance(&board("1111111")), None);
    assert_eq!(Exact::new(2).chance(&board("112233")), None);
}

#[test]
fn deals_are_frozen() {
    let lines = include_str!("../fixtures/puzzles.txt").lines();
    assert_eq!(lines.clone().count(), 3 * usize::from(MAX_GRADE));
    for line in lines {
        let [grade, seed, rows] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_eq!(puzzle(seed, grade.parse().unwrap()).board(), &board(rows), "{line}");
    }
}

#[test]
fn every_deal_can_be_cleared_is_of_its_grade_and_from_grade_3_defeats_greed() {
    for (grade, kind) in (1..).zip(GRADES) {
        for seed in ["a", "b", "c", "d"] {
            let mut game = puzzle(seed, grade);
            let chance = Exact::new(MAX_POSITIONS).chance(game.board()).unwrap();
            assert!(kind.chance.0 < chance && chance <= kind.chance.1);
            assert!(grade < 3 || !naive_greed_clears(game.board()), "{seed} {grade}");
            // Before any of its work, so no budget stands between a hint and the goal.
            for &cell in Advice::new(game.position()).moves() {
                game.play(Move::Pop(cell)).unwrap();
            }
            assert_eq!((game.status(), game.board().star_count()), (Status::Over, 0));
        }
    }
    assert!(Puzzle::new("a".into(), 0).is_none() && Puzzle::new("a".into(), 11).is_none());
}

#[test]
fn a_miss_names_the_move_that_lost_the_board() {
    let mut lost_at = Vec::new();
    for seed in 0..12 {
        let mut game = finished(puzzle(&seed.to_string(), 4));
        let ending = ending(&Profile::default(), &game);
        let Verdict::LostAt { moves } = ending.verdicts[0] else {
            assert_eq!((ending.title, game.board().star_count()), (Title::Solved, 0));
            continue;
        };
        assert_eq!(ending.choices[0], Choice::GoBack { moves });
        while game.moves().len() > moves + 1 {
            game.undo();
        }
        assert_eq!(naive_chance(game.board()), 0.0);
        game.undo();
        assert!(naive_chance(game.board()) > 0.0);
        lost_at.push(moves);
    }
    assert!(lost_at.iter().any(|&moves| moves > 0), "{lost_at:?}");
}
