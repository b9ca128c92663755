//! The state of each `<coin-figure>`.

pub mod any_size;
pub(crate) mod blank;
pub mod cube;
pub mod doubling;
mod example;
pub mod four_squares;
pub mod hamming;
pub mod hats;
pub mod ledger;
mod odd_boards;
pub mod regions;
mod sizes;
pub mod steps;
pub mod strategies;
pub mod two_squares;
