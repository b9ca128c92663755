//! A figure with no kind.

use crate::dom::{Node, block};
use crate::model::{Model, attributes::Change};
use crate::prelude::*;
use crate::puzzle::{Chance, Error};
use crate::view::{Context, View};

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

impl View for Blank {
    fn draw(&self, _: &Context) -> Node {
        block("")
    }

    fn announce(&self, (): &(), _: &Context) -> Text {
        Text::default()
    }
}
