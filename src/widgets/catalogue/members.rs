//! The CSS parts, properties, methods and events that elements share.

use super::Member;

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

/// What an element with a position has.
pub const POSITION_MEMBERS: &[Member] = members! {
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
