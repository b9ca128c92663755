//! What is refused, and with what reason.

use super::*;
use crate::support::seeded;

#[test]
fn refusals_name_the_cause_and_the_place() {
    let with_row = |index: usize, row: &str| {
        let mut rows = example_rows(["T", "H"], "");
        rows[index] = row.into();
        rows.join("\r\n")
    };
    assert_refused(
        &with_row(2, "THTTTHT"),
        64,
        "line 3, column 7: too few coins: the picture has 63 and needs 64",
    );
    assert_refused(
        &with_row(7, "TTTTTTTTH"),
        64,
        "line 8, column 9: too many coins: the picture has 65 and needs 64",
    );
    assert_refused(
        &with_row(0, "TTXTTTTT"),
        64,
        "line 1, column 3: unknown symbol “X”",
    );
    assert_refused(
        &format!("My board\n{}", with_row(4, "TTT🪙TTTT")),
        64,
        "line 6, column 4: unknown symbol “🪙”",
    );
    assert_refused(
        &("0".repeat(40) + "2" + &"1".repeat(23)),
        64,
        "column 41: unknown symbol “2”",
    );
    assert_refused(
        "17 64",
        64,
        "line 1, column 4: square 64 is off the board (0 to 63)",
    );
    assert_refused("17\nb6", 64, "line 2, column 1: square 17 is listed twice");
    assert_refused("17 1.5", 64, "unknown symbol “1.5”");
    assert_refused("-1", 64, "unknown symbol “-1”");
    assert_refused(
        "17 99999999999999999999999",
        64,
        "“99999999999999999999999” is off the board",
    );
    assert_refused("17 0011", 64, "“0011” is not a binary label");
    assert_refused("0011", 64, "has 4 and needs 64");
    assert_refused("b6", 16, "needs 64 squares");
    assert_refused("0x12g4", 64, "column 5: unknown symbol “g”");
    assert_refused("0x", 64, "no digits");
    assert_refused("0x4", 2, "square 2 is off the board");
    assert_refused("0x10000000000000000", 64, "square 64 is off the board");
    assert_refused(" \n", 64, "empty");
    assert_refused(&" ".repeat(64 * 1024 + 1), 64, "64 KiB");
    assert_eq!(
        read(&format!("17{}", " ".repeat(64 * 1024 - 2)), 64),
        Ok(vec![17])
    );
}

#[test]
fn what_could_be_read_two_ways_is_refused() {
    let sparse = example_rows(["", "1"], ",");
    // An empty row or column at either edge could be the extra one.
    assert!(read(&format!("{}\n,,,,,,,", sparse.join("\n")), 64).is_err());
    assert!(read(&(sparse.join(",\n") + ","), 64).is_err());
    // A line above a list may hold some of its squares.
    assert!(read("squares 17 21\n38 44", 64).is_err());
    assert!(read(&format!("17 21\n{}", "T".repeat(64)), 64).is_err());
}

#[test]
fn nothing_that_could_change_the_board_is_dropped_or_joined() {
    let grid = |faces| example_rows(faces, " ").join("\n");
    for (text, cause) in [
        ("Croix : 3, 9, 40", "“Croix” may not mean the heads"),
        ("all but 3, 9, 40", "may not mean the heads"),
        ("{\"face_down\": [3, 9, 40]}", "may not mean the heads"),
        ("Answer: 0x20", "may not mean the heads"),
        ("Heads, counted from 1: 4, 10, 41", "from 1"),
        ("Heads: a1-h1", "a range"),
        ("3,\n# 8,\n9", "a comment"),
        ("3 9 40\n41", "“41” may be a count, a target"),
        ("\"3,9,40\",41", "“41” may be a count, a target"),
        ("x,y\n3,4", "several columns"),
        ("{\"board\":\"0x20\",\"target\":3}", "an event's detail"),
        ("8/8/8/4k3/8/8/4P3/4K3 w - - 0 1", "a chess position"),
        (
            &format!("1 means tails\n{}", grid(["1", "0"])),
            "what the symbols mean",
        ),
        (&example_rows(["0", ""], ",").join("\n"), "marks only tails"),
    ] {
        assert_refused(text, 64, cause);
    }
}

