//! The item in hand, the last chance, and what is told once.

use popstar::app::{Command, Control, Event, ItemNoteKind, Suggestion};
use popstar::board::{Cell, Item, Items, Move, Piece};
use popstar::coach::{best_rescue, best_rescue_item};
use popstar::format::link;
use popstar::game::{Choice, Options, Status};
use popstar::timeline::Cue;

use super::tab::{Tab, level, lost_with_hammer, open, seed};
use crate::support::{pop_first, with_items};

fn holding(rows: &str, items: [u8; 3]) -> Tab {
    open(Options { challenge: Some(with_items(rows, items).challenge()), ..Options::default() })
}

fn note(tab: &Tab) -> Option<ItemNoteKind> {
    tab.scene.hand.item_note.map(|note| note.kind)
}

#[test]
fn an_item_is_explained_the_first_time_and_a_full_slot_and_an_empty_one_say_so() {
    let mut tab = holding(&["11111111", "22222222", "33333333", "44554455"].join("/"), [0; 3]);
    tab.send(Command::TakeItem { item: Item::Hammer });
    let mut notes = vec![note(&tab)];
    for row in [3, 2, 1] {
        tab.pop(Cell::new(0, row));
        notes.push(note(&tab));
    }
    use ItemNoteKind::*;
    assert_eq!(notes, [Some(Empty), Some(First), None, Some(Full)]);
}

#[test]
fn items_follow_a_reload_an_undo_and_a_redo() {
    let mut tab = holding("11111111/22332233", [0, 0, 1]);
    tab.pop(Cell::new(0, 1));
    tab.send(Command::TakeItem { item: Item::Shuffle });
    let mut tab = tab.reload();
    let mut held = vec![tab.scene.state.items];
    for command in [Command::Undo, Command::Undo, Command::Redo, Command::Redo] {
        tab.send(command);
        held.push(tab.scene.state.items);
    }
    assert_eq!(held, [[1, 0, 0], [1, 0, 1], [0, 0, 1], [1, 0, 1], [1, 0, 0]].map(Items::new));
}

#[test]
fn a_hint_puts_the_item_in_hand_back() {
    let mut tab = holding("1122", [1, 0, 0]);
    tab.send(Command::TakeItem { item: Item::Hammer });
    assert_eq!(tab.scene.hand.armed, Some(Item::Hammer));
    tab.send(Command::Hint);
    assert_eq!((tab.scene.hand.armed, tab.scene.state.items), (None, Items::new([1, 0, 0])));
}

#[test]
fn the_first_cue_never_comes_back() {
    let mut tab = open(Options::default());
    assert!(tab.scene.is_newcomer);
    tab.play(1);
    tab.send(Command::NewGame { options: None });
    assert!(!tab.reload().scene.is_newcomer);
}

#[test]
fn a_brush_on_a_star_of_its_own_colour_says_so_and_stays_in_hand() {
    let mut tab = holding("1122", [0, 1, 0]);
    tab.send(Command::TakeItem { item: Item::Brush });
    tab.press(Cell::new(0, 0));
    assert_eq!(
        (note(&tab), tab.scene.hand.armed),
        (Some(ItemNoteKind::SameColour), Some(Item::Brush))
    );
    tab.press(Cell::new(2, 0));
    assert_eq!(tab.scene.state.board, ["1112"]);
}

#[test]
fn a_lesson_neither_uses_items_nor_earns_them() {
    let mut game = with_items("11111111/22332233", [0, 0, 1]);
    pop_first(&mut game);
    for is_lesson in [false, true] {
        let mut tab = open(Options::default());
        tab.send(Command::Replay { link: link::write(&game.challenge()), played: 0, is_lesson });
        tab.send(Command::Practise);
        tab.pop(Cell::new(0, 1));
        let is_earn = |cue: &Cue| matches!(cue, Cue::Earn { .. });
        let has_cue = (0..100).any(|_| tab.tick(20.0).cues.iter().any(is_earn));
        let has_earned = !tab.scene.last_move.as_ref().unwrap().earned.is_empty();
        let has_shuffled = tab.send(Command::TakeItem { item: Item::Shuffle });
        assert_eq!([has_cue, has_earned, has_shuffled], [!is_lesson; 3]);
        assert_eq!(tab.records(), open(Options::default()).records());
    }
}

#[test]
fn a_last_chance_points_at_a_star_outlasts_a_reload_and_counts_once() {
    let mut tab = lost_with_hammer();
    let boards = tab.records().boards_played;
    tab.send(Command::TakeLastChance);
    assert_eq!(
        (tab.scene.state.status, tab.scene.hand.armed),
        (Status::Playing, Some(Item::Hammer))
    );
    let cell = tab.scene.hand.rescue_cell.unwrap();

    let mut tab = tab.reload();
    tab.send(Command::Hammer { cell });
    assert!(!tab.scene.groups.is_empty());
    tab.play(usize::MAX);
    assert_eq!(
        (tab.runs(), tab.records().boards_played),
        (vec![(tab.scene.state.score, false)], boards)
    );
}

#[test]
fn a_last_chance_is_turned_down_for_good_before_or_after_it_is_taken() {
    for takes_it_first in [false, true] {
        let mut tab = lost_with_hammer();
        let score = tab.scene.state.score;
        if takes_it_first {
            tab.send(Command::TakeLastChance);
        }
        tab.send(Command::GiveUp);
        for mut tab in [tab.reload(), tab] {
            tab.send(Command::AnimationEnded);
            assert!(tab.scene.ending.is_some() && !tab.send(Command::TakeLastChance));
            assert_eq!((tab.scene.view.offers.rescue, tab.scene.state.score), (None, score));
        }
    }
}

