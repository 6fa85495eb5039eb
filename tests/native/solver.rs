//! The solver against the plain rules: legal lines, exact small boards, and repeatable results.

use std::collections::HashMap;
use std::num::NonZeroU32;

use popstar::board::Random;
use popstar::board::Rules;
use popstar::board::{Board, Cell, EMPTY, MAX_COLOURS, MAX_SIDE};
use popstar::coach::PAR_WORK;
use popstar::date::Date;
use popstar::game::Game;
use popstar::game::modes::Daily;
use popstar::solver::{self, Finding, Line, Portfolio, Search, Thread};

fn full_board(random: &mut Random, width: usize, height: usize, colours: usize) -> Board {
    let stars = (0..width * height).map(|_| 1 + random.below(colours) as u8).collect();
    Board::new(width, height, stars).unwrap()
}

/// Any size up to `side`. Half have uneven columns, which may be empty wherever they stand.
fn any_board(random: &mut Random, side: usize) -> Board {
    let (width, height) = (1 + random.below(side), 1 + random.below(side));
    let colours = 1 + random.below(MAX_COLOURS.into());
    let mut stars = full_board(random, width, height, colours).colours().to_vec();
    if random.below(2) == 0 {
        for column in stars.chunks_mut(height) {
            column[random.below(height + 1)..].fill(EMPTY);
        }
    }
    Board::new(width, height, stars).unwrap()
}

/// Seeded boards of up to `side`, under each of the rules in turn.
fn cases(count: usize, side: usize) -> impl Iterator<Item = (Board, Rules)> {
    let mut random = Random::new(b"solver", side as u32);
    (0..count).map(move |case| (any_board(&mut random, side), Rules::ALL[case % 2]))
}

fn solve(board: &Board, rules: Rules, work: u64) -> Search {
    let mut search = Search::new(board, rules);
    search.plan(work);
    search.advance(work);
    search
}

#[track_caller]
fn assert_plays(start: &Board, rules: Rules, line: &Line) {
    let mut board = start.clone();
    let mut score = 0;
    for &cell in &line.moves {
        let group = board.group(cell);
        assert_eq!(group.iter().min(), Some(&cell), "not a first star on {:?}", start.rows());
        score += rules.pop_score(group.len());
        board.remove(&group);
    }
    assert!(board.is_dead(), "moves are left on {:?}", start.rows());
    assert_eq!(line.score, score + rules.bonus(board.star_count()), "on {:?}", start.rows());
}

fn best_possible(board: &Board, rules: Rules, known: &mut HashMap<Board, u32>) -> u32 {
    if let Some(&score) = known.get(board) {
        return score;
    }
    let outcomes = board.groups().into_iter().map(|group| {
        let mut next = board.clone();
        next.remove(&group);
        rules.pop_score(group.len()) + best_possible(&next, rules, known)
    });
    let score = outcomes.max().unwrap_or_else(|| rules.bonus(board.star_count()));
    known.insert(board.clone(), score);
    score
}

/// `tests/node/engine.test.mjs` asks the same of the WebAssembly, so par is alike on every device.
#[test]
fn a_given_amount_of_work_gives_the_recorded_line() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../fixtures/solver-lines.json")).unwrap();
    assert_eq!(cases.len(), Rules::ALL.len());
    for case in cases {
        let board = Board::from_rows(case["board"].as_str().unwrap().split('/')).unwrap();
        let rules = Rules::from_name(case["rules"].as_str().unwrap()).unwrap();
        let search = solve(&board, rules, case["work"].as_u64().unwrap());
        let Line { score, moves } = search.best();
        let moves: Vec<_> =
            moves.iter().map(|cell| format!("{},{}", cell.column, cell.row)).collect();
        assert_eq!(format!("{score}: {}", moves.join(" ")), case["line"]);
    }
}

