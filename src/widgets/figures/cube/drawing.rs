//! The cube itself: the cells of a grid, each moved to its corner, over a picture of the edges.

use super::model::{Action, Cube, Topic};
use super::words::Words;
use crate::dom::grid::Grid;
use crate::dom::{Node, block, element, span};
use crate::prelude::*;
use crate::puzzle::colouring::FEWEST_SQUARES;

pub const CORNER_GRID: &str = "corners";

phrases! {
    in "cube";
    CORNERS = "Corners";
}

/// For each size, where all tails lies and then how far each coin moves a corner, across and
/// down, in hundredths of the picture. Corners keep roughly to the rows and columns that the arrow
/// keys follow, at least a fifth of the picture apart, and no edge runs behind one.
const LAYOUTS: [[[i8; 2]; 5]; 3] = [
    [[20, 20], [60, 0], [0, 60], [0, 0], [0, 0]],
    [[11, 33], [24, -22], [54, 0], [0, 56], [0, 0]],
    [[20, 10], [22, 10], [48, 0], [-10, 22], [0, 48]],
];

/// How far across (axis 0) or down (axis 1) a corner lies.
fn place(squares: usize, corner: usize, axis: usize) -> usize {
    let moves = corner << 1 | 1;
    let mut place = 0;
    for (index, step) in LAYOUTS[squares - FEWEST_SQUARES].iter().enumerate() {
        if moves >> index & 1 == 1 {
            place += step[axis];
        }
    }
    place as usize
}

/// Fills `node` with a colour, or shows it unpainted.
pub fn painted(node: Node, colour: Option<usize>) -> Node {
    node.class("paint").attr("data-colour", numeral(colour))
}

/// A colour's numeral, or nothing.
pub fn numeral(colour: Option<usize>) -> Text {
    colour.map(Show::text).unwrap_or_default()
}

/// The cube, with the edges from `in_view` picked out.
pub fn draw(cube: &Cube, words: &Words, in_view: usize) -> Node {
    let colouring = words.colouring;
    let (squares, count) = (colouring.squares(), colouring.corners());
    let is_proof = matches!(cube.topic, Topic::Proof(_));
    let is_beaten = matches!(cube.topic, Topic::Beaten(_));

    let mut edges = element("svg:svg")
        .attr("viewBox", "0 0 100 100")
        .attr("aria-hidden", "true");
    let is_lit = |corner| match is_proof {
        true => colouring.colour(corner) == Some(0),
        false => corner == in_view,
    };
    let point = |corner| text!(place(squares, corner, 0), ",", place(squares, corner, 1));
    for from in 0..count {
        for square in 0..squares {
            let to = from ^ 1 << square;
            if from < to {
                let edge = element("svg:path").attr("d", text!("M", point(from), " ", point(to)));
                edges = edges.child(edge.class_if(is_lit(from) || is_lit(to), "lit"));
            }
        }
    }

    let grid = Grid {
        part: CORNER_GRID,
        count,
        columns: if squares == FEWEST_SQUARES { 2 } else { 4 },
    };
    let corners = grid.draw(words.say(CORNERS), &|square, cell| {
        let corner = square.number();
        let is_chosen = corner == cube.chosen && !is_proof;
        let is_served = colouring.missing_colour(corner).is_none();
        let (left, top) = (place(squares, corner, 0), place(squares, corner, 1));
        painted(cell, colouring.colour(corner))
            .attr("style", text!("left:", left, "%;top:", top, "%"))
            .label(words.corner_and_reach(corner))
            .attr_if(is_chosen, "aria-selected", "true")
            .attr_if(is_served, "part", "served")
            // A tick always means every colour. The proof follows one, and has a badge of its own.
            .class_if(is_proof && colouring.reaches(corner, 0), "near-zero")
            .attr_if(is_chosen && is_beaten, "part", "beaten")
            .child(span("", words.picture(corner)).attr("translate", "no"))
    });
    block("drawing")
        .child(edges)
        .child(corners.on_square(|corner| Action::Press(corner.number())))
}
