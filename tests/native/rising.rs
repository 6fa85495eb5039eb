//! A mode can change the board between pops and end the game, as one that exists only here shows.

use std::collections::BTreeSet;

use popstar::board::{Cell, Move, PlayError, Position, Random, Row, Rules};
use popstar::format::{Cause, save};
use popstar::game::{
    Banked, Ending, Game, Mode, ModeName, Options, SaveForm, SavedGame, Standing, Status, Title,
};
use popstar::timeline::{Phase, Timeline};

use crate::hostile::seal;
use crate::support::{board, pasted, pop, pop_first, rows};

/// A row rises after every second pop and on a dead board, until a star reaches the top row.
#[derive(Debug)]
struct Tide;

impl Mode for Tide {
    fn name(&self) -> ModeName {
        ModeName::Free
    }

    fn options(&self) -> Options {
        Options::default()
    }

    fn save_form(&self) -> &'static SaveForm {
        &SaveForm { tag: "tide", since: 4, fields: &[] }
    }

    fn start(&self, _: Banked) -> Position {
        Position::new(board("....../....../....../....../....../112233"), Rules::PopStar, None)
    }

    fn record_list(&self) -> Option<String> {
        None
    }

    fn ending(&self, _: &Game, _: &Standing) -> Ending {
        Ending::new(Title::GameOver)
    }

    fn is_finished(&self, Position { board, .. }: &Position) -> bool {
        board.tiles().any(|cell| usize::from(cell.row) == board.height() - 1)
    }

    fn next_row(&self, position: &Position) -> Option<Row> {
        let mut random = Random::new(b"tide", position.rises);
        Row::new(&[0; 6].map(|_| 1 + random.below(5) as u8))
    }

    fn is_row_due(&self, position: &Position) -> bool {
        position.board.is_dead() || position.pops >= 2 * (position.rises + 1)
    }
}

/// The game before each pop, and at its end.
fn whole_game() -> Vec<Game> {
    let next = |game: &Game| {
        let mut game = Some(game.clone()).filter(|game| !game.is_over())?;
        pop_first(&mut game);
        Some(game)
    };
    std::iter::successors(Some(Game::new(Tide)), next).collect()
}

#[test]
fn a_row_that_is_due_rises_with_the_pop_and_is_logged() {
    let mut game = Game::new(Tide);
    let row = Tide.next_row(game.position()).unwrap();
    assert_eq!(pop(&mut game, 0, 0).rows, []);
    assert_eq!(pop(&mut game, 0, 0).rows, [row]);
    let risen: String = row.stars().iter().map(u8::to_string).collect();
    assert_eq!(rows(&game), format!("....../....../....../....../33..../{risen}"));
    assert_eq!(game.moves()[2..], [Move::Rise(row)]);
    assert!(save::write(&game).contains(&format!("\nmoves=0.0,0.0,r.{risen}\n")));
}

#[test]
fn the_mode_plays_on_past_a_dead_board_and_ends_the_game_on_a_live_one() {
    let mut end = whole_game().pop().unwrap();
    let was_dead = |turn| end.start().after(&end.moves()[..turn]).unwrap().board.is_dead();
    assert!((0..end.moves().len()).any(was_dead));

    end = Game::new(Tide);
    while end.status() == Status::Playing {
        end.rise().unwrap();
    }
    assert_eq!((end.position().rises, end.board().is_dead()), (5, false));
    assert!(end.has_ended() && !end.can_be_reviewed() && end.legal_pops().is_empty());
    assert_eq!(end.play(Move::Pop(Cell::new(0, 5))), Err(PlayError::Stopped));
    assert_eq!(end.rise(), Err(PlayError::Stopped));
}

#[test]
fn undo_redo_and_replay_stop_only_where_the_player_is_to_move() {
    let turns = whole_game();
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
    assert!(game.is_over() && !game.can_redo());
}

#[test]
fn a_rise_by_the_clock_is_a_move_of_its_own() {
    let mut game = Game::new(Tide);
    pop_first(&mut game);
    let before = game.position().clone();
    assert_eq!(game.rise().unwrap().rows, [Tide.next_row(&before).unwrap()]);
    assert_eq!(Game::replay(game.to_saved()).as_ref(), Ok(&game));
    game.undo();
    assert_eq!(game.position(), &before);
}

#[test]
fn a_log_cannot_skip_a_rise_change_its_row_or_go_on_past_the_end() {
    let replay = |log: &[Move]| {
        let (log, played) = (log.to_vec(), log.len());
        Game::replay(SavedGame { log, played, ..Game::new(Tide).to_saved() }).err()
    };
    let corner = Move::Pop(Cell::new(0, 0));
    assert_eq!(replay(&[corner; 2]), Some(3));
    assert_eq!(replay(&[corner; 3]), Some(3));
    assert_eq!(replay(&[corner, corner, Move::Rise(Row::new(&[7; 6]).unwrap())]), Some(3));

    let mut end = Game::new(Tide);
    while end.rise().is_ok() {}
    assert_eq!(replay(&[end.log(), &[Move::Pop(Cell::new(0, 5))]].concat()), Some(6));
}

#[test]
fn no_row_rises_in_the_other_modes() {
    let mut game = pasted("../11");
    assert_eq!(game.rise(), Err(PlayError::NoRise));
    let text = save::write(&game).replace("moves=", "moves=r.22");
    assert_eq!(save::read(&seal(&text)).unwrap_err().cause, Cause::IllegalMove(1));
}

#[test]
fn the_picture_follows_the_rows() {
    let mut game = Game::new(Tide);
    let mut timeline = Timeline::new(&game);
    loop {
        timeline.play(&pop_first(&mut game), &game);
        timeline.tick(50.0);
        let mut later = timeline.clone();
        later.skip();
        let frame = later.tick(0.0);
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
