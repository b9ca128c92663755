//! The mathematics and every model, tested without a browser.

mod any_size;
mod attributes;
mod conversions;
mod cube;
mod doubling;
mod four_squares;
mod game;
mod hamming;
mod hats;
mod ledger;
mod notation;
mod oracle;
mod regions;
mod scenes;
mod strategies;
mod strategy;
mod support;
mod two_boards;
mod two_squares;
