//! Which game opens, and what is asked before one goes.

use popstar::app::{Command, Event, Question};
use popstar::board::Shape;
use popstar::game::{Choice, ModeName, Options, Status, Title};
use popstar::profile::GameKey;

use super::tab::{Device, day, given, level, lost_with_hammer, mode, open, seed, set_date};
use crate::support::{daily, pasted};

#[test]
fn a_level_or_an_ending_follows_only_once_the_animation_has_ended() {
    let mut tab = open(seed("records"));
    tab.play(usize::MAX);
    assert_eq!((tab.scene.state.status, tab.scene.state.level), (Status::LevelPassed, Some(1)));
    tab.send(Command::AnimationEnded);
    assert_eq!(tab.scene.state.level, Some(2));

    tab.send(Command::NewGame { options: Some(given("11")) });
    tab.play(1);
    assert!(tab.scene.ending.is_none() && !tab.send(Command::StepBack));
    assert_eq!([(); 2].map(|()| tab.send(Command::AnimationEnded)), [true, false]);
    assert_eq!(tab.ending().title, Title::Finished);
    assert!(tab.send(Command::Undo), "a program can undo a dead board");
}

#[test]
fn a_request_finds_the_latest_game_that_has_all_that_it_names() {
    let device = Device::default();
    for options in [seed("c"), seed("b"), given("112233")] {
        device.open(options).play(1);
    }
    let opened = |options| {
        let state = device.open(options).scene.state;
        (state.mode, state.seed, state.moves)
    };
    assert_eq!(opened(mode(ModeName::Classic)), (ModeName::Classic, Some("b".into()), 1));
    assert_eq!(opened(seed("c")), (ModeName::Classic, Some("c".into()), 1));
    assert_eq!(opened(Options::default()), (ModeName::Classic, Some("c".into()), 1));
    assert_eq!(opened(mode(ModeName::Free)), (ModeName::Free, None, 1));
    assert_eq!(opened(seed("d")), (ModeName::Classic, Some("d".into()), 0));
    assert_eq!(opened(given("2233")), (ModeName::Free, None, 0));
}

#[test]
fn each_mode_keeps_its_own_game_in_progress() {
    let challenge = Options { challenge: Some(pasted("112233").challenge()), ..Options::default() };
    let [classic, daily, free] = [ModeName::Classic, ModeName::Daily, ModeName::Free].map(mode);
    let mut tab = open(Options::default());
    let left = [classic, daily, free, challenge].map(|options| {
        tab.send(Command::Open { options: options.clone() });
        tab.play(1);
        (options, tab.saved())
    });
    let mut tab = tab.reload();
    assert_eq!(tab.scene.state.mode, ModeName::Challenge);
    for (options, saved) in left {
        tab.send(Command::Play { options });
        assert_eq!(tab.saved(), saved);
    }
}

#[test]
fn a_board_is_played_again_as_it_was_and_a_new_one_keeps_its_set_up() {
    let custom = Options { shape: Some(Shape::new(12, 2, 3, false).unwrap()), ..seed("custom") };
    for (options, same_deal, is_same) in
        [(given("112233"), false, true), (custom.clone(), true, true), (custom, false, false)]
    {
        let mut tab = open(Options::default());
        tab.send(Command::Start { options, with_hint: false });
        let before = tab.scene.state.board.clone();
        tab.finish_board();
        tab.send(Command::Restart { same_deal });
        let after = &tab.scene.state.board;
        assert_eq!((after.len(), after[0].len()), (before.len(), before[0].len()));
        assert_eq!(*after == before, is_same);
    }
}

#[test]
fn undo_stops_at_the_start_of_the_level() {
    let mut tab = open(seed("records"));
    tab.finish_board();
    let banked = tab.scene.state.score;
    tab.play(2);
    assert_eq!([(); 3].map(|()| tab.send(Command::Undo)), [true, true, false]);
    assert!(!tab.send(Command::StepBack));
    assert_eq!((tab.scene.state.level, tab.scene.state.score), (Some(2), banked));
}

