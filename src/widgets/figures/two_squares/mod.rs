//! `two-squares`: the smallest puzzle, and then binary.

mod binary;
pub mod model;
#[cfg(test)]
mod tests;
mod view;

use crate::catalogue::entry::*;
use crate::view::cast;

pub const FIGURE: Kind = Kind {
    name: "two-squares",
    open: open::<model::TwoSquares>,
    attributes: &[
        SQUARES,
        BOARD,
        HEADS,
        TARGET,
        step(&model::STEPS, &view::TITLES, &[("binary", "position")]),
    ],
    phrases: &[view::PHRASES, binary::PHRASES, cast::PHRASES],
    about: unshipped(AboutKind {
        title: "Two squares",
        summary: "The puzzle is shrunk to two squares, and squares are named by yes-or-no answers.",
        opens: Opens::OnSquares(2),
        parts: &[],
    }),
};
