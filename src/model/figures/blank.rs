//! A figure with no kind.

use crate::model::{Model, attributes::Change};
use crate::puzzle::{Chance, Error};

/// What a `<coin-figure>` shows until it has a good `kind`.
pub struct Blank;

impl Model for Blank {
    type Action = ();

    fn new(_: &mut dyn Chance) -> Self {
        Self
    }

    fn configure(&mut self, _: &Change, _: &mut dyn Chance) -> Result<(), Error> {
        Ok(())
    }

    fn apply(&mut self, (): (), _: &mut dyn Chance) {}
}
