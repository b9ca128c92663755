//! The words of a text, alone and added up.

use super::facts::{Facts, after, is};
use crate::prelude::*;
use crate::puzzle::Error;
use crate::text::{quoted, slice};

/// A run of symbols between spaces or punctuation, or an empty cell.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    /// A byte to a symbol, in lower case, without bold marks or a suffix.
    pub plain: &'a [u8],
    pub facts: Facts,
    /// How many coins it is.
    pub coins: usize,
    pub line: usize,
    pub column: usize,
    /// The text from this word on, as it was written.
    pub written: &'a str,
}

/// What some words add up to.
pub struct Tally {
    /// The facts of any word.
    any: Facts,
    /// The facts of every word that is not blank.
    all: Facts,
    pub coins: usize,
    /// The coins, and one for each other word or empty cell.
    pub cells: usize,
    /// An empty cell counts as one.
    pub symbols: usize,
}

impl Tally {
    pub fn of(words: &[Word]) -> Self {
        let mut tally = Self {
            any: 0,
            all: Facts::MAX,
            coins: 0,
            cells: 0,
            symbols: 0,
        };
        for word in words {
            tally.any |= word.facts;
            if !word.has(is::BLANK) {
                tally.all &= word.facts;
            }
            tally.coins += word.coins;
            tally.cells += word.coins.max(1);
            tally.symbols += word.plain.len().max(1);
        }
        tally
    }

    /// Those of these facts that some word has.
    pub fn found(&self, facts: Facts) -> Facts {
        self.any & facts
    }

    pub fn any(&self, facts: Facts) -> bool {
        self.found(facts) != 0
    }

    pub fn all(&self, facts: Facts) -> bool {
        self.all & facts == facts
    }
}

/// How many words have any of these facts.
pub fn count(words: &[Word], facts: Facts) -> usize {
    words.iter().filter(|word| word.has(facts)).count()
}

/// The words that have none of these facts. Each inherits the punctuation of those left out.
pub fn without<'a>(words: &[Word<'a>], facts: Facts) -> Vec<Word<'a>> {
    let (mut kept, mut punctuation) = (Vec::with_capacity(words.len()), 0);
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

/// How many words are on the first line.
pub fn line_length(words: &[Word]) -> usize {
    let is_on_it = |word: &&Word| word.line == words[0].line;
    words.iter().take_while(is_on_it).count()
}

impl<'a> Word<'a> {
    /// The word that starts a text.
    pub fn at_start(written: &'a str, plain: &'a [u8]) -> Self {
        Self {
            plain,
            facts: after::LINE,
            coins: 0,
            line: 1,
            column: 1,
            written,
        }
    }

    /// Whether it has any of these facts.
    pub fn has(&self, facts: Facts) -> bool {
        self.facts & facts != 0
    }

    /// Which of these words, which have spaces between them, it is.
    fn place_in(&self, words: &str) -> Option<usize> {
        let mut words = words.as_bytes().split(|&byte| byte == b' ');
        words.position(|word| word == self.plain)
    }

    pub fn is(&self, words: &str) -> bool {
        self.place_in(words).is_some()
    }

    /// Whether it is heads, if it is exactly one coin.
    pub fn coin(&self) -> Option<bool> {
        let place = self.place_in("h t 1 0 heads tails head tail true false")?;
        Some(place % 2 == 0)
    }

    /// How many of its symbols are not among these.
    pub fn count_outside(&self, symbols: &str) -> usize {
        let is_outside = |byte: &&u8| symbols.bytes().all(|symbol| symbol != **byte);
        self.plain.iter().filter(is_outside).count()
    }

    /// Whether it is made of these, but for a slip or two.
    pub fn is_mostly(&self, symbols: &str) -> bool {
        self.count_outside(symbols) * 4 <= self.plain.len()
    }

    pub fn quoted(&self) -> Text {
        self.quote(0, self.plain.len())
    }

    fn quote(&self, start: usize, length: usize) -> Text {
        let from_start = skip(self.written, start);
        quoted(slice(
            from_start,
            0,
            from_start.len() - skip(from_start, length).len(),
        ))
    }

    /// Adds to an error the place of the symbol at `offset`.
    pub fn blame(&self, offset: usize, error: Error) -> Error {
        error!(
            "line ",
            self.line,
            ", column ",
            self.column + offset,
            ": ",
            error
        )
    }

    /// Refuses the word for the symbol at `offset`, or as a whole unless it is mostly `known`.
    pub fn unknown(&self, offset: usize, known: &str, advice: &str) -> Error {
        let (offset, slip) = match self.is_mostly(known) {
            true => (offset, self.quote(offset, 1).and(" in ")),
            false => (0, Text::default()),
        };
        self.blame(
            offset,
            error!("unknown symbol ", slip, self.quoted(), advice),
        )
    }
}

/// `text` without its first symbols.
pub fn skip(text: &str, symbols: usize) -> &str {
    let mut rest = text.chars();
    for _ in 0..symbols {
        rest.next();
    }
    rest.as_str()
}

/// The value of symbols that are all digits in a base up to ten. Huge numbers saturate.
pub fn digits(plain: &[u8], base: u8) -> Option<usize> {
    let mut number: usize = 0;
    for byte in plain {
        let digit = byte.wrapping_sub(b'0');
        if digit >= base {
            return None;
        }
        number = number
            .saturating_mul(base.into())
            .saturating_add(digit.into());
    }
    (!plain.is_empty()).then_some(number)
}
