//! The editor of one level, and the searches for a small change to it.

use popstar::assess::assess;
use popstar::board::{Aim, Board, Cell, Move, Piece, Rules};
use popstar::error::{ErrorCode, Problem};
use popstar::format::board_text::Note;
use popstar::format::link;
use popstar::game::Challenge;
use popstar::game::levels::Level;
use popstar::maker::tweak::{MOST_CELLS, Tweaker, Wish};
use popstar::maker::{Brush, Draft, Edit, Editor, Flaw, Pasted, Picture};
use proptest::prelude::*;

fn editor(rows: &str) -> Editor {
    Editor::new(Draft::of_board(Board::from_rows_with_pieces(rows.split(' ')).unwrap()))
}

fn rows(editor: &Editor) -> String {
    editor.rows().join(" ")
}

fn drag(editor: &mut Editor, symbol: char, cells: &[(usize, usize)]) {
    for &(column, row) in cells {
        editor.paint(Brush::try_from(symbol).unwrap(), Cell::new(column, row));
    }
}

fn stroke(editor: &mut Editor, symbol: char, cells: &[(usize, usize)]) {
    drag(editor, symbol, cells);
    editor.lift();
}

fn goal(kind: &str) -> Edit {
    Edit::Goal(kind.to_owned())
}

#[test]
fn tiles_stay_under_the_finger_and_fall_when_it_lifts() {
    let mut editor = editor("... ... .2.");
    drag(&mut editor, '1', &[(0, 2), (2, 2)]);
    assert_eq!(rows(&editor), "111 ... .2.");
    assert!(editor.is_painting());
    assert_eq!(editor.lift().len(), 3);
    assert_eq!(rows(&editor), "... .1. 121");
    stroke(&mut editor, '.', &[(1, 0)]);
    assert_eq!(rows(&editor), "... ... 111");
}

#[test]
fn a_drag_is_one_step_and_leaves_no_gap_however_fast() {
    let mut editor = editor("2222 2222 2222 2222");
    stroke(&mut editor, '1', &[(0, 0), (3, 3)]);
    let painted = editor.draft().clone();
    assert_eq!(painted.board.group(Cell::new(0, 0)).len(), 7);
    editor.undo();
    assert_eq!(rows(&editor), "2222 2222 2222 2222");
    assert!(!editor.can_undo());
    editor.redo();
    assert_eq!(editor.draft(), &painted);
}

#[test]
fn what_changes_nothing_is_no_step_and_keeps_redo() {
    let mut editor = editor("11");
    stroke(&mut editor, '2', &[(0, 0)]);
    editor.undo();
    stroke(&mut editor, '1', &[(0, 0), (1, 0), (9, 9)]);
    editor.edit(&Edit::Pops(0));
    assert!(editor.can_redo() && !editor.can_undo());
}

#[test]
fn ice_and_showers_take_in_the_star_under_them_and_showers_rise() {
    let mut editor = editor("33. 22. 11.");
    stroke(&mut editor, 'g', &[(0, 0), (0, 1)]);
    stroke(&mut editor, 'G', &[(1, 0), (2, 0)]);
    assert_eq!(rows(&editor), "3A. b3. a2G");
}

#[test]
fn every_piece_can_be_painted_and_is_still_there_in_the_level() {
    for &piece in Piece::ALL {
        let mut editor = editor("11 11");
        editor.paint(Brush::piece(piece, 1), Cell::new(1, 1));
        editor.lift();
        let level = Level::read(&editor.draft().level(None).unwrap().write()).unwrap();
        assert_eq!(level.start().board.piece(Cell::new(1, 1)), Some(piece));
    }
}

#[test]
fn an_empty_column_stays_until_play_begins() {
    let editor = editor(".1.1");
    assert!(editor.draft().has_gap());
    assert_eq!(rows(&editor), ".1.1");
    assert_eq!(editor.draft().start().board.rows(), ["11.."]);
}

#[test]
fn resizing_keeps_the_bottom_left_and_gives_back_what_it_has_just_cut() {
    let mut editor = editor("123 456");
    for columns in [2, 0, 4] {
        editor.edit(&Edit::Columns(columns));
    }
    assert_eq!(rows(&editor), "123. 456.");
    editor.edit(&Edit::Rows(1));
    assert_eq!(rows(&editor), "456.");
    editor.edit(&Edit::Rows(99));
    assert_eq!(editor.draft().board.height(), 32);
    editor.undo();
    editor.undo();
    assert_eq!(rows(&editor), "123 456");
}

