//! `<coin-puzzle>`: the target board, the coin board and their readouts.

pub mod model;
#[cfg(test)]
mod tests;
mod view;

use crate::catalogue::{entry::*, members::POSITION_MEMBERS};
use crate::view::board;

pub static PUZZLE: Element = Element {
    tag: "coin-puzzle",
    own: Kind {
        name: "",
        open: open::<model::TwoBoards>,
        attributes: &[
            SQUARES,
            BOARD,
            HEADS,
            TARGET,
            ANSWER,
            LABELS,
            TAILS,
            THEME,
            FROM_LINK,
            #[cfg(feature = "explainer")]
            HIGHLIGHT,
        ],
        phrases: &[view::PHRASES, board::PHRASES],
        about: unshipped(AboutKind {
            title: "The two boards",
            summary: "Two boards show how one flip of a coin can name any square.",
            opens: Opens::OnAnyPosition,
            parts: &[("hint", "The sentence about the square under the pointer.")],
        }),
    },
    kinds: &[],
    about: unshipped(AboutElement {
        interface: "CoinPuzzleElement",
        module: "element.js",
        description: "The target board and the coin board, with their readouts.",
        members: POSITION_MEMBERS,
    }),
};
