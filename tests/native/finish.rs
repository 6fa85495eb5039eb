//! Ending a level as soon as its goal is met.

use popstar::board::{Move, PlayError};
use popstar::format::save;
use popstar::game::{Game, Status};
use popstar::timeline::{Cue, Phase, Timeline};

use crate::journey::{level, won};
use crate::support::classic;

/// A level of the Journey just after the pop that met its goal, with pops still to make.
fn just_met() -> Game {
    let stop_early = |number| {
        let mut game = level(number);
        let line = won(number);
        line.moves().iter().find(|&&pop| game.play(pop).is_ok() && game.can_finish())?;
        Some(game)
    };
    (1..=20).find_map(stop_early).unwrap()
}

#[test]
fn only_a_level_in_play_whose_goal_is_met_can_be_finished() {
    for mut game in [level(1), won(1), classic("finish")] {
        assert_eq!(game.finish(), Err(PlayError::CannotFinish));
    }
}

#[test]
fn a_finished_level_is_passed_without_a_bonus_and_stays_so_in_its_save() {
    let mut game = just_met();
    let mut timeline = Timeline::new(&game);
    game.finish().unwrap();
    assert_eq!((game.status(), game.score()), (Status::LevelPassed, just_met().score()));
    assert_eq!(game.legal_pops(), []);
    assert_eq!(game.play(Move::Pop(just_met().legal_pops()[0])), Err(PlayError::Stopped));
    assert_eq!(save::read(&save::write(&game)).as_ref(), Ok(&game));

    timeline.finish(&game);
    timeline.skip();
    let frame = timeline.tick(0.0);
    assert_eq!((frame.phase, frame.cues), (Phase::Ended, vec![Cue::Passed]));

    game.undo();
    game.redo();
    assert_eq!(game, just_met());
}
