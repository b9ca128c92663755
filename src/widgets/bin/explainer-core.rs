//! The wasm in `coin-explainer.js`. Only its features differ from those of `puzzle-core`.

#![cfg_attr(target_arch = "wasm32", no_std, no_main)]

use coin_widgets as _;

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
