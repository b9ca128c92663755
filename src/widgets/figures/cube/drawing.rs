//! The cube itself: the cells of a grid, each moved to its corner, over a picture of the edges.

use super::model::{Action, Cube, Lesson};
use crate::dom::grid::Grid;
use crate::dom::{Node, block, element};
use crate::prelude::*;
use crate::puzzle::colouring::FEWEST_SQUARES;
use crate::view::Context;

const CORNER_GRID: &str = "corners";

phrases! {
    in "cube";
    CORNERS = "Corners";
    CORNER = "{coins}: painted {colour}.";
    UNPAINTED = "{coins}: not painted.";
    IN_REACH = "Every colour is one flip away.";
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

/// A colour's letter, which stands for a square: A for the first.
pub fn letter(colour: usize) -> &'static str {
    ["A", "B", "C", "D"][colour]
}

/// A corner in words.
pub fn describe(cube: &Cube, context: &Context, corner: usize) -> Text {
    let shown = cube.shown();
    let faces = (0..cube.squares).map(|square| context.face(corner >> square & 1 == 1));
    let coins = faces.fold(Text::default(), |list, face| list.and_item(", ", face));
    let words = match shown.colour(corner) {
        Some(colour) => context.say(CORNER).with("colour", letter(colour)),
        None => context.say(UNPAINTED),
    };
    match shown.missing_colour(corner) {
        Some(_) => words.with("coins", coins),
        None => text!(words.with("coins", coins), " ", context.say(IN_REACH)),
    }
}

pub fn draw(cube: &Cube, context: &Context) -> Node {
    let (shown, squares) = (cube.shown(), cube.squares);
    let is_proof = matches!(cube.lesson, Some(Lesson::Proof(_)));
    let weak = cube.weak_spot().map(|(corner, _)| corner);
    let is_lit = |corner| match is_proof && weak.is_none() {
        true => shown.colour(corner) == Some(0),
        false => weak.or(context.pointed_in(CORNER_GRID)) == Some(corner),
    };

    let mut edges = element("svg:svg")
        .attr("viewBox", "0 0 100 100")
        .attr("aria-hidden", "true");
    let point = |corner| text!(place(squares, corner, 0), ",", place(squares, corner, 1));
    for from in 0..shown.corners() {
        for to in (0..squares)
            .map(|square| from ^ 1 << square)
            .filter(|&to| from < to)
        {
            let edge = element("svg:path").attr("d", text!("M", point(from), " ", point(to)));
            edges = edges.child(edge.class_if(is_lit(from) || is_lit(to), "lit"));
        }
    }

    let grid = Grid {
        part: CORNER_GRID,
        count: shown.corners(),
        columns: if squares == FEWEST_SQUARES { 2 } else { 4 },
    };
    let corners = grid.draw(context.say(CORNERS), &|square, cell| {
        let corner = square.number();
        let (left, top) = (place(squares, corner, 0), place(squares, corner, 1));
        // The proof follows one colour, and ticks the corners that reach it.
        let is_served = if is_proof {
            shown.reaches(corner, 0)
        } else {
            shown.missing_colour(corner).is_none()
        };
        let cell = cell
            .attr("data-colour", shown.colour(corner).map_or("", letter))
            .attr("style", text!("left:", left, "%;top:", top, "%"))
            .label(describe(cube, context, corner))
            .attr_if(is_served, "part", "served")
            .attr_if(weak == Some(corner), "part", "beaten");
        let coin = |square| element("b").class_if(corner >> square & 1 == 1, "is-heads");
        (0..squares).map(coin).fold(cell, Node::child)
    });
    block("drawing")
        .attr("data-squares", squares)
        .child(edges)
        .child(corners.on_square(|corner| Action::Press(corner.number())))
}