#[test]
fn a_fill_keeps_what_was_painted_and_a_second_deals_the_stars_again() {
    let mut editor = editor("..... ..... ..... 77#77");
    editor.edit(&Edit::Fill(1));
    let filled = editor.draft().board.clone();
    assert_eq!((filled.star_count(), filled.rows()[3].as_str()), (19, "77#77"));
    editor.edit(&Edit::Fill(2));
    let dealt = &editor.draft().board;
    assert_ne!(dealt, &filled);
    assert_eq!(dealt.piece(Cell::new(2, 0)), Some(Piece::Stone));
    assert!(dealt.stars().all(|cell| [1, 2, 7].contains(&dealt.get(cell))));
}

#[test]
fn a_draft_says_why_it_is_no_level() {
    assert_eq!(Draft::blank().level(None), Err(Flaw::NoStars));
    let mut editor = editor("11.");
    editor.edit(&Edit::SecondGoal(Some("stones".into())));
    assert_eq!(editor.draft().level(None), Err(Flaw::NothingToDo { aim: Aim::Stones }));
    stroke(&mut editor, '#', &[(2, 0)]);
    assert!(editor.draft().level(None).is_ok());
}

#[test]
fn figures_and_texts_are_brought_within_their_limits() {
    let mut editor = editor("222 333");
    assert_eq!(editor.goal_choices().len(), Aim::KINDS.len());
    editor.edit(&goal("colour"));
    editor.edit(&Edit::SecondGoal(Some("colour".into())));
    assert_eq!(editor.draft().second_aim, Some(Aim::Colour { colour: 3 }));
    editor.edit(&goal("pop"));
    for (figure, stars) in [(0, 2), (9, 9), (u32::MAX, 1024)] {
        editor.edit(&Edit::Figure(figure));
        assert_eq!(editor.draft().goal.aim, Aim::Pop { stars });
    }
    for edit in [Edit::Pops(999), Edit::NovaPop(1), Edit::Title("é\n".repeat(99))] {
        editor.edit(&edit);
    }
    let draft = editor.draft();
    assert_eq!((draft.goal.pops, draft.nova_pop), (Some(255), Some(2)));
    assert_eq!(draft.title, "é ".repeat(30));
}

#[test]
fn typing_is_one_step() {
    let mut editor = editor("11");
    for title in ["R", "Ro", "Rocks"] {
        editor.edit(&Edit::Title(title.into()));
    }
    editor.undo();
    assert_eq!(editor.draft().title, "");
}

#[test]
fn own_marks_last_until_the_puzzle_changes() {
    let mut editor = editor("11 22");
    let marks = |editor: &Editor| editor.draft().level(Some([1, 2])).unwrap().marks;
    editor.edit(&Edit::Marks(Some([50, 90])));
    editor.edit(&Edit::Tip("Pop.".into()));
    assert_eq!(marks(&editor), Some([50, 90]));
    stroke(&mut editor, '1', &[(0, 0), (1, 0)]);
    assert_eq!(marks(&editor), Some([1, 2]));
    editor.undo();
    for (columns, expected) in [(3, [1, 2]), (4, [1, 2]), (2, [50, 90])] {
        editor.edit(&Edit::Columns(columns));
        assert_eq!(marks(&editor), Some(expected));
    }
}

#[test]
fn every_journey_level_comes_out_of_the_maker_as_it_went_in() {
    for level in (1..).map_while(Level::of_journey) {
        let draft = Draft::read(&Draft::of_level(&level).write()).unwrap();
        assert_eq!(draft.level(None), Ok(level));
    }
}

#[test]
fn a_damaged_draft_is_refused() {
    let text = Draft::blank().write();
    for damaged in [&text[1..], &text.replace("clear", "win"), &text.replacen('.', "1", 1)] {
        assert_eq!(Draft::read(damaged).unwrap_err().code(), ErrorCode::Damaged);
    }
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let kind = || prop::sample::select(Aim::KINDS.map(String::from).to_vec());
    prop_oneof![
        (0..40_usize).prop_map(Edit::Columns),
        (0..40_usize).prop_map(Edit::Rows),
        any::<u32>().prop_map(Edit::Fill),
        kind().prop_map(Edit::Goal),
        prop::option::of(kind()).prop_map(Edit::SecondGoal),
        any::<u32>().prop_map(Edit::Figure),
        (0..9_u32).prop_map(Edit::SecondFigure),
        (0..300_u32).prop_map(Edit::Pops),
        (0..300_u32).prop_map(Edit::NovaPop),
        any::<String>().prop_map(Edit::Title),
        any::<Option<[u32; 2]>>().prop_map(Edit::Marks),
    ]
}

