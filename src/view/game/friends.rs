//! The link to send on, and the field for the one that comes back.

use super::Play;
use crate::dom::controls::button;
use crate::dom::phrase::Phrase;
use crate::dom::{Node, block, element, span};
use crate::model::game::{Action, Stage, link::MARKER};
use crate::prelude::*;

phrases! {
    LINK "link" = "Link to send";
    VERDICT_LINK "verdict-link" = "Link to this verdict, for everyone";
    COPY "copy" = "Copy link";
    COPIED "copied" = "Copied.";
    NOT_COPIED "not-copied" = "Copy the selected link.";
    PASTE_GUESS "paste-guess" = "When the guess comes back, paste its link here";
    PASTE_FIRST "paste-first" = "Or paste the link that the first prisoner was sent";
}

impl Play<'_> {
    /// The address of a page that opens our links.
    pub(super) fn link_page(&self) -> Option<&str> {
        self.context.attributes.get("link-page")
    }

    /// The link to send on, once there is one.
    pub(super) fn link(&self) -> Option<Text> {
        let code = self.game.to_send()?;
        Some(text!(self.link_page().unwrap_or_default(), MARKER, code))
    }

    pub(super) fn links(&self) -> Node {
        let game = self.game;
        let stage = game.round.stage;
        let mut links = block("stack links").key(stage as usize);
        if let Some(address) = self.link() {
            let link = element("input")
                .part("link")
                .attr("readonly", "")
                .attr("value", address);
            let name = if stage == Stage::Verdict {
                VERDICT_LINK
            } else {
                LINK
            };
            // The bridge hears this button, since only JavaScript can wait for the clipboard.
            let copy = block("buttons")
                .child(button(self.say(COPY)).part("copy").catches_focus())
                .child(span("soft", self.copy_note()));
            links = links.child(self.field(name, link)).child(copy);
        }
        if game.awaits_link() {
            let refusal = game.help.refusal.as_ref();
            let reply = element("input")
                .part("reply")
                .attr("autocomplete", "off")
                .state("aria-invalid", refusal.is_some())
                .on_enter(|text| Action::Paste(text!(text)));
            let name = if stage == Stage::Judge {
                PASTE_FIRST
            } else {
                PASTE_GUESS
            };
            let refusal = refusal.map_or("", |refusal| refusal.message());
            links = links
                .child(self.field(name, reply))
                .child(block("bad").part("refusal").text(refusal));
        }
        links
    }

    pub(super) fn copy_note(&self) -> Text {
        match self.game.help.copied {
            Some(is_copied) => self.say(if is_copied { COPIED } else { NOT_COPIED }),
            None => Text::default(),
        }
    }

    fn field(&self, name: Phrase, input: Node) -> Node {
        element("label")
            .class("field")
            .child(span("", self.say(name)))
            .child(input)
    }
}