#[test]
fn straight_after_a_passed_level_a_friend_gets_that_board_and_hears_of_help() {
    let mut tab = open(seed("records"));
    tab.play(1);
    tab.send(Command::Undo);
    tab.finish_board();
    assert!(tab.jobs.is_empty(), "the next level does not wait for the coach");
    let sent = tab.app.board_to_send();
    assert_eq!((sent.score(), sent.banked().level), (tab.scene.state.score, 1));
    assert!(sent.challenge().is_assisted());
    tab.play(1);
    assert_eq!(tab.app.board_to_send().banked().level, 2);
}

#[test]
fn a_player_is_asked_before_a_game_goes_and_a_program_is_not() {
    for command in [
        Command::Restart { same_deal: false },
        Command::Start { options: seed("other"), with_hint: false },
    ] {
        let mut tab = open(Options::default());
        tab.play(2);
        let score = tab.scene.state.score;
        tab.send(command);
        assert!(
            matches!(tab.question(), Some(Question::EndGame { state }) if state.score == score)
        );
        assert_eq!(tab.stored_scores(), [score]);
        tab.send(Command::Agree);
        assert_eq!((tab.stored_scores(), tab.runs()), (vec![], vec![(score, false)]));

        tab.play(2);
        tab.send(Command::NewGame { options: None });
        assert!(tab.question().is_none() && tab.stored_scores().is_empty());
    }
}

#[test]
fn a_question_lapses_with_its_position() {
    let mut tab = open(Options::default());
    tab.play(2);
    tab.send(Command::Restart { same_deal: false });
    tab.play(1);
    assert!(!tab.send(Command::Agree));
}

#[test]
fn a_lost_level_that_can_be_rescued_outlasts_a_link() {
    let lost = lost_with_hammer();
    let mut tab = lost.device.open(seed("friend"));
    assert_eq!(tab.stored_scores(), [lost.scene.state.score]);
    let key = GameKey::parse(&tab.app.waiting_games(4)[0].key).unwrap();
    tab.send(Command::Resume { key });
    tab.send(Command::Restart { same_deal: false });
    assert!(tab.question().is_some());
}

#[test]
fn after_a_lost_run_the_classic_card_deals_a_new_one() {
    let mut tab = lost_with_hammer();
    let play = Command::Play { options: mode(ModeName::Classic) };
    tab.send(play.clone());
    assert_eq!(tab.scene.state.status, Status::Over, "it can still be rescued");
    tab.send(Command::GiveUp);
    tab.send(play);
    assert_eq!((tab.scene.state.level, tab.scene.state.score), (Some(1), 0));
}

#[test]
fn a_seed_stays_if_the_page_has_set_it_or_the_same_deal_is_asked_for() {
    let seeds = |options, same_deal| {
        let mut tab = open(options);
        let before = tab.scene.state.seed.clone();
        tab.send(Command::Restart { same_deal });
        before == tab.scene.state.seed
    };
    let free = mode(ModeName::Free);
    assert_eq!(
        [seeds(seed("a"), false), seeds(free.clone(), true), seeds(free, false)],
        [true, true, false]
    );
}

#[test]
fn a_level_waits_while_another_is_played_and_its_restart_loses_no_move() {
    let mut tab = open(level(51));
    tab.play(2);
    let moves = tab.moves();
    for number in [52, 51] {
        tab.send(Command::Play { options: level(number) });
    }
    assert_eq!((tab.moves(), tab.app.star_map().next_level), (moves.clone(), Some(51)));
    tab.send(Command::Restart { same_deal: false });
    assert!(tab.question().is_none() && tab.moves().is_empty());
    assert_eq!(tab.app.game().log(), moves);
}

#[test]
fn the_map_and_the_ending_agree_on_the_next_level() {
    let mut tab = open(Options::default());
    for (passed, next) in [(55, 1), (1, 2), (3, 4), (1, 4), (10, 2)] {
        tab.win_level(passed);
        assert_eq!(tab.ending().choices[0], Choice::NextLevel { level: next }, "after {passed}");
        assert_eq!(tab.app.star_map().next_level, Some(next));
    }
}

