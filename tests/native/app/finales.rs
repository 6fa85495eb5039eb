//! When the Journey's finales are due.

use popstar::app::Command;
use popstar::game::{Finale, Options, Verdict};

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
