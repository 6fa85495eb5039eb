//! Dates, the attempt that counts, stars and the streak.

use popstar::date::Date;
use popstar::format;
use popstar::profile::daily::{DailyLog, stars};

use crate::support::{classic, daily, date, finished, pop_first};

const UTC: i16 = 0;
const HONOLULU: i16 = -600;
const AUCKLAND: i16 = 780;

/// Each day is played on its date, in its zone.
fn log_of(days: &[(&str, i16)]) -> DailyLog {
    let mut log = DailyLog::default();
    for &(day, zone) in days {
        log.note(&finished(daily(day)), date(day), zone);
    }
    log
}

/// The streak on the last of these days.
fn streak(days: &[(&str, i16)]) -> u32 {
    let &(today, zone) = days.last().unwrap();
    log_of(days).streak(date(today), zone)
}

fn dates(years: std::ops::RangeInclusive<u32>) -> impl Iterator<Item = Date> {
    let days = |year| (0..12 * 31).filter_map(move |at| Date::new(year, 1 + at / 31, 1 + at % 31));
    years.flat_map(days)
}

#[test]
fn only_real_dates_in_one_spelling_are_read() {
    assert_eq!(date("0987-06-05").to_string(), "0987-06-05");
    assert!(Date::parse("2000-02-29").is_some());
    let impossible =
        ["2100-02-29", "2027-02-29", "2027-04-31", "2027-13-01", "2027-01-00", "0000-01-01"];
    let misspelt = ["2027-1-1", "2027/01/01", "+027-01-01", "2027-01-01T", "２０２７-01-01", ""];
    for text in impossible.into_iter().chain(misspelt) {
        assert_eq!(Date::parse(text), None, "{text}");
    }
}

#[test]
fn day_numbers_run_on_through_400_years() {
    let first = date("2000-01-01").day_number();
    assert!(dates(2000..=2399).map(Date::day_number).eq(first..first + 146_097));
}

#[test]
fn each_date_has_its_own_board_which_no_seed_reveals() {
    assert_ne!(daily("2027-03-01").board(), daily("2027-03-02").board());
    assert_ne!(daily("2027-03-01").board(), classic("2027-03-01").board());
}

#[test]
fn the_first_unassisted_finish_counts() {
    let today = date("2027-03-01");
    let mut log = DailyLog::default();
    let mut game = daily("2027-03-01");
    pop_first(&mut game);
    log.note(&game, today, UTC);
    game.undo();
    log.note(&finished(game), today, UTC);
    log.note(&finished(classic("2027-03-01")), today, UTC);
    assert_eq!(log.results(), []);

    let mut first = daily("2027-03-01");
    first.play(popstar::board::Move::Pop(first.board().groups()[5][0])).unwrap();
    let attempts = [finished(first), finished(daily("2027-03-01"))];
    assert_ne!(attempts[0].score(), attempts[1].score());
    for order in [[0, 1], [1, 0]] {
        let mut log = log.clone();
        order.iter().for_each(|&attempt| log.note(&attempts[attempt], today, UTC));
        assert_eq!(log.results().len(), 1);
        assert_eq!(u64::from(log.results()[0].score), attempts[order[0]].score());
    }
}

#[test]
fn stars_follow_the_share_of_par() {
    let scores = [0, 1_749, 1_750, 2_499, 2_500, 9_000];
    assert_eq!(scores.map(|score| stars(score, 5_000)), [1, 1, 2, 2, 3, 3]);
}

#[test]
fn the_first_par_stays() {
    let mut log = log_of(&[("2027-03-01", UTC)]);
    log.set_par(date("2027-03-01"), 5_000);
    log.set_par(date("2027-03-01"), 6_000);
    log.set_par(date("2027-03-02"), 7_000);
    assert_eq!(log.results().iter().map(|day| day.par).collect::<Vec<_>>(), [Some(5_000)]);
}

