//! A known board, written in random wrappings, and sometimes damaged.

use super::*;
use fastrand::Rng;

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// Labels in numbers or letters. Only rows may count down.
fn labels(rng: &mut Rng, length: usize, may_descend: bool) -> Vec<String> {
    let first = pick(rng, b"01aA");
    let mut labels: Vec<_> = (0..length as u8)
        .map(|index| match first {
            b'0' | b'1' => (first - b'0' + index).to_string(),
            _ => char::from(first + index).to_string(),
        })
        .collect();
    if may_descend && rng.bool() {
        labels.reverse();
    }
    labels
}

fn picture(rng: &mut Rng, board: &Board, is_damaged: bool) -> String {
    let size = board.size();
    let faces = pick(
        rng,
        &[
            ["T", "H"],
            ["0", "1"],
            ["0.", "1."],
            ["0.0", "1.0"],
            ["tails", "heads"],
            ["FALSE", "TRUE"],
            ["", "H"],
            ["", "1"],
        ],
    );
    let spaces: &[_] = match faces[0].len() {
        0 => &[",", "\t", "|", ";"],
        1 => &["", " ", ",", "\t", " | "],
        _ => &[" ", ", ", "\t"],
    };
    let between = pick(rng, spaces);
    let mut grid: Vec<Vec<String>> = rows(board, faces, "\n")
        .iter()
        .map(|row| row.split('\n').map(String::from).collect())
        .collect();
    // The labels 0 and 1 can be told from coins only when both headers are there.
    let has_columns = rng.bool();
    let has_rows = if size.count() < 16 {
        has_columns
    } else {
        rng.bool()
    };
    if is_damaged {
        let (row, column) = (rng.usize(..size.rows()), rng.usize(..size.columns()));
        let other = (row + rng.usize(1..size.rows())) % size.rows();
        match rng.usize(..7) {
            0 => drop(grid[row].remove(column)),
            1 => grid[row].insert(column, faces[1].into()),
            2 => grid[row][column] = pick(rng, &["X", "2", "?", "🪙"]).into(),
            3 => drop(grid.remove(row)),
            4 => grid.insert(row, vec![faces[1].into(); size.columns()]),
            _ => {
                let coin = grid[row].remove(column);
                grid[other].insert(0, coin);
            }
        }
    }
    let gap = if between.is_empty() { " " } else { between };
    let mut lines: Vec<_> = grid.iter().map(|row| row.join(between)).collect();
    if has_rows {
        let labels = labels(rng, lines.len(), true);
        lines = labels
            .iter()
            .zip(lines)
            .map(|(label, row)| format!("{label}{gap}{row}"))
            .collect();
    }
    if has_columns {
        let corner = if has_rows { gap } else { "" };
        let mut files = labels(rng, size.columns(), false).join(gap);
        // Small letters make it a chess diagram, which must have rank 8 on top.
        if size == Size::CHESSBOARD && lines[0].starts_with('1') {
            files.make_ascii_uppercase();
        }
        lines.insert(0, format!("{corner}{files}"));
    } else if !has_rows && !faces[0].is_empty() && rng.bool() {
        return format!(
            "[[{}]]",
            lines.join(pick(rng, &["], [", "]\n [", "],\n [", "; "]))
        );
    }
    lines.join("\n")
}

fn list(rng: &mut Rng, board: &Board, is_damaged: bool) -> String {
    let suffix = pick(rng, &["", "", ".0", ".", "L"]);
    let mut squares: Vec<_> = heads_of(board)
        .iter()
        .map(|square| format!("{square}{suffix}"))
        .collect();
    rng.shuffle(&mut squares);
    let (open, between, close) = pick(
        rng,
        &[
            ("", " ", ""),
            ("", ", ", ""),
            ("", "\n", ""),
            ("[", ", ", "]"),
            ("[", ",\n", "]"),
        ],
    );
    let run = squares.join(between);
    let extra = rng.usize(..board.size().count());
    let numbered = |mark: &str| {
        let lines = squares
            .iter()
            .enumerate()
            .map(|(index, square)| format!("{}{mark}{square}\n", index + 1));
        lines.collect()
    };
    match is_damaged.then(|| rng.usize(..6)) {
        None => format!("{open}{run}{close}"),
        Some(0) => format!("({}) {open}{run}{close}", squares.len()),
        Some(1) => format!("{open}{run}{close}\nTarget: {extra}"),
        Some(2) => format!("{open}{run}{close} ({extra})"),
        Some(3) => format!("{}\n{extra}", squares.join(" ")),
        Some(_) => numbered(pick(rng, &[") ", ". ", ",", "\t", ": "])),
    }
}

fn hex(rng: &mut Rng, board: &Board, is_damaged: bool) -> String {
    let digits = board.to_hex().split_off(2);
    let groups: Vec<_> = digits
        .as_bytes()
        .chunks(pick(rng, &[4, 8, 64]))
        .map(String::from_utf8_lossy)
        .collect();
    let hex = format!("0x{}", groups.join(pick(rng, &[" ", "_"])));
    match is_damaged {
        true => format!(
            "{hex}{}{}",
            pick(rng, &[",", " ", "\n"]),
            rng.usize(..board.size().count())
        ),
        false if hex.contains(' ') => hex,
        false => hex + pick(rng, &["", "", "ULL", "n"]),
    }
}

/// What may stand before any form, and what only before a picture. A `|` parts them.
const NAMES: &str =
    "Board\n|My board:\n|board = |Heads: |[10:32, 1/2/2025] Ann: heads = |12/29/26\nCoins:\n";
