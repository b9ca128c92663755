//! `hamming`: a message in coins, damaged and mended.

pub mod model;
#[cfg(test)]
mod tests;
mod view;

use crate::catalogue::entry::*;
use crate::view::{cast, floor, lamps, scene};

pub const FIGURE: Kind = Kind {
    name: "hamming",
    open: open::<model::Hamming>,
    attributes: &[SQUARES, BOARD, HEADS],
    phrases: &[
        view::PHRASES,
        cast::PHRASES,
        floor::PHRASES,
        lamps::PHRASES,
        scene::PHRASES,
    ],
    about: unshipped(AboutKind {
        title: "The Hamming code",
        summary: "A message of coins is damaged on its way, and the Hamming code finds the turned coin.",
        opens: Opens::InItsOwnWay,
        parts: &[
            ("is-damaged", "A coin that is left wrong after mending."),
            ("is-guess", "A coin that was wrongly blamed."),
        ],
    }),
};
