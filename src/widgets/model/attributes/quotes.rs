//! Values whose quotes an editor has curled, as against those that quote something.
//!
//! HTML counts such quotes as part of the value, and ends the value at its first space.

use crate::puzzle::Error;
use crate::text::{quoted, slice};

/// The bytes in a curly quote.
const QUOTE: usize = '”'.len_utf8();

/// Whether the curly quote at `offset` is a double one, if there is one.
fn quote_at(value: &str, offset: usize) -> Option<bool> {
    // U+2018 to U+201F, and the primes that WordPress puts after a digit.
    match slice(value, offset, offset + QUOTE).as_bytes() {
        [0xe2, 0x80, 0x98..=0x9b | 0xb2] => Some(false),
        [0xe2, 0x80, 0x9c..=0x9f | 0xb3] => Some(true),
        _ => None,
    }
}

/// Whether the value opens with a curly quote, and has no other of that sort before `end`.
fn is_in_quotes_until(value: &str, end: usize) -> bool {
    let opening = quote_at(value, 0);
    opening.is_some() && (QUOTE..end).all(|offset| quote_at(value, offset) != opening)
}

fn has_space(value: &str) -> bool {
    value.bytes().any(|byte| byte == b' ')
}

/// The value without an editor's quotes. Those round a phrase of several words are the author's own.
pub fn uncurled(value: &str, is_phrase: bool) -> &str {
    let last = value.len().saturating_sub(QUOTE);
    let is_wrapped = last > 0 && is_in_quotes_until(value, last) && quote_at(value, last).is_some();
    match is_wrapped && !(is_phrase && has_space(value)) {
        true => slice(value, QUOTE, last),
        false => value,
    }
}

/// Refuses a value that a space cut short: `heads=”17 21”` would silently lose square 21.
pub fn check_uncut(value: &str) -> Result<(), Error> {
    if is_in_quotes_until(value, value.len()) && !has_space(value) {
        let cause = "curly quotes cut the value short at ";
        return Err(error!(cause, quoted(value), "; use straight quotes"));
    }
    Ok(())
}
