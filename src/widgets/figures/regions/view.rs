//! `regions`: each of its steps is a scene, in a file of its own.

use super::model::{Action, CHOOSING, POINTING, Regions, WIRING};
use super::{choosing, pointing, wiring};
use crate::dom::Node;
use crate::dom::phrase::Phrase;
use crate::prelude::*;
use crate::view::frame::staged;
use crate::view::{Context, View};

phrases! {
    in "regions";
    WIRE_STEP = "One lamp";
    COUNT_STEP = "The lamps point";
    CHOOSE_STEP = "Find the coin";
    DOUBLE_STEP = "Double the board";
}

pub const TITLES: [Phrase; 4] = [WIRE_STEP, COUNT_STEP, CHOOSE_STEP, DOUBLE_STEP];

impl View for Regions {
    fn draw(&self, context: &Context) -> Node {
        let scene = match self.steps.current {
            WIRING => wiring::draw(self, context),
            POINTING => pointing::draw(self, context),
            CHOOSING => choosing::draw(self, context),
            _ => self.doubling.draw(context),
        };
        staged(
            context,
            "regions",
            &self.steps,
            &TITLES,
            Action::Step,
            scene,
        )
    }

    fn announce(&self, _: &Action, context: &Context) -> Text {
        match self.steps.current {
            WIRING => wiring::words(self, context),
            POINTING => pointing::spoken(self, context),
            CHOOSING => choosing::spoken(self, context),
            _ => self.doubling.words(context),
        }
    }
}
