//! What the host page says to an element, and the rule by which it is applied.
//!
//! What the host sets in one task, by attribute or property and in any order, is one change. If it
//! is good it applies whole. If not, the widget keeps its board and says what is wrong.
//!
//! A framework sends only the props that differ, so what was refused is offered again with each change.

mod change;
mod quotes;
mod settings;

use crate::puzzle::{Error, Position};
use core::cell::Cell;

#[cfg(feature = "explainer")]
pub use change::not_one_of;
pub use change::{Change, choice};
pub use settings::{Exact, Settings, Value};

const POSITION: [&str; 5] = ["squares", "board", "heads", "target", "from-link"];

/// All that the host has said.
#[derive(Clone, Default)]
pub struct Attributes {
    applied: Settings,
    refused: Settings,
    refusal: Option<Error>,
    has_opened: bool,
    /// See [`Change::resize`].
    uncropped: Option<Position>,
}

type Judge<'a> = &'a mut dyn FnMut(&Change) -> Result<(), Error>;

impl Attributes {
    /// Takes one change. `judge` applies it to a model, or else changes nothing.
    pub fn apply(&mut self, new: &Settings, judge: Judge) {
        let said = self.said();
        let new = new.only(&|name, value| value.or(said.get(name)).is_some());
        if self.has_opened && new.0.is_empty() {
            return;
        }
        let earlier = core::mem::take(&mut self.refused);
        let all = earlier.and(&new);
        self.refusal = self.attempt(&all, judge).err();
        if self.refusal.is_some() {
            self.refused = if !self.has_opened {
                self.open_without_the_bad(&all, judge)
            } else if self.attempt(&new, judge).is_ok() {
                all.only(&|name, _| earlier.has(name))
            } else {
                all
            };
        }
        self.has_opened = true;
    }

    /// Opens another model on what has been applied.
    pub fn replay(&self, judge: Judge) {
        Self::default().apply(&self.applied, judge);
    }

    /// The latest word on each name, refused or not.
    pub fn said(&self) -> Settings {
        self.applied.and(&self.refused)
    }

    /// The latest text for a name that has no bearing on the board, such as a phrase.
    pub fn get(&self, name: &str) -> Option<&str> {
        let is_refused = self.refused.has(name);
        let value = [&self.applied, &self.refused][usize::from(is_refused)].get(name)?;
        value.fault.is_none().then_some(&value.text)
    }

    /// What is wrong, if anything.
    pub fn refusal(&self) -> Option<&Error> {
        self.refusal.as_ref()
    }

    /// Whether the host asked for a position that is not the one on show.
    pub fn is_position_refused(&self) -> bool {
        POSITION.iter().any(|name| self.refused.has(name))
    }

    /// A widget that is opening has no board to keep, so it takes what it can of its kind, its rules, its
    /// size and its position, each whole. Returns the rest.
    fn open_without_the_bad(&mut self, all: &Settings, judge: Judge) -> Settings {
        for turn in 0..4 {
            let part = all.only(&|name, value| match turn {
                0 => name == "kind",
                1 => !POSITION.contains(&name) && value.is_some_and(|value| value.fault.is_none()),
                2 => name == "squares",
                _ => POSITION.contains(&name),
            });
            drop(self.attempt(&part, judge));
        }
        all.only(&|name, _| !self.applied.has(name))
    }

    fn attempt(&mut self, new: &Settings, judge: Judge) -> Result<(), Error> {
        new.check()?;
        let (all, uncropped) = (self.applied.and(new), Cell::new(self.uncropped));
        let change = Change {
            all: &all,
            new,
            is_opening: !self.has_opened,
            uncropped: &uncropped,
        };
        judge(&change)?;
        self.uncropped = change.still_uncropped();
        self.applied = all;
        Ok(())
    }
}
