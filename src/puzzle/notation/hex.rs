//! A board as one hexadecimal number.

use super::facts::after;
use super::list;
use super::word::Word;
use crate::puzzle::{Board, Error, Size};

const PREFIX: usize = "0x".len();

/// The digits in a board's hex, at full width.
pub fn width(size: Size) -> usize {
    size.count().div_ceil(4)
}

/// Reads `groups`, of which the first starts with `0x`.
pub fn read(groups: &[Word], board: &mut Board, needs_full_width: bool) -> Result<(), Error> {
    let needed = width(board.size());
    let mut given = 0;
    for group in groups {
        given += group.count_outside("_");
    }
    given -= PREFIX;
    if let [first, second, rest @ ..] = groups {
        let step = second.plain.len();
        // A group as short as a square may be one, unless the number is incomplete without it.
        let is_set_apart = rest.is_empty() && second.has(after::CELL | after::LINE);
        let is_whole =
            given == needed && !(is_set_apart && list::square(second, board.size()).is_ok());
        let is_grouped =
            (step > 3 || is_whole || given == step) && first.plain.len() <= PREFIX + step;
        for group in &groups[1..] {
            if !is_grouped || group.plain.len() != step {
                let cause = " is not part of the hex, which is one number, in equal groups at most";
                return Err(group.blame(0, error!(group.quoted(), cause)));
            }
        }
    }
    let (mut to_come, mut start) = (given, PREFIX);
    for group in groups {
        for (offset, &byte) in group.plain.iter().enumerate() {
            if offset < start || byte == b'_' {
                continue;
            }
            let Some(digit) = char::from(byte).to_digit(16) else {
                return Err(group.unknown(
                    offset,
                    "x0123456789abcdef",
                    "; hex uses 0 to 9 and a to f",
                ));
            };
            to_come -= 1;
            for bit in (0..4).filter(|bit| digit >> bit & 1 == 1) {
                match board.size().square(to_come * 4 + bit) {
                    Ok(square) => board.flip(square),
                    Err(error) => {
                        return Err(group.blame(offset, error.about("the number is too large")));
                    }
                }
            }
        }
        start = 0;
    }
    if needs_full_width && given != needed {
        Err(error!(
            "the link is cut short or damaged: it has ",
            given, " hex digits and needs ", needed
        ))
    } else if given == 0 {
        Err(error!("0x has no digits after it"))
    } else {
        Ok(())
    }
}
