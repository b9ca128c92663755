//! The buttons that the figures and the game share.

use super::Context;
use crate::dom::Node;
use crate::dom::controls::button;
use crate::dom::phrase::Phrase;

impl Context {
    /// A button that says `phrase` and asks for `action`.
    pub fn button<A: Clone + 'static>(&self, phrase: Phrase, action: A) -> Node {
        button(self.say(phrase)).on_press(action)
    }

    /// One of a pair of answers. It stays where it is, so a run of quick presses all count.
    pub fn answer<A: Clone + 'static>(&self, phrase: Phrase, action: A) -> Node {
        self.button(phrase, action).class("plain choice")
    }
}

impl Node {
    /// Makes a button an outline, beside a main one.
    pub fn plain(self) -> Self {
        self.class("plain")
    }
}
