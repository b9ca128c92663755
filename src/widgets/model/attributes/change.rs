//! What a model reads from one change.

use super::Settings;
use crate::prelude::*;
use crate::puzzle::notation::Source;
use crate::puzzle::{Board, Chance, Error, Position, Size, Square, notation};
use crate::text::quoted;
use core::cell::Cell;

/// Attributes and properties that are judged together.
#[derive(Clone, Copy)]
pub struct Change<'a> {
    pub(super) all: &'a Settings,
    pub(super) new: &'a Settings,
    pub(super) is_opening: bool,
    pub(super) uncropped: &'a Cell<Option<Position>>,
}

impl Change<'_> {
    /// Whether these are the attributes that the widget opens with.
    pub fn is_opening(&self) -> bool {
        self.is_opening
    }

    /// This change and all before it, for a model that takes another's place.
    pub fn as_opening(mut self) -> Self {
        self.is_opening = true;
        self.uncropped.set(None);
        self
    }

    /// Whether this attribute was set or removed.
    pub fn touches(&self, name: &str) -> bool {
        match self.is_opening {
            true => self.all.get(name).is_some(),
            false => self.new.has(name),
        }
    }

    /// Whether `board` or `heads` was set or removed.
    pub fn touches_coins(&self) -> bool {
        self.touches("board") || self.touches("heads")
    }

    /// The attribute's value, whether or not it changed.
    pub fn get(&self, name: &str) -> Option<&str> {
        Some(&self.all.get(name)?.text)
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
            self.resize(position, position.size().count(), size);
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
            position.target = self.target(size)?.unwrap_or(size.random_square(chance));
        }
        Ok(())
    }

    /// Lays out the coins that `board` or `heads` gives. Returns whether either is present.
    pub fn lay_out(&self, board: &mut Board) -> Result<bool, Error> {
        let is_linked = self.get("from-link").is_some();
        let (name, value, source) = match (self.all.get("board"), self.all.get("heads")) {
            (None, None) => return Ok(false),
            (Some(_), Some(_)) => return Err(error!("board and heads: give one or the other")),
            (None, Some(value)) => ("heads", value, Source::List),
            (Some(value), None) if is_linked => ("board", value, Source::Link),
            (Some(value), None) => ("board", value, Source::Anywhere),
        };
        // Hex that a script sets later is its own, and not the link's.
        let came_with_link = self.touches("from-link") && value.text.starts_with("0x");
        match &value.exact {
            Some(exact) if !came_with_link => exact.lay_out(board, name)?,
            _ => notation::read_into(board, &value.text, source).map_err(|why| why.about(name))?,
        }
        Ok(true)
    }

    /// The square that `target` gives, if it is present.
    pub fn target(&self, size: Size) -> Result<Option<Square>, Error> {
        match self.all.get("target").and_then(|one| one.exact.as_ref()) {
            Some(exact) => exact.target(size).map(Some),
            None => self.read("target", |text| notation::square(text, size)),
        }
    }

    /// Resizes a position whose squares below `end` are in play. The heads and the target that no
    /// longer fit are put by, and come back when there is room.
    pub fn resize(&self, position: &mut Position, end: usize, size: Size) {
        if !self.is_opening {
            let mut whole = self.uncropped.get().unwrap_or(*position);
            whole.resize(Size::LARGEST);
            for square in position.size().squares().take(end) {
                whole.board.set(square, position.board.is_heads(square));
            }
            if whole.target.number() < end || position.target != Square::FIRST {
                whole.target = position.target;
            }
            self.uncropped.set(Some(whole));
            *position = whole;
        }
        position.resize(size);
    }

    /// What was put by, less whatever this change has replaced.
    pub(super) fn still_uncropped(&self) -> Option<Position> {
        let mut whole = self.uncropped.get()?;
        if self.touches_coins() {
            whole.board.clear();
        }
        if self.touches("target") {
            whole.target = Square::FIRST;
        }
        Some(whole)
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
