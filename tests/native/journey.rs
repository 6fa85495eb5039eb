//! The Journey's levels, their stars, advice on them, and progress through them.

use std::ops::RangeInclusive;

use popstar::assess::{largest_group_wins, pass_rate};
use popstar::board::{Cell, Move, Piece, PlayError};
use popstar::coach::Advice;
use popstar::format::link;
use popstar::game::levels::{CONSTELLATIONS, LAST_LEVEL, Level, Pack, Tip};
use popstar::game::modes::{Journey, Rematch};
use popstar::game::{Challenge, Choice, Ending, Game, Status, Title, Verdict};
use popstar::profile::Profile;
use popstar::profile::journey::Progress;

use crate::support::{classic, ending, finished, note, pop};

const NORTH: RangeInclusive<u32> = 121..=LAST_LEVEL;

/// Each level's marks, and a link with its board, its goal and a three-star line.
fn fixtures() -> Vec<([u32; 2], Challenge)> {
    let read = |(number, line): (u32, &str)| {
        let words: Vec<_> = line.split(' ').collect();
        assert_eq!(words[0], number.to_string());
        ([1, 2].map(|at| words[at].parse().unwrap()), link::read(words[3]).unwrap())
    };
    (1..).zip(include_str!("../fixtures/journey.txt").lines()).map(read).collect()
}

pub fn level(number: u32) -> Game {
    Game::new(Journey::at(number).unwrap())
}

fn levels() -> Vec<(u32, Level)> {
    (1..=LAST_LEVEL).map(|number| (number, Level::of_journey(number).unwrap())).collect()
}

fn played(mut game: Game, moves: &[Move]) -> Game {
    for &action in moves {
        game.play(action).unwrap();
    }
    game
}

pub fn won(number: u32) -> Game {
    played(level(number), fixtures()[number as usize - 1].1.moves())
}

#[test]
fn every_level_is_frozen_and_has_a_three_star_line() {
    let fixtures = fixtures();
    assert_eq!((fixtures.len(), LAST_LEVEL), (180, 180));
    for (number, (marks, line)) in (1..).zip(fixtures) {
        let game = level(number);
        assert_eq!((game.start(), game.setup().marks()), (line.start(), Some(marks)), "{number}");
        let game = played(game, line.moves());
        assert_eq!((game.status(), game.stars()), (Status::LevelPassed, Some(3)), "{number}");
    }
    assert!(Journey::at(0).is_none() && Journey::at(181).is_none());
}

#[test]
fn advice_finds_three_stars_on_every_level_of_the_zodiac() {
    check_advice(1..=120);
}

#[test]
#[ignore = "it searches, and the frozen lines are the coach's"]
fn advice_finds_three_stars_on_every_northern_level() {
    check_advice(NORTH);
}

fn check_advice(numbers: RangeInclusive<u32>) {
    for number in numbers {
        let marks = level(number).setup().marks().unwrap();
        let mut advice = Advice::new(level(number).position());
        // Its line only ever gets better, so the rest of its work need not be waited for.
        while !(advice.is_done()
            || advice.outcome().is_goal_met() && advice.outcome().score() >= marks[1])
        {
            advice.advance(1_000);
        }
        let moves: Vec<_> = advice.moves().iter().copied().map(Move::Pop).collect();
        assert_eq!(played(level(number), &moves).stars(), Some(3), "level {number}");
    }
}

#[test]
fn advice_does_not_depend_on_its_slices_and_keeps_a_better_line_that_is_offered() {
    let start = level(16).position().clone();
    let whole = Advice::complete(&start);
    let mut sliced = Advice::new(&start);
    while !sliced.is_done() {
        sliced.advance(777);
    }
    assert_eq!(sliced.moves(), whole.moves());

    let mut offered = Advice::new(&start);
    assert_ne!(offered.outcome(), whole.outcome());
    offered.offer(whole.moves());
    offered.offer(&[Cell::new(31, 31)]);
    assert_eq!(offered.outcome(), whole.outcome());
}

#[test]
fn popping_a_largest_group_each_time_fails_the_levels_that_teach_otherwise() {
    let wins = |number| largest_group_wins(level(number).position());
    assert_eq!([1, 4, 7].map(wins), [true, false, false]);
    assert_eq!(NORTH.filter(|&number| wins(number)).collect::<Vec<_>>(), [0; 0]);
}

#[test]
fn every_northern_level_has_its_constellations_piece_and_can_be_lost() {
    let map = Progress::default().star_map();
    let mut with_two_goals = 0;
    for number in NORTH {
        let start = level(number).position().clone();
        let has = |piece| {
            start.board.count_piece(piece) > 0 || piece == Piece::Nova && start.nova_pop.is_some()
        };
        let new = [Piece::Nova, Piece::Ice, Piece::Prism, Piece::Shower];
        match map.constellations[(number as usize - 1) / 10].piece {
            Some(piece) => assert!(has(piece), "{number}"),
            None => assert!(new.into_iter().filter(|&it| has(it)).count() >= 2, "{number}"),
        }
        assert!(pass_rate(&start, 40) < 1.0, "{number}");
        with_two_goals += usize::from(start.second_aim.is_some());
    }
    assert!(with_two_goals >= 30);
}

