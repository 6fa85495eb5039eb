//! What a player is offered in a game, and told at its end.

use popstar::format::link;
use popstar::game::modes::{Puzzle, Rematch};
use popstar::game::{
    Choice, Ending, Game, GoalLabel, Heading, Offers, Restart, Role, Title, Verdict, View,
};
use popstar::profile::{Profile, Row};

use crate::support::{
    classic, classic_at, daily, date, ending, every_mode, finished, note, pasted, pop_first,
};

const TODAY: &str = "2027-03-02";

fn profile_after(game: &Game) -> Profile {
    let mut profile = Profile::default();
    note(&mut profile, game, "a");
    profile
}

fn moved(mut game: Game) -> Game {
    pop_first(&mut game);
    game
}

#[test]
fn a_dead_board_offers_undo_only_in_practice_and_in_the_ending_of_free_play() {
    let undoable: Vec<_> = (every_mode("undo").into_iter().map(finished))
        .filter(Game::is_over)
        .inspect(|game| {
            assert!(!Offers::of(game, Role::Own).undo && Offers::of(game, Role::Practice).undo);
        })
        .filter(|game| ending(&Profile::default(), game).choices.contains(&Choice::Undo))
        .map(|game| game.setup().name().as_str())
        .collect();
    assert_eq!(undoable, ["free"; 3]);
}

#[test]
fn a_replay_takes_no_move_and_has_no_ending() {
    let Offers { press, hint, items, restart, challenge, practice, .. } =
        Offers::of(&classic_at("replay", 2), Role::Replay);
    assert_eq!((press, hint, items, restart, challenge), (false, false, vec![], None, false));
    assert!(practice);
    assert_eq!(Ending::of(&finished(pasted("11")), Role::Replay, &Default::default()), None);
}

#[test]
fn a_lost_run_says_how_near_it_was() {
    let game = finished(classic_at("lost", 20));
    let short = Verdict::ShortOfLevel { level: 20, points: 48_000 - game.score() };
    let Ending { title, verdicts, choices } = ending(&profile_after(&game), &game);
    assert_eq!((title, verdicts), (Title::GameOver, vec![short]));
    assert_eq!(
        choices,
        [Choice::Restart, Choice::Retry, Choice::BeginJourney, Choice::Review, Choice::Challenge]
    );
}

#[test]
fn a_best_score_is_one_that_has_beaten_another() {
    let (low, high) = (finished(classic_at("lost", 19)), finished(classic_at("lost", 20)));
    let is_praised = |earlier: &Game, game: &Game| {
        let mut profile = profile_after(earlier);
        note(&mut profile, game, "b");
        ending(&profile, game).verdicts.contains(&Verdict::Best { assisted: false })
    };
    assert!(is_praised(&low, &high));
    assert!(!is_praised(&high, &low) && !is_praised(&high, &high));
}

#[test]
fn a_board_says_how_many_stars_must_go_for_a_bonus() {
    let to_go = |rows| View::of(&pasted(rows), Role::Own).stars_to_bonus;
    assert_eq!([to_go("11223344112233"), to_go("1122334411"), to_go("112233441")], [5, 1, 0]);
    assert_eq!(popstar::board::Rules::SameGame.stars_to_bonus(7), 7);
}

#[test]
fn a_counting_attempt_cannot_be_restarted() {
    let mut game = moved(daily(TODAY));
    assert_eq!(Offers::of(&game, Role::Own).restart, None);
    game.undo();
    assert_eq!(Offers::of(&game, Role::Own).restart, Some(Restart::PlayAgain));
}

#[test]
fn a_day_with_a_result_is_practice_and_says_so() {
    let game = finished(daily(TODAY));
    let profile = profile_after(&game);
    let said = [Verdict::Stars { stars: 1 }, Verdict::CountingStars, Verdict::OnlyPracticeLeft];
    assert_eq!(ending(&profile, &game).verdicts, said);
    let again = profile.begin(game.setup().clone());
    assert!(matches!(View::of(&again, Role::Own).heading, Heading::Day { practice: true, .. }));
    assert!(!profile.begin(daily("2027-03-01").setup().clone()).is_assisted());
}

#[test]
fn a_days_ending_gives_the_gap_to_its_next_star() {
    let game = finished(daily(TODAY));
    let score = game.position().score();
    let said_with = |par| {
        let mut profile = profile_after(&game);
        profile.merge(Row::Par(date(TODAY), par));
        ending(&profile, &game).verdicts[..2].to_vec()
    };
    let stars = |stars| Verdict::Stars { stars };
    let short = |points| Verdict::ShortOfStar { points };
    assert_eq!(said_with(20_000), [stars(1), short(7_000 - score)]);
    assert_eq!(said_with(2 * score + 2), [stars(2), short(1)]);
    assert_eq!(said_with(2 * score), [stars(3), Verdict::AllStars]);
}

