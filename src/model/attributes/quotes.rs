//! Values whose quotes an editor has curled.

use crate::text::slice;

/// The bytes in a curly quote.
const QUOTE: usize = '”'.len_utf8();

fn has_curly_quote_at(value: &str, offset: usize) -> bool {
    // U+2018 to U+201F, and the primes that WordPress puts after a digit.
    matches!(
        slice(value, offset, offset + QUOTE).as_bytes(),
        [0xe2, 0x80, 0x98..=0x9f | 0xb2 | 0xb3]
    )
}

/// Editors curl the quotes round a value, and HTML then counts them as part of it.
pub fn uncurled(value: &str) -> &str {
    let last = value.len().saturating_sub(QUOTE);
    match last > 0 && has_curly_quote_at(value, 0) && has_curly_quote_at(value, last) {
        true => slice(value, QUOTE, last),
        false => value,
    }
}

/// HTML ends such a value at its first space, so `heads=”17 21”` would silently lose square 21.
pub fn is_cut_at_a_space(value: &str) -> bool {
    has_curly_quote_at(value, 0) && value.bytes().all(|byte| byte != b' ')
}