#[test]
fn a_second_item_needs_no_second_offer() {
    let lose = |number| {
        let mut tab = open(seed(&format!("twice {number}")));
        while tab.scene.ending.is_none() {
            tab.play_by(usize::MAX, |groups| groups.iter().max_by_key(|it| it.len()).unwrap()[0]);
            tab.send(Command::AnimationEnded);
        }
        tab
    };
    let has_two = |tab: &Tab| tab.scene.state.items.unwrap().count(Item::Hammer) == 2;
    let mut tab = (0..).map(lose).find(has_two).unwrap();
    tab.send(Command::TakeLastChance);
    let top = tab.app.game().board().stars().last().unwrap();
    tab.press(top);
    tab.finish_board();
    assert!(tab.scene.ending.is_none() && tab.scene.view.offers.give_up);
    assert_eq!(tab.scene.hand.armed, Some(Item::Hammer));
}

#[test]
fn a_last_chance_offers_the_item_and_the_star_that_do_most() {
    let dead = |rows, items| {
        let mut position = with_items(rows, items).position().clone();
        let item = best_rescue_item(&position).unwrap();
        position.is_reopened = true;
        best_rescue(&position, item).unwrap()
    };
    assert_eq!(dead("121", [1, 1, 0]), Move::Brush(Cell::new(1, 0), 1));
    assert_eq!(dead("123213", [1, 0, 0]), Move::Hammer(Cell::new(2, 0)));
}

#[test]
fn a_run_is_saved_by_following_its_last_chance_whenever_one_item_can_do_it() {
    let largest = |groups: &[Vec<Cell>]| groups.iter().max_by_key(|it| it.len()).unwrap()[0];
    let mut needs_another_than_the_hammer = 0;
    for number in 0..25 {
        let mut tab = open(seed(&format!("best {number}")));
        while tab.scene.ending.is_none() {
            tab.play_by(usize::MAX, largest);
            tab.send(Command::AnimationEnded);
        }
        let mut reopened = tab.app.game().clone();
        if reopened.rescue().is_err() {
            continue;
        }
        let saves = |action: &Move| {
            let mut game = reopened.clone();
            let is_legal = game.play(*action).is_ok();
            while is_legal && game.status() == Status::Playing {
                game.play(Move::Pop(largest(&game.board().groups()))).unwrap();
            }
            game.status() == Status::LevelPassed
        };
        let uses = |cell| (1..=5).map(move |it| Move::Brush(cell, it)).chain([Move::Hammer(cell)]);
        let all = reopened.board().stars().flat_map(uses).chain([Move::Shuffle]);
        let saving: Vec<_> = all.filter(saves).filter_map(Move::item).collect();
        tab.send(Command::TakeLastChance);
        if let Some(cell) = tab.scene.hand.rescue_cell {
            tab.press(cell);
        }
        tab.play_by(usize::MAX, largest);
        assert_eq!(tab.scene.state.status == Status::LevelPassed, !saving.is_empty());
        needs_another_than_the_hammer +=
            usize::from(!saving.is_empty() && !saving.contains(&Item::Hammer));
    }
    assert!(needs_another_than_the_hammer > 0);
}

#[test]
fn what_the_page_does_not_allow_is_not_offered() {
    let mut tab = lost_with_hammer();
    tab.send(Command::Configure { controls: vec![Control::Sound], is_calm: false });
    assert_eq!(
        (tab.scene.view.offers.rescue, &tab.ending().choices[..]),
        (None, &[Choice::Restart][..])
    );
    tab.send(Command::Restart { same_deal: false });
    tab.play(1);
    assert!(tab.question().is_none() && tab.moves().len() == 1);
    assert!(!tab.send(Command::StepBack) && !tab.send(Command::AskForHint));
}

#[test]
fn a_piece_tells_its_rule_at_the_first_meeting_and_whenever_it_is_tapped() {
    let mut tab = open(level(14));
    assert_eq!(tab.scene.hand.piece_rules, [Piece::Stone]);
    tab.play(1);
    tab.send(Command::Play { options: level(11) });
    assert!(tab.scene.hand.piece_rules.is_empty());
    let board = tab.app.game().board().clone();
    tab.press(board.tiles().find(|&cell| board.piece(cell).is_some()).unwrap());
    assert_eq!(tab.scene.hand.piece_rules, [Piece::Stone]);
    // Beside others of its kind, too.
    tab.send(Command::NewGame { options: Some(level(14)) });
    tab.press(Cell::new(0, 1));
    assert_eq!(tab.scene.hand.piece_rules, [Piece::Stone]);
    tab.send(Command::Hint);
    tab.answer();
    assert!(tab.scene.hand.piece_rules.is_empty() && tab.scene.hand.hint.is_some());
}

#[test]
fn each_suggestion_comes_once_when_it_is_due() {
    let mut tab = open(seed("records"));
    for suggestion in [Suggestion::Backup, Suggestion::Install] {
        tab.send(Command::Suggest { suggestion });
    }
    let mut suggested = Vec::new();
    for board in 1..=6 {
        tab.finish_board();
        if board > 1 {
            tab.send(Command::NewGame { options: None });
        }
        for event in std::mem::take(&mut tab.events) {
            if let Event::Suggestion { suggestion } = event {
                suggested.push((suggestion, board));
            }
        }
    }
    assert_eq!(
        suggested,
        [
            (Suggestion::Journey, 1),
            (Suggestion::OneTap, 2),
            (Suggestion::Backup, 2),
            (Suggestion::Install, 3)
        ]
    );
}
