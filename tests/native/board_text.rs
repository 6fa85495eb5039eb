//! Board text, by example. `board_text_forms.rs` has the property tests.

use popstar::board::Rules;
use popstar::error::Problem;
use popstar::format::MAX_TEXT_BYTES;
use popstar::format::board_text::{BoardTextError, Note, Reading, read};
use serde_json::Value;

#[track_caller]
fn reading(text: &str) -> Reading {
    read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

/// `rows` has `/` between the rows, and each of `notes` is a code followed by its facts.
#[track_caller]
fn assert_reads(text: &str, rows: &str, notes: &[&str]) {
    let reading = reading(text);
    assert_eq!(reading.board.rows().join("/"), rows, "{text:?}");
    let said: Vec<_> = reading.notes.iter().map(|note| spell(note.code(), note.facts())).collect();
    assert_eq!(said, notes, "{text:?}");
}

/// `refusal` is a code followed by its facts.
#[track_caller]
fn assert_refused(text: &str, refusal: &str) {
    let error = read(text).expect_err(text);
    assert_eq!(spell(error.code(), error.facts()), refusal, "{text:?}");
}

fn spell(code: impl serde::Serialize, facts: Vec<String>) -> String {
    let code = serde_json::to_value(code).unwrap();
    [vec![code.as_str().unwrap().to_owned()], facts].concat().join(" ")
}

/// Names the colours in the order in which they first appear.
fn rename_colours(rows: &str) -> String {
    let mut seen = String::new();
    let rename = |cell: char| {
        if !cell.is_ascii_digit() {
            return cell;
        }
        if !seen.contains(cell) {
            seen.push(cell);
        }
        char::from(b'a' + seen.find(cell).unwrap() as u8)
    };
    rows.chars().map(rename).collect()
}

#[test]
fn the_fixtures_are_read_or_refused_for_their_cause() {
    let fixtures: Value =
        serde_json::from_str(include_str!("../fixtures/board-text.json")).unwrap();
    let cases = fixtures["cases"].as_array().unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let text = case["text"].as_str().unwrap();
        if let Some(rows) = case["board"].as_array() {
            let rows: Vec<_> = rows.iter().map(|row| row.as_str().unwrap()).collect();
            let found = reading(text).board.rows().join("/");
            assert_eq!(rename_colours(&found), rename_colours(&rows.join("/")), "{text:?}");
        } else {
            let message = read(text).expect_err(text).to_string();
            for word in case["cause"].as_str().unwrap().split(' ') {
                assert!(message.contains(word), "{message:?} lacks {word:?}");
            }
        }
    }
}

#[test]
fn stars_get_the_colours_that_they_name() {
    for text in ["7531.", "wPbR.", "⬜🟪🟦🟥.", "⚪🟣🔵🔴.", "🤍💜💙❤️.", "白紫藍红.", "7️⃣5️⃣3️⃣1️⃣."]
    {
        assert_reads(text, "7531.", &[]);
    }
    assert_reads("GYO", "246", &[]);
    assert_reads("RXB", "123", &[]);
    assert_reads("abcd", "1234", &[]);
    assert_reads("1982", "1432", &[]);
}

#[test]
fn a_star_whose_colour_is_taken_gets_another_with_a_note() {
    assert_reads("🔴🟥", "12", &["recoloured 🟥"]);
    assert_reads("🟥❤️🟩\n🟥❤️🟩", "312/312", &["recoloured 🟥"]);
    assert_reads("红紅🔵🟦", "2134", &["recoloured 红", "recoloured 🟦"]);
}

#[test]
fn separators_and_line_ends_of_every_kind_are_read() {
    for text in [
        "121\r122",
        "121\u{2028}122\u{2029}",
        "１，２，１／１、２、２",
        "1\u{3000}2\u{3000}1\n1\u{a0}2\u{a0}2",
        "1, 2, 1,\n1;2;2",
        "\"1\",\"2\",\"1\"\n\"1\",\"2\",\"2\"",
        "\t121\n\t122",
        "1.0,2.0,1.0\n1.000e+00 2.000e+00 2.000e+00",
        "1E+00,2E+00,1E+00\n1,2,2",
        ",,,\n,1,2,1,,\n,,,\n,1,2,2,,",
        "> 121\n> 122",
        "| 1 | 2 | 1 |\n|---|---|---|\n| 1 | 2 | 2 |",
        "`121/122`",
        "```121\n122```",
        "~~~ json\n121\n122\n~~~",
        "```RGR\nRGG\n```",
    ] {
        assert_reads(text, "121/122", &[]);
    }
    for text in ["121 122", "1 2 1; 1 2 2", "[121, 122]"] {
        assert_reads(text, "121/122", &["rows-on-one-line"]);
    }
}

