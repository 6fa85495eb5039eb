//! Verdicts on levels, checked against a search that knows nothing but the rules.

use popstar::assess::{Assessor, Difficulty, Obstacle, assess, obstacle, pass_rate, prove};
use popstar::board::{Aim, Board, Cell, EMPTY, Goal, Move, Position, Rules, tile};
use popstar::game::levels::{LAST_LEVEL, Level};
use proptest::prelude::*;

fn position(json: &str) -> Position {
    Level::read(json).unwrap().start()
}

fn journey(number: u32) -> Position {
    Level::of_journey(number).unwrap().start()
}

fn end_of(start: &Position, moves: &[Cell]) -> Position {
    start.after(&moves.iter().copied().map(Move::Pop).collect::<Vec<_>>()).unwrap()
}

/// Taps every cell, so that it relies on nothing that the searches assume of groups.
fn can_be_won(position: &Position) -> bool {
    let mut seen = Vec::new();
    position.is_goal_met()
        || position.board.tiles().any(|cell| {
            let Ok(next) = position.after(&[Move::Pop(cell)]) else { return false };
            let is_new = !seen.contains(&next);
            seen.push(next.clone());
            is_new && can_be_won(&next)
        })
}

fn aims() -> impl Strategy<Value = Aim> {
    prop_oneof![
        2 => Just(Aim::Clear),
        1 => (1..400_u32).prop_map(|points| Aim::Score { points }),
        1 => (1_000..3_000_u32).prop_map(|points| Aim::Score { points }),
        1 => (2..9_u32).prop_map(|stars| Aim::Pop { stars }),
        2 => (1..=3_u8).prop_map(|colour| Aim::Colour { colour }),
        1 => (1..4_u32).prop_map(|novas| Aim::Novas { novas }),
        1 => (2..4_u32).prop_map(|novas| Aim::Chain { novas }),
        2 => prop::sample::select(vec![Aim::Stones, Aim::Comets, Aim::Ice, Aim::Showers]),
    ]
}

/// Up to 4×4, with three colours and a few kinds of piece.
fn boards() -> impl Strategy<Value = Board> {
    let pieces = prop::sample::subsequence(b"#*@+?abAB".to_vec(), 0..4);
    pieces.prop_flat_map(|pieces| {
        let symbols = [&b"111122233"[..], &pieces].concat();
        let tiles = prop::sample::select(symbols).prop_map(|it| tile::from_symbol(it).unwrap());
        prop::collection::vec(prop::collection::vec(tiles, 1..=4), 2..=4).prop_map(|mut columns| {
            columns.iter_mut().for_each(|column| column.resize(4, EMPTY));
            Board::with_pieces(columns.len(), 4, columns.concat()).unwrap()
        })
    })
}

prop_compose! {
    fn positions()(
        board in boards(),
        rules in prop::sample::select(Rules::ALL.to_vec()),
        aim in aims(),
        second_aim in prop::option::weighted(0.3, aims()),
        pops in prop::option::of(1..6_u8),
        nova_pop in prop::option::weighted(0.3, 2..6_u8),
    ) -> Position {
        let start = Position::new(board, rules, None).with_goal(Goal { aim, pops });
        start.with_second_aim(second_aim).with_nova_pop(nova_pop)
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1_500))]

    #[test]
    fn a_verdict_on_a_small_board_is_that_of_trying_every_line(start in positions()) {
        let verdict = assess(&start);
        prop_assert_eq!(verdict.winnable, Some(can_be_won(&start)), "{:?}", verdict);
        prop_assert_eq!(verdict.obstacle.is_some(), verdict.winnable == Some(false));
        if verdict.winnable == Some(true) {
            let (end, [second, third]) = (end_of(&start, &verdict.moves), verdict.marks.unwrap());
            prop_assert!(end.is_finished() && end.is_goal_met());
            prop_assert!(second <= third && third <= end.score());
        }
    }

    // The players find most wins first, so the verdict alone would seldom test this.
    #[test]
    fn the_exhaustive_search_misses_no_win(start in positions()) {
        let finding = prove(&start, u64::MAX);
        prop_assert_eq!(finding, Some(can_be_won(&start)));
    }

    #[test]
    fn any_level_is_read_as_it_was_written(start in positions()) {
        let level = Level::of(&start);
        prop_assume!(start.second_aim != start.goal.map(|goal| goal.aim));
        prop_assume!(start.board.star_count() > 0);
        prop_assert_eq!(Level::read(&level.write()).unwrap().start(), start);
    }
}