#[test]
fn a_program_can_ask_about_an_unknown_name_or_symbol() {
    let board = &mut Board::all_tails(Size::CHESSBOARD);
    let text = "Kruis: 17 21 38 44 55";
    let (form, verdict) = notation::read_or_doubt(board, text, Source::Anywhere).unwrap();
    assert_eq!((form, verdict.is_err()), (notation::Form::List, true));
    assert_eq!(heads_of(board), EXAMPLE);

    for faces in [
        ["O", "X"],
        ["X", "C"],
        ["P", "A"],
        ["反", "正"],
        ["no", "yes"],
    ] {
        let text = format!("Our board\n{}", example_rows(faces, " ").join("\n"));
        let [first, second] = notation::read_two_symbols(board, &text).expect(&text);
        assert_eq!([&*first, &*second], faces);
        assert!(
            (0..64).all(|square| heads_of(board).contains(&square) != EXAMPLE.contains(&square))
        );
    }
    assert_eq!(
        notation::read_two_symbols(board, &"X O Y ".repeat(21)),
        None
    );
}

#[test]
fn a_spreadsheet_gone_wrong_is_blamed_for_the_right_thing() {
    let bits = example_rows(["0", "1"], ",").join("\n");
    assert_refused(
        &format!("h,g,f,e,d,c,b,a\n{bits}"),
        64,
        "the columns are labelled backwards",
    );
    assert_refused(
        &bits.replacen('0', "NaN", 1),
        64,
        "line 1, column 1: unknown symbol “NaN”",
    );
    assert_refused(
        &bits.replacen('1', "2", 1),
        64,
        "line 3, column 3: unknown symbol “2”",
    );
    let sparse = example_rows(["", "H"], ",").join(",\n");
    assert_refused(&sparse, 64, "no spare rows or columns");
}

#[test]
fn a_link_cut_anywhere_in_its_hex_is_refused() {
    let hex = "0x0080104000220000";
    for end in 0..hex.len() {
        assert!(read_from(Source::Link, &hex[..end], 64).is_err(), "{end}");
    }
}

#[test]
fn a_grid_in_other_symbols_is_blamed_at_its_first_row() {
    let alphabets = [
        ["O", "X"],
        [".", "X"],
        ["⬜", "🪙"],
        // Phones send these with a variation selector.
        ["⚪\u{fe0f}", "⚫\u{fe0f}"],
        [":white_circle:", ":coin:"],
        ["no", "yes"],
        ["FALSCH", "WAHR"],
        ["pile", "face"],
        ["反面", "正面"],
    ];
    let mut chance = seeded(5);
    for size in Size::all().filter(|size| size.count() >= 16) {
        for faces in alphabets {
            for between in ["", " ", ";", "\t", "│"] {
                let rows = rows(&Board::random(size, &mut chance), faces, between);
                let numbered = (1..)
                    .zip(&rows)
                    .map(|(label, row)| format!("{label} {row}\n"));
                for grid in [rows.join("\n"), numbered.collect()] {
                    assert_blamed_at_first_row(&grid, size.count());
                }
            }
        }
    }
}

#[track_caller]
fn assert_blamed_at_first_row(grid: &str, squares: usize) {
    for name in ["", "Ann: ", "Board\n", "Position\n"] {
        let text = format!("{name}{grid}");
        let error = read(&text, squares).expect_err(&text);
        let line = 1 + name.matches('\n').count();
        let message = error.message();
        assert!(
            message.starts_with(&format!("line {line},")),
            "{text}\n{error}"
        );
        assert!(
            message.contains("a picture uses H and T"),
            "{text}\n{error}"
        );
        assert!(!message.contains("Ann"), "{text}\n{error}");
    }
}
