//! Each widget, drawn from its model.

pub mod board;
mod context;
pub mod two_boards;

#[cfg(feature = "explainer")]
pub mod bits;
#[cfg(feature = "explainer")]
pub mod cast;
#[cfg(feature = "explainer")]
pub mod figures;
#[cfg(feature = "explainer")]
pub mod game;
#[cfg(feature = "explainer")]
pub mod lamps;
#[cfg(feature = "explainer")]
mod pieces;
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