#[test]
fn arrays_are_read_however_they_are_laid_out() {
    assert_reads("[“121”, “122”]", "121/122", &[]);
    assert_reads("['1,2,1', '1,2,2']", "121/122", &[]);
    assert_reads("[1,2,1]\n[1,2,2]", "121/122", &[]);
    assert_reads("[[null, \"g\"], [\"r\", \"g\"]]", ".2/12", &[]);
    assert_reads("[\"1\", \"2\"]", "1/2", &[]);
    assert_reads("[1, 2]", "12", &[]);
    assert_reads("let board = [[1, 2], [2, 1]];", "12/21", &["skipped-text let board ="]);
    assert_refused("[[1, 2], [2, 1],", "unclosed-bracket");
    assert_refused("[[1, 2], [2], [2, 1]]", "ragged-row 2 1 2");
}

#[test]
fn brackets_of_any_kind_hold_rows_with_or_without_a_name() {
    for text in [
        "((1 2 2) (1 1 3))",
        "'((1 2 2)\n  (1 1 3))",
        "#(#(1 2 2) #(1 1 3))",
        "(1, 2, 2)\n(1, 1, 3)",
        "[(1, 2, 2), (1, 1, 3)]",
        "Array(Array(1, 2, 2), Array(1, 1, 3))",
        "Array(\n  Array(R, G, G),\n  Array(R, R, B)\n)",
        "listOf(\"122\", \"113\")",
        "vec![vec![1, 2, 2], vec![1, 1, 3]]",
        "np.array([[1, 2, 2],\n       [1, 1, 3]])",
        "np.array([1 2 2\n1 1 3])",
        "{new int[]{1, 2, 2}, new int[]{1, 1, 3}}",
    ] {
        assert_reads(text, "122/113", &[]);
    }
    assert_reads(
        "b = array([[1, 2], [2, 1]], int8)",
        "12/21",
        &["skipped-text b =", "skipped-text int8"],
    );
    assert_refused("((1 2 2) (1 1 3)", "unclosed-bracket");
    assert_refused("((1 2) (2 1))\n((1 1) (2 2))", "several-boards 2");
    assert_refused("((1 2) 3 (2 1))", "ragged-row 2 1 2");
}

#[test]
fn brackets_in_a_caption_are_no_array() {
    for caption in [
        "Step 4, popped: {(1, 0), (0, 1)}",
        "Step 4, popped: [[1, 0], [0, 1]]",
        "Last move: (1, 2)",
        "(so close)",
        "Oh no :(",
    ] {
        let note = format!("skipped-text {caption}");
        for (board, rows) in
            [("12\n21", "12/21"), ("1 2 2\n1 1 3", "122/113"), ("RGG\nRRB", "122/113")]
        {
            assert_reads(&format!("{caption}\n{board}"), rows, &[&note]);
            assert_reads(&format!("{board}\n{caption}"), rows, &[&note]);
        }
    }
    assert_reads(
        "Last move: (1, 2)\n[[1, 2], [2, 1]]",
        "12/21",
        &["skipped-text Last move: (1, 2)"],
    );
    assert_reads("Level (3)\n[1, 2]\n[2, 1]", "12/21", &["skipped-text Level (3)"]);
    assert_refused("12\n21\n[[1, 2], [2, 1]]", "several-boards 2");
}

#[test]
fn empty_cells_keep_their_places() {
    assert_reads("....\n-1_.\n.2.3", "..../.1../.2.3", &[]);
    assert_reads("1…\n12。。", "1.../12..", &[]);
    assert_reads("-1 2\n1 2", ".2/12", &[]);
    assert_reads("1;;;\n1;2;1;", "1../121", &["blank-cells"]);
    assert_reads("-1\n21", ".1/21", &[]);
    assert_reads("-1\n1\n2", "./1/2", &["read-as-empty -1"]);
    assert_reads("\t\t\n1\t\t\n1\t2\t", ".../1../12.", &["blank-cells"]);
}

#[test]
fn zero_black_and_white_are_empty_only_where_nothing_says_otherwise() {
    assert_reads("00\n10\n12", "../1./12", &["read-as-empty 0"]);
    assert_reads("R0\nRG", "1./12", &["read-as-empty 0"]);
    assert_reads("12\n02", "12/32", &["read-as-colour 0"]);
    assert_reads("0.\n12", "3./12", &["read-as-colour 0"]);
    assert_reads("⬛️⬜️\n🟥🟩", ".7/12", &["read-as-empty ⬛"]);
    assert_reads("⬜🟩\n🟥🟩", ".2/12", &["read-as-empty ⬜"]);
    assert_reads("🟥🟩\n⬛⬜", "12/37", &["read-as-colour ⬛"]);
}

