//! Splits text into words, and notes the punctuation between them.

use super::facts::{after, is};
use super::word::{Word, all, digits};
use crate::prelude::*;

/// Before a bracket, these only wrap what is in it.
const CALLS: &str = "array np.array numpy.array np.asarray tensor torch.tensor index list set c \
    frozenset tuple uint8array vec! square np.int8 np.int16 np.int32 np.int64 np.intp np.uint8 \
    np.uint16 np.uint32 np.uint64 np.float32 np.float64 np.str_";
/// After a code fence, these say nothing of the board.
const LANGUAGES: &str = "text txt plain plaintext csv tsv json yaml md markdown js javascript ts \
    typescript py python r rust c cpp java go matlab julia sh bash shell console output";

/// The symbols of `text` as written and folded, with a closing line end.
pub fn symbols(text: &str) -> [Vec<char>; 2] {
    let (mut written, mut plain) = (Vec::new(), Vec::new());
    for symbol in text.chars().chain(['\n']) {
        plain.push(match symbol {
            '\u{feff}' | '\u{fe0f}' => continue,
            // These only steer text that is written from the right.
            '\u{61c}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => continue,
            '\n' if written.last() == Some(&'\r') => continue,
            '\r' => '\n',
            '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{3000}' => ' ',
            '\'' | '`' | '‘'..='‟' | '″' | '«' | '»' => '"',
            '、' | '،' => ',',
            '؛' => ';',
            '٠'..='٩' | '۰'..='۹' => char::from(b'0' + (symbol as u8 & 15)),
            '。' => '.',
            '│' | '┃' | '║' => '|',
            '─'..='╿' => '-',
            'А'..='Я' => char::from_u32(symbol as u32 + 0x20).unwrap_or(symbol),
            '！'..='｝' => char::from((symbol as u32 - 0xfee0) as u8).to_ascii_lowercase(),
            _ => symbol.to_ascii_lowercase(),
        });
        written.push(symbol);
    }
    [written, plain]
}

pub fn words([written, plain]: &[Vec<char>; 2]) -> Vec<Word<'_>> {
    let (mut words, mut word, mut start) = (Vec::new(), Word::default(), 0);
    for line in plain.split_inclusive(|&symbol| symbol == '\n') {
        let (mut at, above, mut own_quote) = (margin(line), words.len(), usize::MAX);
        let (mut previous, mut cell_is_empty) = ('\n', true);
        word.line += 1;
        // In `+ 17` above `- 21`, the marks are more than bullets.
        let is_marked = at > 0 && !line[..at].contains(&'+');
        word.facts |= after::LINE | if is_marked { after::MARK } else { 0 };
        while let rest @ &[first, ..] = &line[at..] {
            let date = date_length(rest).filter(|_| previous != '/');
            let length = word_length(rest).max(date.unwrap_or(0));
            let next = rest.get(length.max(1)).copied().unwrap_or(' ');
            if first == '"' && at != own_quote {
                own_quote = at + 1 + word_length(&rest[1..]);
            }
            let mark = match (previous, first, next) {
                ('/', '/', _) | ('\n', ';', ' ') => punctuation(first) | after::COMMENT,
                (..='/' | ':' | '=', '(', _) => after::OPENING | after::ASIDE,
                (_, '"', _) if line.get(own_quote) != Some(&'"') => after::QUOTE,
                _ => punctuation(first),
            };
            // The comma after a bracketed row starts no cell.
            let is_begun = words.len() > above && !line[..at].ends_with(&[']', ',']);
            let ends_cell = mark & after::CELL != 0 || (first == '\n' && is_begun);
            (word.plain, word.written) = (&rest[..length], &written[start + at..]);
            word.column = at + 1;
            if (ends_cell && cell_is_empty) || (length > 0 && !is_wrapping(&word, previous, next)) {
                word.facts |= after::ANYTHING | if length == 0 { is::BLANK } else { 0 };
                words.push(word);
                let is_gap = length == 0 && is_begun && first != '\n';
                word.facts = if is_gap { after::GAP } else { 0 };
                // A row may start after a sender's name.
                cell_is_empty = word.is(": =") && next == ' ';
            }
            let reopens = mark & after::OPENING != 0 && word.has(after::CLOSING);
            word.facts |= if reopens { after::BRACKETS } else { 0 } | mark;
            (at, cell_is_empty) = (at + length.max(1), cell_is_empty || ends_cell);
            previous = line[at - 1];
        }
        word.facts |= after::GAP * u32::from(all(&words[above..], is::BLANK));
        start += line.len();
    }
    words
}