#[test]
fn another_days_board_gives_way_to_todays() {
    enum Left {
        Untouched,
        Begun,
        Practice,
        Finished,
    }
    let (none, shared) = (Options::default(), mode(ModeName::Daily));
    let named = daily("2031-05-01").setup().options();
    // The board's day, when and how it was left, the request, whether this tab had it open, and whether it goes on.
    for (board, begun, left, given, was_open, goes_on) in [
        (9, 9, Left::Begun, &shared, true, true),
        (9, 9, Left::Begun, &shared, false, false),
        (1, 1, Left::Begun, &shared, true, false),
        (1, 1, Left::Begun, &none, false, false),
        (9, 9, Left::Begun, &none, false, true),
        (9, 9, Left::Practice, &none, true, false),
        (9, 10, Left::Practice, &shared, true, false),
        (9, 10, Left::Practice, &none, true, true),
        (9, 10, Left::Untouched, &none, true, false),
        (9, 9, Left::Finished, &none, true, false),
        (9, 10, Left::Finished, &none, true, true),
        (9, 10, Left::Finished, &shared, true, false),
        (1, 2, Left::Finished, &named, true, true),
        (10, 10, Left::Finished, &shared, false, true),
    ] {
        set_date(day(begun));
        let mut before = open(Options { date: Some(day(board)), ..Options::default() });
        match left {
            Left::Untouched => {}
            Left::Begun => before.play(1),
            Left::Finished => before.finish_board(),
            Left::Practice => {
                before.play(2);
                before.send(Command::Undo);
            }
        }
        set_date(day(10));
        let mut tab = before.device.load();
        let last = GameKey::parse(&before.scene.key).filter(|_| was_open);
        tab.send(Command::Arrive { options: given.clone(), last });
        let expected =
            if goes_on { (Some(day(board)), before.moves()) } else { (Some(day(10)), vec![]) };
        assert_eq!((tab.scene.state.date, tab.moves()), expected, "{board} {begun} {given:?}");
    }
}

#[test]
fn a_tab_that_stays_open_overnight_keeps_a_begun_day_and_drops_a_finished_one() {
    for (moves, shown) in [(1, 9), (usize::MAX, 10)] {
        set_date(day(9));
        let mut tab = open(mode(ModeName::Daily));
        tab.play(moves);
        set_date(day(10));
        tab.send(Command::NewDay { is_playing: false });
        assert_eq!(tab.scene.state.date, Some(day(shown)));
        assert_eq!(tab.saw(|event| matches!(event, Event::TodayWaits)), shown == 9);
    }
}

#[test]
fn an_ending_that_is_in_use_at_midnight_stays_and_leads_to_today() {
    set_date(day(9));
    let mut tab = open(mode(ModeName::Daily));
    tab.finish_board();
    set_date(day(10));
    tab.send(Command::NewDay { is_playing: true });
    assert_eq!((tab.scene.state.date, tab.ending().choices[0]), (Some(day(9)), Choice::Today));
}

#[test]
fn no_address_shows_a_board_beyond_tomorrow() {
    for (asked, shown) in [(11, 11), (12, 10)] {
        let tab = open(Options { date: Some(day(asked)), ..Options::default() });
        assert_eq!(tab.scene.state.date, Some(day(shown)));
    }
}

#[test]
fn a_new_game_clears_away_idle_ones_but_keeps_the_last_challenges_within_reach() {
    let mut tab = open(seed("run"));
    tab.play(1);
    for colour in 1..=7 {
        let challenge = Some(pasted(&colour.to_string().repeat(2)).challenge());
        tab.send(Command::Open { options: Options { challenge, ..Options::default() } });
        tab.finish_board();
    }
    for idle in ["a", "b"] {
        tab.send(Command::Open { options: seed(idle) });
    }
    let library = tab.app.profile().library();
    let count = |mode| library.iter().filter(|it| it.setup().name() == mode).count();
    assert_eq!((count(ModeName::Challenge), count(ModeName::Classic)), (6, 2));
}

#[test]
fn discarding_all_spares_the_open_game_and_todays_attempt() {
    let mut tab = open(seed("first"));
    tab.play(2);
    let first = tab.scene.state.score;
    for options in [
        Options { date: Some(day(9)), ..Options::default() },
        mode(ModeName::Daily),
        seed("second"),
    ] {
        tab.send(Command::Open { options });
        tab.play(1);
    }
    tab.send(Command::Discard { key: None });
    assert!(tab.app.waiting_games(9).is_empty());
    assert_eq!((tab.stored_scores().len(), tab.runs()), (2, vec![(first, false)]));
}
