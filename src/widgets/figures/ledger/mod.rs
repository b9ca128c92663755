//! `ledger`: the pencil method.

pub mod model;
#[cfg(test)]
mod tests;
mod view;

use crate::catalogue::entry::*;

pub const FIGURE: Kind = Kind {
    name: "ledger",
    open: open::<model::Ledger>,
    attributes: &[
        SQUARES,
        BOARD,
        HEADS,
        TARGET,
        FOR,
        step(&model::STEPS, &[view::SUM_STEP], &[]),
    ],
    phrases: &[view::PHRASES],
    about: unshipped(AboutKind {
        title: "The ledger",
        summary: "The pencil method lists the heads in binary, and its columns give the coin to flip.",
        opens: Opens::OnAnyPosition,
        parts: &[],
    }),
};
