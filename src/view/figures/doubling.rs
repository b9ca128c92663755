//! The last step of `regions`: two halves, their overlay, and the new bit.

use crate::dom::fields::{group, toggle};
use crate::dom::grid::{Grid, Mark};
use crate::dom::{Node, block, readout};
use crate::model::figures::doubling::Doubling;
use crate::model::figures::regions::Action;
use crate::model::options::Labels;
use crate::prelude::*;
use crate::puzzle::{Square, parity};
use crate::view::Context;
use crate::view::bits::{bits, digit};
use crate::view::board::Marks;
use crate::view::pieces::line;

phrases! {
    SIZES "sizes" = "Squares before and after";
    FIRST "first-half" = "First half";
    SECOND "second-half" = "Second half";
    OVERLAY "overlay" = "The overlay";
    NEW_BIT "new-bit" = "New bit: second half has {count}, {oddness}";
    OLD_BITS "old-bits" = "Old bits, from the overlay";
    IN_FIRST "in-first-half" = "The old plan picks place {place}. The new bit is already right, so flip that place in the first half: square {flip}.";
    IN_SECOND "in-second-half" = "The old plan picks place {place}. The new bit must change, so flip that place in the second half: square {flip}.";
}

pub fn status(doubling: &Doubling, context: &Context) -> Text {
    let (place, in_second) = (doubling.place_to_flip(), doubling.flips_second_half());
    context
        .say(if in_second { IN_SECOND } else { IN_FIRST })
        .with("place", place)
        .with("flip", doubling.square(place, in_second))
}

pub fn draw(doubling: &Doubling, context: &Context) -> Node {
    let (position, half) = (&doubling.position, doubling.half);
    let mut sizes = group(context.say(SIZES));
    for size in Doubling::halves() {
        sizes = sizes.child(
            toggle(text!(size.count(), "→", size.count() * 2), size == half)
                .on_press(Action::Double(size)),
        );
    }
    let (overlay, count) = (doubling.overlay(), doubling.second_half_heads());
    let marks = Marks {
        flip: Some(doubling.place_to_flip()),
        ..Marks::default()
    };
    let overlaid = context.named_board(
        "overlay-board",
        context.say(OVERLAY),
        &overlay,
        marks,
        Labels::Decimal,
        &|_, cell| cell,
    );
    let lines = block("lines")
        .child(line(
            context
                .say(NEW_BIT)
                .with("count", count)
                .with("oddness", context.oddness(count)),
            digit(half.bits(), count % 2 == 1),
        ))
        .child(line(
            context.say(OLD_BITS),
            bits(parity(&overlay).number(), half.bits()),
        ));
    let readouts = block("readouts")
        .child(context.coloured_readout(Mark::Parity, position.parity(), position.size()))
        .child(context.coloured_readout(Mark::Target, position.target, position.size()));
    let halves = block("stack")
        .child(context.heading(FIRST))
        .child(
            half_board(doubling, context, false)
                .on_square(|place| Action::FlipInHalf(place, false)),
        )
        .child(context.heading(SECOND))
        .child(
            half_board(doubling, context, true).on_square(|place| Action::FlipInHalf(place, true)),
        );
    let reading = block("stack")
        .child(context.heading(OVERLAY))
        .child(overlaid.still())
        .child(lines)
        .child(readouts)
        .child(readout::status(status(doubling, context)));
    block("stack doubling")
        .child(sizes)
        .child(block("columns").child(halves).child(reading))
}

/// One half, with its squares numbered as on the whole board.
fn half_board(doubling: &Doubling, context: &Context, is_second: bool) -> Node {
    let position = &doubling.position;
    let marks = Marks {
        target: Some(position.target),
        parity: None,
        flip: Some(position.coin_to_flip()),
    };
    let (part, name) = if is_second {
        ("second-half", SECOND)
    } else {
        ("first-half", FIRST)
    };
    Grid::of(doubling.half, part).draw(context.say(name), &|place: Square, cell| {
        let square = doubling.square(place, is_second);
        let is_heads = position.board.is_heads(square);
        let cell = cell.in_region(square, Some(doubling.half.bits()));
        let size = position.size();
        context.dressed(cell, square, Some(is_heads), marks, size, Labels::Decimal)
    })
}
