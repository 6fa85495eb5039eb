//! The second versions of the save, the link and the export, which hold what has a goal.

use popstar::board::{Aim, Rules};
use popstar::format::export;
use popstar::format::{Cause, link, save};
use popstar::game::Game;
use popstar::game::modes::{Free, Rematch};
use popstar::profile::Profile;

use crate::hostile::{seal, seal_link};
use crate::journey::{level, won};
use crate::puzzles::puzzle;
use crate::support::{board, pop_first};

/// One game of each set-up that has a goal, after two moves of which the last was undone.
pub fn games_with_goals() -> Vec<Game> {
    let posed = |aim| Free::Posed { board: board("1123/1223"), rules: Rules::PopStar, aim };
    let mut games = vec![
        level(38),
        level(59),
        puzzle("星", 2),
        Game::new(posed(Aim::Clear)),
        Game::new(posed(Aim::Score { points: 500 })),
        Game::new(Rematch(won(68).challenge())),
    ];
    for game in &mut games {
        pop_first(game);
        pop_first(game);
        game.undo();
    }
    games
}

#[test]
fn saves_and_links_come_back_and_are_frozen() {
    let mut lines = include_str!("../fixtures/version-2.txt").lines();
    for game in games_with_goals() {
        assert_eq!(save::read(lines.next().unwrap()).as_ref(), Ok(&game));
        assert_eq!(link::read(lines.next().unwrap()), Ok(game.challenge()));
        assert_eq!(save::read(&save::write(&game)), Ok(game));
    }
    let profile: Profile = export::read(lines.next().unwrap()).unwrap().into_iter().collect();
    let passed: Vec<_> = profile.journey().passed().map(|(level, it)| (level, it.score)).collect();
    assert_eq!(passed, [1, 2].map(|level| (level, won(level).position().score())));
    assert_eq!((profile.puzzles().solved, profile.rating()), (2, 210));
}

#[test]
fn a_save_of_version_1_cannot_hold_a_later_set_up() {
    for setup in
        ["journey level=1", "puzzle seed= grade=1", "posed board=11 rules=popstar goal=clear"]
    {
        let text = format!("popstar-save 2 setup={setup} assisted=0 moves= played=0");
        assert!(save::read(&seal(&text)).is_ok());
        let text = seal(&text.replace("save 2", "save 1"));
        assert_eq!(save::read(&text).unwrap_err().cause, Cause::Field("setup"));
    }
}

#[test]
fn bad_set_ups_are_refused() {
    for (fields, name) in [
        ("journey level=0", "setup"),
        ("journey level=181", "setup"),
        ("puzzle seed= grade=11", "setup"),
        ("posed board=11 rules=popstar goal=stones", "goal"),
        ("posed board=11 rules=popstar goal=score:0", "goal"),
        ("posed board=11x rules=popstar goal=clear", "board"),
    ] {
        let text = seal(&format!("popstar-save 2 setup={fields} assisted=0 moves= played=0"));
        assert_eq!(save::read(&text).unwrap_err().cause, Cause::Field(name), "{fields}");
    }
}

#[test]
fn bad_links_are_refused() {
    // Two stars in a row, to be cleared in one pop.
    let good = [2, 0, 2, 1, 0, 1, 0, 0, 0, 0, 0x11];
    assert!(link::read(&seal_link(&good)).is_ok());
    // Items; an unknown kind; a score of 0; a figure for `clear`; an unknown tile; no star.
    for (at, byte) in [(1, 2), (4, 200), (4, 1), (6, 1), (10, 0x1f), (10, 0x88)] {
        let mut bytes = good;
        bytes[at] = byte;
        assert_eq!(link::read(&seal_link(&bytes)).unwrap_err().cause, Cause::Field("board"));
    }
}
