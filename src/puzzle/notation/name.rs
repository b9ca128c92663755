//! What may come before the data: a title, a sender, a variable's name or a code fence's language.

use super::facts::{after, is};
use super::form::Form;
use super::frame::column_header;
use super::word::{Tally, Word, count, without};
use crate::puzzle::Size;

/// How many of `words` make a name, and the first form that it may stand before.
///
/// Once a name has been taken from a line, what is left of it needs no name of its own, as in `Round: 3`.
pub fn find(words: &[Word], size: Size) -> Option<(usize, Form)> {
    let is_begun = starts_mid_line(words);
    let (mut has_name, mut is_blank, mut is_aside) = (false, true, false);
    let is_spelled_out = count(words, is::FACE) > 1;
    for (index, word) in words.iter().enumerate() {
        let next = words.get(index + 1);
        let ends_line = next.is_none_or(|next| next.has(after::LINE));
        let has_colon = next.is_some_and(|next| next.has(is::COLON));
        // `Heads` is a coin only among others that are spelled out. A letter is a name only alone.
        has_name |= word.has(is::NAME)
            || (word.is("heads head") && (has_colon || !is_spelled_out))
            || (matches!(word.plain, [b'a'..=b'z' | 0x80])
                && (has_colon || (is_blank && word.coins == 0 && (ends_line || word.is("c")))));
        let (name, rest) = words.split_at(index + 1);
        // What follows `Target` on its line is no part of the board.
        is_aside |= word.has(is::WARNING) && word.has(is::NAME);
        if is_aside && ends_line {
            return Some((name.len(), Form::Picture));
        }
        let ends_name = has_name && could_end(word, rest);
        if !is_aside
            && (ends_name || ((ends_line || word.has(is::COLON)) && (has_name || is_begun)))
        {
            return (!is_data(name, rest, size)).then(|| (name.len(), least_form(name)));
        }
        // Empty rows may lie above a title.
        is_blank &= word.has(is::BLANK);
        if ends_line && !is_blank {
            break;
        }
    }
    None
}

/// Whether a refusal should blame `rest`: it could be a board, and `name` could not be its first row.
///
/// `is_tall` says that the whole text has several lines, and one for each row.
pub fn leaves_a_board(
    name: &[Word],
    rest: &[Word],
    least_form: Form,
    is_tall: bool,
    size: Size,
) -> bool {
    let is_begun = starts_mid_line(rest);
    let lines = count(rest, after::LINE) + usize::from(is_begun);
    let (name, rest) = (Tally::of(name), Tally::of(rest));
    let has_data = rest.any(is::COINS | is::NUMBER);
    if is_tall && rest.coins * 2 < size.count() && (!has_data || least_form > Form::List) {
        // A coin in another alphabet may be any number of symbols, so go by the rows.
        return lines >= size.rows();
    }
    rest.symbols >= size.count()
        || (has_data
            && (is_begun || (name.symbols != size.columns() && name.coins < 3))
            && (least_form < Form::Picture || rest.symbols * 2 > size.count()))
}

fn starts_mid_line(words: &[Word]) -> bool {
    words.first().is_some_and(|word| !word.has(after::LINE))
}

/// Whether a name could end with `last`, and the data begin on the same line with `rest`.
fn could_end(last: &Word, rest: &[Word]) -> bool {
    let Some(next) = rest.first() else {
        return false;
    };
    // As in `Out[3]:`.
    let is_before_colon = count(rest.get(..2).unwrap_or(rest), is::COLON) > 0;
    // In `Round 3 17 21`, nothing says where the list starts.
    let is_no_number = next.has(is::HEX | is::LETTERS | after::SQUARE_OPENING) || next.coins > 6;
    !is_before_colon
        && (last.is("heads on squares")
            || (last.has(is::NAME) && is_no_number)
            // R's c(17, 21)
            || (last.is("c") && next.has(after::OPENING)))
}

/// Whether `words` are hex, or a row or header of the picture in `rest`.
fn is_data(words: &[Word], rest: &[Word], size: Size) -> bool {
    let (tally, columns) = (Tally::of(words), size.columns());
    let has_name = tally.any(is::NAME);
    let fewest = (columns - columns / 8).max(if has_name { 4 } else { 0 });
    (tally.coins >= fewest && Tally::of(rest).any(tally.found(is::COINS)))
        || (!has_name && tally.any(is::BLANK) && words.len() >= columns)
        || tally.any(is::HEX)
        || column_header(words, columns).is_some()
}

/// A number in a name could belong to a list, but not to a picture that is whole without it.
fn least_form(name: &[Word]) -> Form {
    let words = &without(name, is::BLANK | is::COLON);
    let tally = Tally::of(name);
    let has_colon = tally.any(is::COLON);
    let Some((last, front)) = words.split_last() else {
        return Form::List;
    };
    let is_link = has_colon && last.count_outside("?&") < last.plain.len();
    let is_dated = tally.any(is::TIME) && (has_colon || !words[0].has(is::SQUARE | is::BITS));
    if is_link || tally.any(is::WARNING) || (tally.any(is::LETTERS) && tally.coins > 1) {
        Form::Picture
    } else if is_dated || !tally.any(is::NUMBER) {
        Form::List
    } else if Tally::of(front).any(is::NUMBER) || !tally.any(is::NAME) {
        Form::Picture
    } else if has_colon {
        // As in `Round 3:`.
        Form::List
    } else {
        Form::Hex
    }
}
