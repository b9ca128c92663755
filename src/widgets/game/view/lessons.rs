//! The lamps and their words: what the hints fill in, and what went wrong.

use super::{Play, escape};
use crate::dom::phrase::Phrase;
use crate::dom::{Node, span};
use crate::game::model::{Action, Game, HINTS, Player, Stage};
use crate::prelude::*;
use crate::puzzle::Square;
use crate::view::lamps::Glow;

phrases! {
    in "game";
    REGION_SHADED = "Stripe {bit} is shaded.";
    REGION_COUNT = "Heads in stripe {bit}: {count}, {oddness}.", oddness: crate::view::bits::ODD | crate::view::bits::EVEN;
    LAMP_RIGHT = "right";
    LAMP_WRONG = "wrong";
    PLAN = "The plan: an odd count of heads lights a stripe’s lamp. Lit points inside the stripe, and dark outside.";
    PLAN_FOR_TWO = "The plan: the board points right if the right coin is heads, and left if it is tails.";
    HINT_REGIONS = "Each lamp watches one stripe. Press a lamp to shade its stripe, and count the heads there.";
    HINT_COUNTS = "Under each lamp is its count of heads. Odd lights it, and even leaves it dark.";
    HINT_PARITY = "Find the coin that lies in every wrong lamp’s stripe, and in no other.";
    HINT_BITS = "Find the square that lies in every lit lamp’s stripe, and in no other.";
    HINT_FLIP = "Flip the coin at {flip}.";
    HINT_NAME = "The board points to {parity}.";
    MISFLIPPED = "The flip left {bits} wrong.", bits: BIT | BITS;
    RIGHT_COIN = "The right coin was at {right}.";
    MISREAD = "The guess misread {bits}\u{a0}(×).", bits: BIT | BITS;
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
        self.context.lamps(size, help.shaded, &|bit| {
            let glow = if is_known {
                Glow::of(position.parity(), bit)
            } else {
                Glow::Unknown
            };
            let mut lamp = self.context.lamp("button", size, bit, glow);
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
            self.context
                .crossed(lamp, is_misread)
                .attr("data-number", size.bits() - bit)
                .state("aria-pressed", help.shaded == Some(bit))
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
                Some(right) if help.hints == HINTS => {
                    self.say(RIGHT_COIN).with("right", self.place(right))
                }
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
            3 => HINT_BITS,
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
                text = text!(text, " ", phrase.with("bit", self.number_of(bit)));
            }
        }
        text
    }

    pub(super) fn region_news(&self, bit: usize) -> Text {
        match self.game.help.shaded {
            Some(_) => self.say(REGION_SHADED).with("bit", self.number_of(bit)),
            None => Text::default(),
        }
    }

    /// Lamps and stripes are numbered from the left, as on the card.
    fn number_of(&self, bit: usize) -> usize {
        self.game.size().bits() - bit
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
        let numbers = wrong.fold(Text::default(), |list, bit| {
            list.and_item(", ", self.number_of(bit))
        });
        self.filled(self.context.say_with(phrase, "bits", name))
            .with("bit", numbers)
    }
}
