//! Splits text into lines of words, remembering where each word stood.

use crate::prelude::*;
use crate::puzzle::Error;
use crate::text::{quoted, slice};

/// The most bytes of text that are read.
pub const LONGEST_TEXT: usize = 64 * 1024;

/// Text with its spaces, brackets, quotes and blank lines taken out.
#[derive(Default)]
pub struct Page<'a> {
    pub lines: Vec<Line<'a>>,
    /// It had a `[` and a `]`, which with nothing else mean all tails.
    pub has_empty_list: bool,
    /// It had a Markdown table's rule.
    pub has_rule: bool,
    /// It was last read as a picture.
    pub is_picture: bool,
}

/// A line that has a word or a cell delimiter on it.
#[derive(Default)]
pub struct Line<'a> {
    pub words: Vec<Word<'a>>,
    pub delimiters: usize,
    pub pipes: usize,
}

/// A run of symbols between separators.
pub struct Word<'a> {
    pub text: &'a str,
    pub line: usize,
    pub column: usize,
    /// How many cell delimiters come before it on its line.
    pub cell: usize,
}

impl<'a> Page<'a> {
    pub fn scan(&mut self, text: &'a str) -> Result<(), Error> {
        if text.len() > LONGEST_TEXT {
            return Err(error!("the text is longer than 64 KiB"));
        }
        let mut current = Line::default();
        let (mut line, mut column) = (1, 0);
        let (mut word_start, mut word_column) = (0, 1);
        let (mut offset, mut previous, mut has_opened) = (0, ' ', false);
        while offset <= text.len() {
            let symbol = first_symbol(text, offset).unwrap_or('\n');
            let ends_line = matches!(symbol, '\n' | '\r');
            let ends_cell = matches!(symbol, '\t' | ',' | ';' | '|' | '/');
            column += usize::from(symbol != '\u{feff}');
            if ends_line || ends_cell || is_padding(symbol) {
                if word_start < offset {
                    let text = slice(text, word_start, offset);
                    current.words.push(Word {
                        text,
                        line,
                        column: word_column,
                        cell: current.delimiters,
                    });
                }
                if ends_line {
                    if current.delimiters + current.words.len() > 0 {
                        self.lines.push(core::mem::take(&mut current));
                    }
                    line += usize::from((previous, symbol) != ('\r', '\n'));
                    column = 0;
                }
                (word_start, word_column) = (offset + symbol.len_utf8(), column + 1);
            }
            current.delimiters += usize::from(ends_cell);
            current.pipes += usize::from(symbol == '|');
            has_opened |= symbol == '[';
            self.has_empty_list |= has_opened && symbol == ']';
            previous = symbol;
            offset += symbol.len_utf8();
        }
        Ok(())
    }

    /// Every word of every line.
    pub fn words(&self) -> impl Iterator<Item = &Word<'a>> {
        self.lines.iter().flat_map(|line| &line.words)
    }
}

impl Word<'_> {
    pub fn is(&self, lower_case: &str) -> bool {
        self.text.eq_ignore_ascii_case(lower_case)
    }

    pub fn is_made_of(&self, lower_case: &[u8]) -> bool {
        self.count_outside(lower_case) == 0
    }

    /// How many of its bytes are not among these.
    pub fn count_outside(&self, lower_case: &[u8]) -> usize {
        let is_outside = |byte: &u8| {
            lower_case
                .iter()
                .all(|&listed| listed != byte.to_ascii_lowercase())
        };
        self.text.bytes().filter(is_outside).count()
    }

    /// Adds to an error the place of the symbol at `offset`, which only ASCII precedes.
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

    pub fn unknown_symbol(&self, offset: usize, expected: &str) -> Error {
        let length = first_symbol(self.text, offset).map_or(0, char::len_utf8);
        let symbol = quoted(slice(self.text, offset, offset + length));
        self.blame(
            offset,
            error!("unknown symbol ", symbol, "; use ", expected),
        )
    }
}

fn first_symbol(text: &str, offset: usize) -> Option<char> {
    slice(text, offset, text.len()).chars().next()
}

/// Spaces, brackets and quotes of every kind.
fn is_padding(symbol: char) -> bool {
    matches!(
        symbol,
        ' ' | '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{3000}' | '\u{feff}'
            | '[' | ']' | '(' | ')' | '{' | '}'
            | '"' | '\'' | '`' | '‘'..='‟' | '″' | '«' | '»'
    )
}
