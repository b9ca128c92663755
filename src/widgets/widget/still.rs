//! Draws a widget's opening state as HTML, natively, for the build.

use super::Widget;
use crate::model::attributes::{Settings, Value};
use crate::prelude::*;
use crate::puzzle::Error;
use crate::view::Language;
use std::collections::HashMap;

/// Wordings by source. The build chooses the plurals' forms afterwards.
impl Language for HashMap<String, String> {
    fn find(&self, source: &str) -> Option<Text> {
        self.get(source).map(|wording| text!(&**wording))
    }

    fn inflect(&self, text: &str) -> Text {
        text!(text)
    }
}

impl Widget {
    /// The HTML that an element opens with, given these attributes, and a pack's wordings unless it is in English.
    pub fn still(
        tag: &str,
        attributes: &[(String, String)],
        pack: Option<HashMap<String, String>>,
    ) -> Result<String, Error> {
        let mut widget = Self::open(tag, true);
        let row = |(name, text): &(String, String)| (text!(&**name), Some(Value::new(name, text)));
        let settings = Settings(attributes.iter().map(row).collect());
        (widget.state).apply(&settings, &mut widget.luck, &mut |doubt| panic!("{doubt}"));
        widget.state.context.language = pack.map(|pack| Box::new(pack) as _);
        match widget.state.refusal() {
            Some(refusal) => Err(refusal.clone()),
            None => Ok(widget.draw().class("frame is-still").hidden(true).html()),
        }
    }
}
