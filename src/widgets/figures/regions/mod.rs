//! `regions`: a lamp for each region, the coin that they lead to, and doubling.

mod choosing;
mod doubling;
mod doubling_view;
pub mod model;
mod pointing;
#[cfg(test)]
mod tests;
mod view;
mod wiring;

use crate::catalogue::entry::*;
use crate::view::{floor, lamps, scene};

pub const FIGURE: Kind = Kind {
    name: "regions",
    open: open::<model::Regions>,
    attributes: &[
        SQUARES,
        BOARD,
        HEADS,
        TARGET,
        FOR,
        step(
            &model::STEPS,
            &view::TITLES,
            &[
                ("wire", "target"),
                ("count", "target"),
                ("double", "position"),
            ],
        ),
    ],
    phrases: &[
        view::PHRASES,
        wiring::PHRASES,
        pointing::PHRASES,
        choosing::PHRASES,
        floor::PHRASES,
        doubling_view::PHRASES,
        lamps::PHRASES,
        scene::PHRASES,
    ],
    about: unshipped(AboutKind {
        title: "Six lamps",
        summary: "Each stripe of the board has a lamp, lit by an odd number of heads, and the lamps name a square.",
        opens: Opens::OnAnyPosition,
        parts: &[],
    }),
};
