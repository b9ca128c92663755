//! All of an element but its DOM, so that it runs natively too.

#[cfg(feature = "explainer")]
use super::figure::Figure;
use super::warnings;
use crate::catalogue::{Element, Kind, subject::Subject};
use crate::model::attributes::{Change, Settings};
use crate::prelude::*;
use crate::puzzle::{Chance, Error, Position};
use crate::view::Context;
use core::any::Any;

/// Hears of an attribute that does no harm, but not what its author meant either.
pub type Warn<'a> = &'a mut dyn FnMut(&str);

/// What an element shows, and the attributes that brought it there.
pub struct Headless {
    pub(super) element: &'static Element,
    pub(super) subject: Box<dyn Subject>,
    pub(super) context: Context,
    #[cfg(feature = "explainer")]
    pub(super) figure: Figure,
}

impl Headless {
    /// An element with no attributes yet.
    pub fn new(element: &'static Element, chance: &mut dyn Chance) -> Self {
        Self {
            element,
            subject: (element.own.open)(chance),
            context: Context::default(),
            #[cfg(feature = "explainer")]
            figure: Figure::default(),
        }
    }

    /// Takes what the host has set in one task, less the names that are none of ours.
    pub fn apply(&mut self, new: &Settings, chance: &mut dyn Chance, warn: Warn) {
        let element = self.element;
        let mut new = new.only(&|name, _| {
            let mut kinds = [&element.own].into_iter().chain(element.kinds);
            name.starts_with("text-") || kinds.any(|kind| kind.takes(name))
        });
        // A good option holds beside a refused board, so that a hidden answer stays hidden.
        for (name, value) in &mut new.0 {
            let text = value.as_ref().map(|value| &*value.text);
            if let (Some(Err(error)), Some(value)) = (self.context.options.apply(name, text), value)
            {
                value.fault.get_or_insert(error);
            }
        }
        let name_of = |kind: Option<&Kind>| kind.map(|kind| kind.name);
        let kind = name_of(self.kind());
        let mut attributes = core::mem::take(&mut self.context.attributes);
        attributes.apply(&new, &mut |change| self.judge(change, chance));
        if kind != name_of(self.kind()) {
            new = attributes.said();
        }
        self.context.attributes = attributes;
        for (name, value) in &new.0 {
            if let Some(value) = value
                && let Some(doubt) = warnings::doubt(element, self.kind(), name, &value.text)
            {
                warn(&text!("<", element.tag, "> ", doubt.about(name).message()));
            }
        }
    }

    /// The position that [`Self::apply`] would leave. Nothing changes, so reading never splits a change.
    pub fn foresee(&self, new: &Settings, chance: &mut dyn Chance) -> Option<Position> {
        let unused_deal = &mut || 0;
        let mut twin = Self::new(self.element, unused_deal);
        #[cfg(feature = "explainer")]
        if let Some(kind) = self.figure.kind {
            (twin.subject, twin.figure.kind) = ((kind.open)(unused_deal), Some(kind));
        }
        if let Some(position) = self.position() {
            twin.subject.set_position(position).ok()?;
        }
        twin.context.attributes = self.context.attributes.clone();
        twin.apply(new, chance, &mut |_| {});
        twin.position().copied()
    }

    pub(super) fn judge(&mut self, change: &Change, chance: &mut dyn Chance) -> Result<(), Error> {
        #[cfg(feature = "explainer")]
        if !self.element.kinds.is_empty() {
            return self.judge_as_figure(change, chance);
        }
        self.subject.configure(change, chance)
    }

    /// Carries out a reader's action, and returns its announcement.
    pub fn act(&mut self, action: Box<dyn Any>, chance: &mut dyn Chance) -> Text {
        #[cfg(feature = "explainer")]
        if action.is::<crate::view::frame::Reset>() {
            return self.reset(chance);
        }
        self.subject.act(action, &self.context, chance)
    }

    /// The coins and the target, for a widget that shows them to scripts.
    pub fn position(&self) -> Option<&Position> {
        self.subject.position()
    }

    /// The message that the element shows, if any.
    pub fn refusal(&self) -> Option<&Error> {
        let refusal = self.context.attributes.refusal();
        #[cfg(feature = "explainer")]
        let refusal = self.figure.bad_link.as_ref().or(refusal);
        refusal
    }

    /// The kind of figure that is showing.
    pub(super) fn kind(&self) -> Option<&'static Kind> {
        #[cfg(feature = "explainer")]
        return self.figure.kind;
        #[cfg(not(feature = "explainer"))]
        None
    }
}
