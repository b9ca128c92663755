//! The one grid: its roles, labels and marks. Its keys are in [`keys`](super::keys).

use super::{Gesture, Node, block, element};
use crate::prelude::*;
use crate::puzzle::{Size, Square};

/// Marks the cells of [`Node::way_in`].
#[cfg(feature = "explainer")]
pub(super) const WAY_IN: &str = "data-way-in";

/// The three meanings, each with one colour and one shape everywhere.
#[derive(Clone, Copy)]
pub enum Mark {
    Target,
    Parity,
    Flip,
}

impl Mark {
    /// Its class, and the part of its readout.
    pub fn name(self) -> &'static str {
        match self {
            Self::Target => "target",
            Self::Parity => "parity",
            Self::Flip => "flip",
        }
    }

    /// Its shape: a key, a dashed ring or a solid ring.
    pub fn icon(self) -> Node {
        element("i").class("mark").class(self.name())
    }
}

/// A grid of squares, numbered in reading order.
pub struct Grid {
    /// The grid's part, and the area of its spots.
    pub part: &'static str,
    pub count: usize,
    pub columns: usize,
}

impl Grid {
    pub fn of(size: Size, part: &'static str) -> Self {
        Self {
            part,
            count: size.count(),
            columns: size.columns(),
        }
    }

    /// `dress` gives each bare cell its name, its label and its marks.
    pub fn draw(&self, label: Text, dress: &dyn Fn(Square, Node) -> Node) -> Node {
        let mut grid = element("div").part(self.part).role("grid").label(label);
        let (mut number, mut ringed, mut digits) = (0, None, 0);
        #[cfg(feature = "explainer")]
        let mut has_way_in = false;
        while number < self.count {
            let mut row = element("div").role("row");
            for _ in 0..self.columns.min(self.count - number) {
                let cell = element("div")
                    .role("gridcell")
                    .part("square")
                    .attr("data-square", number)
                    .attr("tabindex", if number == 0 { "0" } else { "-1" })
                    .spot(self.part, number);
                let cell = dress(Square::from(number as u8), cell);
                if cell.0.marks[Mark::Parity as usize] {
                    ringed = Some(self.ring(number, &cell));
                }
                #[cfg(feature = "explainer")]
                (has_way_in |= cell.get(WAY_IN).is_some());
                digits = digits.max(label_width(&cell));
                row = row.child(with_unspoken_text(cell));
                number += 1;
            }
            grid = grid.child(row);
        }
        if let Some(ring) = ringed {
            grid = grid.child(ring);
        }
        #[cfg(feature = "explainer")]
        let grid = grid.catches_focus(has_way_in);
        // A board too large for its place scrolls in this box.
        block("board")
            .attr(
                "style",
                text!("--columns:", self.columns, ";--digits:", digits),
            )
            .key(self.count)
            .child(grid)
    }

    /// The parity's ring lies over the grid, and not in a cell, so that it can glide.
    fn ring(&self, number: usize, cell: &Node) -> Node {
        let (x, y) = (number % self.columns, number / self.columns);
        element("i")
            .class("ring")
            .class_if(cell.0.marks[Mark::Flip as usize], "inner")
            .attr("aria-hidden", "true")
            .attr("style", text!("--x:", x, ";--y:", y))
    }
}

/// A screen reader would speak text inside a cell in place of the cell's name, which says it all.
fn with_unspoken_text(mut cell: Node) -> Node {
    for child in &mut cell.0.children {
        if child.0.text.is_some() {
            child.0.attributes.push(("aria-hidden", text!("true")));
        }
    }
    cell
}

/// How many characters a cell must have room for, on the last and longest line of its label.
fn label_width(cell: &Node) -> usize {
    let label = cell.get("data-label").unwrap_or_default();
    label
        .bytes()
        .rev()
        .take_while(|&byte| byte != b'\n')
        .count()
}

impl Node {
    /// Makes choosing a square of this grid an action.
    pub fn on_square<A: 'static>(self, action: fn(Square) -> A) -> Self {
        self.on(move |gesture| match gesture {
            Gesture::Press(Some(number)) => Some(Box::new(action(Square::from(*number as u8)))),
            _ => None,
        })
    }

    /// Has this cell's grid catch the focus. Tab or an arrow key then leads to the first such cell.
    #[cfg(feature = "explainer")]
    pub fn way_in(self, condition: bool) -> Self {
        self.attr_if(condition, WAY_IN, "")
    }

    /// Lays a coin on this cell.
    pub fn coin(self, is_heads: bool) -> Self {
        self.class("coin").attr_if(is_heads, "part", "heads")
    }

    /// Puts a mark on this cell.
    pub fn mark(mut self, mark: Mark) -> Self {
        self.0.marks[mark as usize] = true;
        self = self.part(text!("is-", mark.name()));
        match mark {
            Mark::Parity => self,
            _ => self.child(mark.icon()),
        }
    }
}
