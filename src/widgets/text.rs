//! The mathematics crate's strings, with slots for phrases.

#[macro_use]
#[path = "../text.rs"]
mod shared;

use crate::puzzle::{Board, Error, Square};
use alloc::string::String;

pub use shared::*;

impl Text {
    /// This list with `item` on the end, after `separator` unless it is the first.
    #[must_use]
    pub fn and_item(self, separator: &str, item: impl Show) -> Self {
        let separator = if self.is_empty() { "" } else { separator };
        self.and(separator).and(item)
    }

    /// This text with `value` in place of each `{name}`.
    #[must_use]
    pub fn with(self, name: &str, value: impl Show) -> Self {
        self.replace_slot(name, value.text())
    }

    fn replace_slot(self, name: &str, value: Text) -> Self {
        let mut filled = Self::default();
        let mut rest = &*self;
        while let Some((before, after)) = split_at_slot(rest, name) {
            filled = filled.and(before).and(&value);
            rest = after;
        }
        filled.and(rest)
    }

    #[inline(never)]
    pub fn into_error(self) -> Error {
        Error::new(&self)
    }
}

/// What comes before and after the first `{name}`.
pub fn split_at_slot<'a>(text: &'a str, name: &str) -> Option<(&'a str, &'a str)> {
    for (start, byte) in text.bytes().enumerate() {
        let close = start + 1 + name.len();
        if byte == b'{'
            && text.as_bytes().get(close) == Some(&b'}')
            && slice(text, start + 1, close) == name
        {
            return Some((slice(text, 0, start), slice(text, close + 1, text.len())));
        }
    }
    None
}

impl Show for String {
    #[inline(never)]
    fn after(self, text: Text) -> Text {
        text.and(&*self)
    }
}

impl Show for Square {
    fn after(self, text: Text) -> Text {
        text.and(self.number())
    }
}

impl Show for &Board {
    fn after(self, text: Text) -> Text {
        text.and(self.to_hex())
    }
}

impl Show for Error {
    fn after(self, text: Text) -> Text {
        text.and(self.message())
    }
}
