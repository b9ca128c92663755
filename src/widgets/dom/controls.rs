//! Buttons.

use super::{Node, element};
use crate::prelude::*;

/// A button that never submits a form. Give it an action with [`Node::on_press`].
pub fn button(text: Text) -> Node {
    element("button")
        .attr("type", "button")
        .part("button")
        .text(text)
}

impl Node {
    /// Makes a button look less important than its neighbours.
    pub fn quiet(self) -> Self {
        self.class("quiet")
    }

    /// Dims a button but leaves it focusable, so that the focus is not lost under a reader.
    pub fn unavailable(self, is_unavailable: bool) -> Self {
        self.attr_if(is_unavailable, "aria-disabled", "true")
    }
}
