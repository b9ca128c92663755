//! The pieces that every view is drawn with.
//!
//! A view describes its widget as a tree of [`Node`]s. [`patch`] compares that with the last
//! description and touches only what differs, and [`events`] finds the action that a click or a
//! key stands for. Nothing here keeps hold of the DOM, so a removed widget can be collected.

#[macro_use]
pub mod phrase;

pub mod controls;
pub mod events;
pub mod grid;
#[cfg(all(feature = "explainer", not(target_arch = "wasm32")))]
mod html;
pub mod keys;
mod node;
pub mod patch;
pub mod readout;

#[cfg(feature = "explainer")]
pub mod fields;

pub use node::{Action, Gesture, Node, Spot, block, element, span};
