//! Reads boards and squares as people write and paste them.
//!
//! | Form | Examples |
//! |---|---|
//! | Hex, bit *i* for square *i* | `0x0080104000220000` |
//! | A picture, one coin per square | `HTTH…`, `1001…`, `heads,tails,…`, a spreadsheet's grid |
//! | A list of heads-up squares | `17, 21, and 38`, `b6 f6 g4`, `010001 010101` |
//!
//! The text is read as one of these, whole. If it is none, a name is taken off its front and it is
//! read again. Text that could be read two ways is refused.

mod classify;
mod facts;
mod form;
mod frame;
mod hex;
mod list;
mod name;
mod picture;
mod scan;
mod word;

use super::{Board, Error, Size, Square};
use crate::text::quoted;
use facts::{after, is};
use word::{Tally, Word, count, without};

pub use form::Form;
pub use list::{add_head, decimal_square};

/// The most bytes of text that are read.
pub const LONGEST_TEXT: usize = 64 * 1024;

/// The text is read once more for each name, so a limit keeps the time in proportion to its length.
const MOST_NAMES: usize = 12;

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
    read(board, text, source).map(drop)
}

/// As [`read_into`], and tells the form that the text had.
pub fn read(board: &mut Board, text: &str, source: Source) -> Result<Form, Error> {
    if text.len() > LONGEST_TEXT {
        return Err(error!("the text is longer than 64 KiB"));
    }
    let plain = scan::fold(text);
    let (words, ending) = scan::words(text, &plain);
    // With no board beside them, rows of `-` and `+` are a picture in the wrong symbols.
    let has_board = Tally::of(&words).any(is::COINS | is::NUMBER | after::PIPE);
    let mut words = &without(&words, if has_board { is::RULE } else { 0 })[..];
    // NumPy ends an array with its type.
    if let [array @ .., name, _, _] = words
        && name.is("dtype")
        && name.has(after::COMMA)
    {
        words = array;
    }
    let is_empty_list = ending & after::EMPTY_LIST == after::EMPTY_LIST;
    read_after_names(words, board, source, is_empty_list)
}

/// Reads `words` whole, or else what is left of them as each name comes off.
fn read_after_names(
    mut words: &[Word],
    board: &mut Board,
    source: Source,
    is_empty_list: bool,
) -> Result<Form, Error> {
    let may_be_empty = is_empty_list || source == Source::List;
    let (form, verdict) = form::read(words, board, source, may_be_empty);
    let Err(mut refusal) = verdict else {
        return Ok(form);
    };
    let (size, mut least_form) = (board.size(), Form::List);
    let is_tall = count(words, after::LINE) >= size.rows().max(2);
    for _ in 0..MOST_NAMES {
        let Some((length, fits)) = name::find(words, size) else {
            break;
        };
        let name;
        (name, words) = words.split_at(length);
        least_form = least_form.max(fits);
        let is_board = name::leaves_a_board(name, words, least_form, is_tall, size);
        match form::read(words, board, source, is_empty_list) {
            (form, Ok(())) if form >= least_form => return Ok(form),
            (form, Err(error)) if form >= least_form && is_board => refusal = error,
            _ => {}
        }
    }
    Err(refusal)
}

/// Reads one square: a decimal number, a full-width binary label, or a chess name on 64 squares.
pub fn square(text: &str, size: Size) -> Result<Square, Error> {
    match only_word(text, &scan::fold(text)) {
        Some(word) => list::square(&word, size),
        None => Err(error!(quoted(text), " is not one square")),
    }
}

/// Reads a whole number in decimal, ignoring spaces and quotes round it. Huge numbers saturate.
pub fn number(text: &str) -> Option<usize> {
    word::digits(only_word(text, &scan::fold(text))?.plain, 10)
}

fn only_word<'a>(text: &'a str, plain: &'a [u8]) -> Option<Word<'a>> {
    match without(&scan::words(text, plain).0, is::BLANK)[..] {
        [word] if text.len() <= LONGEST_TEXT => Some(word),
        _ => None,
    }
}