#[test]
fn only_the_players_own_daily_has_a_days_marks() {
    let day_of = |game, role| View::of(&game, role).marks_day.map(|day| day.to_string());
    assert_eq!(day_of(daily(TODAY), Role::Own).as_deref(), Some(TODAY));
    assert_eq!(day_of(daily(TODAY), Role::Practice), None);
    assert_eq!(day_of(classic("a"), Role::Own), None);
}

#[test]
fn another_days_ending_leads_to_today_until_that_has_its_result() {
    let (past, today) = (finished(daily("2027-03-01")), finished(daily(TODAY)));
    assert_eq!(ending(&profile_after(&past), &past).choices[0], Choice::Today);
    assert!(!ending(&profile_after(&today), &past).choices.contains(&Choice::Today));
    assert!(!ending(&Profile::default(), &today).choices.contains(&Choice::Today));
}

#[test]
fn a_dealt_board_can_be_played_again() {
    let offers_same =
        |game| ending(&Profile::default(), &finished(game)).choices[1] == Choice::SameDeal;
    let games = every_mode("again").into_iter().skip(2);
    assert_eq!(games.map(offers_same).collect::<Vec<_>>(), [false, true, true, false, false]);
}

#[test]
fn a_challenge_must_be_beaten_and_an_unplayed_one_has_no_goal() {
    let sent = finished(pasted("1122"));
    let friend = Game::new(Rematch(sent.challenge()));
    let goal = View::of(&friend, Role::Own).goal.unwrap();
    assert_eq!((goal.label, goal.figure, goal.to), (GoalLabel::ToBeat, 2_040, 2_041));
    assert_eq!(
        ending(&Profile::default(), &finished(friend)).verdicts,
        [Verdict::Rival { ahead: 0 }]
    );

    let unplayed = Game::new(Rematch(pasted("1122").challenge()));
    assert_eq!(View::of(&unplayed, Role::Own).goal, None);
    assert!(
        !ending(&Profile::default(), &finished(unplayed)).choices.contains(&Choice::WatchRival)
    );
}

#[test]
fn a_link_tells_of_help() {
    let mut sent = finished(pasted("1122"));
    let plain = link::write(&sent.challenge());
    sent.assist();
    let helped = link::write(&sent.challenge());
    assert!(!link::read(&plain).unwrap().is_assisted());

    let friend =
        Game::new(Rematch(link::read(&format!("a.org/#{}.", helped.to_uppercase())).unwrap()));
    assert_eq!(View::of(&friend, Role::Own).goal.unwrap().label, GoalLabel::ToBeatAssisted);
    assert!(
        ending(&Profile::default(), &finished(friend)).verdicts.contains(&Verdict::RivalHadHelp)
    );
}

#[test]
fn only_the_next_level_of_the_same_run_is_just_after_a_board() {
    let passed = finished(classic("records"));
    let mut next = passed.clone();
    next.next_level().unwrap();
    assert!(next.is_just_after(&passed));
    assert!(
        !next.is_just_after(&finished(classic("other"))) && !moved(next).is_just_after(&passed)
    );
}

#[test]
fn every_game_but_a_puzzle_has_a_score() {
    let has_score = |game: &Game| View::of(game, Role::Own).has_score;
    assert!(every_mode("a").iter().all(has_score));
    assert!((1..=120).all(|number| has_score(&crate::journey::level(number))));
    let puzzle = Game::new(Puzzle::new("a".into(), 3).unwrap());
    assert!(!has_score(&puzzle));
    let start = crate::pieces::position("1122").with_goal(popstar::board::Aim::Clear.into());
    let second = Some(popstar::board::Aim::Score { points: 40 });
    assert!(!has_score(&crate::pieces::game_of(start.clone())));
    assert!(has_score(&crate::pieces::game_of(start.with_second_aim(second))));
    // A friend's score is there to be beaten, whatever the board.
    assert!(has_score(&Game::new(Rematch(finished(puzzle).challenge()))));
}

#[test]
fn an_ending_names_both_goals() {
    use popstar::board::Aim;
    let aims = [Aim::Clear, Aim::Score { points: 40 }];
    let start = crate::pieces::position("1122").with_goal(aims[0].into());
    let game = finished(crate::pieces::game_of(start.with_second_aim(Some(aims[1]))));
    let verdicts = ending(&Profile::default(), &game).verdicts;
    assert_eq!(verdicts, aims.map(|aim| Verdict::Goal { aim, missing: 0 }));
}
