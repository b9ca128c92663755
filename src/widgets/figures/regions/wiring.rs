//! `step="wire"`: one lamp is only odd or even. Then the others are wired up, one at a time.

use super::model::{Action, Regions};
use crate::dom::readout::status;
use crate::dom::{Node, block};
use crate::model::Model;
use crate::prelude::*;
use crate::view::Context;
use crate::view::board::Marks;
use crate::view::floor::heads_in;
use crate::view::lamps::Glow;
use crate::view::scene::{offers, scene};

phrases! {
    in "regions";
    NO_HEADS = "The shaded stripe has no heads, and its lamp is dark. Flip a coin there.";
    ONE_HEAD = "One head in the stripe, with no partner. Odd, so the lamp is lit.";
    ODD_HEADS = "{count} heads in the stripe pair off, with one left over. Odd, so lit.";
    EVEN_HEADS = "{count} heads in the stripe pair off, with none left over. Even, so dark.";
    NOT_ITS_STRIPE = "That coin is outside this stripe, so it does not switch this lamp.";
    WIRE_NEXT = "Wire up another lamp";
    ALL_WIRED = "All wired! Press any lamp to see its stripe.";
}

fn shown(figure: &Regions) -> usize {
    figure.shown.unwrap_or(figure.last_lamp())
}

pub fn words(figure: &Regions, context: &Context) -> Text {
    let count = figure.position.board.heads_in_region(shown(figure));
    let phrase = match count {
        _ if figure
            .flipped
            .is_some_and(|coin| !coin.is_in_region(shown(figure))) =>
        {
            NOT_ITS_STRIPE
        }
        0 => NO_HEADS,
        1 => ONE_HEAD,
        _ if count % 2 == 1 => ODD_HEADS,
        _ => EVEN_HEADS,
    };
    context.say(phrase).with("count", count)
}

pub fn draw(figure: &Regions, context: &Context) -> Node {
    let (position, stripe) = (&figure.position, Some(shown(figure)));
    let size = position.size();
    let lamp = |bit| match bit >= figure.last_lamp() {
        true => context
            .lamp("button", size, bit, Glow::of(position.parity(), bit))
            .on_press(Action::Show(bit)),
        false => context.lamp("div", size, bit, Glow::Unwired),
    };
    let heads = heads_in(&position.board, stripe);
    let dress =
        |square, cell| context.paired(context.striped(cell, square, stripe), square, &heads);
    let board = context.floor(&position.board, Marks::default(), &dress);
    let is_wired = figure.next_lamp().is_none();
    let wire = context.button(WIRE_NEXT, Action::NextLamp);
    scene(
        context.lamps(size, stripe, &lamp),
        board.pairs(&heads, size).on_square(Action::Flip),
        status(words(figure, context)),
        offers([
            (!is_wired, wire.unavailable(!figure.has_flipped)),
            (figure.is_won(), block("good").text(context.say(ALL_WIRED))),
        ]),
    )
}
