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
//! are written in. The crate needs an allocator, but not `std`.

#![no_std]

extern crate alloc;

#[macro_use]
mod text;

pub mod puzzle;

#[doc(inline)]
pub use puzzle::{Board, Error, Position, Size, Square, coin_to_flip, parity};

/// What `std` would have put in scope, and our strings.
mod prelude {
    pub use crate::text::{Show, Text};
    pub use alloc::{boxed::Box, string::String, vec::Vec};
}
