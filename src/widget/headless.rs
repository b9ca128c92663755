//! All of an element but its DOM, so that it runs natively too.

#[cfg(feature = "explainer")]
use super::figure::Figure;
use super::warnings;
use crate::catalogue::{Element, Kind, subject::Subject};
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

    /// Records that an attribute was set, or with `None` removed, unless it is none of ours.
    pub fn note(&mut self, name: Text, value: Option<&str>) {
        let mut kinds = [&self.element.own].into_iter().chain(self.element.kinds);
        if name.starts_with("text-") || kinds.any(|kind| kind.takes(&name)) {
            self.context.attributes.note(name, value);
        }
    }

    /// Applies the attributes noted since the last call, as one change.
    pub fn apply(&mut self, chance: &mut dyn Chance, warn: Warn) {
        #[cfg(feature = "explainer")]
        self.follow_kind(chance);
        let (element, kind) = (self.element, self.kind());
        let options = &mut self.context.options;
        self.context.attributes.apply_each(&mut |name, value| {
            if let Some(doubt) = value.and_then(|text| warnings::doubt(element, kind, name, text)) {
                warn(&text!("<", element.tag, "> ", doubt.about(name).message()));
            }
            let is_for_models = !name.starts_with("text-");
            #[cfg(feature = "explainer")]
            let is_for_models = is_for_models && !matches!(name, "kind" | "for" | "highlight");
            let verdict = options.apply(name, value);
            verdict.or((!is_for_models).then_some(Ok(())))
        });
        self.context.attributes.apply_together(&mut |change| {
            self.subject.configure(change, chance)?;
            #[cfg(feature = "explainer")]
            self.figure.move_start(change, self.subject.position());
            Ok(())
        });
    }

    /// Takes the position that a script has made by setting the property `name`.
    pub fn set(
        &mut self,
        name: &str,
        position: &Position,
        chance: &mut dyn Chance,
    ) -> Result<(), Error> {
        self.subject.set_position(position)?;
        self.context.attributes.overrule(name);
        // No phrase is new, so there is nothing to warn of.
        self.apply(chance, &mut |_| {});
        Ok(())
    }

    /// Carries out a reader's action, and returns its announcement.
    pub fn act(&mut self, action: Box<dyn Any>, chance: &mut dyn Chance) -> Text {
        #[cfg(feature = "explainer")]
        if action.is::<crate::view::figures::Reset>() {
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
        let refusal = self.figure.refusal().or(refusal);
        refusal
    }

    /// The kind of figure that is showing.
    fn kind(&self) -> Option<&'static Kind> {
        #[cfg(feature = "explainer")]
        return self.figure.kind;
        #[cfg(not(feature = "explainer"))]
        None
    }
}