#[test]
fn a_streak_runs_over_the_ends_of_months_and_years_and_over_leap_days() {
    assert_eq!(streak(&[("2027-04-30", UTC), ("2027-05-01", UTC)]), 2);
    assert_eq!(streak(&[("2027-12-31", UTC), ("2028-01-01", UTC)]), 2);
    assert_eq!(streak(&[("2027-02-28", UTC), ("2027-03-01", UTC)]), 2);
    assert_eq!(streak(&[("2028-02-28", UTC), ("2028-02-29", UTC), ("2028-03-01", UTC)]), 3);
    assert_eq!(streak(&[("2028-02-28", UTC), ("2028-03-01", UTC)]), 1);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let log = log_of(&[("2027-03-01", UTC), ("2027-03-02", UTC)]);
    let days = ["2027-03-02", "2027-03-03", "2027-03-04"];
    assert_eq!(days.map(|today| log.streak(date(today), UTC)), [2, 2, 0]);
}

#[test]
fn daylight_saving_neither_breaks_a_streak_nor_excuses_a_day() {
    assert_eq!(streak(&[("2027-03-27", 60), ("2027-03-28", 120)]), 2);
    assert_eq!(streak(&[("2027-10-30", 120), ("2027-10-31", 60)]), 2);
    assert_eq!(streak(&[("2027-03-27", 60), ("2027-03-29", 120)]), 1);
}

#[test]
fn a_clock_that_jumps_ahead_excuses_one_skipped_date() {
    assert_eq!(streak(&[("2027-03-01", HONOLULU), ("2027-03-03", AUCKLAND)]), 2);
    assert_eq!(streak(&[("2027-03-01", HONOLULU), ("2027-03-04", AUCKLAND)]), 1);
    assert_eq!(log_of(&[("2027-03-01", HONOLULU)]).streak(date("2027-03-03"), AUCKLAND), 1);
}

#[test]
fn a_game_that_is_finished_after_the_jump_still_excuses_the_skipped_date_once() {
    let eve = ("2027-03-01", HONOLULU);
    assert_eq!(streak(&[eve, ("2027-03-02", AUCKLAND), ("2027-03-04", AUCKLAND)]), 3);
    assert_eq!(streak(&[eve, ("2027-03-03", AUCKLAND), ("2027-03-05", AUCKLAND)]), 1);
}

#[test]
fn a_clock_that_jumps_back_to_yesterday_keeps_the_streak() {
    let log = log_of(&[("2027-03-01", AUCKLAND), ("2027-03-02", AUCKLAND)]);
    assert_eq!(log.streak(date("2027-03-01"), HONOLULU), 2);
    assert_eq!(streak(&[("2027-03-01", AUCKLAND), ("2027-03-03", HONOLULU)]), 1);
}

#[test]
fn a_past_day_gets_its_result_but_mends_no_streak() {
    let mut log = log_of(&[("2027-03-01", UTC), ("2027-03-03", UTC)]);
    log.note(&finished(daily("2027-03-02")), date("2027-03-03"), UTC);
    assert_eq!((log.results().len(), log.streak(date("2027-03-03"), UTC)), (3, 1));
}

#[test]
fn a_day_played_under_a_wrong_clock_does_not_hide_the_streak() {
    assert_eq!(streak(&[("2031-01-01", UTC), ("2027-03-01", UTC), ("2027-03-02", UTC)]), 2);
}

#[test]
fn a_merge_joins_streaks_and_never_takes_a_star_away() {
    let mut ours = log_of(&[("2027-03-01", UTC), ("2027-03-03", UTC)]);
    ours.note(&finished(daily("2027-03-02")), date("2027-03-03"), UTC);
    ours.set_par(date("2027-03-01"), 5_000);
    let mut theirs = log_of(&[("2027-03-01", UTC), ("2027-03-02", UTC), ("2027-03-04", UTC)]);
    theirs.set_par(date("2027-03-01"), 6_000);
    ours.merge(theirs);
    assert_eq!((ours.streak(date("2027-03-04"), UTC), ours.results()[0].par), (4, Some(5_000)));
}

#[test]
fn ten_years_of_results_fit_in_an_eighth_of_the_limit() {
    let mut log = DailyLog::default();
    for day in dates(2027..=2036) {
        log.note(&finished(daily(&day.to_string())), day, HONOLULU);
        log.set_par(day, 5_700);
    }
    let text = format::daily::write(&log);
    assert!(text.len() <= format::MAX_TEXT_BYTES / 8, "{} bytes", text.len());
    assert_eq!(format::daily::read(&text).unwrap().streak(date("2036-12-31"), HONOLULU), 3_653);
}
