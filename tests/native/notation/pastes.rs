//! Boards as programs print them and people send them.

use super::*;

fn letters(between: &str) -> String {
    example_rows(["T", "H"], between).join("\n")
}

/// Each row after its label, under `header`.
fn labelled(header: &str, labels: &str, rows: Vec<String>, between: &str) -> String {
    let rows = labels.split(' ').zip(rows);
    rows.fold(header.into(), |text, (label, row)| {
        format!("{text}\n{label}{between}{row}")
    })
}

#[track_caller]
fn assert_example(texts: &[impl AsRef<str>]) {
    let wrong: Vec<_> = texts
        .iter()
        .map(|text| (text.as_ref(), read(text.as_ref(), 64)))
        .filter(|(_, heads)| *heads != Ok(EXAMPLE.to_vec()))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn what_programs_print_is_read() {
    let bits = |between| example_rows(["0", "1"], between);
    let indices = "0 1 2 3 4 5 6 7";
    assert_example(&[
        format!("B =\n\n     {}", bits("     ").join("\n     ")),
        format!("H = [{}];", bits(" ").join("; ")),
        format!("[[{}]]", example_rows(["0.", "1."], " ").join("]\n [")),
        example_rows(["0.0", "1.00"], ",").join("\n"),
        example_rows(["0.000e+00", "1.000e+00"], " ").join("\n"),
        format!("array([[{}]])", bits(", ").join("],\n       [")),
        format!(
            "array([[{}]], dtype=uint8)",
            bits(", ").join("],\n       [")
        ),
        format!("int board[8][8] = {{{{{}}}}};", bits(",").join("},\n{")),
        format!(
            "[[{}]]",
            example_rows(["\"\"", "\"H\""], ",").join("],\r\n[")
        ),
        labelled(",0,1,2,3,4,5,6,7", indices, bits(","), ","),
        labelled("   0  1  2  3  4  5  6  7", indices, bits("  "), "  "),
        labelled(
            "  [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8]",
            "[1,] [2,] [3,] [4,] [5,] [6,] [7,] [8,]",
            bits(" "),
            " ",
        ),
    ]);
    assert_example(&[
        "0x80104000220000ULL",
        "0x0080_1040_0022_0000_u64",
        "const board = 0x80104000220000n;",
        "```json\n[17, 21, 38, 44, 55]\n```\n",
        "heads\n17\n21\n38\n44\n55\n",
        "{\"heads\": [17, 21, 38, 44, 55]}",
        "Out[3]: [17, 21, 38, 44, 55]",
        "array([17., 21., 38., 44., 55.])",
        "array([[17],\n [21],\n [38],\n [44],\n [55]])",
        "c(17L, 21L, 38L, 44L, 55L)",
        "let heads = vec![17u8, 21, 38, 44, 55];",
    ]);
}

#[test]
fn what_people_send_is_read() {
    let sheet = |faces| {
        labelled(
            "\tA\tB\tC\tD\tE\tF\tG\tH",
            "1 2 3 4 5 6 7 8",
            example_rows(faces, "\t"),
            "\t",
        )
    };
    assert_example(&[
        format!("[10:32, 1/2/2025] Ann: {}", letters(" ")),
        format!("Heads\n{}", letters("")),
        format!("Target: 11\n{}", letters("")),
        format!("Left to right, top to bottom\n{}", letters("")),
        format!("**{}**.", letters("")),
        format!("Ann: {}", example_rows(["", "H"], ",").join("\n")),
        format!(
            "| |a|b|c|d|e|f|g|h|\n|{}\n{}",
            "---|".repeat(9),
            ranked(example_rows(["T", "H"], "|"), |rank, row| format!(
                "|**{rank}**|{row}|"
            ))
        ),
        sheet(["T", "H"]),
        sheet(["", "1"]),
        labelled(
            "12345678",
            "A B C D E F G H",
            example_rows(["T", "H"], ""),
            ": ",
        ),
    ]);
    assert_example(&[
        "１７，２１，３８，４４，５５",
        "Heads：１７、２１、３８、４４、５５。",
        "17, 21, 38, 44 and 55.",
        "17، 21، 38، 44 و 55",
        "الصور: \u{2066}١٧، ٢١، ٣٨، ٤٤، ۵۵\u{2069}",
        "Caras: 17, 21, 38, 44 y 55",
        "Köpfe: 17, 21, 38, 44 und 55",
        "Орлы: 17, 21, 38, 44 и 55",
        "正面：17、21、38、44、55",
        "Heads on 17, 21, 38, 44 and 55.",
        "**Heads:** **[17, 21, 38, 44, 55]**.",
        "Round 3\nHeads: 17 21 38 44 55",
        "1/2/2025, 10:32 - Ann: heads on 17 21 38 44 55",
        "17, 21,\n38, 44,\n55",
        "17 21 38\n44 55",
        "0x80 1040 0022 0000",
        "0x00 80 10 40 00 22 00 00",
    ]);
    assert_eq!(read("heads = []", 64), Ok(vec![]));
}

#[test]
fn an_empty_sheet_is_all_tails() {
    let cells = vec![",".repeat(7); 8];
    let sheet = labelled("A,B,C,D,E,F,G,H", "1 2 3 4 5 6 7 8", cells, ",");
    assert_eq!(read(&sheet, 64), Ok(vec![]));
}

#[test]
fn a_list_is_flat() {
    for (text, stray) in [
        ("[1] 17 21 38 44 55", "1"),
        ("(5) [17, 21, 38, 44, 55]", "5"),
        ("17 21 38 (3)", "3"),
        ("17 (1)", "1"),
        ("1) 17\n2) 21\n3) 38\n4) 44\n5) 55", "1"),
        ("1. 17 21 38", "1"),
        ("0,17\n1,21\n2,38\n3,44\n4,55\n", "0"),
        ("0,17,\n1,21,\n2,1,\n", "0"),
        (",heads\n0,17\n1,21", "0"),
        ("3,17\n9,21", "9"),
        ("[(2, 1), (4, 6)]", "4"),
        ("2,1 4,6", "2"),
        ("[2 1; 4 6]", "2"),
        ("17 21 38 44 55\n11", "11"),
        ("5\n17 21 38 44 55", "5"),
        ("5 heads: 17 21 38 44 55", "5"),
    ] {
        assert_refused(text, 64, &format!("“{stray}” may be a count"));
    }
    assert_eq!(
        read_from(Source::List, "17 21\n 38 44", 64),
        Ok(vec![17, 21, 38, 44])
    );
}

#[test]
fn hex_is_one_number() {
    for text in [
        "0x0080104000220000,11",
        "0x0080104000220000\n11",
        "0x20 11",
        "0x0080 1040 0022 0000 11",
    ] {
        assert_refused(text, 64, "“11” is not part of the hex");
    }
    assert_refused("0x20,11", 16, "“11” is not part of the hex");
    assert_eq!(read("0x80\n2a", 16), Ok(vec![1, 3, 5, 15]));
    assert_eq!(read("0x80, 21", 16), Ok(vec![0, 5, 15]));
    assert_refused("0000000000000020", 64, "hex starts with 0x");
    assert_refused("00801040002200ff", 64, "hex starts with 0x");
    assert_refused("0000000000000010", 64, "write 0x before it");
    assert_refused("0012", 16, "hex starts with 0x");
}

#[test]
fn rows_are_even() {
    let mut rows = example_rows(["T", "H"], " ");
    rows[1] += " T";
    rows[5].truncate(13);
    assert_refused(
        &rows.join("\n"),
        64,
        "line 2, column 17: uneven rows: this one has 9 and needs 8",
    );
    for between in ["/", ";", "], ["] {
        assert_refused(&rows.join(between), 64, "uneven rows");
    }
}

#[test]
fn a_name_never_hides_a_square_or_turns_the_meaning_round() {
    for (text, word) in [
        ("Tails: 17 21", "Tails"),
        ("Target: 12\n17\n21", "Target"),
        ("Round 3 17 21", "Round"),
        ("Round 3\n17\n21", "Round 3"),
        ("17 21 then: 38", "then"),
        ("{\"heads\": [17, 21], \"target\": 11}", "target"),
        ("range(5)", "range"),
        ("heads\nNaN\n21\n38", "NaN"),
        ("l7\n21\n38", "l7"),
        ("17 21 and", "and"),
        ("2 ** 5", "**"),
    ] {
        assert_refused(text, 64, &format!("“{word}”"));
    }
    for link in [
        "index.html?board=0x00801",
        "?squares=16&target=3&board=0x0008",
    ] {
        assert!(read(link, 64).is_err(), "{link}");
    }
}

#[test]
fn no_square_is_offered_as_part_of_a_name() {
    for text in [
        "17· 21· 38",
        "Heads: 17! 21! 38",
        "17→\n21→\n38",
        "sq17 sq21 38",
        "17番 21番 38",
    ] {
        let mut board = Board::all_tails(Size::CHESSBOARD);
        assert!(
            notation::read_or_doubt(&mut board, text, Source::Anywhere).is_err(),
            "{text}"
        );
    }
    assert_refused("17· 21· 38", 64, "unknown symbol “17·”");
}

#[test]
fn a_board_from_the_other_side_is_refused() {
    let turned: String = letters("").chars().rev().collect();
    for title in [
        "Bottom row first:",
        "Upside down",
        "From black's side:",
        "Transposed",
        "column-major",
        "Right to left",
    ] {
        assert_refused(
            &format!("{title}\n{turned}"),
            64,
            "may change the order of the squares",
        );
    }
    for header in [
        "hgfedcba",
        "h g f e d c b a",
        "rank,h,g,f,e,d,c,b,a",
        "7 6 5 4 3 2 1 0",
    ] {
        assert_refused(
            &format!("{header}\n{turned}"),
            64,
            "seen from the other side",
        );
        assert_refused(
            &format!("{turned}\n{header}"),
            64,
            "seen from the other side",
        );
    }
}

#[test]
fn a_refusal_quotes_the_word_and_says_what_to_do() {
    let advice = "; a picture uses H and T";
    let signs = example_rows(["\"-\"", "\"+\""], ",").join("],[");
    for (text, word) in [
        (example_rows(["O", "X"], "").join("\n"), "OOOOOOOO"),
        (
            format!("Board\n{}", example_rows(["O", "X"], " ").join("\n")),
            "O",
        ),
        (
            example_rows(["⚪", "🪙"], "").join("\n"),
            "⚪⚪⚪⚪⚪⚪⚪⚪",
        ),
        (format!("[[{signs}]]"), "-"),
        (example_rows(["-", "+"], "").join("\n"), "--------"),
        (example_rows(["-1", "1"], " ").join("\n"), "-1"),
        (example_rows(["", "*"], ",").join("\n"), "*"),
        (format!("{}\nTarget: 11\n", letters("")), "Target"),
        (format!("{}\nTarget: 12\n", letters("")), "Target"),
        (letters("").replacen("TTTTTTTT", "OOOOOOOO", 1), "OOOOOOOO"),
    ] {
        assert_refused(&text, 64, &format!("unknown symbol “{word}”{advice}"));
    }
    assert_refused(&letters("").replacen('H', "X", 1), 64, "“X” in “TXTTTHTT”");
    assert_refused(
        &format!("Ann: {}", &letters("")[3..]),
        64,
        "line 1, column 10: too few coins",
    );
    assert_refused("010001 010101 99", 64, "square 99 is off the board");
    let large = vec!["0 ".repeat(16); 16].join("\n");
    assert_refused(&large, 64, "choose 256 squares");
    assert_refused(
        ",a,b,c,d\n1,T,T,H,T\n2,T,T,T,T\n3,T,T,T,T\n4,T,T,T,T",
        64,
        "choose 16 squares",
    );
    assert!(!read("10, 11", 64).unwrap_err().message().contains("array"));
}
