//! `step="count"`: each lamp halves where the friend may look, and a flip moves him.

use super::model::{Action, POINTING, Regions};
use crate::dom::Node;
use crate::dom::readout::status;
use crate::model::Model;
use crate::prelude::*;
use crate::puzzle::Square;
use crate::view::Context;
use crate::view::board::Marks;
use crate::view::scene::{offers, scene};

phrases! {
    in "regions";
    LOOKS_INSIDE = "This lamp is lit, so he looks inside its stripe. That leaves {count} squares.";
    LOOKS_OUTSIDE = "This lamp is dark, so he looks outside its stripe. That leaves {count} squares.";
    LOOKS_HERE = "Just one square fits every lamp, so he looks there. Flip any coin to move him.";
    MOVED_HIM = "You moved him! That coin switched the lamp of every stripe that it lies in.";
    STAYED = "The top left coin lies in no stripe, so he stays. It is the spare.";
    READ_NEXT = "Read the next lamp";
    READ_AGAIN = "Read the lamps again";
    POINTS_TO = "He is at square {square}.";
}

fn words(figure: &Regions, context: &Context) -> Text {
    let position = &figure.position;
    let phrase = match (figure.next_lamp(), figure.flipped) {
        (None, None) => LOOKS_HERE,
        (None, Some(Square::FIRST)) => STAYED,
        (None, Some(_)) => MOVED_HIM,
        _ if position.parity().is_in_region(figure.last_lamp()) => LOOKS_INSIDE,
        _ => LOOKS_OUTSIDE,
    };
    context
        .say(phrase)
        .with("count", figure.hunt.left(position.size()))
}

/// A screen reader is told the square too, which the eye finds by its ring.
pub fn spoken(figure: &Regions, context: &Context) -> Text {
    let place = context
        .say(POINTS_TO)
        .with("square", figure.position.parity());
    match figure.next_lamp() {
        Some(_) => words(figure, context),
        None => text!(words(figure, context), " ", place),
    }
}

pub fn draw(figure: &Regions, context: &Context) -> Node {
    let (position, is_won) = (&figure.position, figure.is_won());
    let (size, parity) = (position.size(), position.parity());
    let is_read = figure.next_lamp().is_none();
    let stripe = (!is_won).then(|| figure.last_lamp());
    let marks = Marks {
        parity: is_read.then_some(parity),
        ..Marks::default()
    };
    let dress = |square, cell| {
        let is_kept = is_won || figure.hunt.keeps(square, parity, size);
        context.darkened(context.striped(cell, square, stripe), is_kept)
    };
    let from = figure.flipped.filter(|_| is_read).map(|coin| parity ^ coin);
    let board = context.floor(&position.board, marks, &dress);
    scene(
        context.lamps_of(parity, size, stripe),
        board.trail(from, parity, size).on_square(Action::Flip),
        status(words(figure, context)).class_if(is_won, "good"),
        offers([
            (!is_read, context.button(READ_NEXT, Action::NextLamp)),
            (
                is_won,
                context.button(READ_AGAIN, Action::Step(POINTING)).plain(),
            ),
        ]),
    )
}
