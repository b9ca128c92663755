//! `cube`: boards as corners, flips as edges, and a strategy as a colouring.

use super::drawing::{self, CORNER_GRID, painted};
use super::model::{AWKWARD_SQUARES, Action, Cube, PROOF_STEPS, Topic};
use super::words::Words;
use crate::dom::controls::button;
use crate::dom::fields::{choices, group, toggle};
use crate::dom::grid::Grid;
use crate::dom::readout::status;
use crate::dom::{Node, block, span};
use crate::prelude::*;
use crate::puzzle::colouring::{FEWEST_SQUARES, MOST_SQUARES};
use crate::view::bench::{bench, note};
use crate::view::board::{COIN_BOARD, COIN_GRID};
use crate::view::frame::figure;
use crate::view::{Context, View};

phrases! {
    in "cube";
    CUBE_TITLE = "Colour the cube";
    SQUARES = "Squares";
    PAINT = "Paint";
    LOOK = "Look";
    ASK_WARDEN = "Ask the warden";
    SEARCH = "Search";
    PAINT_BY_XOR = "Paint by XOR";
    WHY_NOT = "Why not {cases}?";
    NEXT_STEP = "Next step";
    FINISH = "Finish";
    UNDO = "Undo";
    LEADS_TO = "Flips lead to";
}

impl Cube {
    fn sizes(&self, context: &Context) -> Node {
        let mut row = choices(context.say(SQUARES)).class("segments");
        for squares in FEWEST_SQUARES..MOST_SQUARES + 1 {
            let is_chosen = squares == self.colouring.squares();
            row = row.child(toggle(text!(squares), is_chosen).on_press(Action::Resize(squares)));
        }
        let undo = context.button(UNDO, Action::Undo).quiet();
        block("sizes")
            .child(row)
            .child(undo.unavailable(!self.can_undo()))
    }

    fn brushes(&self, words: &Words) -> Node {
        let brush =
            |text, colour| toggle(text, self.brush == colour).on_press(Action::Brush(colour));
        let mut row = group(words.say(PAINT))
            .class("side")
            .child(note("soft", words.say(PAINT)));
        for colour in 0..self.colouring.squares() {
            let swatch = brush(text!(colour), Some(colour)).label(words.colour(Some(colour)));
            row = row.child(painted(swatch, Some(colour)));
        }
        row.child(brush(words.say(LOOK), None))
    }

    fn buttons(&self, words: &Words) -> Node {
        let explain = match self.topic {
            Topic::Proof(step) if step + 1 < PROOF_STEPS => NEXT_STEP,
            Topic::Proof(_) => FINISH,
            _ if self.colouring.squares() == AWKWARD_SQUARES => WHY_NOT,
            _ => PAINT_BY_XOR,
        };
        let control = |phrase, action: Action| button(words.say(phrase)).on_press(action);
        block("buttons")
            .child(control(ASK_WARDEN, Action::AskWarden))
            .child(control(SEARCH, Action::Search).plain())
            .child(control(explain, Action::Explain).plain())
    }
}

/// A corner's board, and under each coin the colour that its flip leads to.
fn close_up(words: &Words, corner: usize) -> Node {
    let colouring = words.colouring;
    let squares = colouring.squares();
    let grid = Grid {
        part: COIN_GRID,
        count: squares,
        columns: squares,
    };
    let coins = grid.draw(words.say(COIN_BOARD), &|square, cell| {
        let is_heads = corner >> square.number() & 1 == 1;
        let colour = colouring.colour(corner ^ 1 << square.number());
        let face = words.context.face(is_heads);
        cell.coin(is_heads)
            .attr("data-label", square)
            .label(text!(square, ", ", face, ", ", words.flip_to(colour)))
            .child(painted(span("", drawing::numeral(colour)), colour))
    });
    block("close-up small")
        .child(block("heading").text(words.corner(corner)))
        .child(
            coins
                .class("shows-tails")
                .on_square(|square| Action::Flip(square.number())),
        )
        .child(span("soft", words.say(LEADS_TO)))
        .child(block("reach").part("reach").text(words.reach(corner)))
}

impl View for Cube {
    fn draw(&self, context: &Context) -> Node {
        let colouring = &self.shown();
        let words = &Words { context, colouring };
        let corner = context
            .pointed_in(CORNER_GRID)
            .filter(|&corner| corner < colouring.corners())
            .unwrap_or(self.chosen);
        let picture = block("picture")
            .child(self.brushes(words))
            .child(block("fit").child(drawing::draw(self, words, corner)));
        let share = text!("--share:", colouring.score(), "/", colouring.cases());
        let score = block("score meter").part("score").attr("style", share);
        figure(context, "cube", CUBE_TITLE).child(
            bench("")
                .child(self.sizes(context))
                .child(picture)
                .child(close_up(words, corner))
                .child(score.text(words.score()))
                .child(status(words.status(self)))
                .child(self.buttons(words)),
        )
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        let colouring = &self.shown();
        let words = Words { context, colouring };
        let news = match *action {
            Action::Brush(None) => return words.say(LOOK),
            Action::Brush(colour) => return words.colour(colour),
            Action::Flip(_) => return words.corner_and_reach(self.chosen),
            Action::Press(_) if !colouring.is_perfect() => words.corner_and_reach(self.chosen),
            Action::Press(_) | Action::Resize(_) | Action::Undo => words.status(self),
            Action::AskWarden | Action::Search | Action::Explain => return words.status(self),
        };
        text!(news, " ", words.score())
    }
}