/// Friends compare their shares of par, and they may not have the same release.
#[test]
fn the_par_of_a_day_is_what_it_was_released_as() {
    let game = Game::new(Daily { date: Date::new(2027, 1, 1).unwrap() });
    let par = solver::solve(game.board(), Rules::PopStar, PAR_WORK, NonZeroU32::MIN);
    assert_eq!(par.line.score, 5470);
}

#[test]
fn every_line_plays_for_its_score_at_every_moment() {
    for (board, rules) in cases(24, MAX_SIDE).chain(cases(60, 10)) {
        let mut search = Search::new(&board, rules);
        for work in [0, 1, 700, 6_000] {
            let before = search.best().score;
            search.advance(work);
            assert_plays(&board, rules, search.best());
            assert!(search.best().score >= before);
        }
    }
}

#[test]
fn the_largest_boards_are_solved_with_any_count_of_colours() {
    let mut random = Random::new(b"largest", 0);
    for colours in 1..=MAX_COLOURS.into() {
        let board = full_board(&mut random, MAX_SIDE, MAX_SIDE, colours);
        let rules = Rules::ALL[colours % 2];
        assert_plays(&board, rules, solve(&board, rules, 20_000).best());
    }
}

#[test]
fn small_boards_equal_exhaustive_search() {
    for (board, rules) in cases(600, 5).chain(cases(60, 6)) {
        let search = solve(&board, rules, 10_000_000);
        assert!(search.is_done(), "{:?}", board.rows());
        assert_eq!(search.best().score, best_possible(&board, rules, &mut HashMap::new()));
        assert_plays(&board, rules, search.best());
    }
}

#[test]
fn a_search_that_starts_narrow_is_done_only_when_it_has_the_best_line() {
    let mut random = Random::new(b"narrow", 0);
    for rules in Rules::ALL.repeat(6) {
        let board = full_board(&mut random, 6, 5, 3);
        let mut search = Search::new(&board, rules);
        search.advance(10_000_000);
        assert!(search.is_done());
        assert_eq!(search.best().score, best_possible(&board, rules, &mut HashMap::new()));
    }
}

#[test]
fn dead_and_empty_boards_are_done_at_once() {
    for (rows, score) in [(["..", ".."], 2000), (["...", "1.1"], 1920), (["12", "21"], 1680)] {
        let search = Search::new(&Board::from_rows(rows).unwrap(), Rules::PopStar);
        assert!(search.is_done());
        assert_eq!(search.best(), &Line { score, moves: Vec::new() });
    }
}

#[test]
fn slicing_the_work_changes_nothing() {
    let mut random = Random::new(b"slices", 0);
    for (rules, plan) in [(Rules::PopStar, 0), (Rules::PopStar, 9_000), (Rules::SameGame, 20_000)] {
        let board = full_board(&mut random, 10, 10, 5);
        let [mut whole, mut sliced] = [(); 2].map(|()| Search::new(&board, rules));
        whole.plan(plan);
        sliced.plan(plan);
        let slices: Vec<u64> = (0..400).map(|_| random.below(100) as u64).collect();
        whole.advance(slices.iter().sum());
        slices.iter().for_each(|&work| sliced.advance(work));
        assert_eq!((whole.best(), whole.work()), (sliced.best(), sliced.work()));
    }
}

#[test]
fn a_long_search_has_a_fair_line_early() {
    let board = full_board(&mut Random::new(b"early", 0), 10, 10, 5);
    let mut search = Search::new(&board, Rules::PopStar);
    search.plan(1_000_000_000);
    search.advance(30_000);
    assert!(search.best().score >= solve(&board, Rules::PopStar, 3_000).best().score);
}

/// Enough for three searches of a PopStar board of up to 225 stars, and six of a SameGame one.
const WORK_FOR_THREE: u64 = 11_000_000;

fn thread(index: u32, count: u32) -> Thread {
    Thread { index, count: NonZeroU32::new(count).unwrap() }
}

