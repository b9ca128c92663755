//! Splits text into words, and notes the punctuation between them.

use super::classify::{classify, undress};
use super::facts::{Facts, after, is};
use super::word::{Tally, Word, skip};
use crate::prelude::*;

/// One byte for each symbol, the same for symbols that mean the same, and a closing line end.
pub fn fold(text: &str) -> Vec<u8> {
    let mut plain = Vec::new();
    for symbol in text.chars() {
        let byte = match symbol {
            '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => b' ',
            '\'' | '`' | '‘'..='‟' | '″' | '«' | '»' => b'"',
            '、' => b',',
            '。' => b'.',
            '！'..='｝' => (symbol as u32 - 0xfee0) as u8,
            _ => (symbol as u32).min(0x80) as u8,
        };
        plain.push(byte.to_ascii_lowercase());
    }
    plain.push(b'\n');
    plain
}

/// The words of `text`, whose [`fold`] is `plain`, and the punctuation after the last.
pub fn words<'a>(text: &'a str, plain: &'a [u8]) -> (Vec<Word<'a>>, Facts) {
    let mut words = Vec::new();
    let mut here = Word::at_start(text, &[]);
    here.column -= usize::from(text.starts_with("\u{feff}"));
    let (mut rest, mut previous) = (plain, b'\n');
    let (mut cell_is_empty, mut line_start) = (true, 0);
    while let [first, ..] = *rest {
        let (mark, length) = (punctuation(first), word_length(rest));
        let (symbols, following) = rest.split_at(length.max(1));
        let next = following.first().copied().unwrap_or(0);
        let ends_line = mark == after::LINE;
        let ends_cell = mark & after::CELL != 0 || (ends_line && words.len() > line_start);
        let mut word = Word {
            plain: &symbols[..length],
            ..here
        };
        if (ends_cell && cell_is_empty) || undress(&mut word, previous, next) {
            classify(&mut word);
            words.push(word);
            // Empty cells leave `[` and `]` an empty list.
            here.facts &= if length == 0 { after::EMPTY_LIST } else { 0 };
            // A row may start after a sender's name.
            cell_is_empty = matches!(first, b':' | b'=') && next == b' ';
        }
        // The comma after a bracketed row starts no cell.
        let ends_row = previous == b']' && first == b',' && matches!(next, b'\n' | b'\r');
        cell_is_empty = (cell_is_empty || ends_cell || ends_line) && !ends_row;
        if mark & after::OPENING != 0 && here.has(after::CLOSING) {
            here.facts |= after::BRACKETS;
        }
        here.facts |= mark;
        here.column += symbols.len();
        here.written = skip(here.written, symbols.len());
        if ends_line {
            mark_rule(&mut words[line_start..]);
            line_start = words.len();
            here.line += usize::from(first != b'\r' || next != b'\n');
            here.column = 1;
        }
        (rest, previous) = (following, first);
    }
    (words, here.facts)
}

/// Nothing for a symbol that belongs to a word.
fn punctuation(byte: u8) -> Facts {
    match byte {
        b'\n' | b'\r' => after::LINE,
        b',' => after::COMMA,
        b'\t' => after::TAB,
        b';' => after::SEMICOLON,
        b'/' => after::SLASH,
        b'|' => after::PIPE,
        b'(' | b'{' => after::OPENING,
        b'[' => after::OPENING | after::SQUARE_OPENING,
        b')' | b']' | b'}' => after::CLOSING,
        b' ' | b'"' => after::ANYTHING,
        _ => 0,
    }
}

/// A colon or an equals sign is a word of its own, but 10:32 is one word.
fn word_length(plain: &[u8]) -> usize {
    let mut rest = plain;
    loop {
        rest = match rest {
            [b'0'..=b'9', b':', b'0'..=b'9', ..] => &rest[2..],
            [b':' | b'=', ..] => return (plain.len() - rest.len()).max(1),
            [byte, following @ ..] if punctuation(*byte) == 0 => following,
            _ => return plain.len() - rest.len(),
        };
    }
}

fn mark_rule(line: &mut [Word]) {
    let tally = Tally::of(line);
    if tally.all(is::DASHES) && tally.any(is::DASHES) {
        for word in line {
            word.facts |= is::RULE | after::RULE;
        }
    }
}
