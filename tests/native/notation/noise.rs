//! Text that nobody meant.

use super::*;

#[test]
fn arbitrary_text_is_read_whole_or_refused_with_a_reason() {
    let pieces = [
        "0",
        "1",
        "8",
        "7",
        "H",
        "t",
        "0x",
        "f",
        "b6",
        "and",
        "heads",
        "abcdefgh",
        "-",
        " ",
        ",",
        "|",
        "\t",
        "\n",
        "\r",
        "[",
        "]",
        "”",
        "\u{feff}",
        "é",
        "🪙",
        "\0",
        "255",
        "4294967296",
    ];
    let mut rng = fastrand::Rng::with_seed(3);
    let grids = [
        example_rows(["", "1"], "|").join("\n"),
        ranked(example_rows(["T", "H"], ","), |rank, row| {
            format!("{rank},{row}")
        }),
    ];
    for round in 0..60_000 {
        let noise: String = (0..rng.usize(..12))
            .map(|_| pieces[rng.usize(..pieces.len())])
            .collect();
        let mut text = grids.get(round % 6).cloned().unwrap_or_default();
        let start = rng.usize(..=text.len());
        text.replace_range(start..text.len().min(start + rng.usize(..4)), &noise);
        let size = Size::new(if round % 2 == 0 {
            64
        } else {
            2 << rng.usize(..8)
        })
        .unwrap();
        match Board::read(&text, size) {
            Ok(board) => assert_eq!(Board::read(&board.to_hex(), size), Ok(board)),
            Err(error) => assert!((10..400).contains(&error.message().len()), "{error}"),
        }
    }
}