#[test]
fn pieces_are_read_as_the_game_writes_them() {
    let rows = "..A./@+g?/1*#2";
    for text in
        [rows, "..A.\n@+g?\n1*#2\n", r#"["..A.", "@+g?", "1*#2"]"#, "```\n..A.\n@+g?\n1*#2\n```"]
    {
        assert_reads(text, rows, &["pieces"]);
    }
    assert_reads("My level\nABA\n121", "ABA/121", &["skipped-text My level", "pieces"]);
    assert_reads("1#21", "1#21", &["pieces"]);
    assert_reads("ABC\n121\n122", "121/122", &["skipped-text ABC"]);
    assert_reads("ab\nBA", "12/21", &[]);
    assert_refused("1+2\n1?\n221", "ragged-row 2 2 3");
    assert_refused("1+2\n1.2\n221", "floating-star 1 2");
    assert_refused("1+2\n221\n\n1+2\n221", "several-boards 2");
    assert_refused("R+G\nRGG", "bad-cell 1 2 +");
}

#[test]
fn titles_and_remarks_are_skipped_and_noted() {
    let titles = [
        "Test",
        "Level 3",
        "Board 1234",
        "No. 5",
        "10x10: hard",
        "Round 3: 1,200 points",
        "#12",
        "4x3",
        "2030-01-31",
        "Daily 2030/01/31",
        "第12关",
        "消滅星星",
        "关卡 100:",
        "Level [3]",
        "⭐ PopStar ⭐",
    ];
    for board in ["1213\n1233\n3321", "RGRB\nRGBB\nBBGR", "🟥🟩🟥🟦\n🟥🟩🟦🟦\n🟦🟦🟩🟥"]
    {
        for title in titles {
            let note = format!("skipped-text {title}");
            assert_reads(&format!("{title}\n{board}"), "1213/1233/3321", &[&note]);
            assert_reads(&format!("{board}\n{title}"), "1213/1233/3321", &[&note]);
        }
    }
    assert_reads("RGRB\nRGBB\n120", "1213/1233", &["skipped-text 120"]);
    assert_reads("Board: 12/21", "12/21", &["skipped-text Board:"]);
    assert_reads("1213\nthanks", "1213", &["skipped-text thanks"]);
    assert_reads("Try\n```text\n12\n```\n34", "12", &["skipped-text Try", "skipped-text 34"]);
    let long_title = format!("{}\n12\n21", "word ".repeat(100));
    assert_eq!(reading(&long_title).notes, [Note::SkippedText("word ".repeat(8) + "…")]);
}

#[test]
fn a_faulty_first_or_last_row_is_not_taken_for_a_title() {
    assert_refused("121\n1233\n3321", "ragged-row 1 3 4");
    assert_refused("12l3\n1233\n3321", "bad-cell 1 3 l");
    assert_refused("l2l\n1233\n3321", "bad-cell 1 1 l");
    assert_refused("$213\n1233\n3321", "bad-cell 1 1 $");
    assert_refused("12三3\n1233\n3321", "bad-cell 1 3 三");
    assert_refused("1,2,NA,3\n1,2,3,3", "bad-cell 1 3 NA");
    assert_refused("about 1,.,.,3\n1,2,3,3\n3,3,2,1", "bad-cell 1 1 about");
    assert_refused("1233\n3321\n12o", "bad-cell 3 3 o");
    assert_refused("CMR\nRGBB\nBBGR", "ragged-row 1 3 4");
    assert_refused("RG1B\nRGBB\nBBGR", "bad-cell 1 3 1");
    assert_refused("🟥🟩🟥\n🟥🟩🟦🟦\n🟦🟦🟩🟥", "ragged-row 1 3 4");
    assert_refused("🟥🟩🟥🟦\n1233\n3321", "bad-cell 1 1 🟥");
    assert_reads("YPOW\nRGRB", "4567/1213", &[]);
}

#[test]
fn several_boards_are_refused_however_they_are_parted() {
    for text in [
        "121\n122\n\n211\n221",
        "121\r\n122\r\n\r\n21\r\n22\r\n",
        "121\n\n122\n\n\n211\n\n221",
        "1,2\n2,1\n,\n1,1\n2,2",
        "121\n122\n---\n211\n221",
        "Level 1\nRGB\nRGG\nLevel 2\nGRR\nGGB",
        "3 2\n1 2 1\n1 2 2\n\n3 2\n2 1 1\n2 2 1",
        "121/122\n211/221",
        "[[1,2],[2,1]]\n[[1,1],[2,2]]",
        "[[[1,2],[2,1]],[[1,1],[2,2]]]",
        "{{1,2},{2,1}},{{1,1},{2,2}}",
        "[\"12\",\"21\"]\n[\"11\",\"22\"]",
    ] {
        assert_refused(text, "several-boards 2");
    }
    assert_refused(&"12\n21\n\n".repeat(20), "several-boards 20");
}

#[test]
fn one_unevenly_spaced_board_is_not_several() {
    for text in [
        "12\n\n21\n11\n22",
        "12\r\n21\n11\r\n22",
        "[[1,2],[2,1],\n [1,1],[2,2]]",
        "[\"12\", \"21\",\n \"11\", \"22\"]",
    ] {
        assert_reads(text, "12/21/11/22", &[]);
    }
}

#[test]
fn numbered_rows_and_columns_are_refused() {
    for text in [
        "  1 2 3\n1 2 2 1\n2 1 1 3",
        "Level 3\n,0,1,2\n0,2,2,1\n1,1,1,3",
        "\tA\tB\tC\n1\t2\t2\t1\n2\t1\t1\t3",
        "y\\x 0 1 2\n0 2 2 1\n1 1 1 3",
        "2 2 2 1\n1 1 1 3\n  a b c",
        "  0 1 2\n0 R G B 0\n1 R R B 1\n  0 1 2",
        "  012\n0 221\n1 113",
        "0 R G B\n1 R R B",
        "1: 2 2 1\n2: 1 1 3",
        "1 | 2 2 1\n2 | 1 1 3",
        "1 🟥🟩\n2 🟥🟥",
        "1 2 3 4 5 6 7 8 9 10\n1 1 2 2 1 1 2 2 1 1",
    ] {
        assert_refused(text, "numbered-board");
    }
}

#[test]
fn stars_that_happen_to_count_are_stars() {
    assert_reads("1234\n2143\n3412\n4321", "1234/2143/3412/4321", &[]);
    assert_reads("1 2 3 4\n2 2 1 1", "1234/2211", &["read-as-stars 1 2 3 4"]);
    assert_reads("1,1\n2,1\n3,2\n4,2", "11/21/32/42", &["read-as-stars 1 2 3 4"]);
    assert_reads("1\t2\t\n1\t1\t1\n2\t2\t2", "12./111/222", &["blank-cells"]);
    assert_reads(
        "12\n21\n1. Easy\n2. Hard",
        "12/21",
        &["skipped-text 2. Hard", "skipped-text 1. Easy"],
    );
}

#[test]
fn a_size_line_is_skipped_if_it_fits_the_board() {
    for board in ["1 2 3 1\n2 2 1 3", "1231\n2213", "1,2,3,1\n2,2,1,3", "RGBR\nGGRB"] {
        for size in ["4 2", "2 4", "2,4,3"] {
            let note = format!("skipped-text {size}");
            assert_reads(&format!("{size}\n{board}"), "1231/2213", &[&note]);
        }
    }
    let (text, rows) = ("1 2 1 2 1 2 1 2 1 2\n".repeat(10), ["1212121212"; 10].join("/"));
    assert_reads(&format!("10 10 5\n{text}"), &rows, &["skipped-text 10 10 5"]);
    assert_reads(&format!("10\n{text}"), &rows, &["skipped-text 10"]);
    assert_reads("2 2\n1 2\n2 1", "22/12/21", &["read-as-stars 2 2"]);
    assert_reads("3,2,\n1,2,1\n1,1,2", "32./121/112", &["read-as-stars 3,2", "blank-cells"]);
    assert_refused("4 3\n1 2 3 1\n2 2 1 3", "ragged-row 1 2 4");
    assert_refused("4 2 1\n1 2 3 1\n2 2 1 3", "ragged-row 1 3 4");
}

#[test]
fn braces_hold_an_array_or_an_object() {
    assert_reads("{\n  {1, 2, 2},\n  {1, 1, 3},\n}", "122/113", &[]);
    assert_reads("{\"122\", \"113\"}", "122/113", &[]);
    assert_reads("{1,2,2},\n{1,1,3}", "122/113", &[]);
    assert_reads("int b[2][3] = {{1,2,2},{1,1,3}};", "122/113", &["skipped-text int b[2][3] ="]);
    assert_reads("{\"board\": [[1,2,2],[1,1,3]]}", "122/113", &["skipped-text {\"board\":"]);
    assert_refused("{{1,2,2},{1,1", "unclosed-bracket");
    assert_refused("{\n  \"level\": 3,\n  \"board\": \"122/113\"\n}", "json-object");
}

#[test]
fn spaces_are_empty_cells_in_rows_that_they_make_equally_long() {
    assert_reads("    \r\n1 2 \r\n132 \r\n", "..../1.2./132.", &["blank-cells"]);
    assert_reads("```\n  R\nG R\nGGB\n```", "..1/2.1/223", &["blank-cells"]);
    assert_reads("12  \n21  ", "12/21", &[]);
    assert_refused("1\n12\n332", "ragged-row 1 1 3");
    assert_refused("1 2  \n1 2 3", "ragged-row 1 2 3");
}

#[test]
fn rows_are_counted_from_the_top_of_the_board() {
    assert_refused("Title\n\n12\n1!\n21", "bad-cell 2 2 !");
    assert_refused("Title\n\n..\n12\n1.", "floating-star 2 2");
    assert_refused("10 11\n12 10", "bad-cell 1 1 10");
    assert_refused("1,2\n2,1.5", "bad-cell 2 2 1.5");
    assert_refused("hello world", "bad-cell 1 1 hello");
}

#[test]
fn tatham_ids_are_read_and_scored_as_samegame() {
    for text in [
        "2:1,0,3,2",
        "2x2:1,0,3,2",
        "2x2c3s1r:1,0,\n3,2\n",
        "```\n2c3:1,0,3,2\n```",
        "(https://example.org/samegame.html#2x2c3s2:1,0,3,2).",
        "https://example.org/samegame.html#2x2c3s2%3A1%2C0%2c3%252C2",
    ] {
        assert_reads(text, "1./32", &[]);
        assert_eq!(reading(text).rules, Some(Rules::SameGame));
    }
    assert_reads("Try this\n3x1c9s2:9,1,9", "212", &["skipped-text Try this"]);
    assert_eq!(reading("2x2:\n1,2\n2,1").rules, None);
}

#[test]
fn faulty_tatham_ids_are_refused() {
    assert_refused("https://example.org/samegame.html#5x5c3s2%23123", "tatham-seed");
    assert_refused("5x5#123", "tatham-seed");
    assert_refused("2x2c3s2:", "tatham-cell-count 4 0");
    assert_refused("2x2c3s2:1,2,2,1,1", "tatham-cell-count 4 5");
    assert_refused("2x2c3s2:1,2,21,1", "bad-cell 2 1 21");
    assert_refused("2x2c3s2:1,2,0,1", "floating-star 1 1");
    assert_refused("40x2c3s2:1,2", "too-wide 40 32");
    assert_refused("4x2c9s2:1,2,3,4,5,6,7,8", "too-many-colours 8 7");
}

#[test]
fn the_limits_are_exact() {
    let largest = format!("{}\n", "12".repeat(16)).repeat(32);
    assert_eq!(reading(&largest).board.star_count(), 32 * 32);
    assert_refused(&"1".repeat(33), "too-wide 33 32");
    assert_refused(&"1\n".repeat(33), "too-tall 33 32");
    assert_refused("..\n..", "no-stars");

    assert_refused(&"1\n".repeat(1 << 18), "too-large 32");
    let wordiest = format!("{}\n", ["2.000000000000000000e+00"; 32].join(", ")).repeat(32);
    assert_eq!(reading(&wordiest).board.star_count(), 1024);

    let padded = format!("12{}", "\n".repeat(MAX_TEXT_BYTES - 2));
    assert_reads(&padded, "12", &[]);
    assert_eq!(read(&(padded + "\n")), Err(BoardTextError::TooLong));
}

/// Anything worse than linear would not finish.
#[test]
fn a_mebibyte_of_one_pattern_is_refused_with_a_short_message() {
    for pattern in [
        "1", "1\n", "1,", "1 ", ",\n", "[", "[]", "```\n", "word\n", "1x", "1:", "%", "星", "{",
        "1 2\n", "1\n1\n\n", "(", "(1)", "a(", "{\"",
    ] {
        // The smaller size is the most that is parsed.
        for bytes in [1 << 16, MAX_TEXT_BYTES] {
            let error = read(&pattern.repeat(bytes / pattern.len())).expect_err(pattern);
            assert!(error.to_string().len() < 250, "{pattern:?}");
        }
    }
}
