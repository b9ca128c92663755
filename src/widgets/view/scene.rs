//! How a scene is laid out.

use super::Context;
use crate::dom::{Node, block, span};

phrases! {
    in "scene";
    pub ANOTHER_BOARD = "Another board";
    pub INSIDE = "Inside its stripe";
    pub OUTSIDE = "Outside";
}

/// The wall, the board, the words and the buttons, all on one screen.
pub fn scene(above: Node, board: Node, words: Node, buttons: Node) -> Node {
    block("scene")
        .child(above.class("above"))
        .child(board.class("stage"))
        .child(words.class("words").catches_focus(true))
        .child(buttons.class("buttons"))
}

/// A row of buttons, of which those that are not on offer now are hidden.
pub fn offers<const COUNT: usize>(buttons: [(bool, Node); COUNT]) -> Node {
    let row = |row: Node, (is_offered, button): (bool, Node)| row.child(button.hidden(!is_offered));
    buttons.into_iter().fold(block(""), row)
}

impl Node {
    /// Adds a scene's last row, of quiet buttons.
    pub fn links(self, offers: Node) -> Self {
        self.child(offers.class("links"))
    }
}

impl Context {
    /// Says which face of a coin is which.
    pub fn faces(&self) -> Node {
        block("faces")
            .child(span("heads", self.face(true)))
            .child(span("", self.face(false)))
    }
}
