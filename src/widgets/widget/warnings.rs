//! Attributes that are worth a word in the console, but not a message to every reader.

use crate::catalogue::{Element, Kind};
use crate::dom::phrase::Phrase;
use crate::puzzle::Error;
use crate::text::{quoted, slice, split_at_slot};

/// What is doubtful about an attribute of `element`, while it shows `kind`.
pub fn doubt(element: &Element, kind: Option<&Kind>, name: &str, value: &str) -> Option<Error> {
    #[cfg(feature = "explainer")]
    {
        use crate::{catalogue::attributes::HIGHLIGHTS, model::attributes::not_one_of};
        if name == "highlight" && !HIGHLIGHTS.contains(&value) {
            return Some(not_one_of(value, &HIGHLIGHTS));
        }
        if kind.is_none() && !element.kinds.is_empty() {
            // Its phrases are judged when it has a kind.
            return None;
        }
    }
    let key = name.strip_prefix("text-")?;
    let speakers = [&element.own, kind.unwrap_or(&element.own)];
    if !has_phrase(speakers, key, None) {
        return Some(error!("no such phrase; see custom-elements.json"));
    }
    let mut start = None;
    for (offset, byte) in value.bytes().enumerate() {
        if byte == b'{' {
            start = Some(offset);
        } else if byte == b'}'
            && let Some(start) = start.take()
            && !has_phrase(speakers, key, Some(slice(value, start + 1, offset)))
        {
            let slot = quoted(slice(value, start, offset + 1));
            return Some(error!("the English has no ", slot));
        }
    }
    None
}

/// Whether either has a wording for `key`, and one with `slot` in it if that is given.
fn has_phrase(speakers: [&Kind; 2], key: &str, slot: Option<&str>) -> bool {
    let fits = |phrase: &Phrase| {
        let (known, english) = phrase.split();
        known == key && slot.is_none_or(|slot| split_at_slot(english, slot).is_some())
    };
    (speakers.iter()).any(|speaker| speaker.phrases.iter().any(|list| list.iter().any(fits)))
}
