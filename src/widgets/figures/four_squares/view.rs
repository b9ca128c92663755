//! `four-squares`: two lamps, and the wiring that the warden cannot beat.

use super::model::{Action, FourSquares};
use super::wiring;
use crate::dom::phrase::Phrase;
use crate::dom::readout::status;
use crate::dom::{Node, block};
use crate::prelude::*;
use crate::puzzle::Size;
use crate::view::cast::{Fortune, Line, Room};
use crate::view::frame::staged;
use crate::view::scene::scene;
use crate::view::{Context, View};

phrases! {
    in "four-squares";
    SPELL_STEP = "Light the lamps";
    MEND_STEP = "Wire the lamps";
    SWITCH_NEITHER = "Now switch neither lamp. You must still flip a coin.";
    SWITCH_ONE = "Switch one lamp, and leave the other alone.";
    SWITCH_BOTH = "Switch both lamps. With one coin.";
    BEATEN = "Bah. Whatever I ask, you have a coin for it.";
    TASK = "The key is on square {target}. Flip one coin, to steer your friend’s ring there.";
    ALREADY_RIGHT = "The ring is on the key at {target} already. Find a coin that changes nothing.";
    FREE = "Coin {coin} steers your friend to square {named}, and the key!";
    CAUGHT = "With coin {coin}, your friend points to square {named}, not {target}.";
    STUCK = "Stuck. None of the four coins steers your friend to square {target}.";
    UNWIRED = "No coin is wired for that. Press + under a coin to add a wire.";
    GAPS = "He can ask for left, right, both or neither. You have coins for {count} of the four.";
    COMPLETE = "Every coin has its own wiring. The warden cannot win.";
    TIDY = "Each lamp is wired to its own half, and every wiring is still different.";
    WARDEN = "Warden’s turn";
    OWN_NUMBERS = "Tidy the wires";
    SHUFFLE = "Shuffle";
}

pub const TITLES: [Phrase; 2] = [SPELL_STEP, MEND_STEP];

const SIZE: Size = Size::FOUR;

impl FourSquares {
    fn outcome(&self) -> Option<bool> {
        self.flipped
            .map(|_| self.message(self.flipped) == self.position.target)
    }

    fn is_complete(&self) -> bool {
        self.reach() == SIZE.count()
    }

    fn is_tidy(&self) -> bool {
        SIZE.squares().all(|coin| self.label(coin) == coin)
    }

    fn is_stuck(&self) -> bool {
        self.tried == [true; 4] && self.reaches(self.difference()).is_none()
    }

    fn status(&self, context: &Context) -> Text {
        let (target, named) = (self.position.target, self.message(self.flipped));
        let phrase = match self.outcome() {
            Some(true) => FREE,
            _ if self.is_stuck() => STUCK,
            Some(false) => CAUGHT,
            None if named == target => ALREADY_RIGHT,
            None => TASK,
        };
        context
            .say(phrase)
            .with("coin", self.flipped.unwrap_or_default())
            .with("named", named)
            .with("target", target)
    }

    /// How good the wiring is. It waits until the reader has tried something.
    fn verdict(&self, context: &Context) -> Text {
        let has_begun = self.tried.contains(&true) || self.is_rewired();
        let phrase = match () {
            _ if !(self.is_mending() && has_begun) => return Text::default(),
            _ if self.is_tidy() => TIDY,
            _ if self.is_complete() => COMPLETE,
            _ if self.reaches(self.difference()).is_none() => UNWIRED,
            _ => GAPS,
        };
        context.say(phrase).with("count", self.reach())
    }

    fn taunt(&self, context: &Context) -> Text {
        context.say(match self.difference().number().count_ones() {
            _ if self.is_complete() => BEATEN,
            0 => SWITCH_NEITHER,
            1 => SWITCH_ONE,
            _ => SWITCH_BOTH,
        })
    }

    fn buttons(&self, context: &Context) -> Node {
        // While wires are what is needed, the warden waits.
        let is_waiting = self.is_mending() && self.reaches(self.difference()).is_none();
        let is_won = self.outcome() == Some(true);
        let warden = context
            .button(WARDEN, Action::Warden)
            .unavailable(is_waiting);
        let rewire = match self.is_tidy() {
            true => context.button(SHUFFLE, Action::Shuffle).plain(),
            false => context.button(OWN_NUMBERS, Action::OwnNumbers),
        };
        block("")
            .child(warden.class_if(!is_won || self.is_complete(), "plain"))
            .child(
                rewire
                    .class_if(!self.is_complete(), "pending")
                    .hidden(!self.is_mending()),
            )
    }
}

impl View for FourSquares {
    fn draw(&self, context: &Context) -> Node {
        let taunt = Line::Warden(self.taunt(context));
        let verdict = block(if self.is_complete() { "good" } else { "bad" })
            .part("verdict")
            .text(self.verdict(context));
        let words = block("")
            .child(status(self.status(context)).class_if(self.outcome() == Some(true), "good"))
            .child(verdict);
        let outcome = self.outcome().or(self.is_complete().then_some(true));
        let scene = scene(
            context.cast(Fortune::of(outcome), Room::Practice, Some(taunt)),
            wiring::draw(self, context),
            words,
            self.buttons(context),
        );
        staged(
            context,
            "four-squares",
            &self.steps,
            &TITLES,
            Action::Step,
            scene,
        )
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        match action {
            Action::Toggle(..) | Action::OwnNumbers | Action::Shuffle => self.verdict(context),
            Action::Try(_) => text!(self.status(context), " ", self.verdict(context)),
            _ => text!(self.taunt(context), " ", self.status(context)),
        }
    }
}
