//! Rise: its rows, its waves, its end, and its saves and links.

use std::collections::BTreeSet;

use popstar::board::{Cell, Move, Piece, PlayError, Row};
use popstar::format::{Cause, link, save};
use popstar::game::modes::{Rematch, Rise};
use popstar::game::{Game, Pace, SavedGame, State, Status, TideState};
use popstar::timeline::{Cue, Phase, Timeline};
use proptest::prelude::*;

use crate::hostile::seal;
use crate::support::{pasted, pop_first, rows};

fn rise(seed: &str, pace: Pace) -> Game {
    Game::new(Rise::new(seed.into(), pace))
}

fn tide(game: &Game) -> TideState {
    State::of(game).rise.unwrap()
}

/// The game before each pop, and at its end.
fn whole_game(seed: &str) -> Vec<Game> {
    let next = |game: &Game| {
        let mut game = Some(game.clone()).filter(|game| !game.is_over())?;
        pop_first(&mut game);
        Some(game)
    };
    std::iter::successors(Some(rise(seed, Pace::Calm)), next).collect()
}

/// A game at each pace and the answer to one, each some rows in, for the mutation tests.
pub fn rising_games() -> Vec<Game> {
    let calm = whole_game("x").swap_remove(10);
    let mut rush = rise("y", Pace::Rush);
    for _ in 0..3 {
        pop_first(&mut rush);
        rush.rise().unwrap();
    }
    let mut answer = Game::new(Rematch(rush.challenge()));
    pop_first(&mut answer);
    vec![calm, rush, answer]
}

#[test]
fn a_seed_always_gives_the_same_game() {
    let turns = whole_game("x");
    let end = turns.last().unwrap();
    assert_eq!(
        rows(&turns[0]),
        format!("{}21122231/31122311/23111232/13323231", "......../".repeat(7))
    );
    assert_eq!((end.position().pops, end.position().rises, end.score()), (131, 54, 8_085));
}

#[test]
fn the_row_in_sight_rises_with_the_pop_that_the_countdown_names() {
    let mut game = rise("x", Pace::Calm);
    let TideState { next_row, pops_left, .. } = tide(&game);
    for left in (1..pops_left.unwrap()).rev() {
        assert_eq!(pop_first(&mut game).rows, []);
        assert_eq!(tide(&game).pops_left, Some(left));
    }
    assert_eq!(pop_first(&mut game).rows.len(), 1);
    assert_eq!(game.board().rows().last(), Some(&next_row));
    assert_eq!(tide(&game).pops_left, pops_left);
    assert!(save::write(&game).contains(&format!(",r.{next_row}\n")));
}

#[test]
fn waves_bring_more_colours_and_a_faster_rise() {
    let tide = rise("x", Pace::Rush).setup().tide().unwrap();
    let colours = |rows: std::ops::Range<u32>| {
        rows.flat_map(|risen| tide.row(risen).stars().to_vec()).max().unwrap()
    };
    assert_eq!((colours(0..6), colours(200..206)), (3, 7));
    let wait = |rises| tide.ms_a_row(&popstar::board::Position { rises, ..tide.start() }).unwrap();
    assert!((0..200).all(|rises| wait(rises + 1) <= wait(rises)) && wait(200) < wait(0) / 2);
}

#[test]
fn a_big_pop_leaves_a_nova() {
    let turns = whole_game("x");
    assert!(turns.iter().any(|game| game.board().pieces().any(|piece| piece == Piece::Nova)));
}

#[test]
fn the_game_ends_when_a_column_passes_the_line() {
    let mut game = rise("x", Pace::Rush);
    for room in (0..tide(&game).room).rev() {
        game.rise().unwrap();
        assert_eq!((tide(&game).room, game.status()), (room, Status::Playing));
    }
    game.rise().unwrap();
    assert!(game.has_ended() && !game.can_be_reviewed() && game.legal_pops().is_empty());
    assert_eq!(game.rise(), Err(PlayError::Stopped));
    assert_eq!((game.score(), State::of(&game).bonus), (0, 0));
}

