//! The pieces that our pages show outside any widget.

use super::bits::region_map;
use super::cast::{PAWN, ROOK, piece};
use super::lamps::Glow;
use crate::dom::block;
use crate::puzzle::Size;
use std::string::String;

/// The HTML of each, under the name that a page's `data-piece` gives.
pub fn pieces() -> [(&'static str, String); 6] {
    let stripes = |size: Size| {
        let maps = (0..size.bits())
            .rev()
            .map(|bit| block("").child(region_map(size, bit)).html());
        maps.collect()
    };
    [
        ("warden", piece("warden", &ROOK).html()),
        ("first", piece("pawn first", &PAWN).html()),
        ("second", piece("pawn second", &PAWN).html()),
        ("lamp", Glow::Lit.bulb().coloured(3).html()),
        ("stripes-16", stripes(Size::SIXTEEN)),
        ("stripes-64", stripes(Size::CHESSBOARD)),
    ]
}
