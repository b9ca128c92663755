//! Toggles and menus, for the figures and the game.

use super::controls::button;
use super::{Gesture, Node, element, span};
use crate::prelude::*;

/// A button that stays pressed.
pub fn toggle(text: Text, is_pressed: bool) -> Node {
    button(text)
        .class("toggle")
        .state("aria-pressed", is_pressed)
}

/// A named row of buttons, such as toggles of which one is chosen.
pub fn group(label: Text) -> Node {
    element("div").class("group").role("group").label(label)
}

/// A labelled menu. [`Node::on_enter`] receives the index of the chosen option, as text.
pub fn menu(label: Text, options: &mut dyn Iterator<Item = Text>, chosen: usize) -> Node {
    let mut select = element("select").attr("value", chosen);
    for (index, option) in options.enumerate() {
        select = select.child(element("option").attr("value", index).text(option));
    }
    element("label")
        .class("field")
        .child(span("soft", label))
        .child(select)
}

impl Node {
    /// Makes a new value in this field an action.
    pub fn on_enter<A: 'static>(self, action: fn(&str) -> A) -> Self {
        self.on(move |gesture| match gesture {
            Gesture::Enter(text) => Some(Box::new(action(text))),
            Gesture::Press(_) => None,
        })
    }
}
