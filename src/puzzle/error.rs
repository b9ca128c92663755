//! Why some input was refused.

use crate::prelude::*;

/// A refusal, with a message that names the cause and, in text, the place.
///
/// ```
/// let error = coin_puzzle::Size::FOUR.square(4).unwrap_err();
/// assert_eq!(error.to_string(), "square 4 is off the board (0 to 3)");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Error(Text);

impl Error {
    /// A refusal of your own, for a program that checks more than this crate does.
    pub fn new(message: &str) -> Self {
        Self(text!(message))
    }

    /// The message, in English.
    pub fn message(&self) -> &str {
        &self.0
    }

    /// Puts the name of the field or argument that was at fault before the message.
    #[must_use]
    pub fn about(self, subject: &str) -> Self {
        error!(subject, ": ", self)
    }
}

impl Text {
    pub fn into_error(self) -> Error {
        Error(self)
    }
}

impl Show for Error {
    fn after(self, text: Text) -> Text {
        text.and(self.0)
    }
}

impl core::fmt::Display for Error {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        formatter.pad(&self.0)
    }
}

impl core::error::Error for Error {}
