//! The pieces that widgets share: boards, bits, lamps, the cast, and a figure's frame.

pub mod board;
mod context;

#[cfg(feature = "explainer")]
pub mod bits;
#[cfg(feature = "explainer")]
mod buttons;
#[cfg(feature = "explainer")]
pub mod cast;
#[cfg(feature = "explainer")]
pub mod floor;
#[cfg(all(feature = "explainer", not(target_arch = "wasm32")))]
pub mod for_pages;
#[cfg(feature = "explainer")]
pub mod frame;
#[cfg(feature = "explainer")]
pub mod lamps;
#[cfg(feature = "explainer")]
pub mod scene;

use crate::dom::Node;
use crate::model::Model;
use crate::prelude::*;

pub use context::{Context, Language};

/// How a model looks and sounds.
pub trait View: Model {
    /// Describes the whole widget. This runs after every event, so leave searching to the model.
    fn draw(&self, context: &Context) -> Node;

    /// What a screen reader should say now that `action` has been applied.
    fn announce(&self, action: &Self::Action, context: &Context) -> Text;
}
