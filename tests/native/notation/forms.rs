//! What is read.

use super::*;
use crate::support::seeded;

#[test]
fn every_spelling_of_the_example_is_read() {
    let letters = || example_rows(["T", "H"], " ");
    let files = "a b c d e f g h";
    let rule = "|:-:".repeat(8) + "|";
    let spellings = [
        "0x0080104000220000".into(),
        "0X80104000220000".into(),
        "\u{feff} “0x0080 1040 0022 0000”\r\n".into(),
        "17 21 38 44 55".into(),
        "55, 17, 21, 38, and 44".into(),
        "[17,21,38,44,55]".into(),
        "('17'; '21'\u{a0}| 38 / {44}\n\n55)".into(),
        "b6 F6 g4 e3 h2".into(),
        "010001 010101 100110 101100 110111".into(),
        "b6 21 100110 44 H2".into(),
        example_rows(["t", "H"], "").concat(),
        example_rows(["0", "1"], "").join("/"),
        example_rows(["tails", "Heads"], ",").join(","),
        example_rows(["FALSE", "TRUE"], "\t").join("\r\n"),
        example_rows(["\"0\"", "\"1\""], ";").join("\r"),
        format!("[[{}]]", example_rows(["0", "1"], ", ").join("],\n [")),
        format!("```\n{}\n```", letters().join("\n\n")),
        format!("Heads and tails, round 1\n\n{}", letters().join("\n")),
        format!("2026-05-01\n{}", example_rows(["0", "1"], "").join("\n")),
        format!(
            "{files}\n{}{files}",
            ranked(letters(), |rank, row| format!("{rank} {row} {rank}"))
        ),
        ranked(example_rows(["0", "1"], " "), |rank, row| {
            format!("{rank} {row}")
        }),
        ranked(example_rows(["0", "1"], ""), |rank, row| {
            format!("{row} {rank}")
        }),
        example_rows(["", "H"], "\t").join("\n") + "\n",
        example_rows(["", "1"], ",").join("\r\n"),
        format!(
            "My board,,,,,,,\n{}",
            example_rows(["\"\"", "TRUE"], ",").join("\n")
        ),
        format!(
            "Board\n,a,b,c,d,e,f,g,h\n{}",
            ranked(example_rows(["", "1"], ","), |rank, row| format!(
                "{rank},{row}"
            ))
        ),
        format!(
            "{}\n{rule}\n{}",
            "| ".repeat(9),
            ranked(example_rows([" ", "H"], "|"), |_, row| format!("|{row}|"))
        ),
        format!(
            "| |a|b|c|d|e|f|g|h|\n|---{rule}\n{}",
            ranked(example_rows([" ", "H"], " | "), |rank, row| format!(
                "| {rank} | {row} |"
            ))
        ),
    ];
    for text in spellings {
        assert_eq!(read(&text, 64), Ok(EXAMPLE.to_vec()), "{text}");
    }
}

#[test]
fn boards_of_every_size_come_back_from_every_form() {
    let mut chance = seeded(2);
    for size in Size::all() {
        for _ in 0..100 {
            let board = Board::random(size, &mut chance);
            let heads = heads_of(&board);
            for text in [
                board.to_hex(),
                rows(&board, ["T", "H"], "").join("\n"),
                rows(&board, ["0", "1"], " ").join(" "),
                rows(&board, ["", "1"], "\t").join("\n"),
            ] {
                assert_eq!(
                    read_from(Source::Link, &text, size.count()),
                    Ok(heads.clone()),
                    "{text:?}"
                );
            }
            let labels: Vec<_> = board
                .heads()
                .map(|square| size.label(square).to_string())
                .collect();
            for list in [format!("{heads:?}"), labels.join(" ")] {
                assert_eq!(
                    read_from(Source::List, &list, size.count()),
                    Ok(heads.clone())
                );
            }
        }
    }
}

#[test]
fn every_square_has_three_names() {
    let size = Size::CHESSBOARD;
    for square in size.squares() {
        for name in [
            &square.number().to_string(),
            &*size.label(square),
            &*square.chess_name().unwrap(),
        ] {
            assert_eq!(notation::square(name, size), Ok(square));
        }
    }
    assert_eq!(read("a8 h1", 64), Ok(vec![0, 63]));
    assert!(notation::square("1 2", size).is_err());
    assert!(notation::square("", size).is_err());
}

#[test]
fn zeros_and_ones_are_a_picture_unless_given_as_a_list() {
    assert_eq!(read("0 1", 2), Ok(vec![1]));
    assert_eq!(read_from(Source::List, "0 1", 2), Ok(vec![0, 1]));
    assert_refused("10, 11", 64, "has 4 and needs 64. To list squares instead");
    assert_eq!(read("10 and 11", 64), Ok(vec![10, 11]));
    assert_eq!(read("0 1 17", 64), Ok(vec![0, 1, 17]));
    assert_refused("0001 0010", 16, "has 8 and needs 16");
    assert_eq!(read("[]", 64), Ok(vec![]));
    assert_eq!(read_from(Source::List, " ", 64), Ok(vec![]));
}

#[test]
fn a_column_of_numbers_is_not_taken_for_ranks() {
    assert_eq!(read("8\n7\n6\n5\n4\n3\n2\n1", 64), Ok((1..=8).collect()));
}

#[test]
fn brackets_round_single_coins_part_no_rows() {
    assert_eq!(read("[H],T [H],[H]", 4), Ok(vec![0, 2, 3]));
    assert_eq!(
        read("[H][H]TT [H]TTT [H]TTT TTTT", 16),
        Ok(vec![0, 1, 4, 8])
    );
}

#[test]
fn an_address_above_a_picture_lends_it_no_coin() {
    assert_eq!(read("https://example.com/a?b=1\n\tH", 2), Ok(vec![1]));
}
