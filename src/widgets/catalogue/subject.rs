//! Any model with its view, behind one type.

use crate::dom::{Action, Node};
use crate::model::{Model, attributes::Change};
use crate::prelude::*;
use crate::puzzle::{Chance, Error, Position};
use crate::view::{Context, View};

/// What a widget shows. See [`Model`] and [`View`].
pub trait Subject: core::any::Any {
    fn configure(&mut self, change: &Change, chance: &mut dyn Chance) -> Result<(), Error>;
    /// Applies the action and returns its announcement.
    fn act(&mut self, action: Action, context: &Context, chance: &mut dyn Chance) -> Text;
    fn draw(&self, context: &Context) -> Node;
    fn position(&self) -> Option<&Position>;
    fn set_position(&mut self, position: &Position) -> Result<(), Error>;
    fn randomize(&mut self);
    #[cfg(feature = "explainer")]
    fn is_won(&self) -> bool;
    #[cfg(feature = "explainer")]
    fn tick(&mut self, now: u32) -> bool;
}

pub type Opener = fn(&mut dyn Chance) -> Box<dyn Subject>;

pub fn open<M: View>(chance: &mut dyn Chance) -> Box<dyn Subject> {
    Box::new(M::new(chance))
}

impl<M: View> Subject for M {
    fn configure(&mut self, change: &Change, chance: &mut dyn Chance) -> Result<(), Error> {
        Model::configure(self, change, chance)
    }

    fn act(&mut self, action: Action, context: &Context, chance: &mut dyn Chance) -> Text {
        let Some(action) = action.downcast_ref::<M::Action>() else {
            return Text::default();
        };
        self.apply(action.clone(), chance);
        self.announce(action, context)
    }

    fn draw(&self, context: &Context) -> Node {
        View::draw(self, context)
    }

    fn position(&self) -> Option<&Position> {
        Model::position(self)
    }

    fn set_position(&mut self, position: &Position) -> Result<(), Error> {
        Model::set_position(self, position)
    }

    fn randomize(&mut self) {
        Model::randomize(self, &mut crate::toss)
    }

    #[cfg(feature = "explainer")]
    fn is_won(&self) -> bool {
        Model::is_won(self)
    }

    #[cfg(feature = "explainer")]
    fn tick(&mut self, now: u32) -> bool {
        Model::tick(self, now)
    }
}
