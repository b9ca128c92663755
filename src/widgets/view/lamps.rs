//! One lamp for each stripe, lit by an odd count of heads. They hang on the wall, from the highest bit on the left.

use super::Context;
use super::bits::region_map;
use crate::dom::{Node, block, element, span};
use crate::prelude::*;
use crate::puzzle::{Size, Square};

phrases! {
    in "lamps";
    LAMPS = "Lamps";
    LAMP = "Lamp {number}";
    LIT = "lit";
    DARK = "dark";
    UNKNOWN = "not counted yet";
    UNWIRED = "not wired yet";
    DISAGREES = "(marked ×)";
    NOW = "Now";
    KEY = "Key";
}

/// What a lamp shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Glow {
    Lit,
    Dark,
    Unknown,
    Unwired,
}

impl Glow {
    /// The lamp for `bit`, on a board that points to `square`.
    pub fn of(square: Square, bit: usize) -> Self {
        match square.is_in_region(bit) {
            true => Self::Lit,
            false => Self::Dark,
        }
    }

    pub fn bulb(self) -> Node {
        let path = |class, outline| element("svg:path").class(class).attr("d", outline);
        let drawing = element("svg:svg")
            .attr("viewBox", "-13 -13 26 31")
            .child(path("cap", "M-5 9h10v6l-2 2h-6l-2-2z"))
            .child(path("glass", "M0-11a11 11 0 1 0 .1 0z"))
            .child(path("coil", "M-2 10V3l-3-6 3 2 2-3 2 3 3-2-3 6v7"));
        let state = ["is-lit", "is-dark", "is-unknown", "is-unwired"][self as usize];
        element("span").class("bulb").class(state).child(drawing)
    }
}

impl Context {
    fn glow(&self, glow: Glow) -> Text {
        self.say([LIT, DARK, UNKNOWN, UNWIRED][glow as usize])
    }

    fn bare_lamp(&self, tag: &'static str, size: Size, bit: usize) -> Node {
        let name = self.say(LAMP).with("number", size.bits() - bit);
        let lamp = element(tag)
            .class("lamp")
            .coloured(bit)
            .label(text!(name, ","));
        match tag {
            "button" => lamp.attr("type", "button").part("button"),
            _ => lamp.role("img"),
        }
    }

    /// A lamp above the picture of its stripe, in an element with this tag.
    pub fn lamp(&self, tag: &'static str, size: Size, bit: usize, glow: Glow) -> Node {
        self.bare_lamp(tag, size, bit)
            .label(self.glow(glow))
            .child(glow.bulb())
            .child(region_map(size, bit).class_if(glow == Glow::Unwired, "pending"))
    }

    /// Puts a × on a lamp.
    pub fn crossed(&self, lamp: Node, is_crossed: bool) -> Node {
        lamp.class_if(is_crossed, "disagrees").attr_if(
            is_crossed,
            "aria-label",
            &self.say(DISAGREES),
        )
    }

    /// A row of lamps, with a box round the `current` one.
    pub fn lamps(&self, size: Size, current: Option<usize>, lamp: &dyn Fn(usize) -> Node) -> Node {
        let row = block("lamps wall").role("group").label(self.say(LAMPS));
        (0..size.bits()).rev().fold(row, |row, bit| {
            let is_current = current == Some(bit);
            let lamp = lamp(bit).class_if(is_current, "current");
            row.child(lamp.attr_if(is_current, "aria-current", "true"))
        })
    }

    /// The lamps of a board that points to `square`.
    pub fn lamps_of(&self, square: Square, size: Size, current: Option<usize>) -> Node {
        self.lamps(size, current, &|bit| {
            self.lamp("div", size, bit, Glow::of(square, bit))
        })
    }

    /// "Now: lit. Key: dark."
    pub fn pair_in_words(&self, [now, key]: [Square; 2], bit: usize) -> Text {
        let said =
            |name, square| text!(self.say(name), ": ", self.glow(Glow::of(square, bit)), ".");
        text!(said(NOW, now), " ", said(KEY, key))
    }

    /// The lamps as they are, above the lamps as the key needs them. Those in `differing` get a ≠, and `wired` have wires.
    pub fn lamps_to_match(
        &self,
        [now, key]: [Square; 2],
        size: Size,
        current: Option<usize>,
        [differing, wired]: [usize; 2],
    ) -> Node {
        let pair = |bit| {
            if wired >> bit & 1 == 0 {
                return self.lamp("div", size, bit, Glow::Unwired);
            }
            let (above, below) = (Glow::of(now, bit), Glow::of(key, bit));
            let lamp = self
                .bare_lamp("div", size, bit)
                .label(self.pair_in_words([now, key], bit))
                .child(above.bulb())
                .child(below.bulb())
                .child(region_map(size, bit));
            lamp.class_if(differing >> bit & 1 == 1, "differs")
        };
        let names = block("names")
            .attr("aria-hidden", "true")
            .child(span("", self.say(NOW)))
            .child(span("", self.say(KEY)));
        self.lamps(size, current, &pair)
            .class("paired")
            .child(names)
    }
}
