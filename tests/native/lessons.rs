//! Lessons, praise and tries at a lesson, each held to a replay by the rules.

use popstar::board::{Aim, Cell, Move, Position, Random, Rules, Shape};
use popstar::coach::lessons::{Attempt, Lesson, LessonKind, Lessons, Progress};
use popstar::game::modes::Free;
use popstar::game::{Challenge, Game, Status};

use crate::support::{board, classic, classic_at, finished, pasted, play_any};

fn pops(cells: &[Cell]) -> Vec<Move> {
    cells.iter().copied().map(Move::Pop).collect()
}

fn game_of(rows: &str, line: &[(usize, usize)]) -> Challenge {
    let line: Vec<_> = line.iter().map(|&(column, row)| Cell::new(column, row)).collect();
    Challenge::new(Position::new(board(rows), Rules::PopStar, None), pops(&line)).unwrap()
}

/// Classic boards, some played with items, and small ones under both rules.
fn careless_games() -> Vec<Challenge> {
    let small = |seed: &str, rules| {
        let shape = Shape::new(7, 6, 4, false).unwrap();
        Game::new(Free::Dealt { seed: seed.into(), shape, rules })
    };
    let mut random = Random::new(b"careless", 0);
    let seeds = (0..6).map(|seed| format!("lesson {seed}"));
    let games = seeds.flat_map(|it| {
        [classic_at(&it, 2), small(&it, Rules::PopStar), small(&it, Rules::SameGame)]
    });
    let play = |mut game: Game| {
        while game.status() == Status::Playing {
            play_any(&mut game, &mut random);
        }
        game.challenge()
    };
    games.map(play).collect()
}

fn check_figures(game: &Challenge, lesson: &Lesson) {
    let start = game.start().after(&game.moves()[..lesson.at]).unwrap();
    let mut end = start.clone();
    let made: Vec<_> = pops(&lesson.moves).into_iter().map(|it| end.play(it).unwrap()).collect();
    let (last, Lesson { yours, better, .. }) = (made.last().unwrap(), lesson);
    assert_eq!(lesson.gain, better.points - yours.points);
    if lesson.kind == LessonKind::Ending {
        let own_end = game.start().after(game.moves()).unwrap();
        assert!(made.len() <= 8 && end.board.is_dead());
        assert_eq!((better.stars, better.points), (end.board.star_count(), end.score()));
        assert_eq!((yours.stars, yours.points), (own_end.board.star_count(), game.score()));
        assert_eq!(lesson.cells.len(), start.board.star_count() - better.stars);
        return;
    }
    let lengths = if lesson.kind == LessonKind::Join { 2..=3 } else { 4..=6 };
    let own = start.clone().play(game.moves()[lesson.at]).unwrap();
    assert!(lengths.contains(&made.len()));
    assert_eq!((better.stars, better.points), (last.removed.len(), last.points));
    assert_eq!((yours.stars, yours.points), (own.removed.len(), own.points));
    assert_eq!(lesson.cells.len(), better.stars);
    assert!(own.removed.iter().all(|cell| lesson.cells.contains(cell)));
    assert!(lesson.cells.iter().all(|&cell| start.board.get(cell) == lesson.colour));
}

#[test]
fn every_figure_of_a_lesson_is_what_its_moves_give() {
    let mut kinds = Vec::new();
    for game in careless_games() {
        let lessons = Lessons::complete(&game, &[]).lessons();
        assert!(lessons.len() <= 3 && lessons.is_sorted_by(|a, b| a.gain >= b.gain));
        for lesson in &lessons {
            check_figures(&game, lesson);
            kinds.push(lesson.kind);
        }
    }
    for kind in [LessonKind::Join, LessonKind::Save, LessonKind::Ending] {
        assert!(kinds.contains(&kind), "no lesson was of kind {kind:?}");
    }
}

