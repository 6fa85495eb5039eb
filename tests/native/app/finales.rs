//! When the Journey's finales are due, and when its northern sky opens.

use popstar::app::Command;
use popstar::game::{Choice, Finale, Options, Verdict};

use super::tab::{Tab, open};

/// A player with three stars on every level but these, which have not been played.
fn with_all_but(unplayed: &[u32]) -> Tab {
    let mut tab = open(Options::default());
    for number in (1..=120).filter(|number| !unplayed.contains(number)) {
        tab.win_level(number);
    }
    tab
}

fn announced(tab: &Tab) -> Vec<Finale> {
    let finale = |verdict: &Verdict| match *verdict {
        Verdict::Finale { finale } => Some(finale),
        _ => None,
    };
    tab.ending().verdicts.iter().filter_map(finale).collect()
}

fn on_the_map(tab: &Tab) -> Vec<Finale> {
    tab.app.star_map().finales
}

#[test]
fn the_last_pass_and_the_last_star_each_bring_a_finale_once_and_the_map_keeps_it() {
    let mut tab = with_all_but(&[2]);
    assert_eq!((announced(&tab), on_the_map(&tab)), (vec![], vec![]), "120 is not the last pass");

    // A hint holds the level to two stars.
    tab.follow_level(2, |_| true);
    tab.send(Command::AskForHint);
    tab.send(Command::Agree);
    tab.answer();
    for action in crate::journey::won(2).moves() {
        tab.pop(action.cell().unwrap());
    }
    tab.send(Command::AnimationEnded);
    assert_eq!(tab.scene.state.stars, Some(2));
    assert_eq!(announced(&tab), [Finale::Zodiac]);
    assert!(tab.ending().verdicts.contains(&Verdict::Constellation { index: 0 }));
    assert_eq!(on_the_map(&tab), [Finale::Zodiac]);

    tab.win_level(2);
    assert_eq!(announced(&tab), [Finale::EveryStar]);
    tab.win_level(2);
    assert_eq!(announced(&tab), []);
    assert_eq!(on_the_map(&tab.reload()), [Finale::Zodiac, Finale::EveryStar]);
}

#[test]
fn one_pass_can_bring_both_finales() {
    let mut tab = with_all_but(&[120]);
    tab.win_level(120);
    assert_eq!(announced(&tab), [Finale::Zodiac, Finale::EveryStar]);
}

#[test]
fn the_last_of_all_the_levels_brings_the_whole_sky() {
    let mut tab = with_all_but(&[]);
    assert_eq!(tab.ending().choices[0], Choice::NextLevel { level: 121 });
    for number in (121..=180).filter(|&number| number != 125) {
        tab.win_level(number);
    }
    assert_eq!((announced(&tab), tab.app.star_map().next_level), (vec![], Some(125)));
    tab.win_level(125);
    assert_eq!(announced(&tab), [Finale::WholeSky]);
    assert_eq!(on_the_map(&tab), [Finale::Zodiac, Finale::EveryStar, Finale::WholeSky]);
    assert_eq!(tab.app.star_map().next_level, None);
}

#[test]
fn the_stars_that_open_a_northern_constellation_say_so_once() {
    let mut tab = open(Options::default());
    let opened = |tab: &Tab| {
        tab.ending().verdicts.iter().copied().find(|it| matches!(it, Verdict::Opened { .. }))
    };
    (1..=9).for_each(|number| tab.win_level(number));
    let lyra = &tab.app.star_map().constellations[12];
    assert_eq!((lyra.is_open, lyra.stars_needed, opened(&tab)), (false, 3, None));
    tab.win_level(10);
    assert_eq!(opened(&tab), Some(Verdict::Opened { index: 12, level: 121 }));
    let north = &tab.app.star_map().constellations[12..];
    assert_eq!(
        north.iter().map(|it| it.stars_needed).collect::<Vec<_>>(),
        [0, 40, 85, 130, 175, 220]
    );
    assert!(north[0].is_open && !north[1].is_open);
    tab.win_level(10);
    assert_eq!(opened(&tab), None);
}

#[test]
fn the_next_level_is_in_the_same_sky_while_that_has_one_open() {
    let mut tab = open(Options::default());
    (1..=9).for_each(|number| tab.win_level(number));
    let mut steps = vec![(10, 11), (121, 122), (11, 12), (130, 122)];
    steps.extend((122..129).map(|number| (number, number + 1)));
    // That makes 63 stars, and Ursa Major opens at 70.
    steps.push((129, 12));
    for (passed, next) in steps {
        tab.win_level(passed);
        assert_eq!(tab.ending().choices[0], Choice::NextLevel { level: next }, "after {passed}");
        assert_eq!(tab.app.star_map().next_level, Some(next), "after {passed}");
    }
}

#[test]
fn a_constellation_is_celebrated_though_its_last_level_was_left_half_way() {
    let mut tab = super::tab::open(super::tab::level(1));
    (1..10).for_each(|level| tab.win_level(level));
    tab.follow_level(10, |scene| scene.state.stars > Some(0));
    let mut tab = tab.reload();
    tab.finish_board();
    assert!(tab.ending().verdicts.contains(&Verdict::Constellation { index: 0 }));
}
