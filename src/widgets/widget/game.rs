//! What `<coin-game>` adds to a widget: codes to keep, and news from the clipboard.

use super::Widget;
use crate::api::values::text_of;
use crate::game::model::{Action, Game};
use crate::prelude::*;
use core::any::Any;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
impl Widget {
    /// The code that reopens a game with friends. It is empty for anything else.
    pub fn saved(&self) -> JsValue {
        to_js(self.game().map(Game::saved))
    }

    /// All that a reload would lose, for [`Self::recall`].
    pub fn memo(&self) -> JsValue {
        to_js(self.game().map(Game::memo))
    }

    /// Goes back to where a memo was taken.
    pub fn recall(&mut self, frame: &Element, memo: &JsValue) {
        let before = self.take_drawn();
        let subject: &mut dyn Any = &mut *self.state.subject;
        if let Some(game) = subject.downcast_mut::<Game>() {
            game.recall(&text_of(memo));
        }
        self.redraw(frame, before);
    }

    /// What the reader is told of how the round stands.
    pub fn brief(&self) -> JsValue {
        to_js(self.game().map(|game| game.brief(&self.state.context)))
    }

    /// The link to send on. It is empty until there is one.
    pub fn link(&self) -> JsValue {
        to_js(self.game().and_then(|game| game.link(&self.state.context)))
    }

    /// Tells the reader whether the link reached the clipboard.
    pub fn copied(&mut self, frame: &Element, is_copied: bool) {
        self.play(frame, Action::Copied(is_copied));
    }

    /// Announces a round that attributes have brought, in place of news from the last one.
    pub fn retell(&mut self, frame: &Element) {
        self.play(frame, Action::Look);
    }
}

fn to_js(text: Option<Text>) -> JsValue {
    JsValue::from_str(text.as_deref().unwrap_or_default())
}

impl Widget {
    pub(super) fn game(&self) -> Option<&Game> {
        let subject: &dyn Any = &*self.state.subject;
        subject.downcast_ref()
    }

    fn play(&mut self, frame: &Element, action: Action) {
        let before = self.take_drawn();
        self.act(Box::new(action));
        self.redraw(frame, before);
    }
}
