//! What a view needs besides its model: the author's options and words, and where the reader points.

use crate::dom::phrase::Phrase;
use crate::dom::{Node, Spot, block};
use crate::model::attributes::Attributes;
use crate::model::options::Options;
use crate::prelude::*;
use crate::puzzle::Square;

/// A translation of our phrases.
pub trait Language {
    /// The wording for a phrase's source, if it has one. A plural holds all of its forms.
    fn find(&self, source: &str) -> Option<Text>;

    /// Keeps the right form of each plural, now that its number is filled in.
    fn inflect(&self, text: &str) -> Text;
}

#[derive(Default)]
pub struct Context {
    pub language: Option<Box<dyn Language>>,
    pub attributes: Attributes,
    pub options: Options,
    /// What was hovered or focused last.
    pub pointed: Option<Spot>,
    /// A mouse or the keyboard has come to that spot, and has not yet pressed it.
    pub is_considering: bool,
}

impl Context {
    /// A phrase in the author's words, or else the pack's, or else ours. Fill in its values with [`Text::with`].
    pub fn say(&self, phrase: Phrase) -> Text {
        self.wording(phrase, "")
    }

    /// A phrase with one of the words that it lists. A pack has a whole sentence for each.
    pub fn say_with(&self, phrase: Phrase, slot: &str, word: Phrase) -> Text {
        self.wording(phrase, word.source).with(slot, self.say(word))
    }

    /// The wording of a phrase, given the source of the word that goes in it, if any.
    fn wording(&self, phrase: Phrase, word: &str) -> Text {
        let (key, english) = phrase.split();
        let authors = self.attributes.get(&text!("text-", key));
        let language = self.language.as_ref().filter(|_| authors.is_none());
        let find = |word| language?.find(&text!(phrase.source, word));
        // A caller may offer a word to each of several phrases, of which only some take one.
        (find(word).or_else(|| find(""))).unwrap_or_else(|| text!(authors.unwrap_or(english)))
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
