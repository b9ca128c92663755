//! What `<coin-figure>` adds to a widget: a `kind`, a Reset, and a link to a `<coin-puzzle>`.

use super::{Headless, Widget, properties};
use crate::catalogue::Kind;
use crate::model::attributes::{Change, choice};
use crate::model::no_position;
use crate::prelude::*;
use crate::puzzle::{Chance, Error, Position};
use crate::text::quoted;
use crate::view::figures::WAS_RESET;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[derive(Default)]
pub struct Figure {
    /// The last good `kind`.
    pub kind: Option<&'static Kind>,
    bad_kind: Option<Error>,
    bad_link: Option<Error>,
    /// Where Reset goes back to, since absent attributes would be dealt afresh.
    start: Option<Position>,
}

impl Figure {
    pub fn refusal(&self) -> Option<&Error> {
        self.bad_kind.as_ref().or(self.bad_link.as_ref())
    }

    /// Copies to the start what `change` has just set in `position`, and nothing that the reader did.
    pub fn move_start(&mut self, change: &Change, position: Option<&Position>) {
        let (Some(start), Some(position), false) = (&mut self.start, position, change.is_opening())
        else {
            self.start = position.copied();
            return;
        };
        if change.touches("squares") || change.touches_coins() {
            start.resize(position.size());
        }
        if change.touches_coins() {
            start.board = position.board;
        }
        if change.touches("target") && start.size().contains(position.target) {
            start.target = position.target;
        }
    }
}

impl Headless {
    /// Goes back to how the figure opened, but leaves a linked board as the reader has it.
    pub fn reset(&mut self, chance: &mut dyn Chance) -> Text {
        let start = self.figure.start;
        let kept = match self.context.attributes.get("for") {
            Some(_) => self.position().copied(),
            None => start,
        };
        self.restart(chance);
        // The author has been warned already.
        self.apply(chance, &mut |_| {});
        if kept.is_some_and(|position| self.subject.set_position(&position).is_ok()) {
            self.figure.start = start;
        }
        self.context.say(WAS_RESET)
    }

    /// Starts again if `kind` has changed.
    pub(super) fn follow_kind(&mut self, chance: &mut dyn Chance) {
        let kinds = self.element.kinds;
        if kinds.is_empty() {
            return;
        }
        let text = self.context.attributes.get("kind").unwrap_or_default();
        let names: Vec<_> = kinds.iter().map(|kind| kind.name).collect();
        let chosen = choice(text, &names).map(|index| &kinds[index]);
        self.figure.bad_kind = chosen.clone().err().map(|error| error.about("kind"));
        if let Ok(kind) = chosen
            && self.figure.kind.is_none_or(|last| last.name != kind.name)
        {
            self.figure.kind = Some(kind);
            self.context.pointed = None;
            self.restart(chance);
        }
    }

    fn restart(&mut self, chance: &mut dyn Chance) {
        if let Some(kind) = self.figure.kind {
            self.subject = (kind.open)(chance);
            self.figure.start = self.position().copied();
            self.context.attributes.renew();
        }
    }

    fn take_linked(&mut self, [squares, board, target]: [&JsValue; 3]) -> Result<bool, Error> {
        let (Some(id), Some(kind)) = (self.context.attributes.get("for"), self.figure.kind) else {
            return Ok(false);
        };
        if !kind.takes("for") {
            let linkable = self.element.kinds.iter().filter(|kind| kind.takes("for"));
            let names = linkable.fold(Text::default(), |names, kind| {
                names.and_item(" and ", kind.name)
            });
            return Err(error!("only ", names, " can follow a <coin-puzzle>"));
        }
        if squares.is_undefined() {
            return Err(error!("no <coin-puzzle> has the id ", quoted(id)));
        }
        let mut position = *self.position().ok_or_else(no_position)?;
        for (name, value) in [("squares", squares), ("board", board), ("target", target)] {
            properties::set(&mut position, name, value)?;
        }
        self.subject.set_position(&position)?;
        Ok(true)
    }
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
        let verdict = self.state.take_linked([squares, board, target]);
        let is_following = verdict == Ok(true);
        self.state.figure.bad_link = verdict.err().map(|error| error.about("for"));
        self.redraw(frame, before);
        is_following
    }
}
