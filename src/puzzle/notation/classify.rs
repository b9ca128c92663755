//! What one word could be, once its decoration is off.

use super::facts::{after, is};
use super::word::{Word, digits, skip};

/// What programming languages put after a number.
const SUFFIXES: &str = "n l ll u ul ull u8 u32 u64 u128 i32 i64";

/// Takes off bold marks, a full stop, `.0` and a literal's suffix. Returns whether a word is left.
/// `previous` and `next` are the symbols on either side of it.
pub fn undress(word: &mut Word, previous: u8, next: u8) -> bool {
    let mut plain = word.plain;
    while let [b'*' | b'_', rest @ ..] = plain {
        plain = rest;
    }
    let lead = word.plain.len() - plain.len();
    while let [rest @ .., last @ (b'*' | b'_' | b'.')] = plain {
        if *last == b'.' {
            if word.has(is::STOPPED) {
                break;
            }
            word.facts |= is::STOPPED;
        }
        plain = rest;
    }
    if plain.is_empty() {
        // Alone, such marks may be a coin in another alphabet, unless they cling to punctuation.
        let clings = previous.min(next) <= b' '
            && matches!(previous.max(next), b'[' | b']' | b'(' | b')' | b'"' | b':');
        return !word.plain.is_empty() && !clings;
    }
    let is_hex = matches!(plain, [b'0', b'x', ..]);
    let is_digit = |byte: &&u8| byte.is_ascii_digit() || (is_hex && !matches!(byte, b'i'..=b'u'));
    let (number, suffix) = plain.split_at(plain.iter().take_while(is_digit).count());
    word.plain = suffix;
    // `1.0`, and NumPy's `1.000e+00`.
    let is_whole =
        matches!(suffix, [b'.', b'0', ..] | [b'e', b'+', ..]) && word.count_outside(".0e+") == 0;
    word.plain = if !number.is_empty() && (is_whole || word.is(SUFFIXES)) {
        number
    } else {
        plain
    };
    word.column += lead;
    word.written = skip(word.written, lead);
    true
}

/// Counts the word's coins, and adds its facts.
pub fn classify(word: &mut Word) {
    let length = word.plain.len();
    let is_number = digits(word.plain, 10).is_some();
    word.facts |= after::ANYTHING;
    word.facts |= match word.plain {
        [] => is::BLANK,
        [b':' | b'='] => is::COLON | is::DASHES,
        [b'0', b'x', ..] => is::HEX | is::NUMBER,
        [.., b':', _, _] | [_, _, _, _, b'-', _, b'0'..=b'9', b'-', ..] => is::TIME,
        [b'0'..=b'9', ..] | [_, b'0'..=b'9', ..] if length == 6 => is::NUMBER | is::SIX_LONG,
        [b'0'..=b'9', ..] | [_, b'0'..=b'9', ..] => is::NUMBER,
        _ if word.is("and") => is::AND,
        _ if word.is("t tail tails false target parity http https") => is::WARNING,
        _ if word.count_outside("-+~") == 0 && !word.is("+") => is::DASHES,
        _ => 0,
    };
    let is_run = length > 0 && word.count_outside("ht01") == 0;
    word.coins = if is_run {
        length
    } else {
        usize::from(word.coin().is_some())
    };
    word.facts |= match word.coins {
        0 if length < 4 && word.has(is::NUMBER) => is::SQUARE,
        0 => 0,
        _ if is_number => is::BITS,
        _ if word.is("heads tails head tail") => is::FACE,
        _ => is::LETTERS,
    };
    // A row with a slip in it, or a value that is missing.
    let is_damage = (length > 5 && word.is_mostly("ht01")) || word.is("nan inf na null none");
    if word.coins == 0 && length > 1 && !is_number && !is_damage {
        word.facts |= is::NAME;
    }
}
