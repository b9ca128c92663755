//! Builds strings without `core::fmt`, which readers would have to download.
//!
//! Both crates compile this file, so that it is in the API of neither.

use crate::prelude::*;

/// A string behind one pointer, so that a chain of calls passes it in a register. Pass it by
/// value: that is several times lighter in wasm than lending a `String`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[expect(clippy::box_collection, reason = "the thin pointer is the point")]
pub struct Text(pub(crate) Box<String>);

/// A value that can stand in a sentence.
pub trait Show: Sized {
    /// `text` with this value on the end.
    fn after(self, text: Text) -> Text;

    /// This value alone.
    fn text(self) -> Text {
        self.after(Text::default())
    }
}

/// Joins strings and numbers: `text!("square ", 11)`.
macro_rules! text {
    ($first:expr $(, $piece:expr)* $(,)?) => {
        $crate::text::Show::text($first)$(.and($piece))*
    };
}

/// An `Error` whose message is the pieces joined.
macro_rules! error {
    ($($piece:expr),+ $(,)?) => {
        text!($($piece),+).into_error()
    };
}

impl Text {
    /// This text with `piece` on the end.
    #[must_use]
    pub fn and(self, piece: impl Show) -> Self {
        piece.after(self)
    }

    /// This text with one of the digits `0` to `9` and `a` to `h` on the end.
    #[must_use]
    pub fn and_digit(self, digit: usize) -> Self {
        self.and(slice("0123456789abcdefgh", digit, digit + 1))
    }
}

impl Default for Text {
    #[inline(never)]
    fn default() -> Self {
        Self(Box::default())
    }
}

impl core::ops::Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Show for &str {
    #[inline(never)]
    fn after(self, mut text: Text) -> Text {
        text.0.push_str(self);
        text
    }

    #[inline(never)]
    fn text(self) -> Text {
        self.after(Text::default())
    }
}

impl Show for &Text {
    #[inline(never)]
    fn after(self, text: Text) -> Text {
        text.and(&**self)
    }
}

impl Show for Text {
    #[inline(never)]
    fn after(self, text: Text) -> Text {
        text.and(&self)
    }

    fn text(self) -> Text {
        self
    }
}

impl Show for usize {
    fn after(self, text: Text) -> Text {
        let tens = if self >= 10 {
            text.and(self / 10)
        } else {
            text
        };
        tens.and_digit(self % 10)
    }
}

/// Someone's text in quotes for a message, cut short if it would swamp it.
pub fn quoted(text: &str) -> Text {
    let mut end = text.len().min(32);
    while !text.is_char_boundary(end) {
        end += 1;
    }
    text!(
        "“",
        slice(text, 0, end),
        if end < text.len() { "…”" } else { "”" }
    )
}

/// `text[start..end]`, or nothing where that would panic.
#[inline(never)]
pub fn slice(text: &str, start: usize, end: usize) -> &str {
    text.get(start..end).unwrap_or_default()
}
