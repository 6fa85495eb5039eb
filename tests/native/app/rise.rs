//! The clock of a rush, and what is kept of each pace.

use popstar::app::{ClockFace, Command};
use popstar::game::{ModeName, Options, Pace, Verdict};

use super::tab::{Device, Tab, mode, open, wait};

fn at(pace: Pace) -> Options {
    Options { pace: Some(pace), seed: Some("x".into()), ..Options::default() }
}

fn begun_rush() -> Tab {
    let mut tab = open(at(Pace::Rush));
    tab.play(1);
    tab
}

fn ms_left(tab: &Tab) -> u32 {
    tab.app.scene().clock.unwrap().ms_left
}

fn rises(tab: &Tab) -> u32 {
    tab.app.game().position().rises
}

/// As the page does: it waits for the time that the clock shows.
fn let_time_run_out(tab: &mut Tab) {
    wait(ms_left(tab).into());
    tab.send(Command::ClockDue);
}

/// Each command takes the test's clock a millisecond or two.
fn assert_about(ms: u32, expected: u32) {
    assert!((expected.saturating_sub(20)..=expected).contains(&ms), "{ms} is not {expected}");
}

#[test]
fn a_row_rises_when_its_time_is_up_and_no_sooner() {
    let mut tab = begun_rush();
    let period = tab.scene.state.rise.as_ref().unwrap().ms_a_row.unwrap();
    wait(1_000);
    assert!(tab.send(Command::ClockDue));
    assert_about(tab.scene.clock.unwrap().ms_left, period - 1_000);
    assert_eq!(rises(&tab), 0);

    wait(60_000);
    tab.send(Command::ClockDue);
    assert_eq!(rises(&tab), 1);
    assert_eq!(tab.scene.clock, Some(ClockFace { ms_left: period, is_running: true }));
}

#[test]
fn the_clock_waits_for_the_first_pop() {
    let mut tab = open(at(Pace::Rush));
    wait(60_000);
    tab.send(Command::ClockDue);
    assert_eq!((rises(&tab), tab.scene.clock.unwrap().is_running), (0, false));
    tab.play(1);
    assert!(tab.scene.clock.unwrap().is_running);
}

#[test]
fn the_calm_pace_has_no_clock_and_takes_two_taps() {
    let mut tab = open(mode(ModeName::Rise));
    wait(60_000);
    tab.send(Command::ClockDue);
    tab.press(tab.scene.groups[0][0]);
    assert_eq!((tab.scene.clock, tab.moves().len()), (None, 0));
}

#[test]
fn a_rush_pops_on_one_tap_and_offers_no_help() {
    let mut tab = open(at(Pace::Rush));
    tab.press(tab.scene.groups[0][0]);
    for command in [Command::StepBack, Command::AskForHint, Command::Hint] {
        assert!(!tab.send(command));
    }
    assert_eq!((tab.moves().len(), tab.scene.state.assisted), (1, false));
}

#[test]
fn the_clock_stops_whenever_the_player_cannot_play() {
    let stops: [fn(bool) -> Command; 4] = [
        |is_hidden| Command::Hide { is_hidden },
        |is_covered| Command::Cover { is_covered },
        |is_paused| Command::Pause { is_paused },
        |is_away| Command::Open {
            options: if is_away { mode(ModeName::Classic) } else { at(Pace::Rush) },
        },
    ];
    for stop in stops {
        let mut tab = begun_rush();
        let left = ms_left(&tab) - 1_000;
        wait(1_000);
        tab.send(stop(true));
        assert!(!tab.scene.clock.is_some_and(|clock| clock.is_running));
        wait(60_000);
        tab.send(Command::ClockDue);
        tab.send(stop(false));
        assert_about(ms_left(&tab), left);
        assert_eq!((rises(&tab), tab.scene.clock.unwrap().is_running), (0, true));
    }
}

#[test]
fn a_reload_gains_no_time_even_if_the_page_could_not_stop_the_clock() {
    for is_stopped in [true, false] {
        let mut tab = begun_rush();
        let left = ms_left(&tab) - 2_000;
        wait(2_000);
        if is_stopped {
            tab.send(Command::Hide { is_hidden: true });
        }
        wait(500);
        assert_about(ms_left(&tab.reload()), if is_stopped { left } else { left - 500 });
    }
}

#[test]
fn a_tab_that_follows_leaves_the_clock_to_the_other_while_that_is_there() {
    let device = Device::default();
    let (mut first, mut second) = (device.open(at(Pace::Rush)), device.open(at(Pace::Rush)));
    first.play(1);
    second.listen();
    wait(ms_left(&first).into());
    second.send(Command::ClockDue);
    assert_eq!(rises(&second), 0);
    let_time_run_out(&mut second);
    assert_eq!(rises(&second), 1);
}

#[test]
fn each_pace_has_its_own_game_and_its_own_records() {
    let mut tab = open(at(Pace::Calm));
    tab.play(5);
    let calm_score = tab.scene.state.score;
    tab.send(Command::Start { options: at(Pace::Rush), with_hint: false });
    assert!(tab.question().is_none());
    tab.play(2);
    while !tab.app.game().is_over() {
        let_time_run_out(&mut tab);
    }
    tab.send(Command::AnimationEnded);
    let rush_score = tab.scene.state.score;
    assert!(matches!(tab.ending().verdicts[..], [Verdict::PassedTheLine { pops: 2, .. }]));
    assert!(!tab.scene.clock.unwrap().is_running);

    tab.send(Command::Play { options: mode(ModeName::Rise) });
    assert_eq!((tab.scene.state.score, tab.scene.best), (calm_score, Some(0)));
    // A game that is given up keeps what it has reached.
    tab.send(Command::NewGame { options: None });
    let mut lists: Vec<_> =
        tab.records().entries.into_iter().map(|it| (it.list, it.score)).collect();
    lists.sort();
    assert_eq!(lists, [("rise-calm".into(), calm_score), ("rise-rush".into(), rush_score)]);
}
