//! What a widget shows under a board: squares in decimal and binary, and a sentence.

use super::grid::Mark;
use super::{Node, block, span};
use crate::prelude::*;
use crate::puzzle::{Size, Square};
use crate::text::slice;

/// Digits that page translation must leave alone.
pub fn number(text: impl Show) -> Node {
    span("number", text).attr("translate", "no")
}

/// The sentence that says what the widget shows now.
pub fn status(text: Text) -> Node {
    block("status").part("status").text(text)
}

/// The mark's shape and "Name = 41", with the binary after it. `None` is an answer kept back.
pub fn readout(mark: Mark, name: Text, square: Option<Square>, size: Size) -> Node {
    let (decimal, binary) = match square {
        Some(square) => (text!(square), text!(size.label(square))),
        None => (text!("?"), text!(slice("????????", 0, size.bits()))),
    };
    let binary = number(binary).class("bits");
    let equation = block("equation")
        .child(mark.icon())
        .child(span("", name))
        .child(span("", " = "))
        .child(number(decimal).part(mark.name()));
    block("readout")
        .class(mark.name())
        .child(equation)
        .child(binary.part(text!(mark.name(), "-bits")))
}
