//! The board notation.

mod forms;
mod noise;
mod pastes;
mod refusals;
mod wrapped;

use crate::oracle::{board_with, heads_of};
use coin_puzzle::puzzle::notation::{self, Source};
use coin_puzzle::{Board, Error, Size};

const EXAMPLE: [usize; 5] = [17, 21, 38, 44, 55];

fn read_from(source: Source, text: &str, squares: usize) -> Result<Vec<usize>, Error> {
    let mut board = Board::all_tails(Size::new(squares).unwrap());
    notation::read_into(&mut board, text, source).map(|()| heads_of(&board))
}

fn read(text: &str, squares: usize) -> Result<Vec<usize>, Error> {
    read_from(Source::Anywhere, text, squares)
}

fn rows(board: &Board, [tails, heads]: [&str; 2], between: &str) -> Vec<String> {
    let coins: Vec<_> = board
        .size()
        .squares()
        .map(|square| if board.is_heads(square) { heads } else { tails })
        .collect();
    coins
        .chunks(board.size().columns())
        .map(|row| row.join(between))
        .collect()
}

fn example_rows(faces: [&str; 2], between: &str) -> Vec<String> {
    rows(&board_with(&EXAMPLE, Size::CHESSBOARD), faces, between)
}

/// Each row through `dress`, with its rank.
fn ranked(rows: Vec<String>, dress: impl Fn(usize, &str) -> String) -> String {
    rows.iter()
        .enumerate()
        .map(|(index, row)| dress(8 - index, row) + "\n")
        .collect()
}

#[track_caller]
fn assert_refused(text: &str, squares: usize, cause: &str) {
    let error = read(text, squares).expect_err(text);
    assert!(error.message().contains(cause), "{text:?} gave: {error}");
}