/// Nothing for a symbol that belongs to a word.
fn punctuation(symbol: char) -> u32 {
    match symbol {
        '\n' => after::LINE,
        ',' => after::COMMA,
        '\t' => after::TAB,
        ';' => after::SEMICOLON,
        '/' => after::SLASH,
        '|' => after::PIPE,
        '(' | '{' | '[' => after::OPENING,
        ')' | ']' | '}' => after::CLOSING,
        ' ' | '"' => after::ANYTHING,
        _ => 0,
    }
}

/// How many symbols quote `line` or give it a bullet. A dash that comes again may be a coin.
fn margin(line: &[char]) -> usize {
    let indent = line.iter().take_while(|it| matches!(it, ' ' | '>')).count();
    let (front, rest) = line.split_at(indent);
    let is_again = |three: &[char]| three[..2] == [rest[1], rest[0]] && three[2] <= ' ';
    let is_bullet = matches!(
        rest,
        ['-' | '*' | '+' | '–', ' ', ..] | ['•' | '◦', ' ' | '\t', ..]
    );
    match is_bullet && !rest.windows(3).any(is_again) {
        true => indent + 2,
        false => indent * usize::from(front.contains(&'>')),
    }
}

/// A colon or an equals sign is a word of its own, but 10:32 and b6:f6 are each one word.
fn word_length(plain: &[char]) -> usize {
    let mut rest = plain;
    loop {
        let length = plain.len() - rest.len();
        rest = match rest {
            ['0'..='9', ':', '0'..='9', ..] => &rest[2..],
            ['1'..='8', ':', 'a'..='h', '1'..='8', ..] => &rest[2..],
            [':', 'a'..='z', ..] if length == 0 => return shortcode_length(plain).unwrap_or(1),
            [':' | '=', ..] => return length.max(1),
            [symbol, following @ ..] if punctuation(*symbol) == 0 => following,
            _ => return length,
        };
    }
}

/// Some chats copy an emoji as `:coin:`.
fn shortcode_length(plain: &[char]) -> Option<usize> {
    let end = 1 + plain[1..].iter().position(|c| !matches!(c, '_'..='z'))?;
    (plain[end] == ':').then_some(end + 1)
}

/// The length of the date that `plain` starts with: a year first or last, and a day and a month.
pub fn date_length(plain: &[char]) -> Option<usize> {
    let is_in_date = |symbol: &&char| matches!(symbol, '-'..='9');
    let date = &plain[..plain.iter().take(11).take_while(is_in_date).count()];
    let mut numbers = date.split(|&symbol| symbol < '0');
    let mut number = || digits(numbers.next()?, 10);
    match (number()?, number()?, number()?, number()) {
        (1..13, 1..32, 12.., None) | (1..32, 1..13, 12.., None) => Some(date.len()),
        (1900.., 1..13, _, None) => Some(date.len()),
        _ => None,
    }
}

fn is_wrapping(word: &Word, previous: char, next: char) -> bool {
    // Bold marks and full stops cling to punctuation. Alone, they may be coins.
    let clings = matches!(previous.max(next), '[' | ']' | '(' | ')' | '"' | ':');
    (word.count_outside("*_.") == 0 && previous.min(next) <= ' ' && clings)
        || ((previous, next) == ('"', '\n') && word.is(LANGUAGES))
        || (matches!(next, '(' | '[') && word.is(CALLS))
}
