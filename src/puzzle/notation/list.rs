//! A board as a list of its heads-up squares.

use super::facts::{Facts, after, is};
use super::hex;
use super::word::{Tally, Word, digits, without};
use crate::puzzle::{Board, Error, Size, Square};

/// Reads `words`, of which none is blank. With `is_wrapped`, a line end is only a space.
pub fn read(words: &[Word], board: &mut Board, is_wrapped: bool) -> Result<(), Error> {
    let is_sentence = Tally::of(words).any(is::AND);
    let is_cut_short = words.last().is_some_and(|word| word.has(is::AND));
    let words = &without(words, if is_cut_short { 0 } else { is::AND });
    let (mut repeat, mut previous, mut is_rising) = (Ok(()), None, true);
    for word in words {
        let square = square(word, board.size()).map_err(|error| word.blame(0, error))?;
        is_rising &= previous.replace(square) < Some(square);
        // A row number may repeat a square, and is then the real cause.
        if repeat.is_ok() {
            repeat = add_head(board, square).map_err(|error| word.blame(0, error));
        }
    }
    // A run in rising order may leave its last square alone on a line.
    let is_tail = |word: &Word| {
        let gap = word.facts & (after::OPENING | after::CLOSING | is::LABEL);
        is_rising && gap == 0 && words.last().is_some_and(|last| core::ptr::eq(last, word))
    };
    match stray(words, is_wrapped || is_sentence).filter(|word| !is_tail(word)) {
        Some(word) => Err(word.blame(
            0,
            error!(
                word.quoted(),
                " may be a count, a row number or half of a pair; list squares in one run or one column"
            ),
        )),
        None => repeat,
    }
}

/// The first number that punctuation or a row of its own sets apart from the others.
fn stray<'a>(words: &'a [Word], is_wrapped: bool) -> Option<&'a Word<'a>> {
    let (first, others) = words.split_first()?;
    let others = Tally::of(others);
    // One column, or each square in its own brackets.
    let is_column = others.all(after::LINE) && !others.any(after::OPENING | after::CLOSING);
    if is_column || others.all(after::BRACKETS) {
        return None;
    }
    // What parts a word from the one before. A line that ends in a comma runs on.
    let gap = |index: usize| -> Facts {
        match words.get(index).filter(|_| index > 0) {
            Some(word) if is_wrapped || word.has(after::COMMA | after::SEMICOLON) => {
                word.facts & after::ALL & !after::LINE
            }
            Some(word) => word.facts & after::ALL,
            None => after::LINE,
        }
    };
    let mut is_paired = words.len() > 3 && words.len().is_multiple_of(2) && gap(1) != gap(2);
    for (index, word) in words.iter().enumerate() {
        let (before, behind) = (gap(index), gap(index + 1));
        let breaks_brackets = (before & after::OPENING == 0) != (behind & after::CLOSING == 0);
        let has_own_line = before & behind & after::LINE != 0 && !first.has(after::OPENING);
        let is_numbering = word.has(is::STOPPED)
            && words
                .get(index + 1)
                .is_some_and(|next| !next.has(is::STOPPED));
        if breaks_brackets || has_own_line || is_numbering || word.has(is::LABEL) {
            return Some(word);
        }
        is_paired &= index < 3 || before == gap(index - 2);
    }
    is_paired.then_some(first)
}

/// Turns a listed square heads up.
pub fn add_head(board: &mut Board, square: Square) -> Result<(), Error> {
    if board.is_heads(square) {
        return Err(error!("square ", square, " is listed twice"));
    }
    board.flip(square);
    Ok(())
}

pub fn square(word: &Word, size: Size) -> Result<Square, Error> {
    let length = word.plain.len();
    let cause = match (word.plain, digits(word.plain, 2)) {
        (_, Some(number)) if length == size.bits() => return size.square(number),
        // Is 0011 three or eleven?
        ([b'0', _, _, ..], Some(_)) => text!(
            " is not a binary label, which has ",
            size.bits(),
            " digits here"
        ),
        (&[file @ b'a'..=b'h', rank @ b'1'..=b'8'], _) if size == Size::CHESSBOARD => {
            return Ok(Square::from((b'8' - rank) * 8 + (file - b'a')));
        }
        ([b'a'..=b'h', b'1'..=b'8'], _) => text!(" is a chess name, which needs 64 squares"),
        ([first, _, _, _, ..], _)
            if (length == hex::width(size) || (*first == b'0' && length > 4))
                && word.count_outside("0123456789abcdef") == 0 =>
        {
            text!(" is not a square; hex starts with 0x")
        }
        _ => return in_decimal(word, size),
    };
    Err(error!(word.quoted(), cause))
}

/// Reads a square that can only be meant in decimal.
pub fn decimal_square(word: &str, size: Size) -> Result<Square, Error> {
    in_decimal(&Word::at_start(word, word.as_bytes()), size)
}

fn in_decimal(word: &Word, size: Size) -> Result<Square, Error> {
    match digits(word.plain, 10) {
        Some(usize::MAX) => Err(size.off_the_board(word.quoted())),
        Some(number) => size.square(number),
        None => Err(error!(
            "unknown symbol ",
            word.quoted(),
            "; a square is a whole number from 0 to ",
            size.count() - 1
        )),
    }
}