const TITLES: &str = "Ann: |[10:32, 1/2/2025] Ann: |B =\n\n|Round 3: |Trial 0\n|Версия 2\n|\
    Heads or tails, week 1\n|1 = heads, 0 = tails\n|Legend: H = heads\n";

fn one_of(rng: &mut Rng, choices: &'static str) -> &'static str {
    pick(rng, &choices.split('|').collect::<Vec<_>>())
}

fn wrap(rng: &mut Rng, mut text: String, names: &'static str) -> String {
    // Marks that close a grid's last empty cell would be taken for what is in it.
    if text.ends_with(|symbol: char| symbol.is_alphanumeric() || symbol == ']') {
        match rng.usize(..6) {
            0 => text += ".",
            1 if text.starts_with(char::is_alphanumeric) => text = format!("**{text}**"),
            _ => {}
        }
    }
    if rng.usize(..4) == 0 {
        text = format!("```{}\n{text}\n```", pick(rng, &["", "text"]));
    }
    if rng.bool() {
        text = format!("{}{text}", one_of(rng, names));
    }
    match rng.usize(..6) {
        0 => text.replace('\n', "\r\n"),
        2 => format!("> {}", text.replace('\n', "\n> ")),
        1 => text
            .replace('1', "１")
            .replace('0', "０")
            .replace(',', "，"),
        _ => text,
    }
}

/// A board, and text that means it.
pub fn example(rng: &mut Rng, is_damaged: bool) -> (Board, String) {
    // On fewer squares, a damaged board is often another whole one.
    let size = Size::new(2 << rng.usize(if is_damaged { 3..8 } else { 0..8 })).unwrap();
    let board = Board::random(size, &mut || rng.u32(..));
    let heads = heads_of(&board);
    let has_list = heads.len() > 2
        && heads
            .iter()
            .any(|square| square.to_string().contains(|digit| digit > '1'));
    let (text, names) = match rng.usize(..4) {
        0 => (hex(rng, &board, is_damaged), NAMES),
        1 if has_list => (list(rng, &board, is_damaged), NAMES),
        _ => (
            picture(rng, &board, is_damaged),
            pick(rng, &[NAMES, TITLES]),
        ),
    };
    (board, wrap(rng, text, names))
}

#[test]
fn wrapping_changes_nothing() {
    let mut rng = Rng::with_seed(13);
    for _ in 0..20_000 {
        let (board, text) = example(&mut rng, false);
        assert_eq!(Board::read(&text, board.size()), Ok(board), "{text}");
    }
}

#[test]
fn damage_gives_that_board_or_a_refusal() {
    let mut rng = Rng::with_seed(14);
    for _ in 0..20_000 {
        let (board, text) = example(&mut rng, true);
        assert_eq!(
            Board::read(&text, board.size()).unwrap_or(board),
            board,
            "{text}"
        );
    }
}

/// Text that means `board`, but would give another if a name, a legend or a number were dropped or
/// joined to it.
fn misleading(rng: &mut Rng, board: &Board) -> String {
    let size = board.size();
    let swapped = size.squares().fold(*board, Board::flipped);
    let heads = heads_of(board);
    let between = pick(rng, &[", ", " ", ",", ";", "\t"]);
    let join = |squares: &[usize]| {
        squares
            .iter()
            .map(usize::to_string)
            .collect::<Vec<_>>()
            .join(between)
    };
    let (run, tail) = (join(&heads), pick(rng, &heads_of(&swapped)).to_string());
    let tails = "Tails|Zahl|Решки|反面|Not heads|All heads except|tailSquares|~board|Heads down";
    let legends = "0 = heads|1 = tails|Heads are 0|0: Kopf|1 = klave|0表示正面|is_tails|heads/tails = 0/1|\
        Heads are zeroes|El cero es cara:|Cruces:|Uno es cruz|Null ist Kopf|Ноль — орёл|零是正面|صفر يعني صورة";
    let strays = "@\n#|#\n@|@\n\n#|\"@\",#|[@], #|@ (#)|@ / #|@ // #|// #\n@|@\n12/29/26|12/29/26\n@|\
        12/29 @|[10:31] @|@\n10:31|Round #\n@|Heads: #\n@|@\nTarget: #|> #\n@|@ - #|@.\n#";
    match rng.usize(..6) {
        0 => format!(
            "{}{}{}",
            one_of(rng, tails),
            one_of(rng, ": |\n| = "),
            join(&heads_of(&swapped))
        ),
        1 => format!("{}: {}", one_of(rng, tails), swapped.to_hex()),
        2 => {
            let name = one_of(
                rng,
                "Heads (1-based): |Squares count from 1\nHeads: |Felder: ",
            );
            format!(
                "{name}{}",
                join(&heads.iter().map(|square| square + 1).collect::<Vec<_>>())
            )
        }
        3 => {
            let mut lines = rows(&swapped, ["0", "1"], between);
            lines.insert(pick(rng, &[0, size.rows()]), one_of(rng, legends).into());
            lines.join("\n")
        }
        4 => rows(board, [one_of(rng, "T|0|FALSE"), ""], ",").join("\n"),
        _ => one_of(rng, strays).replace('#', &tail).replace('@', &run),
    }
}

#[test]
fn names_legends_and_stray_numbers_give_that_board_or_a_refusal() {
    let mut rng = Rng::with_seed(15);
    for _ in 0..20_000 {
        let size = Size::new(32 << rng.usize(..4)).unwrap();
        let board = Board::random(size, &mut || rng.u32(..));
        let text = misleading(&mut rng, &board);
        let text = wrap(&mut rng, text, "Board\n|12/29/26\n|Ann wrote:\n");
        assert_eq!(Board::read(&text, size).unwrap_or(board), board, "{text}");
    }
}
