//! `<coin-puzzle>`: the target board, the coin board and their readouts.

use super::board::{CLEAR, CLEARED, COIN_BOARD, DEALT, Marks, RANDOM, TARGET_BOARD};
use super::{Context, View};
use crate::dom::controls::button;
use crate::dom::grid::Mark;
use crate::dom::phrase::Phrase;
use crate::dom::readout::status;
use crate::dom::{Node, block};
use crate::model::two_boards::{Action, TwoBoards};
use crate::prelude::*;
use crate::puzzle::Square;

phrases! {
    CHOOSE_TARGET "target-heading" = "Choose the target";
    FLIP_COINS "coin-heading" = "Flip any coin (blank is tails)";
    UNDO "undo" = "Undo";
    REVEAL "reveal" = "Reveal";
    HIDE "hide" = "Hide";
    UNSOLVED "unsolved" = "The board points to {parity}. Flip {flip} and it will point to the target, {target}.";
    SOLVED "solved" = "The board points to the target, {target}. Flip reads 0 because coin 0 changes nothing.";
    KEPT_BACK "answer-hidden" = "Which coin makes the board point to the target, {target}?";
    NO_SQUARE "hint" = "A square’s binary will show here.";
    NUMBER "square" = "Square {square} is {bits} in binary.";
    PREVIEW "preview" = "Flipping it makes the board point to {parity}.";
    UNDONE "undone" = "Undone.";
}

/// The same phrase, for a board on which no square is blank.
const FLIP_SHOWN_COINS: Phrase = Phrase("coin-heading=Flip any coin");

impl TwoBoards {
    fn shows_answer(&self, context: &Context) -> bool {
        self.is_revealed || !context.options.hides_answer
    }

    fn status(&self, context: &Context) -> Text {
        let position = &self.position;
        let status = match self.shows_answer(context) {
            true => context
                .say(if position.is_solved() {
                    SOLVED
                } else {
                    UNSOLVED
                })
                .with("parity", position.parity())
                .with("flip", position.coin_to_flip()),
            false => context.say(KEPT_BACK),
        };
        status.with("target", position.target)
    }

    fn hint(&self, context: &Context, pointed: Option<Square>, preview: Option<Square>) -> Text {
        let Some(square) = pointed else {
            return context.say(NO_SQUARE);
        };
        let number = context
            .say(NUMBER)
            .with("square", square)
            .with("bits", self.position.size().label(square));
        match preview {
            Some(parity) => text!(number, " ", context.say(PREVIEW).with("parity", parity)),
            None => number,
        }
    }

    fn buttons(&self, context: &Context) -> Node {
        let reveal = if self.is_revealed { HIDE } else { REVEAL };
        let row = block("buttons")
            .child(button(context.say(RANDOM)).on_press(Action::Random))
            .child(button(context.say(CLEAR)).on_press(Action::Clear))
            .child(
                button(context.say(UNDO))
                    .quiet()
                    .unavailable(!self.can_undo())
                    .on_press(Action::Undo),
            );
        match context.options.hides_answer {
            true => row.child(
                button(context.say(reveal))
                    .quiet()
                    .on_press(Action::ToggleAnswer),
            ),
            false => row,
        }
    }
}

impl View for TwoBoards {
    fn draw(&self, context: &Context) -> Node {
        let (position, size) = (&self.position, self.position.size());
        let is_shown = self.shows_answer(context);
        let marks = Marks {
            target: Some(position.target),
            parity: is_shown.then(|| position.parity()),
            flip: is_shown.then(|| position.coin_to_flip()),
        };
        let pointed_in = |part| {
            context
                .pointed_square(part)
                .filter(|&square| size.contains(square))
        };
        let pointed_coin = pointed_in(COIN_BOARD);
        let preview = pointed_coin
            .zip(marks.parity)
            .map(|(coin, parity)| coin ^ parity);

        let targets = block("side")
            .child(context.heading(CHOOSE_TARGET))
            .child(
                context
                    .target_board(size, position.target)
                    .on_square(Action::Aim),
            )
            .child(
                context
                    .readout(Mark::Target, marks.target, size)
                    .class("spread"),
            );
        let dress = |square, cell: Node| cell.class_if(preview == Some(square), "preview");
        let heading = match context.options.shows_tails {
            true => FLIP_SHOWN_COINS,
            false => FLIP_COINS,
        };
        let coins = block("side")
            .child(context.heading(heading))
            .child(
                context
                    .coin_board(&position.board, marks, &dress)
                    .on_square(Action::Flip),
            )
            .child(
                block("readouts")
                    .child(context.readout(Mark::Parity, marks.parity, size))
                    .child(context.readout(Mark::Flip, marks.flip, size)),
            );
        let hint = self.hint(context, pointed_coin.or(pointed_in(TARGET_BOARD)), preview);
        block("two-boards")
            .class_if(size.columns() > 8, "wide")
            .class_if(is_shown && position.is_solved(), "solved")
            .child(targets)
            .child(coins)
            .child(self.buttons(context))
            .child(
                block("notes")
                    .child(status(self.status(context)))
                    .child(block("hint").part("hint").text(hint)),
            )
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        let news = match *action {
            Action::Flip(square) => context.flip_news(&self.position.board, square),
            Action::Random => context.say(DEALT),
            Action::Clear => context.say(CLEARED),
            Action::Undo => context.say(UNDONE),
            Action::Aim(_) | Action::ToggleAnswer => return self.status(context),
        };
        text!(news, " ", self.status(context))
    }
}
