//! Names with their values, whether they came as attributes or as properties.

use super::quotes::{check_uncut, uncurled};
use crate::prelude::*;
use crate::puzzle::{Board, Error, Size, Square};
use alloc::rc::Rc;

/// A property as the script gave it, since the text of a BigInt or a number could mean another board.
pub trait Exact {
    /// Reads it as `board` or `heads`.
    fn lay_out(&self, board: &mut Board, name: &str) -> Result<(), Error>;
    /// Reads it as `target`.
    fn target(&self, size: Size) -> Result<Square, Error>;
}

/// What an attribute or a property was set to.
#[derive(Clone)]
pub struct Value {
    /// Without an editor's curly quotes.
    pub text: Text,
    /// Only for a property.
    pub exact: Option<Rc<dyn Exact>>,
    /// What is wrong with it on any board.
    pub fault: Option<Error>,
}

impl Value {
    /// The value of the attribute `name`.
    pub fn new(name: &str, text: &str) -> Self {
        let text = uncurled(text, name.starts_with("text-"));
        Self {
            text: text!(text),
            exact: None,
            fault: check_uncut(text).err(),
        }
    }
}

/// Each name appears once. One with no value was removed.
#[derive(Clone, Default)]
pub struct Settings(pub Vec<(Text, Option<Value>)>);

impl Settings {
    /// The value, if there is one.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.find(name)?.as_ref()
    }

    /// Whether this name was set or removed.
    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// These, with `later` in place of any of the same name.
    pub(super) fn and(&self, later: &Self) -> Self {
        let mut both = self.only(&|name, _| !later.has(name));
        both.0.append(&mut later.clone().0);
        both
    }

    pub fn only(&self, is_kept: &dyn Fn(&str, Option<&Value>) -> bool) -> Self {
        let kept = (self.0.iter()).filter(|(name, value)| is_kept(name, value.as_ref()));
        Self(kept.cloned().collect())
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        self.0.iter().try_for_each(|(name, value)| {
            let fault = value.as_ref().and_then(|value| value.fault.clone());
            fault.map_or(Ok(()), |fault| Err(fault.about(name)))
        })
    }

    fn find(&self, name: &str) -> Option<&Option<Value>> {
        let (_, value) = self.0.iter().find(|(known, _)| **known == *name)?;
        Some(value)
    }
}
