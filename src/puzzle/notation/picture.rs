//! A board as one coin per square, in reading order.

use super::facts::{after, is};
use super::word::{Word, all, any, coins, count, digits, lines, without};
use super::{frame, hex, title};
use crate::prelude::*;
use crate::puzzle::{Board, Error, Size, Square};

/// The lines round the picture, its rows, and whether those are a whole picture.
type Reading<'a> = (Vec<Word<'a>>, Vec<Word<'a>>, Result<(), Error>);

pub fn read<'a>(words: &[Word<'a>], board: &mut Board, alphabet: &str) -> Reading<'a> {
    let size = board.size();
    let (words, legend) = words.split_at(title::legend_start(words, size));
    let [first, second] = title::ends(words, size);
    let mut read_from = |start| {
        let (title, rows) = words.split_at(start);
        let framed = frame::take_off(&without_decimal_commas(rows), size);
        let cells = framed.clone().unwrap_or(rows.to_vec());
        let verdict = framed.and_then(|_| read_rows(&cells, board, alphabet));
        // A row of 0 and 1 can look like a header.
        if verdict.is_err() && read_rows(rows, board, alphabet).is_ok() {
            return ([title, legend].concat(), rows.to_vec(), Ok(()));
        }
        ([title, legend].concat(), cells, verdict)
    };
    let reading = read_from(first);
    if reading.2.is_ok() || first == second {
        return reading;
    }
    // If neither way reads, coins after a sender's name were most likely a short row.
    let is_short_row = all(&words[first..second], is::LETTERS | is::BITS);
    match read_from(second) {
        (.., Err(_)) if is_short_row => reading,
        other => other,
    }
}

/// In `0,0;1,0` the commas are decimal, since something else parts the cells and only zeros follow.
fn without_decimal_commas<'a>(words: &[Word<'a>]) -> Vec<Word<'a>> {
    let is_fraction = |word: &Word| word.has(after::COMMA) && !word.has(after::QUOTE | after::LINE);
    let is_zeros = |pair: &[Word]| digits(pair[1].plain, 2) == Some(0) && !is_fraction(&pair[0]);
    let is_parted = any(words, after::SEMICOLON | after::TAB | after::QUOTE);
    let mut pairs = words.windows(2).filter(|pair| is_fraction(&pair[1]));
    let is_decimal = is_parted && pairs.all(is_zeros);
    let mut kept = words.to_vec();
    kept.retain(|word| !(is_decimal && is_fraction(word)));
    kept
}

fn read_rows(cells: &[Word], board: &mut Board, alphabet: &str) -> Result<(), Error> {
    let size = board.size();
    let words = &full_grid(cells, size).unwrap_or_else(|| without(cells, is::BLANK));
    let row_break = row_break(words, size);
    let mut row_length = row_break.map(|_| size.columns());
    let (mut total, mut length, mut uneven) = (0, 0, None);
    for (index, word) in words.iter().enumerate() {
        let is_one = word.coins == 1 || word.has(is::BLANK);
        let run = word.symbols().filter(|_| !is_one);
        for symbol in run.chain(is_one.then_some(*word)) {
            let face = symbol.place_in(alphabet).or(is_one.then_some(1));
            let advice = "; a picture uses H and T, or 1 and 0";
            let face = face.ok_or_else(|| word.unknown(&symbol, "ht01", advice))?;
            board.set(Square::from(total as u8), face % 2 == 0);
            (total, length) = (total + 1, length + 1);
        }
        let next = words.get(index + 1);
        if next.is_none_or(|next| next.has(row_break.unwrap_or(after::LINE))) {
            let needed = *row_length.get_or_insert(length);
            // Lines that are not the rows hold whole rows, or are one run wrapped evenly.
            let is_wrapped = (length | needed).is_multiple_of(size.columns())
                || (next.is_none() && length < needed);
            if length != needed && (row_break.is_some() || !is_wrapped) {
                uneven = uneven.or(Some((word, length, needed)));
            }
            length = 0;
        }
    }
    let error = match uneven {
        _ if total != size.count() => miscount(cells, size),
        Some((_, has, needs)) => error!("uneven rows: this one has ", has, " and needs ", needs),
        None => return Ok(()),
    };
    // A wrong count shows at the end of the first uneven row, or else of the text.
    let word = uneven.map(|row| row.0).or(words.last());
    let end = word.and_then(|word| word.symbols().last());
    Err(end.map_or(error.clone(), |end| end.blame(error)))
}

/// Whichever punctuation cuts the picture into as many parts as the board has rows.
fn row_break(words: &[Word], size: Size) -> Option<u32> {
    let others = words.get(1..)?;
    // Brackets that mark single coins, as in `[H][H]TT`, part no rows.
    let are_marks = count(others, after::OPENING | after::CLOSING) > count(others, after::BRACKETS);
    let mut kinds = (0..=after::ANYTHING.ilog2()).map(|bit| 1 << bit);
    let fits = |kind| count(others, kind) + 1 == size.rows();
    kinds.find(|&kind| fits(kind) && !(are_marks && kind == after::BRACKETS))
}

/// The cells, empty ones too, if they are delimited and have exactly the board's rows and columns.
fn full_grid<'a>(words: &[Word<'a>], size: Size) -> Option<Vec<Word<'a>>> {
    let (mut rows, mut cells) = (&lines(words)[..], Vec::new());
    // A Markdown table must have a heading, so people leave it empty.
    if let [heading, below @ ..] = rows
        && (below.len() == size.rows() && all(heading, is::BLANK) && below[0][0].has(after::RULE))
    {
        rows = below;
    }
    for &(mut row) in rows {
        // A table's outer pipes leave an empty cell at each end of a row.
        if let [first, inner @ .., last] = row
            && (inner.len() == size.columns() && last.has(after::PIPE))
            && all(&[*first, *last], is::BLANK)
        {
            row = inner;
        }
        let is_row = row.len() == size.columns() && all(&row[1..], after::CELL);
        cells.extend_from_slice(is_row.then_some(row)?);
    }
    (rows.len() == size.rows()).then_some(cells)
}

/// Says too what the writer of a picture with the wrong number of coins may have meant.
fn miscount(cells: &[Word], size: Size) -> Error {
    let (has, needs, is_bits) = (coins(cells), size.count(), all(cells, is::BITS | is::BLANK));
    let amount = if has < needs { "few" } else { "many" };
    let text = text!("too ", amount, " coins: the picture has ", has);
    let text = text!(text, " and needs ", needs);
    if count(cells, is::BLANK) > 2 * count(cells, after::LINE) {
        let advice = ". Empty cells are tails only in a grid with no spare rows or columns";
        return error!(text, advice);
    }
    let is_hex = cells.len() == 1 && has == hex::width(size);
    let text = text.and(match has {
        _ if is_bits && is_hex => ". If it is hex, write 0x before it",
        ..16 if is_bits => ". To list squares instead, write “and” before the last one",
        _ => "",
    });
    match Size::new(has) {
        Ok(_) => error!(text, ". If it is a whole picture, choose ", has, " squares"),
        Err(_) => error!(text),
    }
}