#[test]
fn praise_is_for_a_pop_that_the_player_made() {
    let mut joins = 0;
    for game in careless_games() {
        let taught = Lessons::complete(&game, &[]);
        let praise = taught.praise().unwrap();
        assert!(taught.lessons().iter().all(|lesson| lesson.at != praise.at));
        let mut position = game.start().after(&game.moves()[..praise.at]).unwrap();
        let board = position.board.clone();
        assert_eq!((board.rows(), praise.cells.len()), (praise.board, praise.stars));
        if let Some(from) = praise.joined_from {
            joins += 1;
            let sizes = praise.cells.iter().map(|&cell| board.group(cell).len().max(1));
            assert_eq!(sizes.max(), Some(from));
        }
        assert!(game.moves()[praise.at..].iter().any(|&action| {
            let colour = action.cell().map(|cell| position.board.get(cell));
            let made = position.play(action).unwrap();
            (colour, made.removed.len(), made.points)
                == (Some(praise.colour), praise.stars, praise.points)
        }));
    }
    assert!(joins > 0);
}

#[test]
fn a_hinted_move_gets_neither_a_lesson_nor_praise() {
    let game = finished(classic("night")).challenge();
    let own = Lessons::complete(&game, &[]);
    let mut hinted: Vec<_> = own.lessons().iter().map(|lesson| lesson.at).collect();
    assert!(!hinted.is_empty());
    hinted.push(own.praise().unwrap().at);
    let helped = Lessons::complete(&game, &hinted);
    assert!(helped.lessons().iter().all(|lesson| !hinted.contains(&lesson.at)));
    assert!(!hinted.contains(&helped.praise().unwrap().at));
}

#[test]
fn a_board_with_a_goal_or_with_moves_left_is_not_taught() {
    let game = finished(classic("night")).challenge();
    let with_goal = game.start().clone().with_goal(Aim::Clear.into());
    let unfinished = Challenge::new(game.start().clone(), game.moves()[..9].to_vec());
    for game in [Challenge::new(with_goal, game.moves().to_vec()), unfinished] {
        let taught = Lessons::complete(&game.unwrap(), &[]);
        assert_eq!((taught.lessons(), taught.praise()), (vec![], None));
    }
}

#[test]
fn a_try_follows_the_stars_and_is_solved_only_by_doing_as_well() {
    let judge = |kind, line: &[(usize, usize)]| {
        let answer = [Cell::new(3, 0), Cell::new(0, 0)];
        let Attempt { progress, cells, points } =
            Attempt::judge(&game_of("11122111", line), kind, 0, &answer).unwrap();
        (progress, cells.iter().map(|cell| cell.column).collect::<Vec<_>>(), points)
    };
    let (join, ending) = (LessonKind::Join, LessonKind::Ending);
    assert_eq!(judge(join, &[]), (Progress::Trying, vec![0, 1, 2, 5, 6, 7], 0));
    assert_eq!(judge(join, &[(4, 0)]), (Progress::Joined, vec![0, 1, 2, 3, 4, 5], 0));
    assert_eq!(judge(join, &[(4, 0), (5, 0)]), (Progress::Solved, vec![], 180));
    assert_eq!(judge(join, &[(0, 0)]).0, Progress::Missed);
    let (stray, answer) = (game_of("1112211133", &[(8, 0)]), [Cell::new(3, 0), Cell::new(0, 0)]);
    assert_eq!(Attempt::judge(&stray, join, 0, &answer).unwrap().progress, Progress::Astray);
    assert_eq!(judge(ending, &[(0, 0)]).0, Progress::Trying);
    assert_eq!(judge(ending, &[(0, 0); 3]).0, Progress::Missed);
    assert_eq!(judge(ending, &[(4, 0), (5, 0)]), (Progress::Solved, vec![], 2_200));
}

#[test]
fn a_join_is_dropped_if_play_outs_gain_too_little_of_its_claim() {
    let taught = |rows| {
        let lessons = Lessons::complete(&finished(pasted(rows)).challenge(), &[]).lessons();
        lessons.iter().map(|lesson| (lesson.kind, lesson.gain)).collect::<Vec<_>>()
    };
    // Six reds claim 135 more than three, but the other three would have scored 45 of that anyway.
    assert_eq!(taught("11122111343434343434"), [(LessonKind::Ending, 90)]);
    assert_eq!(taught("1111111122155553434343434"), [(LessonKind::Join, 85)]);
}
