//! `strategies`: the plans that people try first.

pub mod model;
#[cfg(test)]
mod tests;
mod view;

use crate::catalogue::entry::*;
use crate::view::cast;

pub const FIGURE: Kind = Kind {
    name: "strategies",
    open: open::<model::Strategies>,
    attributes: &[SQUARES, BOARD, HEADS, TARGET],
    phrases: &[view::PHRASES, cast::PHRASES],
    about: unshipped(AboutKind {
        title: "Rival strategies",
        summary: "Three other plans compete with XOR, to see how often each one wins.",
        opens: Opens::InItsOwnWay,
        parts: &[("tried", "A coin that was tried, and where it leads.")],
    }),
};
