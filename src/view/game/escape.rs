//! `<coin-game step="guess">` and `step="escape"`: the reader is the second prisoner, without lamps or with.

use crate::dom::{Node, block};
use crate::model::game::{Action, Game};
use crate::prelude::*;
use crate::view::Context;
use crate::view::board::Marks;
use crate::view::cast::{Fortune, Line, Room};
use crate::view::lamps::Lamps;
use crate::view::scene::{ANOTHER, scene};

phrases! {
    WHERE "where-is-it" = "Well? Where is my key?";
    NOT_THERE "not-there" = "Ha! Not there.";
    GUESS "guess-task" = "Your friend has flipped one coin, and left. Press the square that hides the key.";
    MISSED "guess-missed" = "The key stays hidden. Yet these coins do say where it is.";
    LUCKY "guess-found" = "Was that luck, or do you know the trick?";
    TASK "escape-task" = "Lit means inside its stripe, and dark outside. Press each lamp, to rule out the other half.";
    INSIDE "escape-inside" = "Lit, so the key is inside its stripe. {count} squares are left: press another lamp.";
    OUTSIDE "escape-outside" = "Dark, so the key is outside its stripe. {count} squares are left: press another lamp.";
    HEEDED "escape-left" = "{count} squares are left: press another lamp.";
    LAST "escape-last" = "One square is left. Press it!";
    LAST_ALOUD "escape-last" = "Only square {square} is left. Press it!";
    MISREAD "escape-missed" = "The lamps marked × disagree with that square. Press them.";
    ESCAPED "escape-found" = "You read the coins, and found the key.";
    AGAIN "guess-again" = "Guess again";
}

pub struct Escape<'a> {
    pub game: &'a Game,
    pub context: &'a Context,
    /// A bit for each lamp that the reader has pressed. `None` is the scene without lamps.
    pub heeded: Option<u8>,
}

impl Escape<'_> {
    pub fn story(&self, is_aloud: bool) -> Text {
        let (round, size) = (&self.game.round, self.game.size());
        let key = round.position.target;
        let left = size.count() >> self.heeded.unwrap_or_default().count_ones();
        let latest = self.game.help.shaded.filter(|&bit| self.is_heeded(bit));
        let phrase = match (self.heeded, round.outcome(), latest) {
            (None, None, _) => GUESS,
            (None, Some(false), _) => MISSED,
            (None, Some(true), _) => LUCKY,
            (_, Some(false), _) => MISREAD,
            (_, Some(true), _) => ESCAPED,
            (Some(0), ..) => TASK,
            _ if left == 1 && is_aloud => LAST_ALOUD,
            _ if left == 1 => LAST,
            (.., Some(bit)) if key.is_in_region(bit) => INSIDE,
            (.., Some(_)) => OUTSIDE,
            _ => HEEDED,
        };
        let story = self.context.say(phrase).with("count", left);
        match (left, self.heeded) {
            (1, Some(_)) => story.with("square", key),
            _ => story,
        }
    }

    fn is_heeded(&self, bit: usize) -> bool {
        self.heeded.is_some_and(|heeded| heeded >> bit & 1 == 1)
    }

    fn lamps(&self) -> Node {
        let round = &self.game.round;
        let lamps = Lamps {
            size: self.game.size(),
            lit: round.position.parity(),
            wanted: None,
            are_buttons: true,
        };
        self.context.lamps(&lamps, &|bit, lamp| {
            let disagrees = round.bits_off() >> bit & 1 == 1;
            lamp.state("aria-pressed", self.is_heeded(bit))
                .class_if(self.is_heeded(bit), "current")
                .class_if(disagrees, "disagrees")
                .attr_if(disagrees, "aria-label", "×")
                .unavailable(round.outcome() == Some(true))
                .on_press(Action::Shade(bit))
        })
    }

    fn board(&self) -> Node {
        let (context, round) = (self.context, &self.game.round);
        let found = (round.outcome() == Some(true)).then_some(round.guess);
        let marks = Marks {
            target: found,
            parity: found,
            flip: None,
        };
        let dress = |square, cell: Node| match () {
            _ if round.outcome().is_some() && square == round.guess => {
                cell.part("is-guess").label(context.say(super::IS_GUESS))
            }
            _ if found.is_none() && !self.game.could_hold_key(square) => context.ruled_out(cell),
            _ => cell.attr_if(square.number() == 0, "data-catches-focus", ""),
        };
        let board = context.coin_board(&round.position.board, marks, &dress);
        match found.is_some() || (self.heeded.is_none() && round.outcome().is_some()) {
            true => board.still(),
            false => board.on_square(Action::Choose),
        }
    }

    pub fn draw(&self) -> Node {
        let (context, outcome) = (self.context, self.game.round.outcome());
        let line = match outcome {
            None => Some(WHERE),
            Some(false) => Some(NOT_THERE),
            Some(true) => None,
        };
        let line = line.map(|phrase| Line::Warden(context.say(phrase)));
        let mut above = block("").child(context.cast(Fortune::of(outcome), Room::Second, line));
        let onward = match self.heeded {
            Some(_) => {
                above = above.child(self.lamps());
                context.button(ANOTHER, Action::Deal(self.game.size()))
            }
            None => context.button(AGAIN, Action::Again),
        };
        // With lamps a miss can be mended on the spot. Without them, only a miss calls for another go.
        let has_button = outcome == Some(self.heeded.is_some());
        let words = super::verdict_and(self.game, context, self.story(false));
        scene(
            above,
            self.board(),
            words.class_if(!has_button, "alone"),
            block("buttons").child(onward.plain().hidden(!has_button)),
        )
    }
}