#[test]
fn undo_redo_and_replay_stop_only_where_the_player_is_to_move() {
    let turns = whole_game("x");
    let mut game = turns.last().unwrap().clone();
    let check = |game: &Game, turn: &Game| {
        assert_eq!((game.position(), game.moves()), (turn.position(), turn.moves()));
        assert_eq!(Game::replay(game.to_saved()).as_ref(), Ok(game));
    };
    for turn in turns.iter().rev().skip(1) {
        assert!(matches!(game.undo().unwrap().action, Move::Pop(_)));
        check(&game, turn);
    }
    assert_eq!(game.undo(), None);
    for turn in &turns[1..] {
        game.redo().unwrap();
        check(&game, turn);
    }
    assert!(game.is_over() && !game.can_redo() && game.is_assisted());
}

#[test]
fn a_log_cannot_skip_a_rise_add_one_change_its_row_or_go_on_past_the_end() {
    let end = whole_game("x").pop().unwrap();
    let replay = |log: &[&[Move]]| {
        let log = log.concat();
        Game::replay(SavedGame { played: log.len(), log, ..end.to_saved() }).err()
    };
    let log = end.log();
    let first = log.iter().position(|action| matches!(action, Move::Rise(_))).unwrap();
    let (before, row) = (&log[..first], &log[first..=first]);
    assert_eq!(replay(&[before, row]), None);
    assert_eq!(replay(&[before]), Some(first + 1));
    assert_eq!(replay(&[before, &log[first + 1..]]), Some(first + 1));
    assert_eq!(replay(&[row]), Some(1));
    assert_eq!(replay(&[before, &[Move::Rise(Row::new(&[7; 8]).unwrap())]]), Some(first + 1));
    assert_eq!(replay(&[log, &[Move::Pop(end.board().groups()[0][0])]]), Some(log.len() + 1));
}

#[test]
fn no_row_rises_in_the_other_modes() {
    let mut game = pasted("../11");
    assert_eq!(game.rise(), Err(PlayError::NoRise));
    let text = save::write(&game).replace("moves=", "moves=r.22");
    assert_eq!(save::read(&seal(&text)).unwrap_err().cause, Cause::IllegalMove(1));
}

#[test]
fn a_friend_gets_the_same_rows_and_the_score_to_beat() {
    let end = whole_game("x").pop().unwrap();
    let mut answer = Game::new(Rematch(link::read(&link::write(&end.challenge())).unwrap()));
    assert_eq!(State::of(&answer).rival_score.map(u64::from), Some(end.score()));
    while !answer.is_over() {
        pop_first(&mut answer);
    }
    assert_eq!(answer.position(), end.position());
    assert_eq!(save::read(&save::write(&answer)).as_ref(), Ok(&answer));
}

#[test]
fn the_picture_follows_the_rows() {
    let mut game = rise("x", Pace::Calm);
    let mut timeline = Timeline::new(&game);
    loop {
        let outcome = pop_first(&mut game);
        timeline.play(&outcome, &game);
        let (mut later, mut rises) = (timeline.clone(), 0);
        timeline.tick(50.0);
        let frame = loop {
            let frame = later.tick(100.0);
            rises += frame.cues.iter().filter(|&&cue| cue == Cue::Rise).count();
            if !frame.busy {
                break frame;
            }
        };
        assert!(rises >= outcome.rows.len());
        if game.is_over() {
            return assert_eq!(frame.phase, Phase::Ended);
        }
        let drawn = frame
            .sprites
            .iter()
            .map(|it| (Cell::new(it.at.x as usize, it.at.y as usize), it.colour));
        let standing = game.board().tiles().map(|cell| (cell, game.board().get(cell)));
        assert_eq!(drawn.collect::<BTreeSet<_>>(), standing.collect());
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    /// A choice of 0 lets the clock of a rush run out.
    #[test]
    fn there_is_always_a_move_every_game_ends_and_it_replays_exactly(
        seed in "[a-z]{1,6}",
        pace in prop::sample::select(&Pace::ALL[..]),
        choices in prop::collection::vec(0..8_usize, 1..40),
    ) {
        let mut game = rise(&seed, pace);
        for &choice in choices.iter().cycle().take(3_000) {
            if game.is_over() {
                break;
            }
            let pops = game.legal_pops();
            prop_assert!(!pops.is_empty());
            match (pace, choice) {
                (Pace::Rush, 0) => drop(game.rise().unwrap()),
                _ => drop(game.pop(pops[choice % pops.len()]).unwrap()),
            }
        }
        prop_assert!(game.is_over());
        prop_assert_eq!(save::read(&save::write(&game)), Ok(game.clone()));
        prop_assert_eq!(link::read(&link::write(&game.challenge())), Ok(game.challenge()));
    }
}
