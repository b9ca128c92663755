//! `cube`: boards as corners, and a strategy as a colouring.

mod drawing;
pub mod model;
#[cfg(test)]
mod tests;
mod view;

use crate::catalogue::entry::*;
use crate::view::cast;

pub const FIGURE: Kind = Kind {
    name: "cube",
    open: open::<model::Cube>,
    attributes: &[SQUARES],
    phrases: &[view::PHRASES, drawing::PHRASES, cast::PHRASES],
    about: unshipped(AboutKind {
        title: "The cube",
        summary: "Each board is a corner of a cube, and a plan is a way to colour the corners.",
        opens: Opens::InItsOwnWay,
        parts: &[
            ("corners", "The cube."),
            ("served", "A corner next to every colour."),
            ("beaten", "The corner that the warden chose."),
        ],
    }),
};
