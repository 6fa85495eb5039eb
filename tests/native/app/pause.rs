//! A pause in every state of the game, and when the player is at play.

use popstar::app::{Command, Event};
use popstar::board::Item;
use popstar::format::link;
use popstar::game::{ModeName, Status};
use popstar::timeline::{Frame, Phase, Target};

use super::tab::{Tab, day, given, level, lost_with_hammer, mode, open, seed, set_date};

fn pause(tab: &mut Tab, is_paused: bool) {
    tab.send(Command::Pause { is_paused });
    assert_eq!(tab.scene.is_paused, is_paused);
}

/// Pauses, lets a minute go by in which the player tries everything, and ends the pause.
fn sit_out_a_pause(tab: &mut Tab) {
    let (before, was_playing) = (tab.tick(0.0), tab.scene.is_playing);
    let (scene, export) = (format!("{:?}", tab.app.scene()), tab.export());
    pause(tab, true);
    assert!(!tab.scene.is_playing);
    let presses =
        tab.scene.groups.iter().map(|it| Command::Press { target: Target::Cell(it[0]), time: 1e9 });
    let others = [
        Command::StepBack,
        Command::StepForward,
        Command::GoBack { moves: 0 },
        Command::AskForHint,
        Command::Agree,
        Command::TakeItem { item: Item::Hammer },
        Command::LetGo,
        Command::TakeLastChance,
        Command::GiveUp,
        Command::Finish,
        Command::SkipAhead,
        Command::Restart { same_deal: false },
        Command::Start { options: seed("another"), with_hint: false },
        Command::Play { options: level(1) },
        Command::AnimationEnded,
    ];
    for command in presses.chain(others).collect::<Vec<_>>() {
        assert!(!tab.send(command.clone()), "{command:?}");
        assert_eq!(tab.tick(60_000.0), Frame { cues: Vec::new(), ..before.clone() });
    }
    pause(tab, false);
    assert_eq!(tab.scene.is_playing, was_playing);
    assert_eq!((format!("{:?}", tab.app.scene()), tab.export()), (scene, export));
}

/// A run whose first level has just been passed.
fn passed_level() -> Tab {
    let play = |number| {
        let mut tab = open(seed(&format!("pause {number}")));
        tab.play(usize::MAX);
        tab
    };
    (0..).map(play).find(|tab| tab.scene.state.status == Status::LevelPassed).unwrap()
}

fn watch_own_game(tab: &mut Tab, is_lesson: bool) {
    let link = link::write(&tab.app.game().challenge());
    tab.send(Command::Replay { link, played: 1, is_lesson });
}

#[test]
fn a_fall_goes_on_after_a_pause_as_if_there_had_been_none() {
    let [mut paused, mut other] = [(); 2].map(|()| open(seed("fall")));
    for tab in [&mut paused, &mut other] {
        tab.play(1);
        assert!(tab.tick(100.0).busy);
    }
    sit_out_a_pause(&mut paused);
    for _ in 0..30 {
        assert_eq!(paused.tick(50.0), other.tick(50.0));
    }
}

#[test]
fn the_cues_of_a_move_wait_for_the_end_of_a_pause() {
    let mut tab = open(seed("cues"));
    tab.play(1);
    pause(&mut tab, true);
    assert_eq!(tab.tick(1_000.0).cues, []);
    pause(&mut tab, false);
    assert_ne!(tab.tick(0.0).cues, []);
}

#[test]
fn neither_a_sweep_nor_the_next_level_comes_in_a_pause() {
    let mut tab = passed_level();
    while tab.tick(50.0).countdown.is_none() {}
    assert_eq!(tab.tick(0.0).phase, Phase::Sweeping);
    sit_out_a_pause(&mut tab);
    while tab.tick(50.0).phase != Phase::Ended {}
    sit_out_a_pause(&mut tab);
    assert_eq!((tab.scene.state.level, tab.scene.is_playing), (Some(1), false));
    tab.send(Command::AnimationEnded);
    assert_eq!((tab.scene.state.level, tab.scene.is_playing), (Some(2), true));
}

