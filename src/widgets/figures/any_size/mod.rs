//! `any-size`: any number of squares, under three rules.

pub mod model;
#[cfg(test)]
mod tests;
mod view;

use crate::catalogue::entry::*;
use crate::view::odd_boards;

declare_attributes! {
    RULE "rule" {
        values: Values::Choice(&model::RULE_NAMES),
        description: "The rule that the prisoners play by.",
    }
}

pub const FIGURE: Kind = Kind {
    name: "any-size",
    open: open::<model::AnySize>,
    attributes: &[SQUARES, BOARD, HEADS, TARGET, RULE],
    phrases: &[view::PHRASES, odd_boards::PHRASES],
    about: unshipped(AboutKind {
        title: "Any size of board",
        summary: "A chart shows on which sizes of board the prisoners can always win, under three rules.",
        opens: Opens::InItsOwnWay,
        parts: &[
            ("sizes", "The chart of sizes."),
            ("reason", "Why this size works or fails."),
        ],
    }),
};
