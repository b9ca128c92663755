//! What `<coin-figure>` adds to a widget: a `kind`, a Reset, and a link to a `<coin-puzzle>`.

use super::{Headless, Widget};
use crate::api::values::size_from;
use crate::catalogue::Kind;
use crate::model::attributes::{Change, Exact, choice};
use crate::prelude::*;
use crate::puzzle::{Board, Chance, Error, Position, Size};
use crate::text::quoted;
use crate::view::frame::WAS_RESET;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[derive(Default)]
pub struct Figure {
    /// The last good `kind`.
    pub kind: Option<&'static Kind>,
    pub bad_link: Option<Error>,
    /// Where Reset goes back to, since absent attributes would be dealt afresh. It has room for any size.
    start: Option<Position>,
}

impl Figure {
    /// Copies to the start what `change` has just set in `position`, and nothing that the reader did.
    fn move_start(&mut self, change: &Change, mut position: Position) {
        position.resize(Size::LARGEST);
        let start = self.start.get_or_insert(position);
        if change.is_opening() || change.touches_coins() {
            start.board = position.board;
        }
        if change.is_opening() || change.touches("target") {
            start.target = position.target;
        }
    }
}

impl Headless {
    /// Goes back to how the figure opened, but leaves a linked board as the reader has it.
    pub fn reset(&mut self, chance: &mut dyn Chance) -> Text {
        let (start, shown) = (self.figure.start, self.position().copied());
        let attributes = self.context.attributes.clone();
        self.figure.kind = None;
        attributes.replay(&mut |change| self.judge(change, chance));
        self.figure.start = start;
        let start = start.zip(self.position()).map(|(mut start, opened)| {
            start.resize(opened.size());
            start
        });
        if let Some(position) = attributes.get("for").map_or(start, |_| shown) {
            drop(self.subject.set_position(&position));
        }
        self.context.say(WAS_RESET)
    }

    /// Another `kind` opens on all that the host has said, and takes over only if that suits it.
    pub(super) fn judge_as_figure(
        &mut self,
        change: &Change,
        chance: &mut dyn Chance,
    ) -> Result<(), Error> {
        let kinds = self.element.kinds;
        let names: Vec<_> = kinds.iter().map(|kind| kind.name).collect();
        let chosen = choice(change.get("kind").unwrap_or_default(), &names);
        let kind = &kinds[chosen.map_err(|error| error.about("kind"))?];
        let mut change = *change;
        if self.figure.kind.is_some_and(|last| last.name == kind.name) {
            self.subject.configure(&change, chance)?;
        } else {
            change = change.as_opening();
            let mut subject = (kind.open)(chance);
            subject.configure(&change, chance)?;
            (self.subject, self.figure.kind) = (subject, Some(kind));
            self.context.pointed = None;
        }
        if let Some(&position) = self.position() {
            self.figure.move_start(&change, position);
        }
        Ok(())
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
        let mut coins = Board::all_tails(size_from(squares)?);
        board.lay_out(&mut coins, "board")?;
        self.subject.set_position(&Position {
            target: target.target(coins.size())?,
            board: coins,
        })?;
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
