//! The link to send on, and the field for the one that comes back.

use super::Play;
use crate::dom::controls::button;
use crate::dom::phrase::Phrase;
use crate::dom::{Node, block, element, span};
use crate::game::model::{Action, Stage, link};
use crate::prelude::*;
use crate::puzzle::Error;

phrases! {
    in "game";
    LINK = "Link to send";
    VERDICT_LINK = "Link to this verdict, for everyone";
    COPY = "Copy link";
    SHARE = "Share";
    COPIED = "Copied.";
    NOT_COPIED = "Copy the selected link.";
    PASTE_GUESS = "Paste the guess’s link here";
    PASTE_FIRST = "Or paste the link that you sent";
    CHECK_LINK = "Check";
    LINK_DAMAGED = "This link is cut short or damaged. Ask for it again, and copy all of it.";
    LINK_OTHER_VERSION = "This link is from another version of the game.";
    LINK_NOT_ITS_HALF = "This link is not the other half of this game.";
}

impl Play<'_> {
    /// The address of a page that opens our links.
    pub(super) fn link_page(&self) -> Option<&str> {
        self.context.attributes.get("link-page")
    }

    /// The link to send on, once there is one.
    pub(super) fn link(&self) -> Option<Text> {
        let code = self.game.to_send()?;
        Some(text!(
            self.link_page().unwrap_or_default(),
            link::MARKER,
            code
        ))
    }

    /// Adds the link to send and its buttons. The bridge hears them, since only JavaScript can wait.
    pub(super) fn sending(&self, row: Node) -> Node {
        let link = element("input")
            .part("link")
            .attr("readonly", "")
            .attr("value", self.link().unwrap_or_default());
        let is_over = self.game.round.stage == Stage::Verdict;
        let copy = match self.game.help.copied {
            Some(_) => self.copy_note(),
            None => self.say(COPY),
        };
        // Copying twice does no harm, so this button may catch the focus itself.
        let copy = button(copy).part("copy");
        row.class("sending")
            .child(self.field(if is_over { VERDICT_LINK } else { LINK }, link))
            .child(button(self.say(SHARE)).class("share"))
            .child(copy.attr_if(!is_over, "data-catches-focus", ""))
    }

    /// The field for the other half of the game, and its button.
    pub(super) fn reply(&self) -> Node {
        let reply = element("input")
            .part("reply")
            .attr("autocomplete", "off")
            .state("aria-invalid", self.game.help.refusal.is_some())
            .on_enter(|text| Action::Paste(text!(text)));
        let name = match self.game.round.stage {
            Stage::Judge => PASTE_FIRST,
            _ => PASTE_GUESS,
        };
        block("reply")
            .child(self.field(name, reply))
            .child(button(self.say(CHECK_LINK)).class("plain check"))
    }

    pub(super) fn refusal(&self) -> Node {
        let refusal = self.game.help.refusal.as_ref();
        let words = refusal.map(|refusal| self.link_fault(refusal));
        block("bad").part("refusal").text(words.unwrap_or_default())
    }

    /// Why a link was refused, in a player's words.
    pub(super) fn link_fault(&self, refusal: &Error) -> Text {
        self.say(match refusal.message() {
            link::DAMAGED => LINK_DAMAGED,
            link::OTHER_VERSION => LINK_OTHER_VERSION,
            _ => LINK_NOT_ITS_HALF,
        })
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
