//! What a view needs besides its model: the author's options and words, and where the reader points.

use crate::dom::phrase::Phrase;
use crate::dom::{Node, Spot, block};
use crate::model::attributes::Attributes;
use crate::model::options::Options;
use crate::prelude::*;
use crate::puzzle::Square;

#[derive(Default)]
pub struct Context {
    pub attributes: Attributes,
    pub options: Options,
    /// What was hovered or focused last.
    pub pointed: Option<Spot>,
    /// A mouse or the keyboard has come to that spot, and has not yet pressed it.
    pub is_considering: bool,
}

impl Context {
    /// A phrase in the author's words, or else ours. Fill in its values with [`Text::with`].
    pub fn say(&self, phrase: Phrase) -> Text {
        let (key, english) = phrase.split();
        text!(self.attributes.get(&text!("text-", key)).unwrap_or(english))
    }

    /// A phrase as the heading of a board or a table.
    pub fn heading(&self, phrase: Phrase) -> Node {
        block("heading").text(self.say(phrase))
    }

    /// The index of the spot that the reader points at in `area`.
    pub fn pointed_in(&self, area: &str) -> Option<usize> {
        self.pointed
            .filter(|spot| spot.area == area)
            .map(|spot| spot.index)
    }

    /// The square that the reader points at in the grid with this part.
    pub fn pointed_square(&self, part: &str) -> Option<Square> {
        self.pointed_in(part)
            .map(|number| Square::from(number as u8))
    }
}
