//! What each word could be, once its decoration is off.

use super::facts::{after, is};
use super::scan::date_length;
use super::word::{Word, all, any, digits, lines, without};
use crate::prelude::*;

/// An alphabet has the ways to write heads and tails, by turns.
pub const ALPHABET: &str = "h t 1 0 heads tails head tail true false";

/// The words with their facts and coins, and without a table's rules or NumPy's `dtype`.
pub fn classify<'a>(mut words: &[Word<'a>], alphabet: &str) -> Vec<Word<'a>> {
    if let [array @ .., name, _, _] = words
        && (name.is("dtype") && name.has(after::COMMA))
    {
        words = array;
    }
    let mut marked = Vec::<Word>::new();
    for line in lines(words) {
        let is_dashes = |word: &Word| word.count_outside("-+~:=") + coins(word, alphabet) == 0;
        let is_rule = line.iter().all(is_dashes) && !all(line, is::BLANK);
        for &(mut word) in line {
            if coins(&word, alphabet) == 0 {
                undress(&mut word);
            }
            word.coins = coins(&word, alphabet);
            if word.is("am pm") && marked.last().is_some_and(|last| last.has(is::TIME)) {
                word.facts |= is::TIME;
            }
            word.facts |= facts(&word) | if is_rule { is::SPARE | after::RULE } else { 0 };
            marked.push(word);
        }
    }
    // With no board beside them, rows of `-` and `+` are a picture in the wrong symbols.
    let has_board = any(&marked, is::LETTERS | is::NUMBER | after::PIPE);
    without(&marked, if has_board { is::SPARE } else { 0 })
}

fn coins(word: &Word, alphabet: &str) -> usize {
    match word.symbols().all(|symbol| symbol.is(alphabet)) {
        true => word.plain.len(),
        false => usize::from(word.is(alphabet)),
    }
}

/// Takes off bold marks, a full stop, `.0` and a literal's suffix.
fn undress(word: &mut Word) {
    let mut bare = *word;
    loop {
        let length = bare.plain.len();
        bare = match bare.plain {
            [] => return,
            ['*' | '_', ..] => bare.part(1, length),
            ['n', 'p', '.', 't' | 'f', .., 'e', '_'] => bare.part(3, length),
            [.., '*' | '_'] => bare.part(0, length - 1),
            [.., '.'] if !bare.has(is::STOPPED) => {
                bare.facts |= is::STOPPED;
                bare.part(0, length - 1)
            }
            _ => break,
        };
    }
    let is_hex = matches!(bare.plain, ['0', 'x', ..]);
    let is_digit = |c: &&char| c.is_ascii_digit() || (is_hex && !matches!(c, 'i'..='u'));
    let length = bare.plain.iter().take_while(is_digit).count();
    let suffix = bare.part(length, bare.plain.len());
    // `1.0`, and NumPy's `1.000e+00`.
    let is_fraction = matches!(suffix.plain, ['.', '0', ..] | ['e', '+', ..]);
    let is_whole = is_fraction && suffix.count_outside(".0e+") == 0;
    let is_suffix = is_whole || suffix.is("n l ll u ul ull u8 u32 u64 u128 i32 i64");
    let is_bare = length == 0 || !is_suffix;
    *word = if is_bare { bare } else { bare.part(0, length) };
}

fn facts(word: &Word) -> u32 {
    let (is_number, length) = (digits(word.plain, 10).is_some(), word.plain.len());
    let has_slip = length > 5 && word.count_outside("ht01") * 4 <= length;
    let is_squares = word.count_outside("0123456789abcdefgh-–.…:+#") == 0;
    match word.plain {
        [] => 0,
        _ if word.coins > 0 && is_number => is::BITS,
        _ if word.coins > 0 => is::LETTERS,
        [':' | '='] => is::COLON,
        ['0', 'x', ..] => is::HEX,
        ['0'..='9', .., ':', '0'..='5', '0'..='9'] => is::TIME | is::NAME,
        _ if date_length(word.plain).is_some() => is::TIME | is::NAME,
        // A damaged row, or a missing value, must not be dropped as a name.
        _ if has_slip || word.is("nan inf na null none") => 0,
        _ if is_number => is::SQUARE,
        // As in `17· 21· 38`, where the mark is one that we do not know.
        [
            number @ ..,
            '!'..='@' | '\u{a1}'..='¿' | '\u{2010}'..='\u{2bff}',
        ] if digits(number, 10).is_some() => is::SQUARE | is::NAME,
        ['0'..='9', ..] | [_, '0'..='9', ..] if is_squares => is::SQUARE | is::NAME,
        _ => is::NAME,
    }
}
