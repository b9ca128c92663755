//! An element's attributes, and the rule by which they are applied.
//!
//! The attributes set in one task are one change. A change is applied whole, or else waits whole;
//! setting one of its attributes again amends it. Each change is tried together with all that
//! wait, and failing that by itself. The error shown is why they could not all be applied.

mod change;
mod quotes;

use crate::prelude::*;
use crate::puzzle::Error;
use quotes::{check_uncut, uncurled};

#[cfg(feature = "explainer")]
pub(crate) use change::not_one_of;
pub use change::{Change, choice};

/// The attributes that an element has, or had.
#[derive(Default)]
pub struct Attributes {
    entries: Vec<Entry>,
    /// How many changes have been judged.
    judged: usize,
    has_opened: bool,
    /// A property was set, which may have mended those that wait.
    is_retry_due: bool,
    /// Why those that wait cannot be applied.
    refusal: Option<Error>,
}

struct Entry {
    name: Text,
    value: Option<Text>,
    /// The number of the change that it waits in, or [`SETTLED`].
    waits_in: usize,
    /// What is wrong with an attribute that is judged alone.
    fault: Option<Error>,
}

const SETTLED: usize = 0;
const FIRST_CHANGE: usize = 1;

impl Entry {
    /// Coins and a target are read against the size and the rules, and a saved game replaces them all.
    fn turn(&self) -> usize {
        match &*self.name {
            "game" => 2,
            name => usize::from(name == "target" || gives_coins(name)),
        }
    }
}

fn gives_coins(name: &str) -> bool {
    name == "board" || name == "heads"
}

type LoneJudge<'a> = &'a mut dyn FnMut(&str, Option<&str>) -> Option<Result<(), Error>>;
type Judge<'a> = &'a mut dyn FnMut(&Change) -> Result<(), Error>;

impl Attributes {
    /// Adds to the newest change that an attribute was set, or with `None` removed.
    pub fn note(&mut self, name: Text, value: Option<&str>) {
        let newest = self.newest();
        let amended = self.entry(&name).map_or(SETTLED, |entry| entry.waits_in);
        for entry in self.waiting().filter(|entry| entry.waits_in == amended) {
            entry.waits_in = newest;
        }
        let known = self.entries.iter_mut().find(|entry| *entry.name == *name);
        let entry = Entry {
            value: value.map(|value| text!(uncurled(value, name.starts_with("text-")))),
            name,
            waits_in: newest,
            fault: None,
        };
        match known {
            Some(old) => *old = entry,
            None => self.entries.push(entry),
        }
    }

    /// The attribute's value, whether or not it waits.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.entry(name)?.value.as_deref()
    }

    /// What is wrong with the attributes, if anything.
    pub fn refusal(&self) -> Option<&Error> {
        let fault = self.entries.iter().find_map(|entry| entry.fault.as_ref());
        fault.or(self.refusal.as_ref())
    }

    /// Takes out of the newest change each attribute that `judge` knows. Such a one bears on no
    /// other, so it never waits: it is good, or stays refused until it is set again.
    pub fn apply_each(&mut self, judge: LoneJudge) {
        for entry in self.waiting() {
            let value = entry.value.as_deref();
            if let Some(verdict) = judge(&entry.name, value) {
                entry.waits_in = SETTLED;
                if let Err(error) = check_uncut(value).and(verdict) {
                    (entry.value, entry.fault) = (None, Some(error.about(&entry.name)));
                }
            }
        }
    }

    /// Judges the rest of the newest change, with those that wait.
    pub fn apply_together(&mut self, judge: Judge) {
        let newest = self.newest();
        let is_due = core::mem::take(&mut self.is_retry_due) || !self.has_opened;
        if !is_due && !self.waiting().any(|entry| entry.waits_in == newest) {
            return;
        }
        self.refusal = self.try_out(FIRST_CHANGE, judge).err();
        if self.refusal.is_some() {
            match self.has_opened {
                true => drop(self.try_out(newest, judge)),
                false => self.open_on_the_good(judge),
            }
        }
        self.judged += 1;
        self.has_opened = true;
    }

    /// Treats every attribute as just set, for a widget that starts again.
    pub fn renew(&mut self) {
        self.has_opened = false;
        let newest = self.newest();
        for entry in &mut self.entries {
            entry.waits_in = entry.value.as_ref().map_or(SETTLED, |_| newest);
        }
    }

    /// Forgets a waiting attribute whose place a property has taken. The others are due another try.
    pub(crate) fn overrule(&mut self, name: &str) {
        for entry in self.waiting() {
            if *entry.name == *name || gives_coins(&entry.name) && gives_coins(name) {
                (entry.value, entry.waits_in) = (None, SETTLED);
            }
        }
        self.is_retry_due = true;
    }

    /// A widget that is opening has no earlier state to keep, so each attribute is a change of its own.
    fn open_on_the_good(&mut self, judge: Judge) {
        let opening = self.newest();
        for turn in 0..3 {
            for index in 0..self.entries.len() {
                let entry = &mut self.entries[index];
                if entry.waits_in == opening && entry.turn() == turn {
                    self.judged += 1;
                    entry.waits_in = self.judged + 1;
                    drop(self.try_out(self.newest(), judge));
                }
            }
        }
    }

    /// Applies the change with this number and all later ones, or none of them.
    fn try_out(&mut self, since: usize, judge: Judge) -> Result<(), Error> {
        for entry in self.waiting().filter(|entry| entry.waits_in >= since) {
            check_uncut(entry.value.as_deref()).map_err(|error| error.about(&entry.name))?;
        }
        let attributes = &*self;
        judge(&Change { attributes, since })?;
        for entry in self.waiting().filter(|entry| entry.waits_in >= since) {
            entry.waits_in = SETTLED;
        }
        Ok(())
    }

    fn newest(&self) -> usize {
        self.judged + 1
    }

    fn waiting(&mut self) -> impl Iterator<Item = &mut Entry> {
        (self.entries.iter_mut()).filter(|entry| entry.waits_in != SETTLED)
    }

    fn entry(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| *entry.name == *name)
    }
}
