//! What counts, and from when.

use popstar::app::{Command, Event, Help, HelpCost, Question};
use popstar::board::puzzle::is_lost;
use popstar::game::{Choice, ModeName, Options, Status, Title, TryOutcome, Verdict};

use super::tab::{
    Device, Tab, day, given, level, lost_with_hammer, mode, now, open, seed, set_date, set_zone,
};
use crate::journey::won;
use crate::support::pop_first;

fn asked_cost(tab: &mut Tab) -> Option<(Help, HelpCost)> {
    match tab.question()? {
        Question::Help { help, cost } => Some((help, cost)),
        Question::EndGame { .. } => None,
    }
}

fn stars_on_record(tab: &Tab, level: u32) -> u32 {
    tab.reload().app.profile().journey().result(level).stars
}

#[test]
fn the_best_that_was_reached_unaided_outlasts_help_whose_cost_is_asked_once() {
    for (command, help) in [(Command::StepBack, Help::Undo), (Command::AskForHint, Help::Hint)] {
        let mut tab = open(seed("best"));
        tab.play(5);
        let score = tab.scene.state.score;
        tab.send(command.clone());
        assert_eq!(asked_cost(&mut tab), Some((help, HelpCost::Records)));
        assert!(!tab.scene.state.assisted && tab.jobs.is_empty());
        tab.send(Command::Agree);
        tab.answer();
        assert_eq!((tab.scene.state.assisted, tab.runs()), (true, vec![(score, false)]));

        tab.send(Command::NewGame { options: None });
        assert_eq!(tab.scene.best, Some(score));
        tab.play(1);
        tab.send(command);
        tab.answer();
        assert!(tab.scene.state.assisted && tab.question().is_none());
    }
}

#[test]
fn help_on_a_counting_daily_is_asked_about_every_day() {
    let device = Device::default();
    for today in [9, 10] {
        set_date(day(today));
        let mut tab = device.open(mode(ModeName::Daily));
        tab.play(1);
        assert!(!tab.send(Command::Restart { same_deal: false }));
        tab.send(Command::StepBack);
        assert_eq!(asked_cost(&mut tab), Some((Help::Undo, HelpCost::Attempt)));
        tab.send(Command::Agree);
        tab.finish_board();
        assert!(tab.app.daily(day(today), 0).results.is_empty());
    }
}

#[test]
fn the_attempt_after_an_assisted_one_counts_and_a_better_practice_changes_nothing() {
    let mut tab = open(mode(ModeName::Daily));
    let results = |tab: &Tab| -> Vec<_> {
        tab.app.daily(day(10), 0).results.iter().map(|it| u64::from(it.score)).collect()
    };
    tab.play(1);
    tab.send(Command::Undo);
    tab.finish_board();
    assert_eq!(tab.ending().verdicts, [Verdict::NotCounted]);

    tab.send(Command::Restart { same_deal: false });
    tab.finish_board();
    let counted = tab.scene.state.score;
    assert_eq!(results(&tab), [counted]);

    tab.send(Command::Restart { same_deal: false });
    assert!(tab.scene.state.assisted);
    while tab.scene.state.status == Status::Playing {
        tab.send(Command::Hint);
        tab.answer();
        tab.pop(tab.scene.hand.hint.as_ref().unwrap().cells[0]);
    }
    assert!(tab.scene.state.score > counted);
    assert_eq!(results(&tab), [counted]);
}

