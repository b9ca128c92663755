//! Reads boards and squares as people write and paste them.
//!
//! | Form | Examples |
//! |---|---|
//! | Hex, bit *i* for square *i* | `0x0080104000220000` |
//! | A picture, one coin per square | `HTTH…`, `1001…`, `heads,tails,…`, a spreadsheet's grid |
//! | A list of heads-up squares | `17, 21, and 38`, `b6 f6 g4`, `010001 010101` |
//!
//! Text that could be read two ways is refused.

mod grid;
mod hex;
mod list;
mod picture;
mod scan;

use super::{Board, Error, Size, Square};
use crate::text::quoted;
use scan::{Line, Page};

pub(crate) use list::{add_head, decimal_square};
pub use scan::LONGEST_TEXT;

/// Where a board's text comes from, which settles the forms that it may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    let mut page = Page::default();
    page.scan(text)?;
    board.clear();
    if source == Source::List {
        return list::read(&page, board);
    }
    let whole = read_any_form(&mut page, board, source);
    let Some(first) = page
        .lines
        .first()
        .filter(|line| whole.is_err() && could_be_title(line))
    else {
        return whole;
    };
    let is_prose = is_prose(first, board.size());
    page.lines.remove(0);
    let below_title = read_any_form(&mut page, board, source);
    // Above a list, a line of words might hold some of its squares.
    if page.is_picture && (below_title.is_ok() || is_prose) {
        below_title
    } else {
        whole
    }
}

/// Reads one square: a decimal number, a full-width binary label, or a chess name on 64 squares.
pub fn square(text: &str, size: Size) -> Result<Square, Error> {
    match only_word(text) {
        Some(word) => list::square(word, size),
        None => Err(error!(quoted(text), " is not one square")),
    }
}

/// Reads a whole number in decimal, ignoring spaces and quotes round it. Huge numbers saturate.
pub fn number(text: &str) -> Option<usize> {
    list::digits(only_word(text)?, 10)
}

fn only_word(text: &str) -> Option<&str> {
    let mut page = Page::default();
    page.scan(text).ok()?;
    let mut words = page.words();
    let word = words.next()?.text;
    words.next().is_none().then_some(word)
}

fn read_any_form(page: &mut Page, board: &mut Board, source: Source) -> Result<(), Error> {
    grid::strip_frame(page, board.size());
    page.is_picture = true;
    if grid::read_cells(page, board).is_some() {
        return Ok(());
    }
    board.clear();
    page.is_picture = picture::is_meant(page, board.size());
    match page.words().next().map(|word| word.text.as_bytes()) {
        None if page.has_empty_list => Ok(()),
        None => Err(error!("the text is empty; write [] for all tails")),
        Some([b'0', b'x' | b'X', ..]) => hex::read(page, board, source == Source::Link),
        _ if page.is_picture => picture::read(page, board),
        _ => list::read(page, board),
    }
}

/// A line of coins, numbers or column letters is never dropped as a title: that would hide a mistake.
fn could_be_title(line: &Line) -> bool {
    line.words.iter().any(|word| {
        word.text.len() > 1 && !picture::is_coins(word) && list::digits(word.text, 10).is_none()
    })
}

/// Tells a title from a first row with a typing slip, to blame the right line.
fn is_prose(line: &Line, size: Size) -> bool {
    line.words.len() != size.columns()
        && line
            .words
            .iter()
            .any(|word| picture::strangers(word) > 1 && list::square(word.text, size).is_err())
}
