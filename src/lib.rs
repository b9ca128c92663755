//! The 64-coins puzzle: flip one coin so that a chessboard of coins names any square.
//!
//! ```
//! use coin_puzzle::{Board, Size, coin_to_flip, parity};
//!
//! let size = Size::CHESSBOARD;
//! let board = Board::read("17 21 38 44 55", size)?;
//! let target = size.square(11)?;
//! assert_eq!(parity(&board).number(), 57);
//!
//! let coin = coin_to_flip(&board, target);
//! assert_eq!(coin.number(), 50);
//! assert_eq!(parity(&board.flipped(coin)), target);
//! # Ok::<(), coin_puzzle::Error>(())
//! ```
//!
//! [`puzzle`] holds the rest of the mathematics, and the [notation](puzzle::notation) that boards
//! are written in. With `default-features = false`, the parts that only the figures use are left out.

#![no_std]

extern crate alloc;
#[cfg(not(all(feature = "standalone", target_arch = "wasm32")))]
extern crate std;

#[doc(hidden)]
#[macro_use]
pub mod text;

pub mod puzzle;

// The hidden modules are the widgets' insides. They are public for the tests, and their paths stay.
#[doc(hidden)]
pub mod model;

// Some shared pieces serve only the figures.
#[cfg_attr(not(feature = "explainer"), allow(dead_code))]
#[macro_use]
mod dom;
mod view;

#[doc(hidden)]
pub mod api;
#[doc(hidden)]
pub mod catalogue;
#[doc(hidden)]
pub mod widget;

#[cfg(all(feature = "standalone", target_arch = "wasm32"))]
mod runtime;

#[doc(inline)]
pub use puzzle::{Board, Error, Position, Size, Square, coin_to_flip, parity};

/// What `std` would have put in scope, and our strings.
mod prelude {
    pub use crate::text::{Show, Text};
    pub use alloc::{boxed::Box, string::String, vec::Vec};
}
