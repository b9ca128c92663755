//! What may come before a list or hex, and whether it is known to mean the heads.

use super::facts::{after, is};
use super::word::{Word, all, any, count, digits, lines, mention, parts, refuse};
use crate::puzzle::Error;

const HEADS: &str = "heads head h caras köpfe орлы الصور 正面 正";
/// These mean the heads too, but cannot vouch for a title above them.
const BOARDS: &str = "coins board bitboard";
/// These change nothing, beside one of the above.
const FILLERS: &str = "the my here of with showing up on at are is in square squares coin list \
    positions indices 0 63 zero based indexed const let var mut int long vec u8 u64 usize 面";
const FROM: &str = "from at ab de desde da от";
const UNKNOWN: &str = " may not mean the heads: it could be the tails, a count from 1, or no board. \
    If these are the heads, write “Heads:” in its place";
const FROM_ONE: &str = " counts the squares from 1; here the first square is 0";
const NUMBERED: &str = " ends in a number that may be a square; write “Heads:” before the first";

/// A phrase ends with a colon or with its line.
fn phrases<'a, 'b>(words: &'b [Word<'a>]) -> impl Iterator<Item = &'b [Word<'a>]> {
    words.chunk_by(|word, next| word.line == next.line && !word.has(is::COLON))
}

fn is_listed(word: &Word) -> bool {
    word.is(HEADS) || word.is(BOARDS) || word.is(FILLERS) || word.count_outside(":=#<>-–—→_") == 0
}

/// How many of `words` come before the first square. A number is among them only as a label, as
/// in `Round 3:`, or in a title above a line that says `Heads`.
pub fn length(words: &[Word]) -> usize {
    let is_heading = |line: &&[Word]| count(line, is::BLANK | is::COLON) + 1 == line.len();
    let mut headings = lines(words).into_iter().filter(is_heading);
    let heading = headings.find(|line| mention(line, HEADS));
    let is_word = |it: &Word| it.has(is::NAME | is::COLON | is::BLANK) || it.coins == 1;
    let is_data = |it: &Word| it.has(is::NUMBER) || !is_word(it);
    let (mut length, mut has_heads, mut title) = (0, false, 0);
    for phrase in phrases(words) {
        let (name, rest) = phrase.split_at(phrase.iter().position(is_data).unwrap_or(phrase.len()));
        has_heads |= mention(name, HEADS) && name.iter().all(is_listed);
        let is_above = heading.is_some_and(|heading| phrase[0].line < heading[0].line);
        if is_above && !has_heads && (any(phrase, is::NAME) || phrase[0].plain.len() == 4) {
            title = phrase[0].line;
        }
        let is_last = length + phrase.len() == words.len();
        let is_label = match rest {
            _ if all(name, is::BLANK | is::TIME) => false,
            [_, colon] => colon.has(is::COLON),
            [number] => !(has_heads || is_last || number.has(after::OPENING | is::HEX)),
            _ => false,
        };
        if !(rest.is_empty() || is_label || title == phrase[0].line) {
            length += name.len();
            break;
        }
        length += phrase.len();
    }
    // Just before the squares, `17:21` may be two of them, and `3/12/25` three.
    let (name, data) = words.split_at(length);
    let is_apart = |time: &Word, next: &Word| match time.plain.contains(&':') {
        _ if count(name, is::TIME) > 1 => !next.has(after::CELL),
        true => next.has(after::CLOSING) && !next.has(after::CELL),
        false => next.has(after::LINE | after::CLOSING) && !any(data, after::SLASH),
    };
    let is_kept = |time: &Word| data.first().is_none_or(|next| !is_apart(time, next));
    length
        - usize::from(
            name.last()
                .is_some_and(|it| it.has(is::TIME) && is_kept(it)),
        )
}

/// Refuses a `name` that may change the squares in `data`. The inner refusal is for one that
/// leaves open only which side they show.
pub fn check(name: &[Word], data: &[Word]) -> Result<Result<(), Error>, Error> {
    let is_hex = any(data, is::HEX);
    // In `Board 3 17 21`, nothing says where the list starts.
    let is_apart = after::LINE | after::CELL | after::OPENING | is::HEX;
    let is_ended = any(name, is::COLON) || data.first().is_none_or(|word| word.has(is_apart));
    // `Heads (5)` holds no square, if five follow.
    let is_count = |it: &Word| it.has(after::OPENING) && digits(it.plain, 10) == Some(data.len());
    let is_board = |it: &Word| it.is(BOARDS) || (is_hex && it.is("hex"));
    let is_word = |it: &Word| is_listed(it) && it.has(is::NAME | is::LETTERS);
    let is_known = |it: &Word| is_count(it) || is_board(it) || is_word(it);
    // With no colon or line end after it, `sq17 sq21` may be where the list starts.
    let has_digit =
        |it: &Word| it.count_outside("0123456789") < it.plain.len() && !it.has(is::TIME);
    let is_beside =
        |it: &Word| !it.has(is::COLON) && data.first().is_some_and(|first| first.line == it.line);
    let is_numbered = |phrase: &&[Word]| {
        let last = &phrase[phrase.len() - 1];
        !is_hex && (last.has(is::NUMBER) || (is_beside(last) && phrase.iter().any(has_digit)))
    };
    let (mut doubt, mut is_named) = (None, false);
    for phrase in phrases(name) {
        let parts = &mut parts(phrase);
        parts.retain(|part| part.count_outside(":=#<>-–—→_") > 0);
        match &parts[..] {
            _ if counts_from_one(parts) => return refuse(phrase, FROM_ONE),
            [.., last] if last.is("not but except") => return Ok(refuse(phrase, UNKNOWN)),
            [out, number] if out.is("out") && number.has(after::OPENING) => continue,
            [] => continue,
            _ => is_named |= mention(parts, HEADS) || (is_ended && parts.iter().any(is_board)),
        }
        if !is_named || !parts.iter().all(is_known) {
            doubt = doubt.filter(is_numbered).or(Some(phrase));
        } else if mention(parts, HEADS) {
            doubt = None;
        }
    }
    let numbered = doubt.filter(is_numbered);
    numbered.map_or(Ok(()), |phrase| refuse(phrase, NUMBERED))?;
    Ok(doubt.map_or(Ok(()), |phrase| refuse(phrase, UNKNOWN)))
}

fn counts_from_one(parts: &[Word]) -> bool {
    let is_at = |index: usize, these| parts.get(index).is_some_and(|part| part.is(these));
    let is_start = |at: usize| at + 1 == parts.len() && is_at(at.wrapping_sub(1), FROM);
    let mut ones = (0..parts.len()).filter(|&at| is_at(at, "1 one"));
    ones.any(|at| is_start(at) || is_at(at + 1, "based indexed basiert 64") || is_at(at + 2, "64"))
}
