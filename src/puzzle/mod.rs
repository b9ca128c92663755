//! The mathematics: squares, boards, the strategy, and the notation for writing them down.
//!
//! Start with [`parity`], which is all that the second prisoner does, and [`coin_to_flip`], which
//! is all that the first does. Each module answers a question that follows from those two.
//!
//! | Module | Answers |
//! |---|---|
//! | [`notation`] | Which board does this text mean? |
//! | [`rivals`] | How often do the plans that people try first win? |
//! | [`colouring`] | Why is there no plan for three squares? |
//! | [`rules`] | What if the prisoner may flip no coin, or two? |
//! | [`hamming`] | How does the same parity mend a damaged message? |
//! | [`hats`] | How does it win the hat game? |

pub mod colouring;
pub mod hamming;
pub mod hats;
pub mod notation;
pub mod rivals;
pub mod rules;

mod board;
mod chance;
mod conversions;
mod error;
mod position;
mod size;
mod square;
mod strategy;

pub use board::Board;
pub use chance::*;
pub use error::Error;
pub use position::Position;
pub use size::Size;
pub use square::Square;
pub use strategy::{coin_to_flip, parity};