#[test]
fn the_levels_are_well_formed_and_varied() {
    let levels = levels();
    for (number, level) in &levels {
        let (start, [second, third]) = (level.start(), level.star_marks());
        let board = &start.board;
        assert!(!start.is_goal_met() && !start.is_finished(), "{number}");
        assert!(0 < second && second < third, "{number}");
        assert!(board.width() <= 10 && board.height() <= 10, "{number}");
        assert!(board.rows().last().is_some_and(|row| !row.contains(['@', '.'])), "{number}");
        assert!((1..=7).filter(|&colour| board.count_colour(colour) > 0).count() <= 5, "{number}");
        assert!(level.tip.is_empty() || Tip::from_name(&level.tip).is_some(), "{number}");
        assert_eq!(level.tip == "picture", number % 10 == 0, "{number}");
    }
    for three in levels.windows(3) {
        let kind = |at: usize| three[at].1.start().goal.unwrap().aim.parts().0;
        assert!(kind(0) != kind(1) || kind(1) != kind(2), "from {}", three[0].0);
    }
    for &piece in Piece::ALL {
        let first = levels.iter().find(|it| it.1.position.board.count_piece(piece) > 0).unwrap();
        assert_eq!(first.1.tip, piece.name());
    }
    assert!(CONSTELLATIONS.iter().all(|file| Pack::read(file).unwrap().levels.len() == 10));
}

#[test]
fn undo_is_free_and_a_hint_costs_the_third_star() {
    let mut game = won(2);
    game.undo();
    game.redo();
    assert_eq!((game.stars(), game.is_assisted()), (Some(3), false));
    game.assist();
    assert_eq!(game.stars(), Some(2));
    assert!(ending(&Profile::default(), &game).verdicts.contains(&Verdict::HintCap));
}

#[test]
fn a_missed_goal_earns_nothing_and_says_what_was_missing() {
    let mut game = level(2);
    for (column, row) in [(0, 0), (0, 0), (0, 0)] {
        pop(&mut game, column, row);
    }
    assert_eq!((game.status(), game.stars()), (Status::Over, Some(0)));
    let mut profile = Profile::default();
    note(&mut profile, &game, "a");
    assert_eq!(*profile.journey(), Progress::default());
    let Ending { title, verdicts, choices } = ending(&profile, &game);
    let (aim, missing) = (game.position().goal.unwrap().aim, 700 - game.score() as u32);
    assert_eq!((title, choices[0]), (Title::NotYet, Choice::TryAgain));
    assert_eq!(verdicts, [Verdict::OutOfPops, Verdict::Goal { aim, missing }]);
}

#[test]
fn a_passed_level_leads_to_the_next_with_nothing_carried_over() {
    let mut game = won(1);
    game.next_level().unwrap();
    assert_eq!(game, level(2));
    assert_eq!(won(180).next_level(), Err(PlayError::LastLevel));
}

#[test]
fn a_level_that_is_sent_has_the_tip_of_its_piece() {
    let tips = [
        (2, None),
        (12, Some(Tip::Piece(Piece::Stone))),
        (31, Some(Tip::Piece(Piece::Rocket))),
        (53, Some(Tip::Piece(Piece::Comet))),
    ];
    for (number, tip) in tips {
        let rematch = Game::new(Rematch(level(number).challenge()));
        assert_eq!(rematch.setup().tip(), tip, "{number}");
    }
}

#[test]
fn a_level_that_is_sent_keeps_its_pieces_and_goal_and_ends_in_over() {
    let game = won(113);
    let sent = link::read(&link::write(&game.challenge())).unwrap();
    let rematch = played(Game::new(Rematch(sent)), game.moves());
    assert_eq!(rematch.position(), game.position());
    assert_eq!((rematch.status(), rematch.stars()), (Status::Over, None));
}

#[test]
fn eight_of_ten_open_the_next_constellation() {
    let mut profile = Profile::default();
    let is_offered = |profile: &Profile| {
        let mut run = finished(classic("offer"));
        while run.next_level().is_ok() {
            run = finished(run);
        }
        ending(profile, &run).choices.contains(&Choice::BeginJourney)
    };
    assert!(is_offered(&profile));
    for number in [1, 2, 3, 5, 6, 8, 10] {
        note(&mut profile, &won(number), "a");
    }
    assert!(!is_offered(&profile));
    assert_eq!(profile.journey().star_map().constellations[1].passes_needed, 1);
    assert_eq!(ending(&profile, &won(10)).choices[0], Choice::NextLevel { level: 4 });

    note(&mut profile, &won(9), "a");
    let map = profile.journey().star_map();
    assert_eq!((map.next_level, map.passed, map.stars), (Some(11), 8, 24));
    assert!(!map.constellations[0].is_finished);

    note(&mut profile, &won(7), "a");
    assert_eq!(profile.best(&level(7)), won(7).score());
    assert!(profile.records().entries.is_empty());
}
