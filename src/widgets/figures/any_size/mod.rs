//! `any-size`: any number of squares, under three rules.

pub mod model;
#[cfg(test)]
mod tests;
mod view;

use crate::catalogue::entry::*;
use crate::view::{cast, lamps};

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
    phrases: &[view::PHRASES, cast::PHRASES, lamps::PHRASES],
    about: unshipped(AboutKind {
        title: "Any size of board",
        summary: "On a board of any size, the prisoners can always win if the warden allows a second flip.",
        opens: Opens::InItsOwnWay,
        parts: &[],
    }),
};
