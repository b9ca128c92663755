//! The mathematics: squares, boards, the strategy, and the notation for writing them down.

mod board;
mod chance;
mod conversions;
mod error;
pub mod notation;
mod position;
mod size;
mod square;
mod strategy;

#[cfg(feature = "explainer")]
#[doc(hidden)]
pub mod colouring;
#[cfg(feature = "explainer")]
pub mod hamming;
#[cfg(feature = "explainer")]
pub mod hats;
#[cfg(feature = "explainer")]
#[doc(hidden)]
pub mod rivals;
#[cfg(feature = "explainer")]
pub mod rules;

#[doc(hidden)]
pub use crate::text;
pub use board::Board;
pub use chance::{Chance, SystemChance};
pub use error::Error;
pub use position::Position;
pub use size::Size;
pub use square::Square;
pub use strategy::{coin_to_flip, parity};
