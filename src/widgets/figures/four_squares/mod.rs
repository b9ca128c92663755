//! `four-squares`: two lamps, and the wiring that the warden cannot beat.

pub mod model;
#[cfg(test)]
mod tests;
mod view;
mod wiring;

use crate::catalogue::entry::*;
use crate::view::{cast, lamps};

pub const FIGURE: Kind = Kind {
    name: "four-squares",
    open: open::<model::FourSquares>,
    attributes: &[
        SQUARES,
        BOARD,
        HEADS,
        TARGET,
        step(&model::STEPS, &view::TITLES, &[]),
    ],
    phrases: &[
        view::PHRASES,
        wiring::PHRASES,
        cast::PHRASES,
        lamps::PHRASES,
    ],
    about: unshipped(AboutKind {
        title: "Two lamps",
        summary: "Four coins are wired to two lamps, which spell out a square.",
        opens: Opens::OnSquares(4),
        parts: &[("verdict", "Whether the wiring always wins.")],
    }),
};
