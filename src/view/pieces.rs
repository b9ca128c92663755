//! Small pieces of layout that the figures and the game share.

use super::Context;
use crate::dom::controls::button;
use crate::dom::phrase::Phrase;
use crate::dom::{Node, block, element, span};
use crate::prelude::*;

/// Words on the left, and their value on the right.
pub fn line(words: Text, value: Node) -> Node {
    block("line").child(span("", words)).child(value)
}

/// A table's row, with each of `cells` in a `th` or a `td`.
pub fn row<const N: usize>(tag: &'static str, cells: [Node; N]) -> Node {
    cells.into_iter().fold(element("tr"), |row, cell| {
        row.child(element(tag).child(cell))
    })
}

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
