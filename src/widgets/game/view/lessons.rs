//! The lamps and their words: what the hints fill in, and what went wrong.

use super::{Play, escape};
use crate::dom::phrase::Phrase;
use crate::dom::{Node, element, span};
use crate::game::model::{Action, Game, HINTS, Player, Stage};
use crate::prelude::*;
use crate::puzzle::Square;
use crate::view::bits::region_map;
use crate::view::lamps::{LAMP_RIGHT, LAMP_WRONG, Lamps};

phrases! {
    in "game";
    REGION_SHADED = "Stripe {bit} is shaded.";
    REGION_COUNT = "Heads in stripe {bit}: {count}, {oddness}.", oddness: crate::view::bits::ODD | crate::view::bits::EVEN;
    PLAN = "The plan: each stripe with an odd count of heads lights a lamp, and the lamps spell a square in binary.";
    PLAN_FOR_TWO = "The plan: the board points to 1 if coin 1 is heads, and to 0 if it is tails.";
    HINT_REGIONS = "Each lamp watches one stripe. Press a lamp to shade its stripe, and count the heads there.";
    HINT_COUNTS = "Under each lamp is its count of heads. Odd lights it, for 1. Even leaves it dark, for 0.";
    HINT_PARITY = "The lamps point to {parity}. Find the coin that lies in the stripe of every wrong lamp, and in no other.";
    HINT_BITS = "The lamps spell {bits} in binary. Which square is that?";
    HINT_FLIP = "Flip coin {flip}.";
    HINT_NAME = "The board points to {parity}.";
    MISFLIPPED = "The flip points to {parity}: it left {bits} wrong.", bits: BIT | BITS;
    RIGHT_COIN = "Coin {flip} was flipped; the right one was {right}.";
    MISREAD = "The guess, {guess} for {parity}, misread {bits}\u{a0}(×).", bits: BIT | BITS;
    BIT = "lamp {bit}";
    BITS = "lamps {bit}";
}

impl Play<'_> {
    /// The coin that should have been flipped, if another was.
    pub(super) fn right_coin(&self) -> Option<Square> {
        let round = &self.game.round;
        let off = round.position.coin_to_flip();
        let has_erred = round.outcome() == Some(false) && off != Square::FIRST;
        round.flip.filter(|_| has_erred).map(|coin| coin ^ off)
    }

    /// A second prisoner who plays alone may want another go, so must ask for the key.
    pub(super) fn keeps_key_back(&self) -> bool {
        let game = self.game;
        game.player == Player::Second
            && game.round.outcome() == Some(false)
            && game.help.hints < HINTS
    }

    /// The first prisoner's mistake reads "wrong" under a lamp, and the second's is a × on it.
    pub(super) fn lamps(&self) -> Node {
        let Game { round, help, .. } = self.game;
        let (size, position) = (self.game.size(), &round.position);
        let is_known = !round.awaits_prisoner() || help.hints > 2;
        // Counts take the place of "right" and "wrong" where reading the board is the task.
        let is_judged = match round.stage {
            Stage::Name | Stage::Count => false,
            Stage::Verdict => round.misflipped_bits() != 0,
            _ => true,
        };
        let lamps = Lamps {
            size,
            lit: position.parity(),
            wanted: None,
            are_buttons: true,
        };
        self.context.lamps(&lamps, &|bit, mut lamp| {
            if !is_known {
                lamp = element("button")
                    .attr("type", "button")
                    .class("lamp")
                    .coloured(bit)
                    .label(self.context.region_name(bit))
                    .child(region_map(size, bit))
                    .child(span("bulb", "?"));
            }
            let caption = match (
                is_known && is_judged,
                position.coin_to_flip().is_in_region(bit),
            ) {
                (true, true) => Some(("bad", self.say(LAMP_WRONG))),
                (true, false) => Some(("soft", self.say(LAMP_RIGHT))),
                _ => (is_known || help.hints == 2)
                    .then(|| ("soft", text!(position.board.heads_in_region(bit)))),
            };
            if let Some((class, words)) = caption {
                lamp = lamp.label(text!("– ", &words)).child(span(class, words));
            }
            let is_misread = (round.bits_off() & round.misread_bits()) >> bit & 1 == 1;
            lamp.part("button")
                .attr("data-bit", bit)
                .state("aria-pressed", help.shaded == Some(bit))
                .class_if(help.shaded == Some(bit), "current")
                .class_if(is_misread, "disagrees")
                .attr_if(is_misread, "aria-label", "×")
                .on_press(Action::Shade(bit))
        })
    }

    /// The plan, the latest hint, or what went wrong.
    pub(super) fn lesson(&self) -> Text {
        let Game { round, help, .. } = self.game;
        if self.keeps_key_back() {
            return self.say(escape::ESCAPE_MISSED);
        }
        if round.bits_off() != 0 {
            let first = match self.right_coin() {
                Some(right) if help.hints == HINTS => self.say(RIGHT_COIN).with("right", right),
                _ => self.blame(MISFLIPPED, round.misflipped_bits()),
            };
            return first.and_item("\n", self.blame(MISREAD, round.misread_bits()));
        }
        let is_first = round.stage == Stage::Flip;
        self.say(match help.hints {
            _ if !round.awaits_prisoner() => return Text::default(),
            0 if self.game.size().bits() == 1 => PLAN_FOR_TWO,
            0 => PLAN,
            1 => HINT_REGIONS,
            2 => HINT_COUNTS,
            3 if is_first => HINT_PARITY,
            3 => {
                let bits = self.game.size().label(round.position.parity());
                return self.say(HINT_BITS).with("bits", bits);
            }
            _ if is_first => HINT_FLIP,
            _ => HINT_NAME,
        })
    }

    /// The lesson, then the counts that a sighted reader would now take from the board.
    pub(super) fn spoken_lesson(&self) -> Text {
        let Game { round, help, .. } = self.game;
        let mut text = self.lesson();
        for bit in (0..self.game.size().bits()).rev() {
            if help.hints == 2 || round.bits_off() >> bit & 1 == 1 {
                let count = round.position.board.heads_in_region(bit);
                let phrase = self.context.say_oddness(REGION_COUNT, count);
                text = text!(text, " ", phrase.with("bit", bit));
            }
        }
        text
    }

    pub(super) fn region_news(&self, bit: usize) -> Text {
        match self.game.help.shaded {
            Some(_) => self.say(REGION_SHADED).with("bit", bit),
            None => Text::default(),
        }
    }

    /// Lists the lamps that one prisoner got wrong, if any.
    fn blame(&self, phrase: Phrase, bits: usize) -> Text {
        let name = match bits.count_ones() {
            0 => return Text::default(),
            1 => BIT,
            _ => BITS,
        };
        let wrong = (0..self.game.size().bits()).rev();
        let wrong = wrong.filter(|bit| bits >> bit & 1 == 1);
        let numbers = wrong.fold(Text::default(), |list, bit| list.and_item(", ", bit));
        self.filled(self.context.say_with(phrase, "bits", name))
            .with("bit", numbers)
    }
}
