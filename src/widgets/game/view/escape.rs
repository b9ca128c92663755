//! `<coin-game step="guess">` and `step="escape"`: the reader is the second prisoner, without lamps or with.

use crate::dom::{Node, block};
use crate::game::model::{Action, Game};
use crate::model::match_above;
use crate::prelude::*;
use crate::puzzle::Square;
use crate::view::Context;
use crate::view::board::Marks;
use crate::view::cast::{Fortune, Line, Room};
use crate::view::lamps::Lamps;
use crate::view::scene::{ANOTHER_BOARD, scene};

phrases! {
    in "game";
    WHERE_IS_IT = "Well? Where is my key?";
    NOT_THERE = "Ha! Not there.";
    GUESS_TASK = "Your friend has flipped one coin, and left. Press the square that hides the key.";
    GUESS_MISSED = "The key stays hidden. Yet these coins do say where it is.";
    GUESS_FOUND = "Was that luck, or do you know the trick?";
    ESCAPE_LIT = "{count} squares could hide the key. This lamp is lit, so the key is…";
    ESCAPE_DARK = "{count} squares could hide the key. This lamp is dark, so the key is…";
    ESCAPE_RULE = "No: a lit lamp means inside its stripe, and a dark one outside.";
    KEY_INSIDE = "Inside its stripe";
    KEY_OUTSIDE = "Outside it";
    ESCAPE_LAST = "One square is left. Press it!";
    ESCAPE_LAST_ALOUD = "Only square {square} is left. Press it!";
    pub ESCAPE_MISSED = "The lamps marked × disagree with that square.";
    ESCAPE_FOUND = "You read the lamps, and found the key.";
    GUESS_AGAIN = "Guess again";
}

pub struct Escape<'a> {
    pub game: &'a Game,
    pub context: &'a Context,
    /// How many lamps the reader has read. `None` is the scene without lamps.
    pub heeded: Option<u8>,
}

impl Escape<'_> {
    pub fn story(&self, is_aloud: bool) -> Text {
        let (round, lamp) = (&self.game.round, self.game.next_lamp());
        let key = round.position.target;
        let phrase = match (self.heeded, round.outcome(), lamp) {
            (None, None, _) => GUESS_TASK,
            (None, Some(false), _) => GUESS_MISSED,
            (None, Some(true), _) => GUESS_FOUND,
            (_, Some(false), _) => ESCAPE_MISSED,
            (_, Some(true), _) => ESCAPE_FOUND,
            (.., None) => {
                let last = if is_aloud {
                    ESCAPE_LAST_ALOUD
                } else {
                    ESCAPE_LAST
                };
                return self.context.say(last).with("square", key);
            }
            _ if self.game.help.shaded.is_some() => ESCAPE_RULE,
            (.., Some(bit)) if key.is_in_region(bit) => ESCAPE_LIT,
            _ => ESCAPE_DARK,
        };
        let count = 2usize << lamp.unwrap_or_default();
        self.context.say(phrase).with("count", count)
    }

    fn is_free(&self) -> bool {
        self.game.round.outcome() == Some(true)
    }

    /// The lamp that is being read now.
    fn lamp(&self) -> Option<usize> {
        self.game.next_lamp().filter(|_| !self.is_free())
    }

    fn lamps(&self) -> Node {
        let round = &self.game.round;
        let lamps = Lamps {
            size: self.game.size(),
            lit: round.position.parity(),
            wanted: None,
            are_buttons: false,
        };
        self.context.lamps(&lamps, &|bit, lamp| {
            let disagrees = round.bits_off() >> bit & 1 == 1;
            lamp.class_if(self.lamp() == Some(bit), "current")
                .class_if(disagrees, "disagrees")
                .attr_if(disagrees, "aria-label", "×")
        })
    }

    fn board(&self) -> Node {
        let (context, round) = (self.context, &self.game.round);
        let (key, lamp) = (round.position.target, self.lamp());
        let marks = Marks {
            target: self.is_free().then_some(key),
            parity: self.is_free().then_some(key),
            flip: None,
        };
        let is_narrowing = self.heeded.is_some() && !self.is_free();
        let dress = |square: Square, mut cell: Node| {
            if round.outcome().is_some() && square == round.guess {
                cell = cell.part("is-guess").label(context.say(super::IS_GUESS));
            }
            match is_narrowing && !match_above([square, key], lamp) {
                true => context.ruled_out(cell),
                // The first square in the light tells nothing that is not shown.
                false => cell.in_region(square, lamp).way_in(true),
            }
        };
        let board = context.coin_board(&round.position.board, marks, &dress);
        match is_narrowing || round.outcome().is_none() {
            true => board.on_square(Action::Choose),
            false => board.still(),
        }
    }

    pub fn draw(&self) -> Node {
        let (context, outcome) = (self.context, self.game.round.outcome());
        let line = match outcome {
            None => Some(WHERE_IS_IT),
            Some(false) => Some(NOT_THERE),
            Some(true) => None,
        };
        let line = line.map(|phrase| Line::Warden(context.say(phrase)));
        let mut above = block("").child(context.cast(Fortune::of(outcome), Room::Second, line));
        let onward = match self.heeded {
            Some(_) => {
                above = above.child(self.lamps());
                context.button(ANOTHER_BOARD, Action::Deal(self.game.size()))
            }
            None => context.button(GUESS_AGAIN, Action::Again),
        };
        // With lamps a miss can be mended on the spot. Without them, only a miss calls for another go.
        let is_over = outcome == Some(self.heeded.is_some());
        let side = |phrase, is_inside| {
            let side = context.button(phrase, Action::Answer(is_inside));
            side.plain().hidden(self.lamp().is_none())
        };
        let words = super::verdict_and(self.game, context, self.story(false));
        scene(
            above,
            self.board(),
            words.class_if(!is_over && self.lamp().is_none(), "alone"),
            block("buttons")
                .child(side(KEY_INSIDE, true))
                .child(side(KEY_OUTSIDE, false))
                .child(onward.plain().hidden(!is_over)),
        )
    }
}
