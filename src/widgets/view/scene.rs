//! How a scene of the story is laid out, and what its board can show besides coins.

use super::Context;
use crate::dom::{Node, block, element, span};
use crate::puzzle::{Size, Square};

phrases! {
    in "scene";
    RULED_OUT = "(ruled out)";
    pub ANOTHER_BOARD = "Another board";
}

/// The cast or the lamps, the board, the words and the buttons, all on one screen.
pub fn scene(above: Node, board: Node, words: Node, buttons: Node) -> Node {
    block("scene")
        .child(above.class("above"))
        .child(board.class("stage"))
        .child(words.class("words"))
        .child(buttons)
}

impl Context {
    /// Puts a cell in the dark.
    pub fn ruled_out(&self, cell: Node) -> Node {
        cell.class("ruled-out").label(self.say(RULED_OUT))
    }

    /// Says which face of a coin is which.
    pub fn faces(&self) -> Node {
        block("faces")
            .child(span("heads", self.face(true)))
            .child(span("", self.face(false)))
    }
}

impl Node {
    /// Draws over this board the way that the parity's ring has come, if it has just moved.
    pub fn trail(self, from: Option<Square>, to: Square, size: Size) -> Self {
        // The trail would not scroll with a larger board.
        let Some(from) = from.filter(|&from| from != to && size <= Size::CHESSBOARD) else {
            return self;
        };
        let centre = |square: Square| {
            let (row, column) = (
                square.number() / size.columns(),
                square.number() % size.columns(),
            );
            text!(2 * column + 1, " ", 2 * row + 1)
        };
        let way = element("svg:path").attr("d", text!("M", centre(from), "L", centre(to)));
        let trail = element("svg:svg")
            .class("trail")
            .key(from.number() * Size::LARGEST.count() + to.number())
            .attr("aria-hidden", "true")
            .attr(
                "viewBox",
                text!("0 0 ", 2 * size.columns(), " ", 2 * size.rows()),
            );
        self.child(trail.child(way))
    }
}
