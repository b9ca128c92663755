//! Decides which of the three forms a text is.

use super::classify::{ALPHABET, classify};
use super::facts::{after, is};
use super::word::{Word, all, any, coins, count, lines, refuse, without};
use super::{LONGEST_TEXT, Source, hex, legend, list, name, picture, scan};
use crate::puzzle::{Board, Error, Size};

const NO_DATA: &str = " has no squares, coins or hex after it";
const EMPTY: &str = "the text is empty; write [] for all tails";
const ONLY_TAILS: &str = " marks only tails, so the empty cells may be heads; fill them in";
const FIELD: &str = " is one of several named values, as in an event's detail; give only the board";
const FEN: &str = " is a chess position (FEN), which has pieces and no coins";

/// The three ways to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// The heads-up squares.
    List,
    /// One number, with a bit for each square.
    Hex,
    /// One coin per square.
    Picture,
}

/// Like [`read_into`](super::read_into), for a program that can ask its user a question.
///
/// It gives the text's form, and an inner refusal for a list or hex under a name that may not mean
/// the heads. `board` then holds the coins as if it did.
pub fn read_or_doubt(
    board: &mut Board,
    text: &str,
    source: Source,
) -> Result<(Form, Result<(), Error>), Error> {
    if text.len() > LONGEST_TEXT {
        return Err(error!("the text is longer than 64 KiB"));
    }
    let (symbols, size) = (&scan::symbols(text), board.size());
    let words = &classify(&scan::words(symbols), ALPHABET);
    let (around, rows, verdict) = picture::read(words, board, ALPHABET);
    if verdict.is_ok() && source != Source::List {
        legend::check(&around, &rows)?;
        let tail = rows.iter().find(|cell| cell.coins > 0);
        return match tail.filter(|_| board.heads().count() == 0 && coins(&rows) < size.count()) {
            Some(tail) => refuse(&[*tail], ONLY_TAILS),
            None => Ok((Form::Picture, Ok(()))),
        };
    }
    let (name, cells) = words.split_at(name::length(words));
    let data = &without(cells, is::BLANK);
    let mut marks = symbols[1].iter().rev().filter(|&&it| it > '"' && it != ',');
    let is_empty_list = marks.any(|&it| it == ']') && marks.find(|&&it| it != ']') == Some(&'[');
    let is_field = |pair: &&[Word]| !pair[0].has(is::NUMBER | is::TIME) && pair[1].has(is::COLON);
    let field = data.windows(2).find(is_field);
    if let Some(field) = field.filter(|_| coins(&rows) < size.columns()) {
        let is_count = data[0].has(is::NUMBER) && data[1].is("heads coins");
        return match is_count {
            true => refuse(&data[..1], list::STRAY),
            false => refuse(field, FIELD),
        };
    }
    board.clear();
    let named = name::check(name, data).and_then(|doubt| match data[..] {
        [] if !is_empty_list && !all(name, is::BLANK) => refuse(name, NO_DATA),
        [] if !is_empty_list && source != Source::List => Err(error!(EMPTY)),
        [first, ..] if first.has(is::HEX) && source != Source::List => {
            hex::read(data, board, source == Source::Link).map(|()| (Form::Hex, doubt))
        }
        _ => list::read(name, cells, board, source == Source::List).map(|()| (Form::List, doubt)),
    });
    let is_label = |it: &Word| !it.has(is::BITS) || (size.count() == 64 && it.plain.len() == 6);
    let is_labels = any(data, is::BITS) && data.iter().all(is_label);
    let is_bits = any(data, is::BITS) && all(data, is::BITS) && !is_labels;
    if source == Source::List || (named.is_ok() && !is_bits) {
        return named;
    }
    match (words.windows(8).find(|ranks| is_fen(ranks)), verdict) {
        (Some(ranks), _) => refuse(ranks, FEN),
        (_, Err(error)) if is_bits || (!is_labels && is_like_a_picture(&rows, size)) => Err(error),
        _ => named,
    }
}

fn is_fen(ranks: &[Word]) -> bool {
    let is_rank = |rank: &Word| rank.count_outside("kqrbnp12345678") == 0;
    all(&ranks[1..], after::SLASH) && any(ranks, is::NAME) && ranks.iter().all(is_rank)
}

/// Whether a refusal should speak of coins rather than of squares.
fn is_like_a_picture(cells: &[Word], size: Size) -> bool {
    let is_square = |it: &&Word| it.has(is::HEX) || (it.has(is::SQUARE) && it.plain.len() < 7);
    let squares = cells.iter().filter(is_square).count();
    let is_tall = lines(cells).len() >= size.rows().max(2);
    coins(cells) > 3 * squares + 1
        || (cells.len() == size.count() && (squares == 0 || coins(cells) > 2))
        || (is_tall && squares * 2 + count(cells, is::BLANK) < cells.len())
        || matches!(cells, [run] if run.plain.len() == size.count() && squares == 0)
}
