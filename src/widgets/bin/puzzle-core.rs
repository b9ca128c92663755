//! The wasm in `coin-puzzle.js`. It is a program because Cargo will not optimise a library's wasm
//! as a whole.

#![cfg_attr(target_arch = "wasm32", no_std, no_main)]

use coin_widgets as _;

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
