//! A board as a list of its heads-up squares.

use super::scan::Page;
use crate::puzzle::{Board, Error, Size, Square};
use crate::text::quoted;

pub fn read(page: &Page, board: &mut Board) -> Result<(), Error> {
    let mut words = page.words();
    while let Some(mut word) = words.next() {
        if word.is("and") {
            word = words.next().unwrap_or(word);
        }
        square(word.text, board.size())
            .and_then(|square| add_head(board, square))
            .map_err(|error| word.blame(0, error))?;
    }
    Ok(())
}

/// Turns a listed square heads up.
pub fn add_head(board: &mut Board, square: Square) -> Result<(), Error> {
    if board.is_heads(square) {
        return Err(error!("square ", square, " is listed twice"));
    }
    board.flip(square);
    Ok(())
}

pub fn square(word: &str, size: Size) -> Result<Square, Error> {
    match (word.as_bytes(), digits(word, 2)) {
        (label, Some(number)) if label.len() == size.bits() => size.square(number),
        // Is 0011 three or eleven?
        ([b'0', _, _, ..], Some(_)) => Err(error!(
            quoted(word),
            " is not a binary label, which has ",
            size.bits(),
            " digits here"
        )),
        (&[file @ (b'a'..=b'h' | b'A'..=b'H'), rank @ b'1'..=b'8'], _) => {
            if size != Size::CHESSBOARD {
                return Err(error!(
                    quoted(word),
                    " is a chess name, which needs 64 squares"
                ));
            }
            Ok(Square::from(
                (b'8' - rank) * 8 + (file.to_ascii_lowercase() - b'a'),
            ))
        }
        _ => decimal_square(word, size),
    }
}

/// Reads a square that can only be meant in decimal.
pub fn decimal_square(word: &str, size: Size) -> Result<Square, Error> {
    match digits(word, 10) {
        Some(usize::MAX) => Err(size.off_the_board(quoted(word))),
        Some(number) => size.square(number),
        None => Err(error!(
            "unknown symbol ",
            quoted(word),
            "; a square is a whole number from 0 to ",
            size.count() - 1
        )),
    }
}

/// The value of a word made only of digits in a base up to ten. Huge numbers saturate.
pub fn digits(word: &str, base: u8) -> Option<usize> {
    let mut number: usize = 0;
    for byte in word.bytes() {
        let digit = byte.wrapping_sub(b'0');
        if digit >= base {
            return None;
        }
        number = number
            .saturating_mul(base.into())
            .saturating_add(digit.into());
    }
    (!word.is_empty()).then_some(number)
}