#[test]
fn counting_rules_a_level_out_unless_a_piece_could_save_it() {
    let says =
        |board: &str, rest: &str| obstacle(&position(&format!(r#"{{"board":["{board}"]{rest}}}"#)));
    assert_eq!(says("12", ""), Some(Obstacle::NoMove));
    assert_eq!(says("112", ""), Some(Obstacle::LoneStar { colour: 2 }));
    assert_eq!(says("11b", ""), Some(Obstacle::LoneStar { colour: 2 }));
    for board in ["11*2", "11+2", "11?2", "11b2"] {
        assert_eq!(says(board, ""), None, "{board}");
    }
    assert_eq!(says("112", r#","novaPop":2"#), None);
    assert_eq!(says("1122", r#","pops":1"#), Some(Obstacle::TooFewPops));
    let pop = r#","goals":[{"kind":"pop","stars":3}]"#;
    assert_eq!(
        (says("1122", pop), says("11?", pop)),
        (Some(Obstacle::TooFewStars { stars: 3 }), None)
    );
    let score = r#","goals":[{"kind":"score","points":2041}]"#;
    assert_eq!(says("1122", score), Some(Obstacle::TooFewPoints));
    assert_eq!(
        says("11+", r#","goals":[{"kind":"novas","novas":2}]"#),
        Some(Obstacle::TooFewNovas)
    );
}

#[test]
fn a_sample_of_the_journey_is_found_winnable_early() {
    for number in (1..=LAST_LEVEL).step_by(7) {
        let start = journey(number);
        let mut assessor = Assessor::new(&start);
        while !assessor.is_decided() {
            assessor.advance(500);
        }
        assert!(end_of(&start, &assessor.report().moves).is_goal_met(), "{number}");
        assert!(assessor.work() < 50_000, "{number} took {}", assessor.work());
    }
}

#[test]
fn an_assessment_does_not_depend_on_its_slices() {
    let start = journey(45);
    let mut sliced = Assessor::new(&start);
    while !sliced.is_done() {
        sliced.advance(777);
    }
    let whole = assess(&start);
    assert_eq!(sliced.report(), whole);
    assert_eq!(whole.pass_rate, Some(pass_rate(&start, 200)));
}

#[test]
fn pass_rates_are_the_same_everywhere_and_give_the_difficulty() {
    let graded = [1, 45, 119].map(|number| assess(&journey(number)));
    assert_eq!(graded.each_ref().map(|it| it.pass_rate.unwrap()), [1.0, 0.33, 0.145]);
    let difficulties = graded.map(|it| it.difficulty.unwrap());
    assert_eq!(difficulties, [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]);
}

#[test]
fn a_line_that_is_offered_decides_at_once_only_if_it_wins() {
    let start = position(r#"{"board":["21","11","12"]}"#);
    let mut assessor = Assessor::new(&start);
    assessor.offer(&[Cell::new(0, 0)]);
    assert_eq!((assessor.report().winnable, assessor.work()), (Some(true), 0));

    let mut assessor = Assessor::new(&position(r#"{"board":["112212"]}"#));
    assessor.offer(&[Cell::new(0, 0), Cell::new(31, 31)]);
    assert_eq!(assessor.report().winnable, None);
}

#[test]
fn a_board_that_is_too_large_to_search_is_not_called_lost() {
    // No two stars of the bottom row can ever meet, which no count shows.
    let rows = ["1122334411223344", "2211443322114433"].repeat(4).join("\",\"");
    let start = position(&format!(r#"{{"board":["{rows}","5656565656565656"]}}"#));
    assert_eq!((obstacle(&start), prove(&start, 5_000)), (None, None));
}