#[test]
fn a_begun_day_and_the_streak_outlast_midnight_and_a_flight() {
    // The hours east of Greenwich before and after, the date after the 9th, and the streak then.
    for (from, to, arrival, streak) in
        [(2, 2, 10, 3), (-4, -3, 10, 3), (9, -10, 8, 2), (-7, 12, 11, 3)]
    {
        set_zone(from * 60);
        set_date(day(8));
        let mut tab = open(mode(ModeName::Daily));
        tab.finish_board();
        set_date(day(9));
        let mut tab = tab.reload();
        tab.play(1);
        let begun = tab.saved();

        set_zone(to * 60);
        set_date(day(arrival));
        let mut tab = tab.reload();
        assert_eq!((tab.saved(), tab.scene.state.date), (begun, Some(day(9))));
        tab.finish_board();
        tab.send(Command::Open {
            options: Options { date: Some(day(arrival)), ..Options::default() },
        });
        tab.finish_board();
        let streak_on = |date| tab.app.daily(day(date), to * 60).streak;
        assert_eq!([arrival, arrival + 3].map(streak_on), [streak, 0], "from {from} to {to}");
    }
}

#[test]
fn a_lost_level_is_retried_from_its_start_as_an_assisted_run() {
    let mut tab = open(seed("records"));
    let mut start = tab.app.game().clone();
    while tab.scene.ending.is_none() {
        start = tab.app.game().clone();
        tab.finish_board();
    }
    let mut tab = tab.reload();
    tab.send(Command::Retry);
    assert_eq!(
        (&tab.scene.state.board, tab.scene.state.score),
        (&start.board().rows(), start.score())
    );
    assert!(tab.scene.state.assisted && !start.is_assisted());
}

#[test]
fn a_level_that_is_tried_again_has_had_no_help() {
    let mut tab = open(level(8));
    tab.finish_board();
    tab.send(Command::Restart { same_deal: false });
    assert_eq!((tab.scene.state.moves, tab.scene.state.assisted), (0, false));
}

#[test]
fn practice_leaves_the_run_and_the_records_alone_and_offers_no_challenge() {
    let mut tab = open(seed("records"));
    tab.finish_board();
    tab.play(2);
    let (own, export) = (tab.saved(), tab.export());
    let link = tab.app.board_to_review().unwrap().link;
    tab.send(Command::Replay { link, played: 3, is_lesson: false });
    tab.send(Command::Practise);
    assert!(!tab.scene.view.offers.challenge);
    tab.finish_board();
    assert_eq!(tab.ending().choices[0], Choice::Leave);
    tab.send(Command::Leave);
    assert_eq!((tab.saved(), tab.export()), (own, export));
}

#[test]
fn a_run_that_is_ended_at_the_start_of_a_level_is_listed_with_that_level() {
    let mut tab = open(seed("records"));
    tab.finish_board();
    tab.send(Command::NewGame { options: None });
    let entries = tab.records().entries;
    assert_eq!(entries.iter().find(|it| it.list == "run").map(|it| it.level), Some(2));
}

#[test]
fn a_board_that_ends_twice_counts_once() {
    let mut tab = open(given("1122"));
    for _ in 0..2 {
        tab.finish_board();
        tab.send(Command::Undo);
    }
    assert_eq!((tab.records().boards_played, tab.records().perfect_clears), (1, 1));
}

#[test]
fn a_runs_highlights_outlast_a_reload_and_travel_in_an_export() {
    let mut tab = open(seed("records"));
    let mut boards = Vec::new();
    while tab.scene.ending.is_none() {
        tab.play(usize::MAX);
        boards.push(tab.scene.state.board_score);
        tab.send(Command::AnimationEnded);
    }
    let best = *boards.iter().max().unwrap();
    assert!(tab.scene.state.board_score < best);
    let mut elsewhere = open(Options::default());
    elsewhere.import(&tab.export());
    for tab in [tab.reload(), elsewhere] {
        assert_eq!(tab.scene.highlights.unwrap().best_board, best);
        let trend = tab.app.profile().trend().boards();
        assert_eq!(trend.iter().map(|it| it.score).collect::<Vec<_>>(), boards);
    }
}

#[test]
fn a_star_is_the_players_once_it_is_lit() {
    let mut tab = open(Options::default());
    tab.follow_level(51, |scene| scene.state.stars > Some(0));
    assert_eq!(tab.scene.state.status, Status::Playing);
    let lit = tab.scene.state.stars.unwrap();
    tab.send(Command::GoBack { moves: 0 });
    tab.send(Command::NewGame { options: Some(level(52)) });
    assert_eq!(stars_on_record(&tab, 51), lit);
}

