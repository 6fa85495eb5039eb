//! A press pops only the group that is drawn.

use popstar::board::{Cell, Random};
use popstar::game::{Game, Status};
use popstar::timeline::{Phase, Point, Press, Sight, Target, Timeline};

use crate::support::{classic, pasted, pop};

/// The game and its timeline, so long after a pop.
fn after_pop(mut game: Game, column: usize, row: usize, ms: f64) -> (Game, Timeline) {
    let mut timeline = Timeline::new(&game);
    timeline.play(&pop(&mut game, column, row), &game);
    timeline.tick(ms);
    (game, timeline)
}

fn at(x: f32, y: f32) -> Target {
    Target::At(Point { x, y })
}

#[test]
fn a_group_that_the_fall_joins_to_another_is_changing_until_it_lands() {
    let (game, mut timeline) = after_pop(pasted("223/114/225"), 0, 1, 50.0);
    let changing =
        |column, row| Some(Press { cell: Cell::new(column, row), sight: Sight::Changing });
    assert_eq!(timeline.press(game.board(), at(0.0, 0.0)), changing(0, 0));
    assert_eq!(timeline.press(game.board(), at(0.0, 2.0)), changing(0, 1));
    timeline.tick(300.0);
    assert_eq!(timeline.press(game.board(), at(0.0, 0.0)).unwrap().sight, Sight::Drawn);
}

#[test]
fn a_press_is_on_sight_exactly_when_the_move_leaves_its_group_alone() {
    let mut random = Random::new(b"press", 0);
    let mut seen = [0, 0];
    for seed in 0..6 {
        let mut game = classic(&seed.to_string());
        loop {
            let (before, mut timeline) = (game.board().clone(), Timeline::new(&game));
            let groups = before.groups();
            let Cell { column, row } = groups[random.below(groups.len())][0];
            let outcome = pop(&mut game, column.into(), row.into());
            if game.status() != Status::Playing {
                break;
            }
            timeline.play(&outcome, &game);
            let settle =
                |cell| outcome.shifts.iter().find(|it| it.from == cell).map_or(cell, |it| it.to);
            for star in before.stars().filter(|star| !outcome.removed.contains(star)) {
                let mut drawn: Vec<_> = before.group(star).into_iter().map(settle).collect();
                let mut settled = game.board().group(settle(star));
                drawn.sort();
                settled.sort();
                let sight = if drawn == settled { Sight::Drawn } else { Sight::Changing };
                let press = timeline.press(game.board(), at(star.column.into(), star.row.into()));
                assert_eq!(press, Some(Press { cell: settle(star), sight }));
                seen[usize::from(drawn == settled)] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn between_two_boards_a_press_skips_ahead_and_pops_nothing() {
    let (game, mut timeline) = after_pop(pasted("1123"), 0, 0, 0.0);
    assert_eq!(timeline.press(game.board(), Target::Cell(Cell::new(0, 0))), None);
    assert_eq!(timeline.phase(), Phase::Ended);

    let game = classic("rain");
    timeline.deal(&game);
    assert_eq!(timeline.press(game.board(), at(0.0, 0.0)).unwrap().sight, Sight::Unseen);
    assert_eq!(timeline.phase(), Phase::Playing);
}
