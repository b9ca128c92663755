//! A board as one hexadecimal number.

use super::facts::{after, is};
use super::word::{Word, digits, refuse};
use crate::prelude::*;
use crate::puzzle::{Board, Error, Size};

const PREFIX: usize = "0x".len();
const STRAY: &str = " is not part of the hex, which is one number, in equal groups at most";

/// The digits in a board's hex, at full width.
pub fn width(size: Size) -> usize {
    size.count().div_ceil(4)
}

/// Reads `groups`, of which the first starts with `0x`.
pub fn read(groups: &[Word], board: &mut Board, needs_full_width: bool) -> Result<(), Error> {
    let (size, needed, mut symbols) = (board.size(), width(board.size()), Vec::new());
    for group in groups {
        let kept = group.symbols().filter(|symbol| !symbol.is("_"));
        symbols.extend(kept.map(|symbol| (group, symbol)));
    }
    let given = symbols.len() - PREFIX;
    if let [first, second, rest @ ..] = groups {
        // A group as short as a square may be one, unless the number is incomplete without it.
        let is_square = digits(second.plain, 10).is_some_and(|number| number < size.count());
        let is_apart = is_square && rest.is_empty() && second.has(after::CELL | after::LINE);
        let step = second.plain.len();
        let is_grouped = step > 3 || given == step || (given == needed && !is_apart);
        let is_even = is_grouped && first.plain.len() <= PREFIX + step;
        let is_stray = |group: &&Word| !is_even || group.plain.len() != step || group.has(is::HEX);
        if let Some(group) = groups[1..].iter().find(is_stray) {
            return refuse(&[*group], STRAY);
        }
    }
    for (place, (group, symbol)) in (0..given).rev().zip(&symbols[PREFIX..]) {
        let unknown = || group.unknown(symbol, "x0123456789abcdef", "; hex uses 0 to 9 and a to f");
        let digit = symbol.plain[0].to_digit(16).ok_or_else(unknown)?;
        let too_large = |error: Error| symbol.blame(error.about("the number is too large"));
        for bit in (0..4).filter(|bit| digit >> bit & 1 == 1) {
            board.flip(size.square(place * 4 + bit).map_err(too_large)?);
        }
    }
    let cut = "the link is cut short or damaged: it has ";
    match (given, needs_full_width && given != needed) {
        (_, true) => Err(error!(cut, given, " hex digits and needs ", needed)),
        (0, _) => Err(error!("0x has no digits after it")),
        _ => Ok(()),
    }
}
