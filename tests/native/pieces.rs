//! Pieces and goals, by example.

use popstar::board::{Aim, Board, Cell, Goal, Move, Piece, PlayError, Position, Rules, tile};
use popstar::game::levels::Tip;
use popstar::game::modes::Rematch;
use popstar::game::{Challenge, Game, State, Status};
use popstar::timeline::{Cue, Timeline};

use crate::support::{pop, rows};

pub fn position(rows: &str) -> Position {
    Position::new(Board::from_rows_with_pieces(rows.split('/')).unwrap(), Rules::PopStar, None)
}

pub fn game_of(start: Position) -> Game {
    Game::new(Rematch(Challenge::new(start, Vec::new()).unwrap()))
}

fn game(rows: &str, goal: impl Into<Goal>) -> Game {
    game_of(position(rows).with_goal(goal.into()))
}

#[test]
fn a_pop_at_the_bottom_left_sets_off_what_it_touches() {
    for (before, after, points) in [
        // A stone on a diagonal stays.
        ("##2/1##/1#2", "..2/..#/.#2", 20),
        // A rocket takes stars, stones and rockets, and those set nothing off.
        ("12#33/1*#*4", "...../2#33.", 40),
        // It spares a comet, and scores nothing for a popped star.
        ("1*2@3/12345", "..@../2345.", 60),
        // Comets leave one after another, and the emptied column closes.
        ("@2/@3/14/15", "2./3./4./5.", 20),
        // A comet that is left above a star stays.
        ("@./2./13/13", "../../@3/23", 20),
        // A nova takes the eight cells around it, and no more.
        ("2345/1232/1+45", "...5/...2/2345", 20 + 3 * 30),
        // One that it sets off reaches further, and pays double for what the first has not taken.
        ("123456/1++234", ".6..../54....", 20 + 2 * 30 + 3 * 60),
        // A rocket sets off a nova, and a nova a rocket.
        ("123456/1*2+34", "....../26....", 20 + 3 * 20 + 3 * 60),
        ("12*456/1+2345", "....../345...", 20 + 2 * 30 + 3 * 40),
        // A prism joins two groups, and scores as a star.
        ("23232/11?11", "...../23232", 125),
        // It makes a group of a lone star, but does not carry a pop into another colour.
        ("1?22", "22..", 20),
        // Ice thaws beside a pop, but does not go with it.
        ("aab/11b", "..b/112", 20),
        // A blast takes it as a star.
        ("1b3/1*c", ".../23.", 40),
        // As many stars drop in as there is room for.
        ("C./B./A./12/12", "../../C./22/12", 20),
        // A blast spares those that wait.
        ("1B/1+", "../2.", 20),
        // A comet that leaves makes room too.
        ("C./B./@./11", "../../3./2.", 20),
    ] {
        let mut game = game(before, Aim::Clear);
        let outcome = pop(&mut game, 0, 0);
        let expected = Board::from_rows_with_pieces(after.split('/')).unwrap();
        let expected = Position::new(expected, Rules::PopStar, None).board.rows().join("/");
        assert_eq!((rows(&game), outcome.points), (expected, points), "{before}");
    }
}

#[test]
fn pieces_form_no_group_and_are_no_stars() {
    let game = game("##@@/1**2", Aim::Clear);
    assert_eq!((game.status(), game.board().star_count()), (Status::Over, 2));
    assert_eq!(game.score(), 2_000 - 20 * 4);
}

#[test]
fn each_piece_has_a_code_a_symbol_and_a_name_of_its_own() {
    assert_eq!(tile::all().map(tile::symbol).collect::<String>(), "1234567#*@+?abcdefgABCDEFG");
    assert!(tile::all().all(|code| tile::from_symbol(tile::symbol(code) as u8) == Some(code)));
    assert_eq!((0..=255).filter_map(tile::from_symbol).count(), 1 + tile::all().count());
    for (&piece, code) in Piece::ALL.iter().zip([8, 9, 10, 11, 12, 17, 25]) {
        assert_eq!(Piece::from_code(code), Some(piece));
        assert_eq!(Piece::from_symbol(piece.symbol()), Some(piece));
        assert_eq!(Piece::from_name(piece.name()), Some(piece));
        assert_eq!(serde_json::to_value(Tip::Piece(piece)).unwrap(), piece.name());
    }
}

#[test]
fn a_board_says_which_pieces_it_has_and_where() {
    let board = Board::from_rows_with_pieces(["@.#", "11#"]).unwrap();
    assert_eq!(board.pieces().collect::<Vec<_>>(), [Piece::Stone, Piece::Comet]);
    assert_eq!(
        board.cells_of(Piece::Stone).collect::<Vec<_>>(),
        [Cell::new(2, 0), Cell::new(2, 1)]
    );
    assert_eq!([0, 1].map(|row| board.piece(Cell::new(0, row))), [None, Some(Piece::Comet)]);
}

