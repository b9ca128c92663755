//! A board as one coin per square, in reading order.

use super::facts::{Facts, after, is};
use super::hex;
use super::word::{Tally, Word, count, line_length, without};
use crate::prelude::*;
use crate::puzzle::{Board, Error, Size, Square};

pub fn read(cells: &[Word], board: &mut Board) -> Result<(), Error> {
    if read_cells(&without(cells, is::LABEL), board).is_some() {
        return Ok(());
    }
    let (size, words) = (board.size(), &without(cells, is::LABEL | is::BLANK));
    let row_break = row_break(words, size);
    let mut row_length = row_break.map(|_| size.columns());
    let (mut coins, mut length) = (0, 0);
    // Where a wrong count shows: the end of the first uneven row, or else of the text.
    let mut uneven = None;
    for (index, word) in words.iter().enumerate() {
        let named = word.coin();
        for (offset, &byte) in word.plain.iter().enumerate() {
            let is_heads = match (named, byte) {
                (Some(_), _) if offset > 0 => break,
                (Some(is_heads), _) => is_heads,
                (_, b'h' | b'1') => true,
                (_, b't' | b'0') => false,
                _ => {
                    return Err(word.unknown(
                        offset,
                        "ht01",
                        "; a picture uses H and T, or 1 and 0",
                    ));
                }
            };
            board.set(Square::from(coins as u8), is_heads);
            coins += 1;
        }
        length += word.coins;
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
        _ if coins != size.count() => error!(
            if coins < size.count() {
                "too few"
            } else {
                "too many"
            },
            " coins: the picture has ",
            coins,
            " and needs ",
            size.count(),
            advice(cells, coins, size)
        ),
        Some((_, length, needed)) => {
            error!("uneven rows: this one has ", length, " and needs ", needed)
        }
        None => return Ok(()),
    };
    Err(match uneven.map(|row| row.0).or(words.last()) {
        Some(word) => word.blame(word.plain.len() - 1, error),
        None => error,
    })
}

/// Whichever punctuation cuts the picture into as many parts as the board has rows.
fn row_break(words: &[Word], size: Size) -> Option<Facts> {
    let others = words.get(1..)?;
    let mut kinds = (0..=after::ANYTHING.ilog2()).map(|bit| 1 << bit);
    // Brackets that mark single coins, as in `[H][H]TT`, part no rows.
    let are_marks = count(others, after::OPENING | after::CLOSING) > count(others, after::BRACKETS);
    kinds.find(|&kind| {
        count(others, kind) + 1 == size.rows() && !(are_marks && kind == after::BRACKETS)
    })
}

/// Reads a full grid of delimited cells, in which an empty cell is tails.
fn read_cells(mut cells: &[Word], board: &mut Board) -> Option<()> {
    let (size, width) = (board.size(), line_length(cells));
    // A table's outer pipes leave an empty cell at each end of a row.
    let margin = usize::from(width == size.columns() + 2 && cells.get(1)?.has(after::PIPE));
    // A Markdown table must have a heading, so people leave it empty.
    if let Some((heading, below @ [first, ..])) = cells.split_at_checked(width)
        && first.has(after::RULE)
        && below.len() == width * size.rows()
        && count(heading, is::BLANK) == width
    {
        cells = below;
    }
    if width != size.columns() + 2 * margin || cells.len() != width * size.rows() {
        return None;
    }
    let mut square = 0;
    for (index, cell) in cells.iter().enumerate() {
        let column = index % width;
        let starts_row = index == 0 || cell.has(after::LINE);
        if starts_row != (column == 0) || !(starts_row || cell.has(after::CELL)) {
            return None;
        }
        if column.wrapping_sub(margin) < size.columns() {
            board.set(
                Square::from(square as u8),
                !cell.has(is::BLANK) && cell.coin()?,
            );
            square += 1;
        } else if !cell.has(is::BLANK) {
            return None;
        }
    }
    Some(())
}

/// What the writer of a picture with the wrong number of coins may have meant.
fn advice(cells: &[Word], coins: usize, size: Size) -> Text {
    let is_bits = Tally::of(cells).all(is::BITS);
    if count(cells, is::BLANK) > 2 * count(cells, after::LINE) {
        return text!(". Empty cells are tails only in a grid with no spare rows or columns");
    }
    let advice = text!(
        if is_bits && cells.len() == 1 && coins == hex::width(size) {
            ". If it is hex, write 0x before it"
        } else if is_bits && coins < 16 {
            ". To list squares instead, write “and” before the last one"
        } else {
            ""
        }
    );
    match Size::new(coins) {
        Ok(_) => text!(
            advice,
            ". If it is a whole picture, choose ",
            coins,
            " squares"
        ),
        Err(_) => advice,
    }
}