proptest! {
    #[test]
    fn any_work_is_stored_whole_makes_a_readable_level_and_can_be_undone(
        steps in prop::collection::vec((any_edit(), "[.1-7#*@+?a-gA-G]", any::<[u8; 4]>()), 1..12),
    ) {
        let mut editor = Editor::new(Draft::blank());
        for (edit, symbol, places) in steps {
            let [a, b, c, d] = places.map(|it| usize::from(it % 8));
            stroke(&mut editor, symbol.parse().unwrap(), &[(a, b), (c, d)]);
            editor.edit(&edit);
            let draft = editor.draft();
            prop_assert_eq!(&Draft::read(&draft.write()).unwrap(), draft);
            if let Ok(level) = draft.level(None) {
                prop_assert_eq!(Level::read(&level.write()), Ok(level));
            }
        }
        while editor.can_undo() {
            editor.undo();
        }
        prop_assert_eq!(editor.draft(), &Draft::blank());
    }
}

/// A picture in which each letter is a square of four pixels by four.
fn picture(rows: &[&str], paint: fn(char) -> [u8; 4]) -> Picture {
    let line = |row: &&str| row.chars().flat_map(|it| paint(it).repeat(4)).collect::<Vec<_>>();
    let rgba: Vec<_> = rows.iter().flat_map(|row| line(row).repeat(4)).collect();
    Picture::new(&rgba, 4 * rows[0].len()).unwrap()
}

#[test]
fn a_picture_keeps_its_shape_and_its_colours() {
    let paint = |letter| match letter {
        'r' => [200, 0, 0, 255],
        's' => [170, 10, 10, 255],
        'g' => [0, 160, 40, 255],
        _ => [0, 0, 0, 0],
    };
    let picture = picture(&["r..s", "gggg"], paint);
    assert_eq!(picture.board(4).rows(), ["1771", "2222"]);
    assert_eq!(picture.board(8).rows(), ["11777711", "11777711", "22222222", "22222222"]);
    assert_eq!(picture.board(255).width(), 32);
}

#[test]
fn tones_that_are_nearest_to_one_star_still_get_a_colour_each() {
    let paint = |letter| if letter == 'k' { [0, 0, 0, 255] } else { [130, 40, 220, 255] };
    let board = picture(&["kp", "kp"], paint).board(2);
    assert_ne!(board.get(Cell::new(0, 0)), board.get(Cell::new(1, 0)));
}

#[test]
fn bytes_that_are_no_picture_are_refused_and_one_pixel_is_a_board() {
    for (bytes, width) in [(0, 1), (3, 1), (12, 2), (4, 0)] {
        assert!(Picture::new(&vec![0; bytes], width).is_none());
    }
    assert_eq!(Picture::new(&[255; 4], 1).unwrap().board(2).rows(), ["77", "77"]);
}

#[test]
fn pasted_board_text_comes_with_its_notes() {
    let Ok(Pasted::Board(reading)) = Pasted::read("1.2\n1.2") else { panic!("no board") };
    assert_eq!(reading.board.rows(), ["12.", "12."]);
    assert_eq!(reading.notes, [Note::ColumnsClosed]);
    assert!(matches!(Pasted::read("{{1,1},{2,2}}"), Ok(Pasted::Board(_))));
    let tatham = Pasted::read("2x1c3s2:1,1").unwrap().level().unwrap();
    assert_eq!(tatham.start().rules, Rules::SameGame);
}

#[test]
fn a_pasted_level_or_link_keeps_its_pieces_and_goals() {
    let level = Level::of_journey(42).unwrap();
    let fenced = format!("Look:\n```json\n{}\n```\nHave fun!", level.write());
    assert_eq!(Pasted::read(&fenced), Ok(Pasted::Level(level.clone())));

    let link = link::write(&Challenge::new(level.start(), Vec::new()).unwrap());
    for text in
        [link.clone(), format!("Try https://example.org/%2523{}!", link.replace('=', "%253D"))]
    {
        let pasted = Pasted::read(&text).unwrap();
        assert!(matches!(&pasted, Pasted::Challenge(_, found) if *found == link));
        assert_eq!(pasted.level().unwrap().start(), level.start());
    }
    let rows = Pasted::read(&level.start().board.rows().join("\n")).unwrap();
    assert_eq!(rows.level().unwrap().start().board, level.start().board);
}