#[test]
fn an_ending_and_a_last_chance_wait() {
    let mut tab = open(given("1122"));
    tab.play(usize::MAX);
    sit_out_a_pause(&mut tab);
    assert!(tab.scene.ending.is_none());
    tab.send(Command::AnimationEnded);
    assert!(tab.scene.ending.is_some() && !tab.scene.is_playing);
    sit_out_a_pause(&mut tab);

    let mut tab = lost_with_hammer();
    sit_out_a_pause(&mut tab);
    assert!(!tab.scene.is_playing);
    tab.send(Command::TakeLastChance);
    assert!(tab.scene.is_playing);
    sit_out_a_pause(&mut tab);
}

#[test]
fn a_replay_and_a_lesson_stand_still_and_are_not_play() {
    for is_lesson in [false, true] {
        let mut tab = open(seed("replay"));
        tab.play(4);
        watch_own_game(&mut tab, is_lesson);
        assert!(tab.send(Command::StepForward) && !tab.scene.is_playing);
        sit_out_a_pause(&mut tab);
        assert!(tab.send(Command::Practise) && !tab.scene.is_playing);
        sit_out_a_pause(&mut tab);
        assert!(tab.send(Command::Leave) && tab.scene.is_playing);
    }
}

/// The coach's answer has come during a pause.
fn with_answer_in_pause() -> Tab {
    let mut tab = open(seed("hint"));
    tab.send(Command::AskForHint);
    tab.send(Command::Agree);
    pause(&mut tab, true);
    let (job, moves) = (tab.jobs[0].id, Some(vec![tab.scene.groups[0][0]]));
    assert!(!tab.send(Command::Answer { job, moves }));
    tab
}

#[test]
fn a_hint_that_is_found_in_a_pause_is_shown_and_paid_for_after_it() {
    let mut tab = with_answer_in_pause();
    assert!(tab.app.scene().hand.is_thinking && !tab.reload().scene.state.assisted);
    pause(&mut tab, false);
    assert!(tab.saw(|event| matches!(event, Event::Hint)) && tab.scene.state.assisted);
    assert!(tab.jobs.is_empty());
}

#[test]
fn a_program_plays_on_in_a_pause_and_gets_its_hint() {
    let mut tab = with_answer_in_pause();
    tab.send(Command::Hint);
    assert_eq!(tab.scene.hand.hint.as_ref().unwrap().cells, tab.scene.groups[0]);
    tab.play(1);
    tab.send(Command::Hint);
    tab.answer();
    assert!(tab.scene.state.moves == 1 && tab.scene.hand.hint.is_some());
    tab.send(Command::NewGame { options: None });
    assert!(tab.scene.state.moves == 0 && tab.scene.is_paused && !tab.scene.is_playing);
}

#[test]
fn a_new_day_begins_after_the_pause() {
    let mut tab = open(mode(ModeName::Daily));
    pause(&mut tab, true);
    set_date(day(11));
    assert!(!tab.send(Command::NewDay { is_playing: false }));
    pause(&mut tab, false);
    assert_eq!(tab.app.game().setup().day(), Some(day(11)));
}

#[test]
fn play_stops_under_a_screen_and_on_a_dead_board() {
    let mut tab = open(given("1122"));
    assert!(tab.scene.is_playing);
    assert!(tab.send(Command::Cover { is_covered: true }) && !tab.scene.is_playing);
    assert!(!tab.send(Command::Cover { is_covered: true }));
    sit_out_a_pause(&mut tab);
    assert!(tab.send(Command::Cover { is_covered: false }) && tab.scene.is_playing);
    tab.play(1);
    assert!(tab.scene.is_playing);
    tab.play(1);
    assert!(!tab.scene.is_playing);
    tab.send(Command::Undo);
    assert!(tab.scene.is_playing);
}