#[test]
fn a_plain_board_takes_no_pieces() {
    assert_eq!(Board::from_rows(["11#"]), None);
    assert_eq!(Board::new(2, 1, vec![1, Piece::Stone.code()]), None);
}

#[test]
fn play_stops_without_a_bonus_when_the_pops_are_used_up() {
    let mut game = game("1122", Goal { aim: Aim::Pop { stars: 2 }, pops: Some(1) });
    pop(&mut game, 0, 0);
    assert_eq!((game.status(), game.score()), (Status::Over, 20));
    assert_eq!(game.play(Move::Pop(Cell::new(0, 0))), Err(PlayError::NoPopsLeft));
}

#[test]
fn each_piece_has_its_cue_in_the_order_of_the_rules() {
    let mut game = game("@...../1#..../1*2#34", Aim::Comets);
    let mut timeline = Timeline::new(&game);
    timeline.play(&pop(&mut game, 0, 0), &game);
    let cues = (0..200).flat_map(|_| timeline.tick(16.0).cues);
    let names = cues.filter_map(|cue| match cue {
        Cue::Burst(burst) => Some(format!("star {}", burst.points)),
        Cue::Break { x, .. } => Some(format!("stone at {x}")),
        Cue::Rocket { x, y, .. } => Some(format!("rocket at {x},{y}")),
        Cue::Comet { x, y } => Some(format!("comet at {x},{y}")),
        Cue::Target => Some("goal".into()),
        _ => None,
    });
    assert_eq!(
        names.collect::<Vec<_>>().join(", "),
        "star 5, star 15, stone at 1, rocket at 1,0, star 20, stone at 3, star 20, star 20, comet at 0,0, goal"
    );
}

#[test]
fn a_big_pop_leaves_a_nova_in_its_middle_wherever_it_is_tapped() {
    for column in 0..3 {
        let mut game = game_of(position("2323/1113").with_nova_pop(Some(3)));
        assert_eq!(pop(&mut game, column, 0).effects.new_nova, Some(Cell::new(1, 0)));
        assert_eq!(rows(&game), ".3.3/2+23");
    }
    for (before, after) in [("2323/1123", "..23/2323"), ("@../111", ".../...")] {
        let mut game = game_of(position(before).with_nova_pop(Some(3)));
        pop(&mut game, 0, 0);
        assert_eq!(rows(&game), after, "too small a pop, or the board's last");
    }
}

#[test]
fn a_prism_is_in_each_group_beside_it_and_starts_none() {
    let mut game = game_of(position("1?2"));
    let [left, prism, right] = [0, 1, 2].map(|column| Cell::new(column, 0));
    assert_eq!(game.board().groups(), [[left, prism], [right, prism]]);
    assert_eq!(game.legal_pops(), [left, right]);
    assert_eq!(game.play(Move::Pop(prism)), Err(PlayError::NoGroup(prism)));
    assert!(position("??#1").board.is_dead());
}

#[test]
fn two_goals_are_met_only_together() {
    let start = position("11b2").with_goal(Goal { aim: Aim::Ice, pops: Some(4) });
    let mut game = game_of(start.with_second_aim(Some(Aim::Colour { colour: 2 })));
    pop(&mut game, 0, 0);
    let state = serde_json::to_value(State::of(&game)).unwrap();
    let goals = serde_json::json!([
        { "kind": "ice", "pops": 4, "met": true },
        { "kind": "colour", "colour": 2, "pops": 4, "met": false },
    ]);
    assert_eq!((&state["goals"], &state["goal"]), (&goals, &goals[0]));
    assert_eq!(game.position().next_aim(), Some(Aim::Colour { colour: 2 }));
    assert!(!game.position().is_goal_met());
    pop(&mut game, 0, 0);
    assert!(game.position().is_goal_met());
}

#[test]
fn a_chain_is_shown_link_by_link_and_then_praised() {
    let mut game = game_of(position("1a3232/1+++45").with_nova_pop(Some(2)));
    let mut timeline = Timeline::new(&game);
    timeline.play(&pop(&mut game, 0, 0), &game);
    let cues = (0..200).flat_map(|_| timeline.tick(16.0).cues);
    let names = cues.filter_map(|cue| match cue {
        Cue::Act { piece, step, .. } => Some(format!("{} {step}", piece.name())),
        Cue::Break { piece, .. } => Some(format!("{} breaks", piece.name())),
        Cue::Chain { novas, points, .. } => Some(format!("{novas} for {points}")),
        Cue::Birth { x, y, .. } => Some(format!("new at {x},{y}")),
        _ => None,
    });
    assert_eq!(
        names.collect::<Vec<_>>().join(", "),
        "nova 0, ice breaks, nova 1, nova 2, 3 for 360, new at 0,0"
    );
}
