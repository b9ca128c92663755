//! For the tests: models set up as an element would set them up.

#[path = "../../tests/native/oracle.rs"]
pub mod oracle;
#[path = "../../tests/native/support.rs"]
mod shared;

use crate::model::Model;
use crate::model::attributes::{Attributes, Change, Settings, Value};
use crate::puzzle::Size;
use crate::text::Show;
use std::collections::BTreeMap;

pub use shared::*;

pub fn size(squares: usize) -> Size {
    Size::new(squares).unwrap()
}

/// These attributes as one change, in which the last word on a name counts.
pub fn settings(changes: &[(&str, Option<&str>)]) -> Settings {
    let last = changes.iter().copied().collect::<BTreeMap<_, _>>();
    let row =
        |(name, text): (&str, Option<&str>)| (name.text(), text.map(|text| Value::new(name, text)));
    Settings(last.into_iter().map(row).collect())
}

/// A model with the attributes of its element.
pub struct Element<M> {
    pub model: M,
    attributes: Attributes,
    chance: Box<dyn FnMut() -> u32>,
}

impl<M: Model> Element<M> {
    pub fn open(attributes: &[(&str, &str)]) -> Self {
        let mut chance = Box::new(seeded(64));
        let mut element = Self {
            model: M::new(&mut chance),
            attributes: Attributes::default(),
            chance,
        };
        element.set(attributes);
        element
    }

    /// Sets these attributes together.
    pub fn set(&mut self, attributes: &[(&str, &str)]) {
        let changes: Vec<_> = attributes
            .iter()
            .map(|&(name, value)| (name, Some(value)))
            .collect();
        self.change(&changes);
    }

    /// Sets these attributes together, removing those with no value.
    pub fn change(&mut self, changes: &[(&str, Option<&str>)]) {
        let judge = &mut |change: &Change| self.model.configure(change, &mut self.chance);
        self.attributes.apply(&settings(changes), judge);
    }

    pub fn apply(&mut self, action: M::Action) {
        self.model.apply(action, &mut self.chance);
    }

    /// The message that the widget would show, or nothing.
    pub fn error(&self) -> &str {
        self.attributes
            .refusal()
            .map_or("", |error| error.message())
    }
}
