//! `hats`: the hat game.

pub mod model;
#[cfg(test)]
mod tests;
mod view;

use crate::catalogue::entry::*;

pub const FIGURE: Kind = Kind {
    name: "hats",
    open: open::<model::Hats>,
    attributes: &[SQUARES, BOARD, HEADS],
    phrases: &[view::PHRASES],
    about: unshipped(AboutKind {
        title: "Hats",
        summary: "Players guess the colours of their own hats, and XOR lets the team win most rounds.",
        opens: Opens::InItsOwnWay,
        parts: &[
            ("players", "The team."),
            ("guesses", "The totals of right and wrong guesses."),
            ("score", "The score over every run."),
        ],
    }),
};
