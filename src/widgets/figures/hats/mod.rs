//! `hats`: the hat game.

pub mod model;
#[cfg(test)]
mod tests;
mod view;

use crate::catalogue::entry::*;
use crate::view::lamps;

pub const FIGURE: Kind = Kind {
    name: "hats",
    open: open::<model::Hats>,
    attributes: &[SQUARES, BOARD, HEADS],
    phrases: &[view::PHRASES, lamps::PHRASES],
    about: unshipped(AboutKind {
        title: "Hats",
        summary: "Players guess the colours of their own hats, and XOR lets the team win most rounds.",
        opens: Opens::InItsOwnWay,
        parts: &[
            ("players", "The team."),
            ("score", "How many of the reader’s rounds were won."),
        ],
    }),
};
