//! Bits and their regions, each in its own colour.

use super::Context;
use crate::dom::phrase::Phrase;
use crate::dom::readout::number;
use crate::dom::{Node, element, span};
use crate::prelude::*;
use crate::puzzle::{Size, Square};

phrases! {
    in "bits";
    pub ODD = "odd";
    pub EVEN = "even";
}

/// One binary digit in its bit's colour.
pub fn digit(bit: usize, is_set: bool) -> Node {
    span("digit", usize::from(is_set)).coloured(bit)
}

/// A number in binary, each digit in its bit's colour.
pub fn bits(value: usize, width: usize) -> Node {
    let word = element("span").class("word").attr("translate", "no");
    (0..width).rev().fold(word, |word, bit| {
        word.child(digit(bit, value >> bit & 1 == 1))
    })
}

/// A square in binary, then in decimal: `110010 = 50`.
pub fn bits_and_number(square: Square, size: Size) -> Node {
    element("span")
        .child(bits(square.number(), size.bits()))
        .child(number(text!(" = ", square)))
}

/// A still picture of the region for `bit`, which the words beside it must name.
pub fn region_map(size: Size, bit: usize) -> Node {
    // Regions are stripes, so CSS can draw them from how many stripes there are and which way they run.
    let column_bits = size.bits().div_ceil(2);
    let (way, stripes) = match bit.checked_sub(column_bits) {
        None => ("90deg", size.columns() >> bit),
        Some(row_bit) => ("180deg", size.rows() >> row_bit),
    };
    let style = text!(
        "--way:",
        way,
        ";--stripes:",
        stripes,
        ";--columns:",
        size.columns(),
        ";--rows:",
        size.rows()
    );
    element("span")
        .class("map")
        .coloured(bit)
        .attr("style", style)
}

impl Context {
    /// A phrase that gives a count, and says whether it is odd or even.
    pub fn say_oddness(&self, phrase: Phrase, count: usize) -> Text {
        let oddness = if count % 2 == 1 { ODD } else { EVEN };
        self.say_with(phrase, "oddness", oddness)
            .with("count", count)
    }
}

impl Node {
    /// Tints a cell that lies in the region for `bit`.
    pub fn in_region(self, square: Square, bit: Option<usize>) -> Self {
        match bit.filter(|&bit| square.is_in_region(bit)) {
            Some(bit) => self.tinted(bit),
            None => self,
        }
    }

    /// Tints a cell with the colour of `bit`.
    pub fn tinted(self, bit: usize) -> Self {
        self.class("tinted").coloured(bit)
    }

    /// Hands this node the colour of `bit`, as `--bit`.
    pub fn coloured(self, bit: usize) -> Self {
        self.attr("class", text!("bit-", bit))
    }
}
