//! The Rust side of a custom element: input → action → state → view.
//!
//! The shell in `www/widget` forwards attributes, properties and DOM events to a [`Widget`]. It
//! moves the focus and dispatches events only after the call returns, so that no listener on the
//! host page ever runs while the widget is borrowed.

mod headless;
mod language;
mod luck;
mod properties;
mod warnings;

#[cfg(feature = "explainer")]
mod figure;
#[cfg(feature = "explainer")]
mod game;
#[cfg(feature = "explainer")]
mod page;
#[cfg(all(feature = "explainer", not(target_arch = "wasm32")))]
mod still;
#[cfg(test)]
mod tests;

use crate::api::{Thrown, values::text_of};
use crate::dom::events::{Meaning, interpret};
use crate::dom::{Action, Node, Spot, block, element, patch::patch};
use crate::prelude::*;
use crate::view::board::{BAD_LINK, BAD_LINK_PART, OTHER_BOARD};
use crate::{ELEMENTS, two_boards::PUZZLE};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement};

use headless::Headless;
use luck::Luck;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn warn(message: &str);
}

/// One `<coin-puzzle>`, `<coin-figure>` or `<coin-game>`.
#[wasm_bindgen]
pub struct Widget {
    state: Headless,
    focused: Option<Spot>,
    announcement: Text,
    /// What the DOM shows. `None` while the element is off the page.
    drawn: Option<Node>,
    luck: Luck,
    /// How many actions the reader has taken.
    acts: u32,
}

#[wasm_bindgen]
impl Widget {
    /// The widget for an element with this tag. With `has_still`, it deals what its still shows.
    #[wasm_bindgen(constructor)]
    pub fn new(tag: &JsValue, has_still: bool) -> Self {
        Self::open(&text_of(tag), has_still)
    }

    /// Applies one change, given as rows of `[name, text, exact]`. `frame`, here and below, is the
    /// element that the widget draws in.
    pub fn configure(&mut self, frame: &Element, change: &js_sys::Array) {
        let (before, new) = (self.take_drawn(), properties::settings(change));
        (self.state).apply(&new, &mut self.luck.replay(), &mut warn);
        self.luck.foreseen.clear();
        self.redraw(frame, before)
    }

    /// What [`Self::position`] will give once this change is applied.
    pub fn foresee(&mut self, change: &js_sys::Array) -> js_sys::Array {
        let new = properties::settings(change);
        let position = self.state.foresee(&new, &mut self.luck.replay());
        properties::all(position.as_ref())
    }

    /// Does what the Random button does, or else what Clear does.
    pub fn deal(&mut self, frame: &Element, is_random: bool) -> Result<(), Thrown> {
        let Some(mut cleared) = self.state.position().copied() else {
            let kind = (self.state.kind()).map(|kind| text!(" kind=\"", kind.name, "\""));
            let tag = text!("<", self.state.element.tag, kind.unwrap_or_default());
            return Err(error!(tag, "> has no position for a script to change").into());
        };
        cleared.board.clear();
        let before = self.take_drawn();
        match is_random {
            true => self.state.subject.randomize(),
            false => drop(self.state.subject.set_position(&cleared)),
        }
        self.redraw(frame, before);
        Ok(())
    }

    /// `[squares, board, target, parity, coinToFlip, heads]`, or nothing if there is no position.
    pub fn position(&self) -> js_sys::Array {
        properties::all(self.state.position())
    }

    /// Responds to a DOM event. Returns the element that should take the focus, if any.
    pub fn handle(&mut self, frame: &Element, event: &Event) -> Option<HtmlElement> {
        // The focus follows the game, so a held Enter would play the next player's move too.
        #[cfg(feature = "explainer")]
        if self.game().is_some() && crate::dom::keys::swallow_held_press(event) {
            return None;
        }
        let before = self.take_drawn();
        let pointed = self.state.context.pointed;
        let mut is_considering = false;
        let mut has_acted = false;
        let mut next_focus = None;
        match interpret(event, frame, &before) {
            Some(Meaning::Act(action)) => {
                self.act(action);
                has_acted = true;
            }
            Some(Meaning::Hover { spot, by_touch }) => {
                self.state.context.pointed = spot.or(self.focused);
                is_considering = spot.is_some() && !by_touch;
            }
            Some(Meaning::Focus { spot, by_key }) => {
                (self.focused, self.state.context.pointed) = (spot, spot);
                is_considering = by_key;
            }
            Some(Meaning::MoveFocus(cell)) => next_focus = Some(cell.unchecked_into()),
            None => {}
        }
        if has_acted || pointed != self.state.context.pointed {
            self.state.context.is_considering = is_considering;
            self.redraw(frame, before);
        } else {
            self.drawn = Some(before);
        }
        next_focus
    }

