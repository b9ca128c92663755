//! An element's attributes: which have changed, and which were refused.

mod change;
mod quotes;

use crate::prelude::*;
use crate::puzzle::Error;
use crate::text::quoted;
use quotes::{is_cut_at_a_space, uncurled};

pub use change::{Change, choice};

/// The attributes that an element has, or had.
#[derive(Default)]
pub struct Attributes {
    entries: Vec<Entry>,
    has_opened: bool,
}

struct Entry {
    name: Text,
    value: Option<Text>,
    is_new: bool,
    is_on_trial: bool,
    /// Why it has not been applied. A later change may yet make it good.
    refusal: Option<Error>,
}

const LAST_TURN: usize = 2;

impl Entry {
    /// Coins and a target are read against the size and the rules, and a saved game replaces them all.
    fn turn(&self) -> usize {
        match &*self.name {
            "game" => LAST_TURN,
            "board" | "heads" | "target" => 1,
            _ => 0,
        }
    }

    fn is_held(&self) -> bool {
        self.refusal.is_some() && self.value.is_some()
    }
}

type LoneJudge<'a> = &'a mut dyn FnMut(&str, Option<&str>) -> Option<Result<(), Error>>;
type Judge<'a> = &'a mut dyn FnMut(&Change) -> Result<(), Error>;

impl Attributes {
    /// Records that an attribute was set, or with `None` removed.
    pub fn note(&mut self, name: Text, value: Option<&str>) {
        let known = self.entries.iter_mut().find(|entry| *entry.name == *name);
        let entry = Entry {
            name,
            value: value.map(|value| text!(uncurled(value))),
            is_new: true,
            is_on_trial: false,
            refusal: None,
        };
        match known {
            Some(old) => *old = entry,
            None => self.entries.push(entry),
        }
    }

    /// The attribute's value, good or bad.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.entry(name)?.value.as_deref()
    }

    /// What is wrong with the first attribute that stands refused.
    pub fn refusal(&self) -> Option<&Error> {
        self.entries.iter().find_map(|entry| entry.refusal.as_ref())
    }

    /// Judges each new attribute alone, if `judge` knows its name.
    pub fn apply_each(&mut self, judge: LoneJudge) {
        for entry in self.entries.iter_mut().filter(|entry| entry.is_new) {
            let verdict = match entry.value.as_deref() {
                Some(value) if is_cut_at_a_space(value) => Some(Err(error!(
                    "curly quotes cut the value short at ",
                    quoted(value),
                    "; use straight quotes"
                ))),
                value => judge(&entry.name, value),
            };
            if let Some(verdict) = verdict {
                entry.is_new = false;
                entry.refusal = verdict.err().map(|error| error.about(&entry.name));
                if entry.refusal.is_some() {
                    // No other attribute can make this one good.
                    entry.value = None;
                }
            }
        }
    }

    /// Judges the new attributes together, with those refused earlier if that makes them good.
    pub fn apply_together(&mut self, judge: Judge) {
        if !self.try_out(&|entry| entry.is_new || entry.is_held(), judge) {
            self.try_out(&|entry| entry.is_new, judge);
        }
        if !self.has_opened {
            // There is no earlier state to keep, so take whichever are good alone.
            for turn in 0..LAST_TURN + 1 {
                for index in 0..self.entries.len() {
                    let entry = &self.entries[index];
                    if entry.is_held() && entry.turn() == turn {
                        let name = entry.name.clone();
                        self.try_out(&|entry| entry.name == name, judge);
                    }
                }
            }
        }
        self.has_opened = true;
        for entry in &mut self.entries {
            entry.is_new = false;
        }
    }

    /// Treats every attribute as just set, for a widget that starts again.
    pub fn renew(&mut self) {
        self.has_opened = false;
        for entry in &mut self.entries {
            entry.is_new = entry.value.is_some();
        }
    }

    fn try_out(&mut self, is_chosen: &dyn Fn(&Entry) -> bool, judge: Judge) -> bool {
        for entry in &mut self.entries {
            entry.is_on_trial = is_chosen(entry);
        }
        let refusal = judge(&Change { attributes: self }).err();
        for entry in self.entries.iter_mut().filter(|entry| entry.is_on_trial) {
            entry.refusal = refusal.clone();
        }
        refusal.is_none()
    }

    fn entry(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| *entry.name == *name)
    }
}
