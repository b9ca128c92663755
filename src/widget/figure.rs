//! What `<coin-figure>` adds to a widget: a `kind`, a Reset, and a link to a `<coin-puzzle>`.

use super::{Widget, properties};
use crate::catalogue::FIGURE;
use crate::model::attributes::choice;
use crate::model::no_position;
use crate::prelude::*;
use crate::puzzle::{Error, Position, SystemChance};
use crate::text::quoted;
use crate::view::figures::WAS_RESET;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[derive(Default)]
pub struct Figure {
    /// An index into the kinds of [`FIGURE`]: the last good `kind`.
    kind: Option<usize>,
    bad_kind: Option<Error>,
    bad_link: Option<Error>,
    /// Where Reset goes back to, since absent attributes would be dealt afresh.
    start: Option<Position>,
}

#[wasm_bindgen]
impl Widget {
    /// Shows the position of the `<coin-puzzle>` that `for` names. Undefined `squares` means that
    /// there is no such element. Returns whether the figure now follows it.
    pub fn follow(
        &mut self,
        frame: &Element,
        squares: &JsValue,
        board: &JsValue,
        target: &JsValue,
    ) -> bool {
        let before = self.take_drawn();
        let verdict = self.take_linked(squares, board, target);
        let is_following = verdict == Ok(true);
        if let Some(figure) = &mut self.figure {
            figure.bad_link = verdict.err().map(|error| error.about("for"));
        }
        self.redraw(frame, before);
        is_following
    }
}

impl Widget {
    /// Starts again if `kind` has changed.
    pub(super) fn follow_kind(&mut self) {
        let Some(figure) = &mut self.figure else {
            return;
        };
        let text = self.context.attributes.get("kind").unwrap_or_default();
        let names: Vec<_> = FIGURE.kinds.iter().map(|kind| kind.name).collect();
        let kind = choice(text, &names);
        figure.bad_kind = kind.clone().err().map(|error| error.about("kind"));
        if kind.is_ok() && kind.clone().ok() != figure.kind {
            figure.kind = kind.ok();
            self.restart();
        }
    }

    /// Notes where Reset should go, if attributes moved the position from `before`.
    pub(super) fn remember_start(&mut self, before: Option<Position>) {
        let position = self.subject.position().copied();
        if let Some(figure) = &mut self.figure
            && (position != before || figure.start.is_none())
        {
            figure.start = position;
        }
    }

    /// Goes back to how the figure opened, but leaves a linked board as the reader has it.
    pub(super) fn reset(&mut self) -> Text {
        let kept = match self.context.attributes.get("for") {
            Some(_) => self.subject.position().copied(),
            None => self.figure.as_ref().and_then(|figure| figure.start),
        };
        self.restart();
        self.apply_attributes();
        if let (Some(position), Some(figure)) = (kept, &mut self.figure)
            && self.subject.set_position(&position).is_ok()
        {
            figure.start = kept;
        }
        self.context.say(WAS_RESET)
    }

    pub(super) fn figure_refusal(&self) -> Option<&Error> {
        let figure = self.figure.as_ref()?;
        figure.bad_kind.as_ref().or(figure.bad_link.as_ref())
    }

    fn restart(&mut self) {
        if let Some(Figure {
            kind: Some(kind),
            start,
            ..
        }) = &mut self.figure
        {
            *start = None;
            self.subject = (FIGURE.kinds[*kind].open)(&mut SystemChance);
            self.context.attributes.renew();
        }
    }

    fn take_linked(
        &mut self,
        squares: &JsValue,
        board: &JsValue,
        target: &JsValue,
    ) -> Result<bool, Error> {
        let kind = self.figure.as_ref().and_then(|figure| figure.kind);
        let (Some(id), Some(kind)) = (self.context.attributes.get("for"), kind) else {
            return Ok(false);
        };
        if !FIGURE.kinds[kind].takes("for") {
            return Err(error!("only regions and ledger can follow a <coin-puzzle>"));
        }
        if squares.is_undefined() {
            return Err(error!("no <coin-puzzle> has the id ", quoted(id)));
        }
        let mut position = *self.subject.position().ok_or_else(no_position)?;
        for (name, value) in [("squares", squares), ("board", board), ("target", target)] {
            properties::set(&mut position, name, value)?;
        }
        self.subject.set_position(&position)?;
        Ok(true)
    }
}
