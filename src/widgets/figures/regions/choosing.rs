//! `step="choose"`: the reader judges each lamp, and the floor darkens until one coin is left.

use super::model::{Action, Regions};
use crate::dom::Node;
use crate::dom::readout::status;
use crate::model::with_trial;
use crate::prelude::*;
use crate::puzzle::parity;
use crate::view::Context;
use crate::view::board::Marks;
use crate::view::scene::{ANOTHER_BOARD, offers, scene};

phrases! {
    in "regions";
    JUDGE_LAMP = "{count} coins are left. In the box, do Now and Key differ? If so, you must flip inside the stripe.";
    DIFFER = "Differ: inside";
    SAME = "Same: outside";
    NOT_SWITCHED = "No: the two differ, and only a coin inside the stripe can switch that lamp.";
    NOT_KEPT = "No: the two match already, and a coin inside the stripe would spoil that.";
    WRONG_COIN = "Some lamps are still wrong. Turn that coin back, and take one lamp at a time.";
    TURN_BACK = "Turn it back";
    FOUND = "One coin is left. It lies in every wrong lamp’s stripe, and in no other. Flip it!";
    FOUND_ALOUD = "It is on square {square}.";
    ARRIVED = "Now every lamp matches, and your friend walks straight to the key!";
}

fn words(figure: &Regions, context: &Context) -> Text {
    let phrase = match figure.next_lamp() {
        _ if figure.has_arrived() => ARRIVED,
        _ if figure.tried.is_some() => WRONG_COIN,
        None => FOUND,
        _ if !figure.hunt.has_missed => JUDGE_LAMP,
        Some(bit) if figure.position.coin_to_flip().is_in_region(bit) => NOT_SWITCHED,
        Some(_) => NOT_KEPT,
    };
    context
        .say(phrase)
        .with("count", figure.hunt.left(figure.position.size()))
}

/// A screen reader is told too what the eye finds at once: the boxed lamps, or the last coin.
pub fn spoken(figure: &Regions, context: &Context) -> Text {
    let position = &figure.position;
    let seen = match figure.next_lamp() {
        _ if figure.has_arrived() || figure.tried.is_some() => Text::default(),
        Some(bit) => context.pair_in_words([position.parity(), position.target], bit),
        None => context
            .say(FOUND_ALOUD)
            .with("square", position.coin_to_flip()),
    };
    text!(words(figure, context), " ", seen)
}

pub fn draw(figure: &Regions, context: &Context) -> Node {
    let (position, hunt, has_arrived) = (&figure.position, figure.hunt, figure.has_arrived());
    let (size, coin) = (position.size(), position.coin_to_flip());
    let coins = with_trial(position.board, figure.tried);
    let (pointed, is_tried) = (parity(&coins), figure.tried.is_some());
    let stripe = figure.next_lamp().filter(|_| !is_tried);
    let marks = Marks {
        target: Some(position.target),
        parity: (has_arrived || is_tried).then_some(pointed),
        flip: (hunt.left(size) == 1 && !has_arrived).then_some(coin),
    };
    let dress = |square, cell: Node| {
        let is_kept = has_arrived || is_tried || hunt.keeps(square, coin, size);
        let cell = cell
            .way_in(marks.flip == Some(square))
            .class_if(figure.flipped.or(figure.tried) == Some(square), "left-over");
        context.darkened(context.striped(cell, square, stripe), is_kept)
    };
    let board = context.floor(&coins, marks, &dress);
    let board = match figure.flipped {
        Some(_) => board.still(),
        None => board.on_square(Action::Flip),
    };
    // A lamp is marked wrong only once the reader has said so.
    let crossed = if is_tried {
        0
    } else {
        coin.number() & !(hunt.left(size) - 1)
    };
    scene(
        context.lamps_to_match(
            [pointed, position.target],
            size,
            stripe,
            [crossed, usize::MAX],
        ),
        board,
        status(words(figure, context))
            .class_if(has_arrived, "good")
            .class_if(is_tried || hunt.has_missed && !has_arrived, "bad"),
        offers([
            (
                stripe.is_some(),
                context.answer(DIFFER, Action::Answer(true)),
            ),
            (
                stripe.is_some(),
                context.answer(SAME, Action::Answer(false)),
            ),
            (is_tried, context.button(TURN_BACK, Action::TurnBack)),
            (
                has_arrived,
                context.button(ANOTHER_BOARD, Action::Deal).plain(),
            ),
        ]),
    )
    .class_if(has_arrived, "solved")
}
