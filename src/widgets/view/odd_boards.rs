//! Boards that leave some of their squares out, as `any-size` and `hamming` have.

use crate::dom::Node;
use crate::dom::grid::Grid;
use crate::model::options::Labels;
use crate::prelude::*;
use crate::puzzle::{Board, Square};
use crate::view::Context;
use crate::view::board::Marks;

phrases! {
    in "odd-boards";
    NO_COIN = "no coin";
}

/// The first `count` squares of a board, of which those below `first` are a gap with no coin.
pub struct OddBoard<'a> {
    pub part: &'static str,
    pub board: &'a Board,
    pub first: usize,
    pub count: usize,
}

impl OddBoard<'_> {
    /// A whole board keeps its usual shape, and part of one is as nearly square as it can be.
    fn columns(&self) -> usize {
        let size = self.board.size();
        match self.count < size.count() {
            true => (2..self.count)
                .find(|side| side * side >= self.count)
                .unwrap_or(2),
            false => size.columns(),
        }
    }

    pub fn rows(&self) -> usize {
        self.count.div_ceil(self.columns())
    }

    /// `dress` may add to each cell that has a coin; its `label` is spoken after ours.
    pub fn draw(
        &self,
        context: &Context,
        name: Text,
        marks: &dyn Fn(Square) -> Marks,
        dress: &dyn Fn(Square, Node) -> Node,
    ) -> Node {
        let size = self.board.size();
        let grid = Grid {
            part: self.part,
            count: self.count,
            columns: self.columns(),
        };
        let mut labels = context.options.labels.unwrap_or_default();
        // Part of a chessboard, laid out afresh, has no chess names.
        if self.count < size.count() && labels == Labels::Chess {
            labels = Labels::Decimal;
        }
        grid.draw(name, &|square, cell| {
            let face = (square.number() >= self.first).then(|| self.board.is_heads(square));
            let cell = context.dressed(cell, square, face, marks(square), size, labels);
            match face {
                Some(_) => dress(square, cell),
                None => cell
                    .class("gap")
                    .label(text!("(", context.say(NO_COIN), ")")),
            }
        })
        .class_if(context.options.shows_tails, "shows-tails")
    }
}

/// What to say to a reader who tries to flip the gap.
pub fn no_coin(context: &Context) -> Text {
    text!("0, ", context.say(NO_COIN))
}
