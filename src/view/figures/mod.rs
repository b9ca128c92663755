//! Each `<coin-figure>`, and the frame that they share.

pub mod any_size;
pub mod binary;
pub mod cube;
pub mod doubling;
pub mod four_squares;
pub mod hamming;
pub mod hats;
pub mod ledger;
pub mod odd_boards;
pub mod regions;
pub mod strategies;
pub mod two_squares;

use super::{Context, View};
use crate::dom::fields::{group, toggle};
use crate::dom::phrase::Phrase;
use crate::dom::{Node, block};
use crate::model::figures::{blank::Blank, steps::Steps};
use crate::prelude::*;

phrases! {
    STEPS "steps" = "Steps";
    RESET "reset" = "Reset";
    pub WAS_RESET "was-reset" = "The figure is back at its start.";
}

/// The action that every figure has. The widget carries it out, so models need not.
#[derive(Clone)]
pub struct Reset;

/// A figure's frame, with its title and Reset. Add the figure's own children to it.
fn figure(context: &Context, kind: &str, title: Phrase) -> Node {
    let top = block("top")
        .child(block("title").text(context.say(title)))
        .child(context.button(RESET, Reset).quiet());
    block("figure")
        .class(kind)
        .role("group")
        .label(context.say(title))
        .child(top)
}

/// The frame of a figure in steps, each with its title, and unless the author chose one, a way between them.
fn stepped<A: Clone + 'static>(
    context: &Context,
    kind: &str,
    steps: &Steps,
    titles: &[Phrase],
    go: fn(usize) -> A,
) -> Node {
    let mut tabs = group(context.say(STEPS))
        .class("tabs")
        .hidden(steps.is_fixed);
    for (step, &title) in titles.iter().enumerate() {
        tabs = tabs.child(toggle(context.say(title), step == steps.current).on_press(go(step)));
    }
    figure(context, kind, titles[steps.current]).child(tabs)
}

impl View for Blank {
    fn draw(&self, _: &Context) -> Node {
        block("")
    }

    fn announce(&self, (): &(), _: &Context) -> Text {
        Text::default()
    }
}
