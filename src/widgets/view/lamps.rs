//! One lamp for each region, lit by an odd count of heads. Together they spell the parity.

use super::Context;
use super::bits::region_map;
use crate::dom::{Node, element, span};
use crate::puzzle::{Size, Square};

phrases! {
    in "lamps";
    LAMPS = "Lamps";
    LIT = "lit";
    DARK = "dark";
    pub LAMP_RIGHT = "right";
    pub LAMP_WRONG = "wrong";
}

/// A row of lamps.
pub struct Lamps {
    pub size: Size,
    /// The square that they spell.
    pub lit: Square,
    /// The square that they should spell, if each is to say whether it is right.
    pub wanted: Option<Square>,
    /// Whether each is a button.
    pub are_buttons: bool,
}

impl Context {
    /// A lamp under the picture of its region, in an element with this tag.
    pub fn lamp(&self, tag: &'static str, size: Size, bit: usize, lit: Square) -> Node {
        let is_lit = lit.is_in_region(bit);
        let state = self.say(if is_lit { LIT } else { DARK });
        let bulb = span("bulb", "").attr("data-label", usize::from(is_lit));
        let (name, value) = match tag {
            "button" => ("type", "button"),
            _ => ("role", "img"),
        };
        element(tag)
            .attr(name, value)
            .class("lamp")
            .class_if(is_lit, "is-lit")
            .coloured(bit)
            .label(text!(self.region_name(bit), ", ", state))
            .child(region_map(size, bit))
            .child(bulb)
    }

    /// The row, with the highest bit on the left. `dress` may add to each lamp.
    pub fn lamps(&self, lamps: &Lamps, dress: &dyn Fn(usize, Node) -> Node) -> Node {
        let tag = if lamps.are_buttons { "button" } else { "div" };
        let row = element("div")
            .class("lamps")
            .role("group")
            .label(self.say(LAMPS));
        (0..lamps.size.bits()).rev().fold(row, |row, bit| {
            let mut lamp = self.lamp(tag, lamps.size, bit, lamps.lit);
            if let Some(wanted) = lamps.wanted {
                let is_wrong = (wanted ^ lamps.lit).is_in_region(bit);
                let verdict = self.say(if is_wrong { LAMP_WRONG } else { LAMP_RIGHT });
                lamp = lamp
                    .label(text!("(", &verdict, ")"))
                    .child(span(if is_wrong { "bad" } else { "soft" }, verdict));
            }
            row.child(dress(bit, lamp))
        })
    }
}
