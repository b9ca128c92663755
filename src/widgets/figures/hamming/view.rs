//! `hamming`: the reader leaves a message with every lamp dark, and finds the coin that the warden turns.

use super::model::{Action, Hamming, Stage};
use crate::dom::phrase::Phrase;
use crate::dom::readout::status;
use crate::dom::{Node, block, element};
use crate::model::Model;
use crate::prelude::*;
use crate::puzzle::hamming::is_check;
use crate::puzzle::{Square, parity};
use crate::view::board::Marks;
use crate::view::frame::alone;
use crate::view::lamps::Glow;
use crate::view::scene::{INSIDE, OUTSIDE, offers, scene};
use crate::view::{Context, View};

phrases! {
    in "hamming";
    HAMMING_TITLE = "The warden’s revenge";
    LEAVE_IT = "Leave it with me.";
    NEVER_FIND = "You will never find it.";
    TURNED_TWO = "I turned two. Ha!";
    FOILED = "Bah. How did you know?";
    WRITE = "Flip coins to write a message. The coins on coloured squares follow, to keep every lamp dark.";
    IS_CHECK = "That coin is no part of the message. It turns by itself, to keep its lamp dark.";
    IS_SPARE = "The spare lies in no stripe, so no lamp can guard it. It stays out of the message.";
    FIND_TURNED = "The lamps woke up. Press the coin that they point to, or narrow it down by the boxed lamp.";
    LIT_IS_INSIDE = "No: a lit lamp means inside its stripe, and a dark one outside.";
    NOT_THAT = "The lamps marked × disagree with that coin.";
    LAST_COIN = "One coin is left. Turn it back!";
    MENDED = "That was it! Every lamp is dark again, and the message is whole.";
    FOOLED = "The lamps are dark, but you blamed an innocent coin. Now the three marked × are wrong.";
    NOTICED = "The spare made the heads even. They are still even, yet lamps are lit: so he turned two.";
    IS_WRONG = "(wrong)";
    HAND_OVER = "Leave it with the warden";
    TURN_TWO = "Let him turn two";
    USE_SPARE = "Put the spare to work";
    TURN_ONE = "Let him turn one";
    WRITE_AGAIN = "Write again";
}

impl Hamming {
    fn lamp(&self) -> Option<usize> {
        self.hunt
            .lamp(self.sent.size())
            .filter(|_| self.stage == Stage::Finding)
    }

    fn words(&self) -> Phrase {
        match (self.stage, self.missed) {
            (Stage::Writing, None) => WRITE,
            (Stage::Writing, Some(Square::FIRST)) => IS_SPARE,
            (Stage::Writing, Some(_)) => IS_CHECK,
            (Stage::Finding, Some(_)) => NOT_THAT,
            (Stage::Finding, _) if self.hunt.has_missed => LIT_IS_INSIDE,
            (Stage::Finding, _) if self.lamp().is_none() => LAST_COIN,
            (Stage::Finding, _) => FIND_TURNED,
            (Stage::Mended, _) if self.is_won() => MENDED,
            (Stage::Mended, _) => FOOLED,
            (Stage::Guarded, _) => NOTICED,
        }
    }

    fn wall(&self, context: &Context, blamed: Option<Square>) -> Node {
        let (size, pointed) = (self.sent.size(), parity(&self.received()));
        let (outcome, taunt) = match self.stage {
            Stage::Writing => (None, LEAVE_IT),
            Stage::Finding => (None, NEVER_FIND),
            Stage::Mended if !self.is_won() => (Some(false), TURNED_TWO),
            _ => (Some(true), FOILED),
        };
        let lamp = |bit| {
            let is_crossed = blamed.is_some_and(|coin| (coin ^ pointed).is_in_region(bit));
            context.crossed(
                context.lamp("div", size, bit, Glow::of(pointed, bit)),
                is_crossed,
            )
        };
        block("wall tall-wall")
            .child(context.taunt(outcome, context.say(taunt)))
            .child(context.lamps(size, self.lamp(), &lamp))
    }
}

impl View for Hamming {
    fn draw(&self, context: &Context) -> Node {
        let (coins, size, stage) = (self.received(), self.sent.size(), self.stage);
        let blamed = self.missed.filter(|_| stage == Stage::Finding);
        let dress = |square: Square, cell: Node| match stage {
            Stage::Writing if is_check(square) => cell.tinted(square.number().ilog2() as usize),
            Stage::Finding => {
                let is_kept = self.hunt.keeps(square, parity(&coins), size);
                let cell = context.striped(
                    cell.way_in(is_kept && self.lamp().is_none()),
                    square,
                    self.lamp(),
                );
                context.darkened(context.guessed(cell, blamed == Some(square)), is_kept)
            }
            _ if self.damage.contains(&square) => cell
                .part("is-damaged")
                .label(context.say(IS_WRONG))
                .child(element("i").class("cross")),
            _ => cell,
        };
        let board = context.floor(&coins, Marks::default(), &dress);
        let board = match stage {
            Stage::Writing | Stage::Finding => board.on_square(Action::Press),
            _ => board.still(),
        };
        let scene = scene(
            self.wall(context, blamed),
            block("steady").child(board),
            status(context.say(self.words())).class_if(self.is_won(), "good"),
            offers([
                (
                    stage == Stage::Writing,
                    context.button(HAND_OVER, Action::Damage(1)),
                ),
                (
                    self.lamp().is_some(),
                    context.answer(INSIDE, Action::Answer(true)),
                ),
                (
                    self.lamp().is_some(),
                    context.answer(OUTSIDE, Action::Answer(false)),
                ),
                (self.is_won(), context.button(TURN_TWO, Action::Damage(2))),
                (
                    stage == Stage::Mended && !self.is_won(),
                    context.button(USE_SPARE, Action::Guard),
                ),
                (
                    stage == Stage::Guarded,
                    context.button(TURN_ONE, Action::Damage(1)).plain(),
                ),
            ]),
        );
        let write = context.button(WRITE_AGAIN, Action::Write);
        alone(
            context,
            "hamming",
            HAMMING_TITLE,
            scene,
            (matches!(stage, Stage::Mended | Stage::Guarded), write),
        )
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        match *action {
            Action::Press(square) if self.stage == Stage::Writing && self.missed.is_none() => {
                context.flip_news(&self.sent, square)
            }
            _ => context.say(self.words()),
        }
    }
}
