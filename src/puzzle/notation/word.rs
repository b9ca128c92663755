//! The words of a text, alone and together.

use super::facts::{after, is};
use crate::prelude::*;
use crate::puzzle::Error;
use crate::text::quoted;

/// A run of symbols between spaces or punctuation, or an empty cell.
#[derive(Clone, Copy, Default)]
pub struct Word<'a> {
    /// In lower case, without bold marks or a suffix.
    pub plain: &'a [char],
    /// The text from this word on, as it was written.
    pub written: &'a [char],
    /// Those of [`after`] and [`is`] that hold.
    pub facts: u32,
    /// How many coins it is.
    pub coins: usize,
    pub line: usize,
    pub column: usize,
}

impl Word<'_> {
    /// Whether it has any of these facts.
    pub fn has(&self, facts: u32) -> bool {
        self.facts & facts != 0
    }

    /// Which of these words, which have spaces between them, it is.
    pub fn place_in(&self, words: &str) -> Option<usize> {
        let mut words = words.split_ascii_whitespace();
        words.position(|word| word.chars().eq(self.plain.iter().copied()))
    }

    pub fn is(&self, words: &str) -> bool {
        self.place_in(words).is_some()
    }

    /// How many of its symbols are not among these.
    pub fn count_outside(&self, symbols: &str) -> usize {
        let is_outside = |symbol: &&char| symbols.chars().all(|known| known != **symbol);
        self.plain.iter().filter(is_outside).count()
    }

    /// A piece of it, as a word of its own.
    pub fn part(mut self, start: usize, end: usize) -> Self {
        (self.plain, self.written) = (&self.plain[start..end], &self.written[start..]);
        self.column += start;
        self
    }

    pub fn symbols(self) -> impl Iterator<Item = Self> {
        (0..self.plain.len()).map(move |start| self.part(start, start + 1))
    }

    /// The text as it was written, from its start to `extra` symbols past the end of `last`.
    pub fn through(&self, last: &Word, extra: usize) -> String {
        let length = self.written.len() - last.written.len() + last.plain.len() + extra;
        self.written.iter().take(length).collect()
    }

    pub fn quoted(&self) -> Text {
        quoted(&self.through(self, 0))
    }

    /// Adds its place to an error.
    pub fn blame(&self, error: Error) -> Error {
        error!("line ", self.line, ", column ", self.column, ": ", error)
    }

    /// Refuses it for `symbol`, or as a whole unless it is mostly `known`.
    pub fn unknown(&self, symbol: &Word, known: &str, advice: &str) -> Error {
        let (place, slip) = match self.count_outside(known) * 4 <= self.plain.len() {
            true => (symbol, symbol.quoted().and(" in ")),
            false => (self, Text::default()),
        };
        place.blame(error!("unknown symbol ", slip, self.quoted(), advice))
    }
}

/// Quotes some words, and says what is wrong with them.
pub fn refuse<T>(words: &[Word], cause: &str) -> Result<T, Error> {
    let words = without(words, is::BLANK | is::COLON);
    let first = words.first().copied().unwrap_or_default();
    let last = words.last().unwrap_or(&first);
    let is_open = any(words.get(1..).unwrap_or_default(), after::OPENING);
    let closes = is_open && matches!(last.written.get(last.plain.len()), Some(')' | ']'));
    let text = first.through(last, usize::from(closes));
    Err(first.blame(error!(quoted(&text), cause)))
}

/// How many words have any of these facts.
pub fn count(words: &[Word], facts: u32) -> usize {
    words.iter().filter(|word| word.has(facts)).count()
}

pub fn any(words: &[Word], facts: u32) -> bool {
    count(words, facts) > 0
}

pub fn all(words: &[Word], facts: u32) -> bool {
    count(words, facts) == words.len()
}

/// Whether any of `words` is one of these, which have spaces between them.
pub fn mention(words: &[Word], these: &str) -> bool {
    words.iter().any(|word| word.is(these))
}

pub fn coins(words: &[Word]) -> usize {
    words.iter().map(|word| word.coins).sum()
}

/// The words that have none of these facts. Each inherits the punctuation of those left out.
pub fn without<'a>(words: &[Word<'a>], facts: u32) -> Vec<Word<'a>> {
    let (mut kept, mut punctuation) = (Vec::new(), 0);
    for &(mut word) in words {
        word.facts |= punctuation;
        punctuation = word.facts & after::ALL;
        if !word.has(facts) {
            kept.push(word);
            punctuation = 0;
        }
    }
    kept
}

pub fn lines<'a, 'b>(words: &'b [Word<'a>]) -> Vec<&'b [Word<'a>]> {
    words.chunk_by(|a, b| a.line == b.line).collect()
}

/// The pieces of words such as `is_tail`, `headSquares` and `0表示正面`, without times and dates.
pub fn parts<'a>(words: &[Word<'a>]) -> Vec<Word<'a>> {
    let mut parts = Vec::new();
    for word in without(words, is::TIME) {
        let class = |at: usize| match word.plain[at..] {
            ['0'..='9' | 'a'..='z' | 'À'..='ӿ', ..] | ['_' | '.', '0'..='9', ..] => 'a',
            [symbol @ '\u{3000}'..=char::MAX, ..] => symbol,
            [_, ..] => '-',
            [] => ' ',
        };
        let mut start = 0;
        for end in 1..=word.plain.len() {
            let is_hump = matches!(word.written[end - 1..], ['a'..='z', 'A'..='Z', ..]);
            if is_hump || class(end) != class(start) {
                parts.push(word.part(start, end));
                start = end;
            }
        }
    }
    parts
}

/// The value of symbols that are all digits in a base up to ten. Huge numbers saturate.
pub fn digits(plain: &[char], base: usize) -> Option<usize> {
    plain.first()?;
    plain.iter().try_fold(0, |number: usize, &symbol| {
        let digit = (symbol as usize).wrapping_sub('0' as usize);
        (digit < base).then_some(number.saturating_mul(base).saturating_add(digit))
    })
}
