//! `hamming`: a message in coins, damaged and mended.

pub mod model;
#[cfg(test)]
mod tests;
mod view;

use crate::catalogue::entry::*;
use crate::view::odd_boards;

pub const FIGURE: Kind = Kind {
    name: "hamming",
    open: open::<model::Hamming>,
    attributes: &[SQUARES, BOARD, HEADS],
    phrases: &[view::PHRASES, odd_boards::PHRASES],
    about: unshipped(AboutKind {
        title: "The Hamming code",
        summary: "A message of coins is damaged on its way, and the Hamming code finds the turned coin.",
        opens: Opens::InItsOwnWay,
        parts: &[
            ("sent-board", "The coins as they were sent."),
            ("is-damaged", "A coin that was turned on the way."),
            ("message", "The digits that were sent."),
            ("decoded", "The digits after mending."),
        ],
    }),
};
