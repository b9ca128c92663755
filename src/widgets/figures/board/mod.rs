//! `board`: a plain diagram of one board, with no controls.

mod model;
#[cfg(test)]
mod tests;
mod view;

use crate::catalogue::entry::*;

declare_attributes! {
    RING "ring" {
        description: "The square whose coin has a ring round it.",
    }
    REGION "region" {
        values: Values::Number,
        description: "The bit whose region is shaded, counting from 0.",
    }
}

pub const FIGURE: Kind = Kind {
    name: "board",
    open: open::<model::Diagram>,
    attributes: &[SQUARES, BOARD, HEADS, TARGET, RING, REGION],
    phrases: &[view::PHRASES],
    about: unshipped(AboutKind {
        title: "A plain board",
        summary: "A diagram shows one board of coins.",
        opens: Opens::OnlyAsGiven,
        parts: &[],
    }),
};
