//! `practice`: the trick with no help, against a clock.

pub mod model;
#[cfg(test)]
mod tests;
mod view;

use crate::catalogue::entry::*;
use crate::view::{floor, lamps};

pub const FIGURE: Kind = Kind {
    name: "practice",
    open: open::<model::Practice>,
    attributes: &[SQUARES],
    phrases: &[view::PHRASES, floor::PHRASES, lamps::PHRASES],
    about: unshipped(AboutKind {
        title: "Against the clock",
        summary: "Count the stripes for yourself, as either prisoner, and beat your best time.",
        opens: Opens::InItsOwnWay,
        parts: &[
            ("clock", "The time that the round has taken."),
            ("is-guess", "A wrong answer."),
        ],
    }),
};
