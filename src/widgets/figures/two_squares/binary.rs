//! The last step of `two-squares`: a square's number as answers to yes-or-no questions.

use super::model::Action;
use crate::dom::readout::status;
use crate::dom::{Node, block, element, span};
use crate::prelude::*;
use crate::puzzle::{Size, Square};
use crate::view::Context;
use crate::view::bits::{bits_and_number, digit, region_map};
use crate::view::board::Marks;
use crate::view::lamps::Glow;
use crate::view::scene::scene;

phrases! {
    in "two-squares";
    SQUARES = "Squares";
    QUESTION = "Is the square in the stripe?";
    YES = "yes";
    NO = "no";
    WORTH = "worth {value}";
    ALL_NO = "The answers spell {bits}. Every one is no, so this is square 0.";
    ANSWERS = "The answers spell {bits}. Add what each yes is worth: {sum} = {square}.";
}

const QUESTIONS: &str = "question";

pub fn summary(context: &Context, square: Square, size: Size) -> Text {
    let mut sum = Text::default();
    for bit in (0..size.bits())
        .rev()
        .filter(|&bit| square.is_in_region(bit))
    {
        sum = sum.and_item(" + ", 1usize << bit);
    }
    context
        .say(if sum.is_empty() { ALL_NO } else { ANSWERS })
        .with("bits", size.label(square))
        .with("sum", sum)
        .with("square", square)
}

pub fn questions(context: &Context, square: Square, size: Size) -> Node {
    let mut answers = block("answers wall")
        .role("group")
        .label(context.say(QUESTION))
        .child(context.heading(QUESTION));
    for bit in (0..size.bits()).rev() {
        let is_inside = square.is_in_region(bit);
        let dot = element("i").class("dot").attr(
            "style",
            text!(
                "--x:",
                square.number() % size.columns(),
                ";--y:",
                square.number() / size.columns()
            ),
        );
        // Each answer is a switch, which moves the square into its stripe or out of it.
        answers = answers.child(
            element("button")
                .attr("type", "button")
                .class("answer")
                .coloured(bit)
                .state("aria-pressed", is_inside)
                .spot(QUESTIONS, bit)
                .on_press(Action::Ask(square ^ Square::from(1 << bit)))
                .child(Glow::of(square, bit).bulb())
                .child(region_map(size, bit).child(dot))
                .child(span(
                    "unseen",
                    text!(
                        context.say(WORTH).with("value", 1usize << bit),
                        ": ",
                        context.say(if is_inside { YES } else { NO })
                    ),
                ))
                .child(
                    digit(bit, is_inside)
                        .attr("translate", "no")
                        .attr("aria-hidden", "true"),
                )
                .child(span("soft", 1usize << bit).attr("aria-hidden", "true")),
        );
    }
    let pointed = context.pointed_in(QUESTIONS);
    let dress = |each, cell: Node| cell.in_region(each, pointed);
    let board = context.square_picker(context.say(SQUARES), size, square, Marks::default(), &dress);
    let total = bits_and_number(square, size).class("total");
    scene(
        answers,
        board.on_square(Action::Ask),
        status(summary(context, square, size)),
        block("").child(total),
    )
    .class("binary")
}
