//! The last step of `regions`: two halves, their overlay, and the new bit.

use super::doubling::Doubling;
use super::model::Action;
use crate::dom::fields::{group, toggle};
use crate::dom::grid::{Grid, Mark};
use crate::dom::phrase::Phrase;
use crate::dom::{Node, block, element, readout};
use crate::model::options::Labels;
use crate::prelude::*;
use crate::puzzle::{Square, parity};
use crate::view::Context;
use crate::view::bench::{bench, fitted, note};
use crate::view::bits::{bits, digit};
use crate::view::board::Marks;

phrases! {
    in "regions";
    SIZES = "Squares before and after";
    FIRST_HALF = "First half";
    SECOND_HALF = "Second half";
    OVERLAY = "Overlay";
    NEW_BIT = "Heads: {count}, {oddness}. New bit:", oddness: crate::view::bits::ODD | crate::view::bits::EVEN;
    OLD_BITS = "Pairs cancel. The old plan reads:";
    IN_FIRST_HALF = "The old plan picks place {place}. The new bit is right, so use the first half: flip {flip}.";
    IN_SECOND_HALF = "The old plan picks place {place}. The new bit must change, so use the second half: flip {flip}.";
    DOUBLED_WIN = "You win: the board points to the target, {target}. The plan works on {squares} squares.";
}

pub fn status(doubling: &Doubling, context: &Context) -> Text {
    let position = &doubling.position;
    let (place, in_second) = (doubling.place_to_flip(), doubling.flips_second_half());
    let phrase = match in_second {
        _ if position.is_solved() => DOUBLED_WIN,
        true => IN_SECOND_HALF,
        false => IN_FIRST_HALF,
    };
    context
        .say(phrase)
        .with("place", place)
        .with("flip", doubling.square(place, in_second))
        .with("target", position.target)
        .with("squares", position.size().count())
}

pub fn draw(doubling: &Doubling, context: &Context) -> Node {
    let (position, half) = (&doubling.position, doubling.half);
    let mut sizes = group(context.say(SIZES)).class("segments");
    for size in Doubling::halves() {
        sizes = sizes.child(
            toggle(text!(size.count(), "→", size.count() * 2), size == half)
                .on_press(Action::Double(size)),
        );
    }
    let layer = |class, board, name: Phrase, words: Text, value: Node| {
        let side = block("side")
            .child(context.heading(name))
            .child(note("soft", words))
            .child(value);
        block("layer")
            .class(class)
            .child(fitted(board, half.rows()))
            .child(side)
    };
    let count = doubling.second_half_heads();
    let new_bit = context.say_oddness(NEW_BIT, count);
    let first =
        half_board(doubling, context, false).on_square(|place| Action::FlipInHalf(place, false));
    let second =
        half_board(doubling, context, true).on_square(|place| Action::FlipInHalf(place, true));
    let picture = block("picture")
        .child(layer("", first, FIRST_HALF, Text::default(), block("")))
        .child(layer(
            "overlay",
            overlay_board(doubling, context),
            OVERLAY,
            context.say(OLD_BITS),
            bits(parity(&doubling.overlay()).number(), half.bits()),
        ))
        .child(layer(
            "",
            second,
            SECOND_HALF,
            new_bit,
            digit(half.bits(), count % 2 == 1),
        ));
    let readouts = block("readouts")
        .child(context.coloured_readout(Mark::Parity, position.parity(), position.size()))
        .child(context.coloured_readout(Mark::Target, position.target, position.size()));
    bench("doubling sparse")
        .class_if(position.is_solved(), "solved")
        .child(sizes)
        .child(picture)
        .child(readouts)
        .child(readout::status(status(doubling, context)))
}

/// The overlay, with a disc on each place for each half. A disc slides in when its coin is heads.
fn overlay_board(doubling: &Doubling, context: &Context) -> Node {
    let position = &doubling.position;
    let marks = Marks {
        flip: (!position.is_solved()).then(|| doubling.place_to_flip()),
        ..Marks::default()
    };
    let (half, overlay) = (doubling.half, doubling.overlay());
    let labels = context.options.labels.unwrap_or(Labels::Decimal);
    let board = Grid::of(half, "overlay-board").draw(context.say(OVERLAY), &|place, cell| {
        let disc = |class, in_second| {
            let is_heads = position.board.is_heads(doubling.square(place, in_second));
            element("b").class(class).class_if(is_heads, "laid")
        };
        // Before the marks, which come and go, so that each disc keeps its element.
        let cell = cell
            .child(disc("disc", false))
            .child(disc("disc second", true));
        let face = Some(overlay.is_heads(place));
        context.dressed(cell, place, face, marks, half, labels)
    });
    board.still()
}

/// One half, with its squares numbered as on the whole board.
fn half_board(doubling: &Doubling, context: &Context, is_second: bool) -> Node {
    let position = &doubling.position;
    let marks = Marks {
        target: Some(position.target),
        parity: Some(position.parity()),
        flip: (!position.is_solved()).then(|| position.coin_to_flip()),
    };
    let (part, name) = if is_second {
        ("second-half", SECOND_HALF)
    } else {
        ("first-half", FIRST_HALF)
    };
    Grid::of(doubling.half, part).draw(context.say(name), &|place: Square, cell| {
        let square = doubling.square(place, is_second);
        let is_heads = position.board.is_heads(square);
        let cell = cell.in_region(square, Some(doubling.half.bits()));
        let size = position.size();
        context.dressed(cell, square, Some(is_heads), marks, size, Labels::Decimal)
    })
}
