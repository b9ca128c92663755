//! What a scene's board can show besides coins: a stripe, the dark, pairs, a cross, and the ring's trail.

use super::Context;
use super::board::{COIN_BOARD, COIN_GRID, Marks};
use crate::dom::{Node, element};
use crate::model::options::Labels;
use crate::prelude::*;
use crate::puzzle::{Board, Size, Square};

phrases! {
    in "scene";
    RULED_OUT = "(ruled out)";
    IN_STRIPE = "(in the stripe)";
    PAIRED = "(paired)";
    GUESSED = "(guessed)";
}

/// The side of a square, in a drawing over the board.
const SIDE: isize = 100;

impl Context {
    /// A board on which every coin is drawn.
    pub fn floor(&self, board: &Board, marks: Marks, dress: &dyn Fn(Square, Node) -> Node) -> Node {
        self.named_board(
            COIN_GRID,
            self.say(COIN_BOARD),
            board,
            marks,
            Labels::None,
            dress,
        )
        .class("floor")
    }

    /// Shades a cell that lies in the stripe for `bit`.
    pub fn striped(&self, cell: Node, square: Square, bit: Option<usize>) -> Node {
        match bit.filter(|&bit| square.is_in_region(bit)) {
            Some(bit) => cell.tinted(bit).label(self.say(IN_STRIPE)),
            None => cell,
        }
    }

    /// Puts a cell in the dark, unless it is kept.
    pub fn darkened(&self, cell: Node, is_kept: bool) -> Node {
        match is_kept {
            true => cell,
            false => cell.class("ruled-out").label(self.say(RULED_OUT)),
        }
    }

    /// Puts a cross on the square that was named.
    pub fn guessed(&self, cell: Node, is_guess: bool) -> Node {
        match is_guess {
            true => cell
                .part("is-guess")
                .label(self.say(GUESSED))
                .child(element("i").class("cross")),
            false => cell,
        }
    }

    /// Ticks a coin that has a partner among `heads`, and marks the one that is left over.
    pub fn paired(&self, cell: Node, square: Square, heads: &[Square]) -> Node {
        match heads.iter().position(|&head| head == square) {
            Some(place) if place | 1 < heads.len() => cell
                .label(self.say(PAIRED))
                .child(element("i").class("tick")),
            Some(_) => cell.class("left-over").state("aria-selected", true),
            None => cell,
        }
    }
}

/// The heads in the stripe for `bit`, each beside its nearest partner.
pub fn heads_in(board: &Board, bit: Option<usize>) -> Vec<Square> {
    let is_inside = |square: &Square| bit.is_some_and(|bit| square.is_in_region(bit));
    let mut heads: Vec<_> = board.heads().filter(is_inside).collect();
    for first in (0..heads.len().saturating_sub(1)).step_by(2) {
        let from = centre(heads[first], board.size());
        let distance = |&other: &usize| {
            let to = centre(heads[other], board.size());
            2 * (to[0] - from[0]).abs() + 3 * (to[1] - from[1]).abs()
        };
        let nearest = (first + 1..heads.len()).min_by_key(distance);
        heads.swap(first + 1, nearest.unwrap_or(first + 1));
    }
    heads
}

type Point = [isize; 2];

fn centre(square: Square, size: Size) -> Point {
    let (number, columns) = (square.number(), size.columns());
    [number % columns, number / columns].map(|place| place as isize * SIDE + SIDE / 2)
}

fn shown([x, y]: Point) -> Text {
    text!(x as usize, " ", y as usize, " ")
}

/// The point on the rim of the coin at `from` that faces `to`.
fn rim(from: Point, to: Point) -> Point {
    let (across, down) = (to[0] - from[0], to[1] - from[1]);
    let length = (across * across + down * down).isqrt().max(1);
    [from[0] + across * 37 / length, from[1] + down * 37 / length]
}

impl Node {
    /// Shows that choosing a square of this board does nothing.
    pub fn still(self) -> Self {
        self.class("still")
    }

    /// Joins `heads` two by two, over this board.
    pub fn pairs(self, heads: &[Square], size: Size) -> Self {
        let mut outline = Text::default();
        for pair in heads.chunks_exact(2) {
            let (from, to) = (centre(pair[0], size), centre(pair[1], size));
            // A join along a row leaps the coins between.
            let leap = match from[1] == to[1] && (from[0] - to[0]).abs() > SIDE {
                true if from[1] < SIDE => SIDE * 9 / 10,
                true => -SIDE * 9 / 10,
                false => 0,
            };
            let bend = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 + leap];
            outline = text!(
                outline,
                "M",
                shown(rim(from, bend)),
                "Q",
                shown(bend),
                shown(rim(to, bend))
            );
        }
        self.overlay("pairs", 0, outline, size)
    }

    /// Draws over this board the way that the ring has come, if it has just moved.
    pub fn trail(self, from: Option<Square>, to: Square, size: Size) -> Self {
        let Some(from) = from.filter(|&from| from != to) else {
            return self;
        };
        let (start, end) = (centre(from, size), centre(to, size));
        let outline = text!("M", shown(start), "L", shown(rim(end, start)));
        self.overlay(
            "trail",
            1 + from.number() * Size::LARGEST.count() + to.number(),
            outline,
            size,
        )
    }

    fn overlay(self, class: &str, key: usize, outline: Text, size: Size) -> Self {
        // It would not scroll with a larger board.
        if size > Size::CHESSBOARD || outline.is_empty() {
            return self;
        }
        let corner = [size.columns(), size.rows()].map(|count| count as isize * SIDE);
        let drawing = element("svg:svg")
            .class(class)
            .key(key)
            .attr("aria-hidden", "true")
            .attr("viewBox", text!("0 0 ", shown(corner)));
        self.child(drawing.child(element("svg:path").attr("d", outline)))
    }
}
