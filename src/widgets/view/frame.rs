//! The frame that the figures share.

use super::Context;
use super::scene::offers;
use crate::dom::fields::{group, toggle};
use crate::dom::phrase::Phrase;
use crate::dom::{Node, block};
use crate::model::steps::Steps;
use crate::prelude::*;

phrases! {
    in "figures";
    STEPS = "Steps";
    RESET = "Reset";
    pub WAS_RESET = "The figure is back at its start.";
}

/// The action that every figure has. The widget carries it out, so models need not.
#[derive(Clone)]
pub struct Reset;

/// A figure's frame, with its title and Reset. Add the figure's own children to it.
pub fn figure(context: &Context, kind: &str, title: Phrase) -> Node {
    framed(context, kind, title, block("").hidden(true))
}

/// The frame of a scene that is one of several steps. Alone, it has no title, and its Reset comes last.
pub fn staged<A: Clone + 'static>(
    context: &Context,
    kind: &str,
    steps: &Steps,
    titles: &[Phrase],
    go: fn(usize) -> A,
    scene: Node,
) -> Node {
    let scene = scene.key(steps.current);
    match steps.is_fixed {
        true => bare(context, kind, titles[steps.current])
            .child(scene.links(block("").child(reset(context)))),
        false => stepped(context, kind, steps, titles, go).child(scene),
    }
}

/// A frame whose title is only spoken.
pub fn bare(context: &Context, kind: &str, title: Phrase) -> Node {
    block("figure")
        .class(kind)
        .role("group")
        .label(context.say(title))
}

/// The frame of a figure that is one scene. `link` stands beside its Reset, when it is on offer.
pub fn alone(
    context: &Context,
    kind: &str,
    title: Phrase,
    scene: Node,
    link: (bool, Node),
) -> Node {
    let links = offers([(link.0, link.1.quiet()), (true, reset(context))]);
    bare(context, kind, title).child(scene.links(links))
}

fn reset(context: &Context) -> Node {
    context.button(RESET, Reset).quiet()
}

fn framed(context: &Context, kind: &str, title: Phrase, tabs: Node) -> Node {
    let top = block("top")
        .child(block("title").text(context.say(title)))
        .child(tabs)
        .child(reset(context));
    bare(context, kind, title).child(top)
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
        let tab = toggle(Text::default(), step == steps.current)
            .attr("data-label", step + 1)
            .label(context.say(title));
        tabs = tabs.child(tab.on_press(go(step)));
    }
    framed(context, kind, titles[steps.current], tabs)
}