#[test]
fn a_level_can_be_finished_once_its_goal_is_met() {
    let mut tab = open(level(51));
    assert!(!tab.send(Command::Finish));
    tab.follow_level(51, |scene| scene.view.offers.finish);
    tab.send(Command::Finish);
    assert!(tab.saw(|event| matches!(event, Event::Stop { end: Some(end) } if end.passed)));
    let mut tab = tab.reload();
    tab.send(Command::AnimationEnded);
    assert_eq!((tab.ending().title, tab.records().boards_played), (Title::LevelClear, 1));
}

#[test]
fn a_hint_says_that_it_costs_the_third_star_and_never_puts_that_out() {
    let is_lit_early = |&number: &u32| {
        let mut game = won(number);
        game.undo();
        game.stars() == Some(3)
    };
    let number = (1..).find(is_lit_early).unwrap();
    let mut tab = open(level(number));
    tab.send(Command::AskForHint);
    assert_eq!(asked_cost(&mut tab), Some((Help::Hint, HelpCost::Star)));

    tab.follow_level(number, |scene| scene.state.stars == Some(3));
    tab.send(Command::AskForHint);
    tab.answer();
    assert!(tab.scene.hand.hint.is_some() && tab.question().is_none());
    assert_eq!(tab.scene.state.stars, Some(3));
}

#[test]
fn a_constellation_is_announced_by_the_pass_that_finishes_it() {
    let mut tab = open(Options::default());
    for (place, number) in [1, 2, 3, 5, 6, 8, 10, 9, 4, 7, 7, 1].into_iter().enumerate() {
        tab.win_level(number);
        let is_announced = tab.ending().verdicts.contains(&Verdict::Constellation { index: 0 });
        assert_eq!(is_announced, place == 9, "{number}");
    }
}

#[test]
fn a_level_that_runs_out_of_pops_says_so() {
    let mut tab = open(level(8));
    tab.finish_board();
    assert_eq!((tab.ending().title, tab.ending().verdicts[0]), (Title::NotYet, Verdict::OutOfPops));
}

#[test]
fn a_challenge_on_a_level_is_not_won_without_its_goal() {
    let mut sent = crate::journey::level(8);
    pop_first(&mut sent);
    let request = Options { challenge: Some(sent.challenge()), ..Options::default() };
    let [mut missed, mut met] = [(); 2].map(|()| open(request.clone()));
    missed.finish_board();
    assert!(missed.scene.state.score > sent.score());
    assert_eq!(missed.ending().verdicts.last(), Some(&Verdict::BothMissedGoal));
    met.solve();
    assert!(matches!(met.ending().verdicts.last(), Some(Verdict::Rival { ahead: 1.. })));

    let challenge = Some(met.app.game().challenge());
    let mut answer = open(Options { challenge, ..Options::default() });
    answer.finish_board();
    assert_eq!(answer.ending().verdicts.last(), Some(&Verdict::LostOnGoal));
}

fn rating_verdict(tab: &Tab) -> (i32, TryOutcome) {
    let rating = |verdict: &Verdict| match *verdict {
        Verdict::Rating { change, outcome, .. } => Some((change, outcome)),
        _ => None,
    };
    tab.ending().verdicts.iter().find_map(rating).unwrap()
}

fn next_puzzle(tab: &mut Tab) {
    tab.send(Command::Play { options: mode(ModeName::Puzzle) });
}

