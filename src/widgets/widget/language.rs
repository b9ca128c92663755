//! Lends a widget the language pack that the shell has found for it.

use super::Widget;
use crate::api::values::text_of;
use crate::prelude::*;
use crate::view::Language;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    /// See `www/widget/pack.js`.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Pack;

    #[wasm_bindgen(method)]
    fn find(pack: &Pack, source: &str) -> JsValue;

    #[wasm_bindgen(method)]
    fn inflect(pack: &Pack, text: &str) -> JsValue;
}

impl Language for Pack {
    fn find(&self, source: &str) -> Option<Text> {
        let found = Pack::find(self, source);
        (!found.is_undefined()).then(|| text_of(&found))
    }

    fn inflect(&self, text: &str) -> Text {
        text_of(&Pack::inflect(self, text))
    }
}

#[wasm_bindgen]
impl Widget {
    /// Draws again in the words of `pack`, or with none in English.
    pub fn speak(&mut self, frame: &Element, pack: Option<Pack>) {
        let before = self.take_drawn();
        self.state.context.language = pack.map(|pack| Box::new(pack) as _);
        self.announcement = Text::default();
        self.redraw(frame, before);
    }
}
