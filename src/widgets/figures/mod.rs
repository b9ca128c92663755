//! `<coin-figure>`. Each `kind` has a folder, and all have what [`FIGURE`] lists as well.

mod blank;

use crate::catalogue::{entry::*, members::POSITION_MEMBERS};
use crate::view;

macro_rules! figures {
    ($($folder:ident)+) => {
        $(pub mod $folder;)+
        const KINDS: &[Kind] = &[$($folder::FIGURE),+];
    };
}

// In the order of the panel's menu.
figures! {
    two_squares
    four_squares
    regions
    practice
    ledger
    cube
    strategies
    any_size
    hamming
    hats
    board
}

pub static FIGURE: Element = Element {
    tag: "coin-figure",
    own: Kind {
        name: "",
        open: open::<blank::Blank>,
        attributes: &[KIND, LABELS, TAILS, THEME, FROM_LINK, HIGHLIGHT],
        phrases: &[
            view::frame::PHRASES,
            view::board::PHRASES,
            view::bits::PHRASES,
        ],
        about: unshipped(AboutKind {
            title: "Figures",
            summary: "",
            opens: Opens::InItsOwnWay,
            parts: &[],
        }),
    },
    kinds: KINDS,
    about: unshipped(AboutElement {
        interface: "CoinFigureElement",
        module: "explainer.js",
        description: "One figure of the explainer.",
        members: POSITION_MEMBERS,
    }),
};
