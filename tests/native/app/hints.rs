//! What a hint shows, and what it promises.

use popstar::app::{Command, Hint};
use popstar::board::{Board, Rules};
use popstar::coach::Idea;
use popstar::game::{Options, Status};
use popstar::solver::Search;

use super::tab::{Tab, level, open, seed};

fn hint(tab: &mut Tab, work: u64) -> Hint {
    tab.send(Command::Hint);
    tab.answer_with(work);
    tab.scene.hand.hint.clone().unwrap()
}

fn ask(tab: &mut Tab) {
    tab.send(Command::AskForHint);
    tab.send(Command::Agree);
}

#[test]
fn a_player_gets_the_idea_first_and_then_the_move() {
    let mut tab = open(seed("hint"));
    tab.play(2);
    ask(&mut tab);
    assert!(tab.scene.hand.is_thinking && !tab.scene.state.assisted);
    tab.answer();
    assert!(tab.scene.hand.reason.is_some() && tab.scene.hand.hint.is_none());
    assert!(tab.reload().scene.state.assisted);
    ask(&mut tab);
    let hint = tab.scene.hand.hint.clone().unwrap();
    assert!(tab.scene.groups.contains(&hint.cells));
    assert_eq!(hint.total, tab.scene.state.board_score + hint.remaining);
}

#[test]
fn an_idea_makes_a_move_the_coachs_only_if_it_lights_that_move() {
    let mut tab = open(seed("hint"));
    let board = Board::from_rows(tab.scene.state.board.iter().map(String::as_str)).unwrap();
    let mut line = Search::new(&board, Rules::PopStar);
    line.advance(5_000);
    let mut lit = Vec::new();
    for (turn, &cell) in line.best().moves.iter().enumerate() {
        ask(&mut tab);
        let moves = Some(line.best().moves[turn..].to_vec());
        tab.send(Command::Answer { job: tab.jobs[0].id, moves });
        assert!(tab.scene.hand.hint.is_none());
        if matches!(tab.scene.hand.reason.as_ref().unwrap().idea, Idea::Ready { .. }) {
            lit.push(turn);
        }
        tab.pop(cell);
    }
    tab.send(Command::AnimationEnded);
    assert!(!lit.is_empty() && lit.len() < line.best().moves.len());
    assert_eq!(tab.app.board_to_review().unwrap().hinted, lit);
}

#[test]
fn a_second_press_before_the_answer_still_gives_the_move() {
    let mut tab = open(seed("hint"));
    ask(&mut tab);
    ask(&mut tab);
    tab.answer();
    assert!(tab.scene.hand.hint.is_some());
}

#[test]
fn the_answer_for_a_position_that_has_changed_is_dropped() {
    let mut tab = open(seed("hint"));
    tab.send(Command::Hint);
    let (job, moves) = (tab.jobs[0].id, Some(vec![tab.scene.groups[1][0]]));
    tab.play(1);
    assert!(tab.jobs.is_empty() && !tab.send(Command::Answer { job, moves }));
    assert!(!tab.scene.state.assisted);
}

#[test]
fn a_promise_outlasts_an_undo_a_reload_and_a_weaker_search() {
    let mut tab = open(seed("promise"));
    let weak = hint(&mut open(seed("promise")), 1).total;
    let mut promised = hint(&mut tab, 20_000).total;
    assert!(promised > weak);
    for turn in 0.. {
        if turn == 3 {
            tab.send(Command::Undo);
        }
        tab = tab.reload();
        let hint = hint(&mut tab, 1);
        assert!(hint.total >= promised, "turn {turn}");
        promised = hint.total;
        tab.pop(*hint.cells.last().unwrap());
        if tab.scene.state.status != Status::Playing {
            break;
        }
    }
    assert_eq!(tab.scene.state.board_score, promised);
    tab.send(Command::AnimationEnded);
    let review = tab.reload().app.board_to_review().unwrap();
    assert!(review.hinted.iter().copied().eq(0..review.hinted.len()) && review.hinted.len() > 10);
}

#[test]
fn a_hint_in_practice_is_no_worse_than_the_line_that_was_shown() {
    let mut coached = open(seed("promise"));
    let shown = hint(&mut coached, 20_000).total;
    while coached.scene.state.status == Status::Playing {
        let cell = hint(&mut coached, 1).cells[0];
        coached.pop(cell);
    }
    let link = coached.app.board_to_review().unwrap().link;
    let mut tab = open(Options::default());
    tab.send(Command::Replay { link, played: 0, is_lesson: false });
    tab.send(Command::Practise);
    assert!(hint(&mut tab, 1).total >= shown);
}

#[test]
fn hints_lead_to_the_goal_and_leave_two_stars_at_most() {
    let mut tab = open(level(2));
    while tab.scene.state.status == Status::Playing {
        let hint = hint(&mut tab, 0);
        assert_eq!(hint.meets_goal, Some(true));
        tab.pop(hint.cells[0]);
    }
    assert!(matches!(tab.app.star_map().stars, 1..=2));
}

#[test]
fn a_hint_with_the_goal_out_of_reach_offers_the_way_back_and_outlines_nothing() {
    let mut cases = 0;
    for number in 0..12 {
        let mut tab = open(Options { grade: Some(6), ..seed(&number.to_string()) });
        tab.finish_board();
        let Some(&popstar::game::Choice::GoBack { moves }) = tab.ending().choices.first() else {
            continue;
        };
        tab.send(Command::Undo);
        if tab.moves().len() > moves {
            ask(&mut tab);
            tab.answer();
            let hand = &tab.scene.hand;
            assert_eq!((hand.is_goal_lost, &hand.hint, hand.way_back), (true, &None, Some(moves)));
            tab.send(Command::GoBack { moves });
            assert_eq!(hint(&mut tab, 0).meets_goal, Some(true));
            cases += usize::from(moves > 0);
        }
    }
    assert!(cases > 0);
}
