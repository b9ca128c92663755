//! Boards of squares and of coins, as every widget draws them.

use super::Context;
use crate::dom::grid::{Grid, Mark};
use crate::dom::{Node, readout};
use crate::model::options::Labels;
use crate::prelude::*;
use crate::puzzle::{Board, Size, Square};
use crate::text::slice;

pub const COIN_GRID: &str = "coin-board";
pub const TARGET_GRID: &str = "target-board";

phrases! {
    in "board";
    pub COIN_BOARD = "Coins";
    pub TARGET = "Target";
    pub PARITY = "Parity";
    pub FLIP = "Flip";
    pub RANDOM = "Random";
    pub CLEAR = "Clear";
    pub DEALT = "New coins dealt.";
    pub CLEARED = "All coins are tails.";
    FLIPPED = "Square {square} is now {face}.", face: HEADS | TAILS;
    HEADS = "heads";
    TAILS = "tails";
    IS_TARGET = "target";
    IS_PARITY = "the board points here";
    IS_FLIP = "coin to flip";
    pub BAD_LINK = "This link is damaged. {cause}";
    pub BAD_LINK_PART = "This link is damaged, in its “{key}”.";
    pub OTHER_BOARD = "The board below is not the one that was meant.";
}

/// Where the three marks lie. `None` leaves a mark off.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub target: Option<Square>,
    pub parity: Option<Square>,
    pub flip: Option<Square>,
}

impl Marks {
    /// The target's mark alone.
    pub fn target(target: Square) -> Self {
        Self {
            target: Some(target),
            ..Self::default()
        }
    }
}

impl Context {
    /// "heads" or "tails".
    pub fn face(&self, is_heads: bool) -> Text {
        self.say(if is_heads { HEADS } else { TAILS })
    }

    /// Says how the coin on `square` lies, now that it has been turned.
    pub fn flip_news(&self, board: &Board, square: Square) -> Text {
        let face = if board.is_heads(square) { HEADS } else { TAILS };
        self.say_with(FLIPPED, "face", face)
            .with("square", self.square_name(square, board.size()))
    }

    /// A square's chess name, if that is what the board shows.
    pub fn chess_label(&self, square: Square, size: Size) -> Option<Text> {
        chess_name(square, size).filter(|_| self.options.labels == Some(Labels::Chess))
    }

    /// A square in a sentence: its number, and its chess name if the board shows that instead.
    pub fn square_name(&self, square: Square, size: Size) -> Text {
        match self.chess_label(square, size) {
            Some(name) => text!(square, " (", name, ")"),
            None => text!(square),
        }
    }

    /// The board of coins. `dress` may add to each cell; its `label` is spoken after ours.
    pub fn coin_board(
        &self,
        board: &Board,
        marks: Marks,
        dress: &dyn Fn(Square, Node) -> Node,
    ) -> Node {
        self.named_board(
            COIN_GRID,
            self.say(COIN_BOARD),
            board,
            marks,
            Labels::Decimal,
            dress,
        )
    }

    /// A board of coins under its own `part` and spoken `name`, with `usual` labels unless the author chose.
    pub fn named_board(
        &self,
        part: &'static str,
        name: Text,
        board: &Board,
        marks: Marks,
        usual: Labels,
        dress: &dyn Fn(Square, Node) -> Node,
    ) -> Node {
        let (size, labels) = (board.size(), self.options.labels.unwrap_or(usual));
        Grid::of(size, part)
            .draw(name, &|square, cell| {
                let is_heads = board.is_heads(square);
                let cell = self.dressed(cell, square, Some(is_heads), marks, size, labels);
                dress(square, cell)
            })
            .class_if(self.options.shows_tails, "shows-tails")
    }

    /// The board on which the target is chosen.
    pub fn target_board(&self, size: Size, target: Square) -> Node {
        let marks = Marks::target(target);
        self.square_picker(self.say(TARGET), size, target, marks, &|_, cell| cell)
    }

    /// A board without coins, on which one square is chosen.
    pub fn square_picker(
        &self,
        name: Text,
        size: Size,
        chosen: Square,
        marks: Marks,
        dress: &dyn Fn(Square, Node) -> Node,
    ) -> Node {
        let labels = self.options.labels.unwrap_or_default();
        Grid::of(size, TARGET_GRID).draw(name, &|square, cell| {
            let cell = self.dressed(cell, square, None, marks, size, labels);
            dress(
                square,
                cell.attr_if(square == chosen, "aria-selected", "true"),
            )
        })
    }

    /// Gives a cell its label, its coin if it has one, and its marks, and has it speak them all.
    pub fn dressed(
        &self,
        mut cell: Node,
        square: Square,
        is_heads: Option<bool>,
        marks: Marks,
        size: Size,
        labels: Labels,
    ) -> Node {
        let mut spoken = text!(square);
        let other_name = match labels {
            Labels::Binary if size > Size::SMALLEST => Some(text!(size.label(square))),
            Labels::Chess => chess_name(square, size),
            _ => None,
        };
        if labels != Labels::None {
            cell = labelled(cell, other_name.as_ref().unwrap_or(&spoken));
        }
        if let Some(name) = other_name {
            spoken = text!(spoken, ", ", name);
        }
        if let Some(is_heads) = is_heads {
            cell = cell.coin(is_heads);
            spoken = text!(spoken, ", ", self.face(is_heads));
        }
        for (place, mark, phrase) in [
            (marks.target, Mark::Target, IS_TARGET),
            (marks.parity, Mark::Parity, IS_PARITY),
            (marks.flip, Mark::Flip, IS_FLIP),
        ] {
            if place == Some(square) {
                cell = cell.mark(mark);
                spoken = text!(spoken, ", ", self.say(phrase));
            }
        }
        cell.label(spoken)
    }

    /// The readout for a mark, under its usual name.
    pub fn readout(&self, mark: Mark, square: Option<Square>, size: Size) -> Node {
        let readout = readout::readout(mark, self.mark_name(mark), square, size);
        self.with_chess_name(readout, square, size)
    }

    /// Adds to a readout the name under which its square is found on the board.
    pub fn with_chess_name(&self, readout: Node, square: Option<Square>, size: Size) -> Node {
        match square.and_then(|square| self.chess_label(square, size)) {
            Some(name) => readout.child(readout::number(name).class("chess")),
            None => readout,
        }
    }

    /// "Target", "Parity" or "Flip".
    pub fn mark_name(&self, mark: Mark) -> Text {
        self.say(match mark {
            Mark::Target => TARGET,
            Mark::Parity => PARITY,
            Mark::Flip => FLIP,
        })
    }
}

/// Writes a label on a cell. A long one breaks in two: the row's bits above the column's.
fn labelled(cell: Node, label: &str) -> Node {
    if label.len() <= 4 {
        return cell.attr("data-label", label);
    }
    let middle = label.len() / 2;
    let (row, column) = (slice(label, 0, middle), slice(label, middle, label.len()));
    cell.class("tall")
        .attr("data-label", text!(row, "\n", column))
}

fn chess_name(square: Square, size: Size) -> Option<Text> {
    if size == Size::CHESSBOARD {
        square.chess_name().map(Show::text)
    } else {
        None
    }
}
