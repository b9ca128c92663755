//! Reads boards and squares as people write and paste them.
//!
//! | Form | Examples |
//! |---|---|
//! | Hex, bit *i* for square *i* | `0x0080104000220000` |
//! | A picture, one coin per square | `HTTH…`, `1001…`, `heads,tails,…`, a spreadsheet's grid |
//! | A list of heads-up squares | `17, 21, and 38`, `b6 f6 g4`, `010001 010101` |
//!
//! Only what is known to be harmless is dropped. Whatever else could change the board is refused,
//! with the word and the cause.

mod classify;
mod facts;
mod form;
mod frame;
mod hex;
mod legend;
mod list;
mod name;
mod picture;
mod scan;
mod symbols;
mod title;
mod word;

use super::{Board, Error, Size, Square};
use crate::prelude::*;
use crate::text::quoted;
use word::Word;

pub use form::{Form, read_or_doubt};
pub use symbols::read_two_symbols;

/// The most bytes of text that are read.
pub const LONGEST_TEXT: usize = 64 * 1024;

/// Where a board's text comes from, which settles the forms that it may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// Any form.
    Anywhere,
    /// Any form, but hex must be full width, so that a link cut short is not another board.
    Link,
    /// Only a list of heads-up squares, which may be empty.
    List,
}

/// Lays out `board` as `text` says. After an error its coins mean nothing.
pub fn read_into(board: &mut Board, text: &str, source: Source) -> Result<(), Error> {
    read_or_doubt(board, text, source)?.1
}

/// Reads one square: a decimal number, a full-width binary label, or a chess name on 64 squares.
pub fn square(text: &str, size: Size) -> Result<Square, Error> {
    match only_word(text, &scan::symbols(text)) {
        Some(word) => list::square(&word, size),
        None => Err(error!(quoted(text), " is not one square")),
    }
}

/// Reads a square that can only be meant in decimal.
pub fn decimal_square(text: &str, size: Size) -> Result<Square, Error> {
    let (symbols, mut word) = (text.chars().collect::<Vec<_>>(), Word::default());
    (word.plain, word.written) = (&symbols, &symbols);
    list::in_decimal(&word, size)
}

/// Reads a whole number in decimal, ignoring spaces and quotes round it. Huge numbers saturate.
pub fn number(text: &str) -> Option<usize> {
    word::digits(only_word(text, &scan::symbols(text))?.plain, 10)
}

fn only_word<'a>(text: &str, symbols: &'a [Vec<char>; 2]) -> Option<Word<'a>> {
    let words = classify::classify(&scan::words(symbols), "");
    match word::without(&words, facts::is::BLANK)[..] {
        [word] if text.len() <= LONGEST_TEXT => Some(word),
        _ => None,
    }
}
