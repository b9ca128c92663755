//! The widgets: `<coin-puzzle>`, and with the feature `explainer` the figures and the game.
//! `docs/architecture.md` describes the folders.

#![cfg_attr(not(test), no_std)]
// Some shared pieces serve only the figures.
#![cfg_attr(not(feature = "explainer"), allow(dead_code))]

extern crate alloc;
#[cfg(not(any(test, all(feature = "standalone", target_arch = "wasm32"))))]
extern crate std;

#[macro_use]
mod text;
#[macro_use]
mod dom;

pub mod api;
pub mod catalogue;
#[cfg(feature = "explainer")]
mod figures;
#[cfg(feature = "explainer")]
mod game;
mod model;
#[cfg(all(feature = "standalone", target_arch = "wasm32"))]
mod runtime;
#[cfg(test)]
mod support;
mod two_boards;
mod view;
mod widget;

use coin_puzzle::puzzle;
#[cfg(test)]
use support::oracle;

#[cfg(feature = "explainer")]
pub use game::model::link;
#[cfg(all(feature = "explainer", not(target_arch = "wasm32")))]
pub use view::for_pages::pieces;
pub use widget::Widget;

/// Every element of this build.
pub static ELEMENTS: &[&catalogue::Element] = &[
    &two_boards::PUZZLE,
    #[cfg(feature = "explainer")]
    &figures::FIGURE,
    #[cfg(feature = "explainer")]
    &game::GAME,
];

/// The browser's randomness.
fn toss() -> u32 {
    match getrandom::u32() {
        Ok(bits) => bits,
        Err(_) => panic!("this system has no source of randomness"),
    }
}

/// What `std` would have put in scope, and our strings.
mod prelude {
    pub use crate::text::{Show, Text};
    pub use alloc::{boxed::Box, string::String, vec::Vec};
}