#[test]
fn only_a_first_try_moves_the_rating_and_the_ending_says_why() {
    let mut tab = open(mode(ModeName::Puzzle));
    let mut grades = Vec::new();
    for _ in 0..6 {
        tab.solve();
        assert!(matches!(rating_verdict(&tab), (1.., TryOutcome::Solved)));
        assert_eq!(tab.ending().choices[0], Choice::NextPuzzle);
        next_puzzle(&mut tab);
        grades.push(tab.scene.state.grade.unwrap());
    }
    assert_eq!(grades, [1, 1, 2, 2, 3, 3]);

    // Neither an undo nor a restart hides the miss.
    while !is_lost(tab.app.game().board()) {
        tab.play_by(1, |groups| groups.iter().max_by_key(|group| group.len()).unwrap()[0]);
    }
    tab.send(Command::GoBack { moves: 0 });
    tab.solve();
    assert!(matches!(rating_verdict(&tab), (..0, TryOutcome::Missed)));
    tab.send(Command::Restart { same_deal: false });
    tab.solve();
    assert_eq!(rating_verdict(&tab), (0, TryOutcome::Repeated));

    next_puzzle(&mut tab);
    tab.send(Command::AskForHint);
    assert_eq!(asked_cost(&mut tab), Some((Help::Hint, HelpCost::Rating)));
    tab.send(Command::Agree);
    tab.answer();
    let mut tab = tab.reload();
    tab.solve();
    assert!(matches!(rating_verdict(&tab), (..0, TryOutcome::Hinted)));
    let record = tab.app.profile().puzzles();
    assert_eq!((record.tried, record.solved), (8, 6));
}

#[test]
fn a_puzzle_from_a_link_is_not_rated() {
    let mut tab = open(Options { grade: Some(10), ..seed("x") });
    assert!(tab.scene.is_unrated && tab.scene.hint_cost.is_none());
    tab.send(Command::NewGame { options: None });
    tab.solve();
    assert_eq!(
        (rating_verdict(&tab), tab.app.progress().puzzles.rating),
        ((0, TryOutcome::Unrated), 100)
    );
}

#[test]
fn a_day_that_was_only_opened_and_is_played_on_the_next_mends_no_streak() {
    let device = Device::default();
    for today in 1..=4 {
        set_date(day(today));
        device.open(mode(ModeName::Daily)).play(if today < 4 { usize::MAX } else { 0 });
    }
    set_date(day(5));
    let mut tab = device.open(Options { date: Some(day(4)), ..Options::default() });
    tab.finish_board();
    let daily = tab.app.daily(day(5), 0);
    assert_eq!((daily.results.len(), daily.streak), (4, 0));
}

#[test]
fn a_days_par_is_found_once_and_tried_again_after_a_failure() {
    let mut tab = open(mode(ModeName::Daily));
    assert!(tab.scene.is_counting_stars);
    tab.send(Command::Answer { job: tab.jobs[0].id, moves: None });
    assert!(!tab.scene.is_counting_stars && tab.jobs.is_empty());
    tab.finish_board();
    assert!(tab.scene.is_counting_stars);
    tab.send(Command::Answer { job: tab.jobs[0].id, moves: None });
    tab.send(Command::CountStars);
    assert!(tab.scene.is_counting_stars);

    // The page was closed before the answer came.
    let mut tab = tab.device.open(seed("another game"));
    tab.answer();
    let tab = tab.device.open(mode(ModeName::Daily));
    let par = tab.app.daily(now().today, 0).results[0].par.unwrap();
    assert!(tab.jobs.is_empty());
    assert_eq!(tab.scene.day_marks, Some([(par * 35).div_ceil(100), par.div_ceil(2)]));
}

#[test]
fn an_endings_retry_and_undo_say_their_cost_first_too() {
    let mut ended = open(given("1122"));
    ended.finish_board();
    let cases = [
        (lost_with_hammer(), Command::RetryLevel, Help::Retry),
        (ended, Command::StepBack, Help::Undo),
    ];
    for (mut tab, command, help) in cases {
        tab.send(command);
        assert_eq!(asked_cost(&mut tab), Some((help, HelpCost::Records)));
        assert!(tab.scene.ending.is_some() && !tab.scene.state.assisted);
        tab.send(Command::Agree);
        assert!(tab.scene.ending.is_none() && tab.scene.state.assisted);
    }
}