#[test]
fn a_pasted_pack_is_told_from_a_level_and_faults_keep_their_causes() {
    assert_eq!(Pasted::read(r#"{"levels":[{"board":["11"]}]}"#), Ok(Pasted::Pack));
    for (text, code) in [
        (r#"{"levels":[{"board":["1!"]}]}"#, ErrorCode::BadPack),
        (r#"{"board":["11"],"pops":0}"#, ErrorCode::BadPack),
        ("https://example.org/#play=aaaaaaaa", ErrorCode::Damaged),
        ("123\n12\n123", ErrorCode::RaggedRow),
        (&"1".repeat(2 << 20), ErrorCode::TextTooLong),
    ] {
        assert_eq!(Pasted::read(text).unwrap_err().code(), code);
    }
}

/// Applies the tweak that is found, and checks all that the maker then says of it.
fn grant(editor: &mut Editor, wish: Wish) -> bool {
    let before = editor.draft().clone();
    let Some(found) = Tweaker::complete(before.start(), wish) else { return false };
    editor.tweak(&found.tweak);
    let (after, difference) = (editor.draft(), editor.difference().unwrap());
    let line: Vec<_> = found.assessment.moves.iter().copied().map(Move::Pop).collect();
    assert!(after.start().after(&line).unwrap().is_goal_met());
    assert!(after.level(None).is_ok());

    let cells = (0..before.board.colours().len()).map(|index| before.board.cell(index));
    let changed: Vec<_> = cells.filter(|&it| before.board.get(it) != after.board.get(it)).collect();
    let mut shown: Vec<_> = difference.cells.iter().map(|it| it.cell).collect();
    shown.sort();
    assert!(shown == changed && changed.len() <= MOST_CELLS);
    assert_eq!(difference.pops.is_some(), before.goal.pops != after.goal.pops);

    let [was, is] = [&before, after].map(|it| assess(&it.start()).pass_rate.unwrap_or(0.0));
    assert!(if wish == Wish::Harder { is < was } else { wish == Wish::Winnable || is > was });
    true
}

#[test]
fn one_cell_mends_a_lone_star_even_beyond_an_empty_column() {
    let mut editor = editor(".11.23 .11.22");
    assert!(grant(&mut editor, Wish::Winnable));
    let [changed] = editor.difference().unwrap().cells[..] else { panic!("{}", rows(&editor)) };
    assert_eq!(changed.was, if changed.cell == Cell::new(5, 1) { '3' } else { '2' });
    assert!(editor.draft().has_gap());
    editor.undo();
    assert_eq!((rows(&editor).as_str(), editor.difference()), (".11.23 .11.22", None));
}

#[test]
fn a_limit_is_raised_no_further_than_a_win_needs() {
    let mut editor = editor("112233 112233");
    editor.edit(&Edit::Pops(1));
    assert!(grant(&mut editor, Wish::Winnable));
    assert_eq!(editor.difference().unwrap().pops, Some([1, 3]));
    assert_eq!(rows(&editor), "112233 112233");
}

#[test]
fn first_scribbles_are_made_winnable() {
    for scribble in [".. .1", "1234", "..... 1...4 12134 21213", "121 212 121", "1## 1##"] {
        assert!(grant(&mut editor(scribble), Wish::Winnable), "{scribble}");
    }
}

#[test]
fn nothing_is_offered_where_no_small_change_would_do() {
    let mut editor = editor("11 22");
    assert!(!grant(&mut editor, Wish::Easier));
    editor.edit(&goal("score"));
    editor.edit(&Edit::Figure(1_000_000));
    assert!(!grant(&mut editor, Wish::Winnable));
}

#[test]
fn journey_levels_are_made_harder_and_easier() {
    for number in [14, 27, 42] {
        for wish in [Wish::Harder, Wish::Easier] {
            let mut editor = Editor::new(Draft::of_level(&Level::of_journey(number).unwrap()));
            assert!(grant(&mut editor, wish), "level {number}, {wish:?}");
        }
    }
}
