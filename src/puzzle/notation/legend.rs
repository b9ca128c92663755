//! What the lines round a picture say about its symbols.

use super::facts::{after, is};
use super::word::{Word, any, count, lines, mention, parts, refuse};
use crate::prelude::*;
use crate::puzzle::Error;

const HEADS: &str = "heads head kopf köpfe face cara caras testa kop orzeł tura орёл орел орлы 正 表 앞 \
    صورة الصورة الصور";
const TAILS: &str = "tails tail down otherwise zahl pile piles cruz cruces croce coroa coroas munt \
    reszka yazı решка решки 反 背 裏 뒷 كتابة الكتابة";
/// The symbols for heads and for tails, by turns.
const BITS: &str = "1 0 1s 0s one zero ones zeros true false filled blank marked empty \
    1 zeroes 1 nought 1 noughts eins null einsen nullen uno cero unos ceros 1 zéro 1 zéros \
    единица ноль единицы нули 1 零 1 صفر";
/// A number after one of these is no symbol.
const COUNTERS: &str = "target parity flip square round game board sheet table column seed \
    unnamed trial run test level day week id version";
const CAUSE: &str = " may change what the symbols mean; here H and 1 are heads, and T and 0 tails";
const TURNED: &str = "upside transposed transpose mirrored rotated reversed";
/// A word of the first kind turns the board if one of the second follows it, as in `bottom row first`.
const TURNS: [[&str; 2]; 4] = [
    ["bottom", "first up top"],
    ["right", "left"],
    ["column", "major"],
    ["black", "side view perspective"],
];
const ORDER: &str =
    " may change the order of the squares; here they run from the top left, row by row";

/// Refuses a line of `around` that may give the symbols of `rows` another meaning or order than ours.
pub fn check(around: &[Word], rows: &[Word]) -> Result<(), Error> {
    let in_letters = any(rows, is::LETTERS) && !mention(rows, "true false");
    lines(around)
        .into_iter()
        .try_for_each(|line| match &parts(line) {
            words if turns(words) => refuse(line, ORDER),
            words if !agrees(words, in_letters) => refuse(line, CAUSE),
            _ => Ok(()),
        })
}

fn turns(words: &[Word]) -> bool {
    words.iter().enumerate().any(|(at, word)| {
        let next = &words[at + 1..words.len().min(at + 3)];
        word.is(TURNED)
            || TURNS
                .iter()
                .any(|[first, then]| word.is(first) && mention(next, then))
    })
}

/// Whether the symbols and the faces that a line mentions match, in order.
fn agrees(words: &[Word], in_letters: bool) -> bool {
    let (symbols, has_bits) = (if in_letters { "h t" } else { BITS }, mention(words, BITS));
    // Whether each is heads: the symbols, the faces, and the first of `1/0` and of `heads or tails`.
    let (mut said, mut pairs) = ([Vec::new(), Vec::new()], [None; 2]);
    let (mut is_defined, mut last) = (false, None);
    for (index, word) in words.iter().enumerate() {
        let at = |step| words.get(index.wrapping_add_signed(step));
        let near = |step, these| at(step).is_some_and(|word| word.is(these));
        let is_counted = near(-1, COUNTERS) || (near(-1, ": =") && near(-2, COUNTERS));
        // As in `1: pile` and `Key 1 = pile`, but not in `Week 1: results`.
        let is_linked = near(
            1,
            "= is means ist bedeutet betyder significa signifie betekent",
        ) || (index == 0 && (near(1, ": - – — -> →") || mention(words, "0")));
        let (kind, is_heads) = match word.place_in(symbols) {
            Some(_) if is_counted && !is_linked => continue,
            Some(place) => (0, place % 2 == 0),
            None if has_bits && word.is("h t") => (1, word.is("h")),
            None if word.is(HEADS) => (1, !near(-1, "not non ~ ¬")),
            None if word.is(TAILS) => (1, near(-1, "not non ~ ¬")),
            None => continue,
        };
        is_defined |= (near(-1, "=") && (kind == 0 || !(in_letters || near(-2, "h t"))))
            || kind == 0 && (is_linked && at(1).is_some() || !is_heads && near(-1, ": -"));
        let is_joined = near(-1, "and or & oder und ou et o y и или");
        let is_pair = last.take() == Some((index - usize::from(is_joined), kind, !is_heads));
        if is_pair && (is_joined || word.has(after::SLASH)) {
            pairs[kind] = said[kind].pop();
        } else {
            said[kind].push(is_heads);
            last = Some((index + 1, kind, is_heads));
        }
    }
    let [symbols, faces] = said;
    // `Zahl` alone may name what the ones are, but `Santa Cruz` does not.
    let is_name = count(words, is::COLON) + 1 == words.len() || mention(words, "tails tail heads");
    let names_tails = is_name && !in_letters && !faces.contains(&true);
    match pairs {
        _ if mention(words, "inverted inverse negated swapped complement") => false,
        [Some(symbol), Some(face)] if symbol != face => false,
        _ if symbols == faces => true,
        _ if symbols.is_empty() => !is_defined && !names_tails,
        _ if faces.is_empty() => !is_defined,
        _ => !symbols.contains(&false) && !faces.contains(&false),
    }
}
