//! The layout that keeps a figure on one phone screen, at one height. Its styles are in bench.css.

use crate::dom::{Node, block};
use crate::prelude::*;

/// Holds a figure's rows. The one with the class `picture` gets a column of its own where there is room.
pub fn bench(class: &str) -> Node {
    block("bench").class(class)
}

/// A box of fixed size, in which a board of this many rows is as large as will fit, or scrolls.
pub fn fitted(board: Node, rows: usize) -> Node {
    block("fit")
        .attr("style", text!("--rows:", rows))
        .child(board)
}

/// Words in the small size.
pub fn note(class: &str, words: Text) -> Node {
    block("small").class(class).text(words)
}
