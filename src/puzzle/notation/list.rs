//! A board as a list of its heads-up squares.

use super::facts::{after, is};
use super::word::{Word, all, any, digits, lines, refuse, without};
use super::{frame, hex};
use crate::prelude::*;
use crate::puzzle::{Board, Error, Size, Square};

pub const STRAY: &str = " may be a count, a target, a date, a row number or half of a pair; \
    list squares in one run or one column";
const RANGE: &str = " may be a range, a date or a time; list each square, and nothing else";
const COLUMNS: &str = " names several columns; give one column, of heads-up squares";
const NO_LABEL: &str = " is not a binary label, which has ";

/// Reads the `cells` after `name`. With `wraps`, a line end is only a space.
pub fn read(name: &[Word], cells: &[Word], board: &mut Board, wraps: bool) -> Result<(), Error> {
    let words = &without(cells, is::BLANK);
    let heading = &without(lines(name).pop().unwrap_or_default(), is::BLANK | is::TIME);
    let is_table = heading.len() > 1 && all(&heading[1..], after::CELL) && !all(words, after::LINE);
    let is_table = is_table && words[0].has(after::LINE);
    let is_numbered = frame::row_header(words, true).is_some_and(|(first, last, _)| first != last);
    if is_table && lines(cells)[0].len() == heading.len() {
        return refuse(heading, COLUMNS);
    } else if is_numbered && !wraps {
        return refuse(&words[..1], STRAY);
    }
    let (mut marked, mut squares) = (words.to_vec(), Vec::new());
    for (index, word) in marked.iter_mut().enumerate() {
        if word.has(after::COMMENT) || matches!(word.plain, ['#' | '%', ..] | ['*'] | ['-', '-']) {
            return refuse(&[*word], " may be in a comment; take the comment out");
        } else if word.is("and & und et y e и و と 和") && index + 1 < words.len() {
            word.facts |= is::SPARE | after::AND;
        } else {
            squares.push(square(word, board.size()).map_err(|error| word.blame(error))?);
        }
    }
    let words = &without(&marked, is::SPARE);
    if let Some(index) = stray(words, squares.is_sorted(), wraps, !name.is_empty()) {
        return refuse(&words[index..=index], STRAY);
    }
    let mut listed = words.iter().zip(squares);
    listed.try_for_each(|(word, square)| board.add_head(square).map_err(|error| word.blame(error)))
}

/// The place of a number that its punctuation or its line sets apart from the others.
fn stray(words: &[Word], is_rising: bool, wraps: bool, is_named: bool) -> Option<usize> {
    let (first, others) = words.split_first()?;
    let (last, mut changes, mut before) = (others.len(), Vec::new(), None);
    if all(others, after::BRACKETS) {
        return None;
    }
    // What parts a word from the one before.
    let gap = |at: usize| others.get(at.wrapping_sub(1)).map_or(0, |word| word.facts);
    let has = |at, facts| gap(at) & facts != 0;
    let is_column = all(others, after::LINE) && !any(others, after::OPENING | after::CLOSING);
    // A line runs on if it ends in a comma, or if brackets hold the list together.
    let is_held = is_column || wraps || first.has(after::OPENING);
    let is_open = |at| has(at, after::COMMA | after::SEMICOLON | after::AND);
    let is_break = |at| has(at, after::LINE) && !is_held && (!is_open(at) || has(at, after::GAP));
    let kind = |at| gap(at) & (after::CELL | after::GAP | after::RULE) | u32::from(is_break(at));
    for (at, word) in words.iter().enumerate() {
        let is_alone = (at == 0 || is_break(at)) && (at == last || is_break(at + 1));
        let falls = || digits(word.plain, 10) < digits(words[at - 1].plain, 10);
        let is_new_run = is_break(at) && (has(at, after::GAP) || falls());
        let is_numbering = word.has(is::STOPPED) && at < last && !has(at + 1, is::STOPPED);
        let is_reply = first.has(after::LINE) && word.has(after::MARK) != first.has(after::MARK);
        let (opens, closes) = (has(at, after::OPENING), has(at + 1, after::CLOSING));
        let is_outside = has(at, after::CLOSING) && !has(at - 1, after::OPENING);
        let is_inside = opens != closes && (opens || at == 0);
        let is_aside = has(at, after::QUOTE | after::ASIDE);
        let is_off_line = is_alone || is_new_run || (is_reply && has(at, after::LINE));
        if is_off_line || is_numbering || is_outside || is_inside || is_aside {
            return Some(at - usize::from(at == 1 && has(at, after::QUOTE)));
        }
        let is_plain = at > 0 && !has(at, after::AND) && (is_column || !has(at, after::LINE));
        if is_plain && before.replace(kind(at)).is_some_and(|it| it != kind(at)) {
            changes.push(at);
        }
    }
    let is_paired = kind(1) != kind(2) && (3..=last).all(|at| kind(at) == kind(at - 2));
    // `(2, 1)` may be a row and a column.
    let is_place = first.has(after::ASIDE) && words.iter().all(|it| it.plain.len() == 1);
    match changes[..] {
        [.., at] if at == last && kind(at - 1) == kind(1) => Some(at),
        [2] if !is_named => Some(0),
        [] if is_place && last == 1 => Some(0),
        _ if is_column => None,
        _ if is_paired && last > 2 && last % 2 == 1 => Some(0),
        [at, ..] if changes.len() == 1 || !is_rising => Some(if at > 2 { at } else { 0 }),
        _ => None,
    }
}

pub fn square(word: &Word, size: Size) -> Result<Square, Error> {
    let (length, bits) = (word.plain.len(), size.bits());
    let is_hex = length > 3 && word.count_outside("0123456789abcdef") == 0;
    let is_hex = is_hex && (length == hex::width(size) || (word.plain[0] == '0' && length > 4));
    let is_dash = |pair: &[char]| matches!(pair, [_, '-' | '–' | '…' | ':'] | ['.', '.']);
    let is_range = word.has(is::SQUARE) && word.plain.windows(2).any(is_dash);
    let cause = match (word.plain, digits(word.plain, 2)) {
        (_, Some(number)) if length == bits => return size.square(number),
        // Is 0011 three or eleven?
        (['0', _, _, ..], Some(_)) => text!(NO_LABEL, bits, " digits here"),
        (&[file @ 'a'..='h', rank @ '1'..='8'], _) if size == Size::CHESSBOARD => {
            return Ok(Square::from((b'8' - rank as u8) * 8 + (file as u8 - b'a')));
        }
        (['a'..='h', '1'..='8'], _) => text!(" is a chess name, which needs 64 squares"),
        _ if is_hex => text!(" is not a square; hex starts with 0x"),
        _ if is_range || word.has(is::TIME) || word.is(": - – to") => text!(RANGE),
        _ => return in_decimal(word, size),
    };
    Err(error!(word.quoted(), cause))
}

/// Reads a square that can only be meant in decimal.
pub fn in_decimal(word: &Word, size: Size) -> Result<Square, Error> {
    let advice = text!("; a square is a whole number from 0 to ", size.count() - 1);
    match digits(word.plain, 10) {
        Some(usize::MAX) => Err(size.off_the_board(word.quoted())),
        Some(number) => size.square(number),
        None => Err(error!("unknown symbol ", word.quoted(), advice)),
    }
}
