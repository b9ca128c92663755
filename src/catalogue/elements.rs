//! The three elements.

use super::attributes::*;
use super::subject::open;
use super::{AboutElement, AboutKind, Element, Kind, Member, Opens, unshipped};
use crate::model::two_boards::TwoBoards;
#[cfg(feature = "explainer")]
use crate::model::{
    figures::blank::Blank,
    game::{Game, scenes},
};
use crate::view;

macro_rules! members {
    ($($sort:ident $name:literal: $holds:literal, $description:literal;)+) => {
        &[$(Member {
            sort: stringify!($sort),
            name: $name,
            holds: $holds,
            description: $description,
        }),+]
    };
}

/// Every element of this build.
pub static ELEMENTS: &[&Element] = &[
    &PUZZLE,
    #[cfg(feature = "explainer")]
    &FIGURE,
    #[cfg(feature = "explainer")]
    &GAME,
];

/// The CSS parts that every element has.
pub const SHARED_PARTS: &[(&str, &str)] = &[
    ("coin-board", "The board of coins."),
    ("square", "Each square."),
    ("heads", "A square whose coin is heads."),
    ("is-target", "The target square."),
    ("is-parity", "The square that the board points to."),
    ("is-flip", "The coin to flip."),
    ("target", "The target readout, in decimal."),
    ("target-bits", "The target readout, in binary."),
    ("parity", "The parity readout, in decimal."),
    ("parity-bits", "The parity readout, in binary."),
    ("flip", "The flip readout, in decimal."),
    ("flip-bits", "The flip readout, in binary."),
    ("target-board", "The board on which a square is chosen."),
    ("button", "Each button."),
    ("status", "The sentence that says what is shown."),
    ("error", "The message about a bad attribute."),
];

/// `<coin-puzzle>`.
pub static PUZZLE: Element = Element {
    tag: "coin-puzzle",
    own: Kind {
        name: "",
        open: open::<TwoBoards>,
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
        phrases: &[view::two_boards::PHRASES, view::board::PHRASES],
        retired: &[],
        about: unshipped(AboutKind {
            title: "The two boards",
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

/// `<coin-figure>`.
#[cfg(feature = "explainer")]
pub static FIGURE: Element = Element {
    tag: "coin-figure",
    own: Kind {
        name: "",
        open: open::<Blank>,
        attributes: &[KIND, LABELS, TAILS, THEME, FROM_LINK, HIGHLIGHT],
        phrases: &[
            view::figures::PHRASES,
            view::board::PHRASES,
            view::bits::PHRASES,
        ],
        retired: &[],
        about: unshipped(AboutKind {
            title: "Figures",
            opens: Opens::InItsOwnWay,
            parts: &[],
        }),
    },
    kinds: super::kinds::KINDS,
    about: unshipped(AboutElement {
        interface: "CoinFigureElement",
        module: "explainer.js",
        description: "One figure of the explainer.",
        members: POSITION_MEMBERS,
    }),
};

/// `<coin-game>`.
#[cfg(feature = "explainer")]
pub static GAME: Element = Element {
    tag: "coin-game",
    own: Kind {
        name: "",
        open: open::<Game>,
        attributes: &[
            PLAYER,
            step(&scenes::STEPS),
            SQUARES,
            BOARD,
            HEADS,
            TARGET,
            LINK_PAGE,
            GAME_CODE,
            LABELS,
            TAILS,
            THEME,
            FROM_LINK,
            HIGHLIGHT,
        ],
        phrases: &[
            view::game::PHRASES,
            view::game::buttons::PHRASES,
            view::game::coach::PHRASES,
            view::game::escape::PHRASES,
            view::game::friends::PHRASES,
            view::game::lessons::PHRASES,
            view::game::story::PHRASES,
            view::game::watch::PHRASES,
            view::cast::PHRASES,
            view::lamps::PHRASES,
            view::scene::PHRASES,
            view::board::PHRASES,
            view::bits::PHRASES,
        ],
        retired: &["regions", "counts", "guess"],
        about: unshipped(AboutKind {
            title: "The game",
            opens: Opens::OnAnyPosition,
            parts: &[
                (
                    "verdict",
                    "How the round ended. Its `data-outcome` is `free` or `caught`.",
                ),
                ("is-guess", "The square that the second prisoner named."),
                ("coach", "The advice to the player."),
                ("hint", "The latest hint, or what went wrong."),
                ("link", "The link to send."),
                ("copy", "The button that copies the link."),
                ("reply", "The field for a reply."),
                ("refusal", "Why a reply was refused."),
            ],
        }),
    },
    kinds: &[],
    about: unshipped(AboutElement {
        interface: "CoinGameElement",
        module: "explainer.js",
        description: "The puzzle as a game. `squares`, `board`, `heads` and `target` set its first round.",
        members: members! {
            event "save": "CustomEvent<{ game: string }>", "The code that reopens a game with friends changed. It is empty in any other game.";
        },
    }),
};

const POSITION_MEMBERS: &[Member] = members! {
    field "squares": "number", "How many squares. A bad value, here and below, shows a message and changes nothing.";
    field "board": "string", "Reads as full-width hex, and takes any board.";
    field "heads": "number[]", "The heads-up squares.";
    field "target": "number", "The target square.";
    readonly "parity": "number", "The square that the board points to.";
    readonly "coinToFlip": "number", "The coin whose flip makes the board point to the target.";
    method "randomize": "void", "Deals new coins, and keeps the target.";
    method "clear": "void", "Sets every coin to tails, and keeps the target.";
    event "change": "CustomEvent<Detail>", "The reader changed the position.";
    event "update": "CustomEvent<Detail>", "The position changed, whoever changed it.";
};