#[test]
fn the_same_work_gives_the_same_line_on_any_number_of_threads() {
    let mut random = Random::new(b"threads", 0);
    let mut ties = 0;
    for rules in Rules::ALL.repeat(4) {
        let board = full_board(&mut random, 6, 5, 4);
        let on = |threads| solver::solve(&board, rules, WORK_FOR_THREE, thread(0, threads).count);
        let one = on(1);
        assert_plays(&board, rules, &one.line);
        assert_eq!([on(2), on(3), on(64)], [(); 3].map(|()| one.clone()));

        let mut second = Portfolio::new(&board, rules, thread(1, 3));
        second.plan_shared(WORK_FOR_THREE);
        second.advance(u64::MAX);
        let Finding { line, .. } = second.finding();
        ties += usize::from(line.score == one.line.score && line != one.line);
    }
    assert!(ties > 0, "no board had two best lines to choose between");
}

#[test]
fn a_thread_makes_its_searches_in_turn_as_other_threads_would() {
    let board = full_board(&mut Random::new(b"turns", 0), 15, 15, 5);
    let finish = |thread: Thread, work: u64| {
        let mut portfolio = Portfolio::new(&board, Rules::SameGame, thread);
        // The first plan sets the number of searches, and the second makes each of them short.
        portfolio.plan_own(WORK_FOR_THREE / 2 / u64::from(thread.count.get()));
        portfolio.plan_own(work);
        while !portfolio.is_over() {
            portfolio.advance(777);
        }
        assert!((work..work + 500).contains(&portfolio.work()));
        portfolio.finding()
    };
    let apart = [0, 1, 2].map(|index| finish(thread(index, 3), 10_000));
    assert!(apart[0].line != apart[1].line && apart[1].line != apart[2].line);
    let best = apart.into_iter().max_by_key(|finding| finding.line.score).unwrap();
    assert_eq!(finish(Thread::ONLY, 30_000), best);
}

#[test]
fn an_offered_line_is_never_lost() {
    let board = full_board(&mut Random::new(b"offer", 0), 10, 10, 5);
    let strong = solve(&board, Rules::PopStar, 30_000).best().clone();
    let mut search = Search::new(&board, Rules::PopStar);
    assert!(search.best().score < strong.score);
    assert!(search.offer(&strong.moves));
    assert!(search.offer(&strong.moves[..1]));
    assert_eq!(search.best(), &strong);
    search.advance(2_000);
    assert!(search.best().score >= strong.score);
}

#[test]
fn an_offer_may_name_any_star_and_stop_short_but_must_be_legal() {
    let board = Board::from_rows(["1122113"]).unwrap();
    let mut search = Search::new(&board, Rules::PopStar);
    let before = search.best().clone();
    for illegal in [Cell::new(6, 0), Cell::new(7, 0), Cell::new(0, 255)] {
        assert!(!search.offer(&[illegal]));
        assert!(!search.offer(&[Cell::new(2, 0), illegal]));
    }
    assert_eq!(search.best(), &before);
    assert!(search.offer(&[Cell::new(3, 0)]));
    assert_eq!(search.best(), &Line { score: 2080, moves: vec![Cell::new(2, 0), Cell::new(0, 0)] });
}

/// Lost or muddled weights would leave every line legal, but no better than saving one colour.
#[test]
fn a_little_work_beats_saving_one_colour_by_far() {
    let mut random = Random::new(b"strength", 0);
    for (rules, side) in [(Rules::PopStar, 10), (Rules::SameGame, 15)] {
        let (mut thrifty, mut searched) = (0, 0);
        for _ in 0..3 {
            let board = full_board(&mut random, side, side, 5);
            thrifty += Search::new(&board, rules).best().score;
            searched += solve(&board, rules, 30_000).best().score;
        }
        assert!(searched > 2 * thrifty, "{rules:?} {side}×{side}: {searched} against {thrifty}");
    }
}