    /// Lays the coin that a mouse or a pen has dragged over.
    pub fn drag(&mut self, frame: &Element, square: u8, is_first: bool) {
        use crate::two_boards::model::Action::{Drag, DragOver};
        let before = self.take_drawn();
        self.act(Box::new(if is_first { Drag } else { DragOver }(
            square.into(),
        )));
        self.redraw(frame, before);
    }

    /// Gives back the memory that an element off the page can do without.
    pub fn rest(&mut self) {
        self.drawn = None;
    }
}

impl Widget {
    fn open(tag: &str, has_still: bool) -> Self {
        let listed = ELEMENTS.iter().find(|listed| listed.tag == tag);
        let mut luck = Luck::default();
        luck.seed(has_still.into());
        Self {
            state: Headless::new(listed.copied().unwrap_or(&PUZZLE), &mut luck),
            focused: None,
            announcement: Text::default(),
            drawn: Some(element("")),
            luck,
            acts: 0,
        }
    }

    fn act(&mut self, action: Action) {
        let news = self.state.act(action, &mut self.luck);
        self.acts += 1;
        // A live region stays silent unless its text changes.
        self.announcement = if news == self.announcement {
            news.and("\u{a0}")
        } else {
            news
        };
    }

    /// The DOM always matches the state, so a description that was let go can be made again.
    fn take_drawn(&mut self) -> Node {
        self.drawn.take().unwrap_or_else(|| self.draw())
    }

    fn redraw(&mut self, frame: &Element, before: Node) {
        let after = self.draw();
        if patch(frame, &before, &after).is_none() {
            // Someone else has changed our DOM, so start it again.
            frame.set_text_content(Some(""));
            patch(frame, &element(""), &after);
        }
        self.drawn = Some(after);
    }

    fn draw(&self) -> Node {
        let (context, refusal) = (&self.state.context, self.state.refusal());
        let message = match (refusal, context.attributes.get("from-link")) {
            (None, _) => Text::default(),
            (Some(refusal), None) => text!(refusal.message()),
            // A cause is in English, and starts with the attribute at fault.
            (Some(refusal), Some(_)) if context.language.is_some() => {
                let cause = refusal.message();
                let length = cause.bytes().take_while(u8::is_ascii_lowercase).count();
                context
                    .say(BAD_LINK_PART)
                    .with("key", crate::text::slice(cause, 0, length))
            }
            (Some(refusal), Some(_)) => context.say(BAD_LINK).with("cause", refusal.message()),
        };
        let error = block("error")
            .part("error")
            .role("alert")
            .attr("dir", "auto")
            .hidden(refusal.is_none());
        let has_board = self.state.element.kinds.is_empty() || self.state.kind().is_some();
        let mut caution = block("caution").hidden(true);
        if has_board && context.attributes.is_position_refused() {
            caution = block("caution").text(context.say(OTHER_BOARD));
        }
        let subject = self.state.subject.draw(context);
        // The frame takes its width and height from the size of the two boards.
        let frame = match subject.get("squares") {
            Some(squares) => element("").attr("squares", squares),
            None => element(""),
        };
        // The words set the direction, so English that stands in for Arabic still runs left to right.
        let mut card = block("card")
            .class(context.options.theme)
            .class_if(context.language.is_some(), "translated")
            .attr("dir", "auto")
            .child(error.text(message))
            .child(caution)
            .child(subject)
            .child(
                block("unseen")
                    .attr("aria-live", "polite")
                    .text(&self.announcement),
            );
        if let Some(language) = &context.language {
            card.reword(&|text| language.inflect(text));
        }
        frame.child(card)
    }
}
