//! `step="double"`: the old lamps cannot tell a square from its twin in the new half, and one more lamp can.

use super::doubling::Doubling;
use super::model::Action;
use crate::dom::readout::status;
use crate::dom::{Node, block};
use crate::model::with_trial;
use crate::prelude::*;
use crate::puzzle::Square;
use crate::view::Context;
use crate::view::board::Marks;
use crate::view::scene::{offers, scene};

phrases! {
    in "regions";
    DOUBLED = "The warden doubles the board to {squares} squares. Match the old lamps, with one flip.";
    OLD_MISS = "An old lamp is still wrong. Try another coin.";
    TWINS = "The old lamps match, but fit two squares: the key, and its twin in the other half.";
    NEW_LAMP = "The new lamp watches the shaded half. Now match them all, with one flip.";
    NEW_MISS = "Only the new lamp is wrong. Try that coin’s twin, in the other half.";
    DOUBLED_WIN = "You win on {squares}! The old lamps chose the place, and the new lamp the half.";
    ADD_LAMP = "Wire one more lamp";
    DOUBLE_AGAIN = "Let him double it again";
}

impl Doubling {
    pub fn words(&self, context: &Context) -> Text {
        let squares = self.position.size().count();
        let phrase = match (self.has_new_lamp, self.wrong()) {
            (false, None) => DOUBLED,
            (false, Some(0)) => TWINS,
            (true, None) => NEW_LAMP,
            (true, Some(0)) => DOUBLED_WIN,
            (_, Some(wrong)) if wrong == squares / 2 => NEW_MISS,
            _ => OLD_MISS,
        };
        context.say(phrase).with("squares", squares)
    }

    pub fn draw(&self, context: &Context) -> Node {
        let (position, size) = (&self.position, self.position.size());
        let pointed = position.parity() ^ self.tried.unwrap_or_default();
        let stripe = self.has_new_lamp.then(|| size.bits() - 1);
        let is_twinned = !self.has_new_lamp && self.wrong() == Some(0);
        let marks = Marks {
            target: Some(position.target),
            parity: self.has_new_lamp.then_some(pointed),
            flip: None,
        };
        let dress = |square: Square, cell: Node| {
            let is_kept = !is_twinned || (square ^ pointed).number() & self.wired() == 0;
            let cell = cell.class_if(self.tried == Some(square), "left-over");
            context.darkened(
                context.striped(cell, square, Some(size.bits() - 1)),
                is_kept,
            )
        };
        let board = context.floor(&with_trial(position.board, self.tried), marks, &dress);
        let marked = [self.wrong().unwrap_or(0), self.wired()];
        scene(
            context.lamps_to_match([pointed, position.target], size, stripe, marked),
            block("steady").child(board.on_square(Action::Flip)),
            status(self.words(context)).class_if(self.is_won(), "good"),
            offers([
                (
                    !self.has_new_lamp,
                    context
                        .button(ADD_LAMP, Action::NextLamp)
                        .unavailable(self.tried.is_none()),
                ),
                (
                    self.is_won(),
                    context.button(DOUBLE_AGAIN, Action::Deal).plain(),
                ),
            ]),
        )
    }
}
