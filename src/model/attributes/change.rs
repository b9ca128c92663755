//! What a model reads from the attributes that changed.

use super::Attributes;
use crate::prelude::*;
use crate::puzzle::notation::Source;
use crate::puzzle::{Board, Chance, Error, Position, Size, notation};
use crate::text::quoted;

/// Attributes that are judged together.
pub struct Change<'a> {
    pub(super) attributes: &'a Attributes,
    /// The number of the earliest change that is on trial.
    pub(super) since: usize,
}

impl Change<'_> {
    /// Whether these are the attributes that the widget opens with.
    pub fn is_opening(&self) -> bool {
        !self.attributes.has_opened
    }

    /// Whether this attribute was set or removed.
    pub fn touches(&self, name: &str) -> bool {
        self.attributes
            .entry(name)
            .is_some_and(|entry| entry.waits_in >= self.since)
    }

    /// Whether `board` or `heads` was set or removed.
    pub(crate) fn touches_coins(&self) -> bool {
        self.touches("board") || self.touches("heads")
    }

    /// The attribute's value, whether or not it changed.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.get(name)
    }

    /// Reads an attribute that is present, naming it in any error.
    pub fn read<T>(
        &self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.get(name)
            .map(read)
            .transpose()
            .map_err(|error| error.about(name))
    }

    /// Applies any change to `squares`, `board`, `heads` and `target`. After an error `position`
    /// may be half changed, so pass a copy.
    pub fn apply_to(
        &self,
        position: &mut Position,
        usual_size: Size,
        chance: &mut dyn Chance,
    ) -> Result<(), Error> {
        let mut is_blank = false;
        if self.touches("squares") {
            let size = self.read("squares", Size::read)?.unwrap_or(usual_size);
            is_blank = self.is_opening() && size != position.size();
            position.resize(size);
        }
        let size = position.size();
        if self.touches_coins() {
            if !self.lay_out(&mut position.board)? {
                position.board.toss(chance);
            }
        } else if is_blank {
            position.board.toss(chance);
        }
        if self.touches("target") || is_blank {
            position.target = match self.get("target").filter(|_| self.touches("target")) {
                Some(text) => {
                    notation::square(text, size).map_err(|error| error.about("target"))?
                }
                None => size.random_square(chance),
            };
        }
        Ok(())
    }

    /// Lays out the coins that `board` or `heads` gives. Returns whether either is present.
    pub fn lay_out(&self, board: &mut Board) -> Result<bool, Error> {
        let (name, text, source) = match (self.get("board"), self.get("heads")) {
            (None, None) => return Ok(false),
            (Some(_), Some(_)) => return Err(error!("board and heads: give one or the other")),
            (None, Some(text)) => ("heads", text, Source::List),
            (Some(text), None) if self.get("from-link").is_some() => ("board", text, Source::Link),
            (Some(text), None) => ("board", text, Source::Anywhere),
        };
        notation::read_into(board, text, source).map_err(|error| error.about(name))?;
        Ok(true)
    }
}

/// Which of `choices` the text is, in any letter case.
pub fn choice(text: &str, choices: &[&str]) -> Result<usize, Error> {
    let is_given = |choice: &&str| text.eq_ignore_ascii_case(choice);
    (choices.iter().position(is_given)).ok_or_else(|| not_one_of(text, choices))
}

pub fn not_one_of(text: &str, choices: &[&str]) -> Error {
    let listed =
        (choices.iter()).fold(Text::default(), |list, &choice| list.and_item(", ", choice));
    error!(quoted(text), " is not one of ", listed)
}
