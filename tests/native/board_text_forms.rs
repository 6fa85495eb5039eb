//! Writes random boards in random forms of board text and reads them back.

use popstar::board::Rules;
use popstar::board::{Board, EMPTY, MAX_COLOURS, MAX_SIDE};
use popstar::format::board_text::{BoardTextError, read};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// Boards with a star, full or part-played, and often only one or two cells wide or high.
fn boards() -> impl Strategy<Value = Board> {
    let side = || prop_oneof![1..=3_usize, 1..=10_usize, 1..=MAX_SIDE];
    (side(), side(), 1..=MAX_COLOURS, any::<bool>())
        .prop_flat_map(|(width, height, colours, is_full)| {
            let stars = if is_full { height..=height } else { 0..=height };
            vec(vec(1..=colours, stars), width).prop_map(move |mut columns| {
                columns.iter_mut().for_each(|column| column.resize(height, EMPTY));
                Board::new(width, height, columns.concat()).unwrap()
            })
        })
        .prop_filter("no stars", |board| board.star_count() > 0)
}

#[derive(Clone, Copy, Debug)]
enum Layout {
    /// What stands between cells, and what ends a row.
    Rows(&'static str, &'static str),
    QuotedCsv,
    JsonStrings {
        pretty: bool,
    },
    JsonArrays {
        pretty: bool,
    },
}

fn layouts() -> impl Strategy<Value = Layout> {
    let between = select(&["", "", " ", "  ", "\t", ",", ", ", ";", "，", "\u{3000}"][..]);
    let end = select(&["\n", "\r\n", "\r", "\u{2028}", "\n\n", " \n", ",\n", "/", " / "][..]);
    prop_oneof![
        4 => (between, end).prop_map(|(between, end)| Layout::Rows(between, end)),
        1 => Just(Layout::QuotedCsv),
        1 => any::<bool>().prop_map(|pretty| Layout::JsonStrings { pretty }),
        1 => any::<bool>().prop_map(|pretty| Layout::JsonArrays { pretty }),
    ]
}

/// Each has a word for each colour. White is left out of the emoji, where it can mean empty.
const ALPHABETS: [&str; 7] = [
    "1 2 3 4 5 6 7",
    "１ ２ ３ ４ ５ ６ ７",
    "R G B Y P O W",
    "r g b y p o w",
    "r G Ｂ y P o W",
    "🟥 🟩 🟦 🟨 🟪 🟧 白",
    "🔴\u{fe0f} 🟢 🔵\u{fe0f} 🟡 🟣 🟠 白",
];

const WRAPPINGS: [(&str, &str); 8] = [
    ("", ""),
    ("\u{feff}", "\n"),
    ("\n \n", "\n\n"),
    ("My board\n", ""),
    ("Level 12: the hard one\n\n", ""),
    ("第3关：消灭星星\n", ""),
    ("```text\n", "\n```"),
    ("Try this:\n```\n", "\n```\nGood luck!"),
];

fn write(board: &Board, alphabet: &str, empty: &str, layout: Layout) -> String {
    let words: Vec<&str> = [empty].into_iter().chain(alphabet.split(' ')).collect();
    let word = |cell: char| words[cell.to_digit(10).unwrap_or(0) as usize];
    let cells: Vec<Vec<&str>> =
        board.rows().iter().map(|row| row.chars().map(word).collect()).collect();
    let rows = |between| cells.iter().map(|row| row.join(between)).collect::<Vec<_>>();
    let json = |value: serde_json::Value, pretty| match pretty {
        true => format!("{value:#}"),
        false => value.to_string(),
    };
    match layout {
        Layout::Rows(between, end) => rows(between).join(end),
        Layout::QuotedCsv => format!("\"{}\"", rows("\",\"").join("\"\r\n\"")),
        Layout::JsonStrings { pretty } => json(rows("").into(), pretty),
        Layout::JsonArrays { pretty } => json(cells.clone().into(), pretty),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_games_own_text_reads_back_without_notes(board in boards()) {
        let reading = read(&board.rows().join("\n"))?;
        prop_assert_eq!((reading.board, reading.rules, reading.notes), (board, None, vec![]));
    }

    #[test]
    fn any_mix_of_forms_reads_back(
        board in boards(),
        alphabet in select(&ALPHABETS[..]),
        empty in select(&[".", "-", "_", "．"][..]),
        layout in layouts(),
        (before, after) in select(&WRAPPINGS[..]),
    ) {
        let text = format!("{before}{}{after}", write(&board, alphabet, empty, layout));
        prop_assert_eq!(read(&text).map(|reading| reading.board), Ok(board), "{:?}", text);
    }

    #[test]
    fn zero_and_minus_one_read_back_as_empty(
        board in boards(),
        empty in select(&["0", "-1"][..]),
        between in select(&[" ", ",", "\t"][..]),
    ) {
        let text = write(&board, ALPHABETS[0], empty, Layout::Rows(between, "\n"));
        prop_assert_eq!(read(&text).map(|reading| reading.board), Ok(board), "{:?}", text);
    }

    #[test]
    fn tatham_ids_read_back(
        board in boards(),
        options in select(&["", "c7", "s1", "c7s2", "c7s2r"][..]),
        address in select(&["", "https://example.org/samegame.html#"][..]),
        (colon, comma) in select(&[(":", ","), ("%3A", "%2C")][..]),
    ) {
        let cells = write(&board, ALPHABETS[0], "0", Layout::Rows(comma, comma));
        let text = format!("{address}{}x{}{options}{colon}{cells}", board.width(), board.height());
        let reading = read(&text)?;
        prop_assert_eq!((reading.board, reading.rules), (board, Some(Rules::SameGame)));
    }

    #[test]
    fn a_row_with_a_cell_too_many_or_a_slip_is_refused_by_its_number(
        board in boards().prop_filter("too small", |board| board.width() > 2 && board.height() > 2),
        (row, column) in any::<(Index, Index)>(),
        slip in select(&["11", "l", "O", "!", "$", "é", "三"][..]),
    ) {
        let mut rows = board.rows();
        let (row, column) = (row.index(board.height()), column.index(board.width()));
        rows[row].replace_range(column..=column, slip);
        let outcome = read(&rows.join("\n"));
        // With no more than one true star, nothing shows which symbol is the slip.
        prop_assume!(board.star_count() > 2);
        let refused_row = match outcome {
            Err(BoardTextError::RaggedRow { row, .. } | BoardTextError::BadCell { row, .. }) => row,
            other => panic!("{rows:?}: {other:?}"),
        };
        prop_assert_eq!(refused_row, row + 1);
    }

    #[test]
    fn a_jumble_is_refused_or_gives_a_board_that_reads_back(
        pieces in vec(select(&[
            "1", "2", "0", "-1", ".", "r", "Word", "x", "c", "🟥", "⬜", "星", "é", " ", "\t", ",", ";",
            "|", "/", "\n", "\n", "[", "]", "(", ")", "{", "\"", ":", "#", "%", "%2C", "```", "2x2", "\u{fe0f}",
        ][..]), 0..24),
    ) {
        if let Ok(reading) = read(&pieces.concat()) {
            prop_assert_eq!(read(&reading.board.rows().join("\n"))?.board, reading.board);
        }
    }
}
