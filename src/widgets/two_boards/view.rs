//! `<coin-puzzle>`: the target board, the coin board and their readouts.

use super::model::{Action, TwoBoards};
use crate::dom::controls::button;
use crate::dom::grid::Mark;
use crate::dom::readout::status;
use crate::dom::{Node, block, span};
use crate::prelude::*;
use crate::puzzle::Square;
use crate::view::board::{CLEAR, CLEARED, COIN_GRID, DEALT, Marks, RANDOM, TARGET_GRID};
use crate::view::{Context, View};

phrases! {
    in "two-boards";
    TARGET_HEADING = "Choose the target";
    RING of COIN_HEADING = "Flip the coin in the green ring";
    ANY of COIN_HEADING = "Flip any coin (blank is tails)";
    ANY_WITH_TAILS of COIN_HEADING = "Flip any coin";
    FOUND of COIN_HEADING = "The coins point to the key!";
    UNDO = "Undo";
    REVEAL = "Reveal";
    HIDE = "Hide";
    UNSOLVED = "The board points to {parity}. Flip {flip} and it will point to the target, {target}.";
    SOLVED = "The board points to the target, {target}. Flip reads 0 because coin 0 changes nothing.";
    ANSWER_HIDDEN = "Which coin makes the board point to the target, {target}?";
    HINT = "Point at a square to see its binary.";
    SQUARE = "Square {square} is {bits} in binary.";
    PREVIEW = "Flipping it makes the board point to {parity}.";
    UNDONE = "Undone.";
}

impl TwoBoards {
    fn shows_answer(&self, context: &Context) -> bool {
        self.is_revealed || !context.options.hides_answer
    }

    fn shows_win(&self, context: &Context) -> bool {
        self.shows_answer(context) && self.position.is_solved()
    }

    /// A square as the sentences name it.
    fn name(&self, context: &Context, square: Square) -> Text {
        context.square_name(square, self.position.size())
    }

    fn coin_heading(&self, context: &Context) -> Node {
        let (phrase, sign) = match (self.shows_answer(context), self.position.is_solved()) {
            (true, true) => (FOUND, Some(span("tick", ""))),
            (true, false) => (RING, Some(Mark::Flip.icon())),
            _ if context.options.shows_tails => (ANY_WITH_TAILS, None),
            _ => (ANY, None),
        };
        let heading = block("heading turn").child(span("", context.say(phrase)));
        sign.into_iter().fold(heading, Node::child)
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
                .with("parity", self.name(context, position.parity()))
                .with("flip", self.name(context, position.coin_to_flip())),
            false => context.say(ANSWER_HIDDEN),
        };
        status.with("target", self.name(context, position.target))
    }

    fn hint(&self, context: &Context, pointed: Option<Square>, preview: Option<Square>) -> Node {
        let hint = block("hint").part("hint");
        let Some(square) = pointed else {
            return hint.class("idle").text(context.say(HINT));
        };
        let mut words = context
            .say(SQUARE)
            .with("square", self.name(context, square))
            .with("bits", self.position.size().label(square));
        if let Some(parity) = preview {
            let outcome = context.say(PREVIEW);
            words = text!(
                words,
                " ",
                outcome.with("parity", self.name(context, parity))
            );
        }
        hint.text(words)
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
        let (is_shown, is_won) = (self.shows_answer(context), self.shows_win(context));
        let flip = is_shown.then(|| position.coin_to_flip());
        let marks = Marks {
            target: Some(position.target),
            parity: is_shown.then(|| position.parity()),
            // After a win, a ring on square 0 would look like an order for a second flip.
            flip: flip.filter(|_| !is_won),
        };
        let pointed_in = |part| {
            context
                .pointed_square(part)
                .filter(|&square| size.contains(square))
        };
        let pointed_coin = pointed_in(COIN_GRID);
        let pointed = pointed_coin.or(pointed_in(TARGET_GRID));
        let preview = pointed_coin
            .filter(|_| context.is_considering)
            .zip(marks.parity)
            .map(|(coin, parity)| coin ^ parity);
        let dress = |square, cell: Node| {
            cell.class_if(preview == Some(square), "preview").attr_if(
                is_won && square == Square::FIRST,
                "part",
                "is-flip",
            )
        };

        let targets = context.target_board(size, position.target);
        let coins = context.coin_board(&position.board, marks, &dress);
        let readouts = block("readouts")
            .child(context.readout(Mark::Parity, marks.parity, size))
            .child(context.readout(Mark::Flip, flip, size));
        let notes = block("notes")
            .class_if(pointed.is_some() && context.is_considering, "hinting")
            .child(status(self.status(context)))
            .child(self.hint(context, pointed, preview));
        block("two-boards")
            .attr("squares", size.count())
            .class_if(size.columns() > 8, "wide")
            .class_if(is_won, "solved")
            .child(context.heading(TARGET_HEADING).class("aim"))
            .child(targets.class("targets").on_square(Action::Aim))
            .child(context.readout(Mark::Target, marks.target, size))
            .child(self.coin_heading(context))
            .child(coins.class("coins").on_square(Action::Flip))
            .child(readouts)
            .child(self.buttons(context))
            .child(notes)
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        let news = match *action {
            Action::Flip(square) | Action::Drag(square) | Action::DragOver(square) => {
                context.flip_news(&self.position.board, square)
            }
            Action::Random => context.say(DEALT),
            Action::Clear => context.say(CLEARED),
            Action::Undo => context.say(UNDONE),
            Action::Aim(_) | Action::ToggleAnswer => return self.status(context),
        };
        text!(news, " ", self.status(context))
    }
}
