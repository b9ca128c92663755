//! Decides which of the three forms some words are.

use super::facts::is;
use super::word::{Tally, Word, count, without};
use super::{Source, frame, hex, list, picture};
use crate::puzzle::{Board, Error, Size};

/// How a board was written. The later the form, the surer that a missing part would show.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// The heads-up squares.
    List,
    /// A bit for each square.
    Hex,
    /// A coin for each square.
    Picture,
}

/// Reads all of `words`. A refusal comes from the form that they are most like.
pub fn read(
    words: &[Word],
    board: &mut Board,
    source: Source,
    may_be_empty: bool,
) -> (Form, Result<(), Error>) {
    let size = board.size();
    let only_list = source == Source::List;
    // First with no headers, since a row of 0 and 1 can look like one.
    if !only_list && picture::read(words, board).is_ok() {
        return (Form::Picture, Ok(()));
    }
    let mut marked = words.to_vec();
    let (rows, is_mirrored) = frame::take_off(&mut marked, size);
    let picture = match is_mirrored {
        true => Err(error!(
            "the columns are labelled backwards, as on a board seen from the other side"
        )),
        false => picture::read(rows, board),
    };
    let is_picture = is_like_a_picture(&without(rows, is::LABEL), size);
    let words = &without(&marked, is::BLANK);
    let tally = Tally::of(words);
    let is_labels = size == Size::CHESSBOARD && tally.all(is::SIX_LONG);
    let is_bits = tally.all(is::BITS) && !words.is_empty() && !is_labels;
    if !only_list && (picture.is_ok() || is_bits) {
        return (Form::Picture, picture);
    }
    board.clear();
    let list = match words.first() {
        None if !may_be_empty => Err(error!("the text is empty; write [] for all tails")),
        Some(first) if first.has(is::HEX) && !only_list => {
            return (Form::Hex, hex::read(words, board, source == Source::Link));
        }
        _ => list::read(words, board, only_list),
    };
    if list.is_err() && is_picture && !is_labels && !only_list {
        (Form::Picture, picture)
    } else {
        (Form::List, list)
    }
}

/// Whether a refusal should speak of coins rather than of squares.
fn is_like_a_picture(words: &[Word], size: Size) -> bool {
    let tally = Tally::of(words);
    let labels = if size == Size::CHESSBOARD {
        is::SIX_LONG
    } else {
        0
    };
    let coins = tally
        .coins
        .saturating_sub(size.bits() * count(words, labels));
    match count(words, is::SQUARE | labels) {
        0 if !words.is_empty() && !tally.any(is::NUMBER) => true,
        0 => coins > 0 || tally.symbols >= size.count(),
        squares => {
            coins > 3 * squares + size.bits()
                || count(words, is::LETTERS) > 1
                || (tally.cells == size.count() && coins > 2)
        }
    }
}
