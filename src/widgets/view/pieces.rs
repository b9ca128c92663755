//! Small pieces of layout that the figures and the game share.

use super::Context;
use crate::dom::Node;
use crate::dom::controls::button;
use crate::dom::phrase::Phrase;

impl Context {
    /// A button that says `phrase` and asks for `action`.
    pub fn button<A: Clone + 'static>(&self, phrase: Phrase, action: A) -> Node {
        button(self.say(phrase)).on_press(action)
    }
}

impl Node {
    /// Makes a button an outline, beside a main one.
    pub fn plain(self) -> Self {
        self.class("plain")
    }

    /// Shows that choosing a square of this board does nothing.
    pub fn still(self) -> Self {
        self.class("still")
    }
}
