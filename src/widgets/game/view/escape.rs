//! `<coin-game step="escape">`: the reader counts the lamps, reads them, and goes free.

use super::guess::{NOT_THERE, WHERE_IS_IT};
use crate::dom::phrase::Phrase;
use crate::dom::readout::status;
use crate::dom::{Node, block};
use crate::game::model::escape::{Escape, OWN_LAMPS, her_coin};
use crate::game::model::{Action, Game};
use crate::prelude::*;
use crate::puzzle::Square;
use crate::view::Context;
use crate::view::board::Marks;
use crate::view::cast::{Fortune, Line, Room};
use crate::view::floor::heads_in;
use crate::view::lamps::Glow;
use crate::view::scene::{ANOTHER_BOARD, INSIDE, OUTSIDE, offers, scene};

phrases! {
    in "game";
    WIRES_CUT = "I have cut your wires. Count!";
    PAIR_OFF = "Count the gold heads in the shaded stripe, or press them to pair them off. Odd or even?";
    ONLY_HEADS = "Only the gold heads inside the shaded stripe count. Pair those off.";
    WAS_ODD = "Not quite. They pair off with one left over, so the count is odd.";
    WAS_EVEN = "Not quite. Every head has a partner, so the count is even.";
    ODD_LIT = "Odd: lit";
    EVEN_DARK = "Even: dark";
    COUNT_REST = "Count the rest for me";
    ESCAPE_LIT = "{count} squares could hide the key. The boxed lamp is lit, so the key is…";
    ESCAPE_DARK = "{count} squares could hide the key. The boxed lamp is dark, so the key is…";
    ESCAPE_RULE = "No: a lit lamp means inside its stripe, and a dark one outside.";
    ESCAPE_LAST = "One square is left. Press it!";
    ESCAPE_LAST_ALOUD = "Only square {square} is left. Press it!";
    pub ESCAPE_MISSED = "The lamps marked × disagree with that square.";
    ESCAPE_FOUND = "That was no guess: you read the board.";
    ESCAPE_AT_LAST = "At first you guessed ×. Now you read the board.";
    SHOW_HER_FLIP = "Show me her flip";
    BEFORE_HER_FLIP = "This is how she found the board. The coin in the green ring mends every wrong lamp.";
    LET_HER_FLIP = "Let her flip it";
    FIRST_BOARD = "Back to the first board";
}

pub struct Escaping<'a> {
    pub game: &'a Game,
    pub context: &'a Context,
    pub escape: &'a Escape,
}

impl Escaping<'_> {
    fn is_free(&self) -> bool {
        self.game.round.outcome() == Some(true)
    }

    /// The lamp that is being counted.
    fn counted(&self) -> Option<usize> {
        self.escape.counting.lamp(self.game.size())
    }

    /// The lamp that is being counted, or else read.
    fn lamp(&self) -> Option<usize> {
        let read = self.escape.reading.lamp(self.game.size());
        self.counted().or(read).filter(|_| !self.is_free())
    }

    /// The square with a cross: a miss just now, or once the key is found, the reader's first.
    fn crossed(&self) -> Option<Square> {
        let round = &self.game.round;
        let first = self
            .game
            .first_guess
            .filter(|_| self.escape.first_board.is_none());
        let guess = if round.outcome()? {
            first
        } else {
            Some(round.guess)
        };
        guess.filter(|&guess| guess != round.position.target && self.game.size().contains(guess))
    }

    fn phrase(&self, is_aloud: bool) -> Phrase {
        let (round, escape) = (&self.game.round, self.escape);
        let is_lit = self
            .lamp()
            .is_some_and(|bit| round.position.target.is_in_region(bit));
        match (round.outcome(), self.counted()) {
            _ if escape.is_rewound => BEFORE_HER_FLIP,
            (Some(true), _) if self.crossed().is_some() => ESCAPE_AT_LAST,
            (Some(true), _) => ESCAPE_FOUND,
            (Some(false), _) => ESCAPE_MISSED,
            _ if escape.counting.has_missed && is_lit => WAS_ODD,
            _ if escape.counting.has_missed => WAS_EVEN,
            _ if escape.has_strayed => ONLY_HEADS,
            (_, Some(_)) => PAIR_OFF,
            _ if self.lamp().is_none() && is_aloud => ESCAPE_LAST_ALOUD,
            _ if self.lamp().is_none() => ESCAPE_LAST,
            _ if escape.reading.has_missed => ESCAPE_RULE,
            _ if is_lit => ESCAPE_LIT,
            _ => ESCAPE_DARK,
        }
    }

    pub fn story(&self, is_aloud: bool) -> Text {
        (self.context.say(self.phrase(is_aloud)))
            .with("count", self.escape.reading.left(self.game.size()))
            .with("square", self.game.round.position.target)
    }

    fn wall(&self) -> Node {
        let (context, round, size) = (self.context, &self.game.round, self.game.size());
        let key = round.position.target;
        let wall = block("wall tall-wall");
        if self.escape.is_rewound {
            let coin = her_coin(&round.position.board);
            return wall.key(1).child(context.lamps_to_match(
                [key ^ coin, key],
                size,
                None,
                [coin.number(), usize::MAX],
            ));
        }
        let fortune = Fortune::of(round.outcome());
        let line = match round.outcome() {
            Some(true) => return wall.child(context.cast(fortune, Room::Open, None)),
            Some(false) => NOT_THERE,
            None if self.counted().is_some() => WIRES_CUT,
            None => WHERE_IS_IT,
        };
        let lamp = |bit| {
            let glow = if Some(bit) <= self.counted() {
                Glow::Unknown
            } else {
                Glow::of(key, bit)
            };
            context.crossed(
                context.lamp("div", size, bit, glow),
                round.bits_off() >> bit & 1 == 1,
            )
        };
        wall.child(context.cast(fortune, Room::Second, Some(Line::Warden(context.say(line)))))
            .child(context.lamps(size, self.lamp(), &lamp))
    }

    fn board(&self) -> Node {
        let (context, position, escape) = (self.context, &self.game.round.position, self.escape);
        let (size, key, is_free) = (position.size(), position.target, self.is_free());
        let coin = escape.is_rewound.then(|| her_coin(&position.board));
        let marks = Marks {
            target: is_free.then_some(key),
            parity: is_free.then_some(key ^ coin.unwrap_or_default()),
            flip: coin,
        };
        // After a wrong count, the figure does the pairing.
        let heads = match escape.counting.has_missed {
            true => heads_in(&position.board, self.counted()),
            false => escape.pressed.clone(),
        };
        let dress = |square: Square, cell: Node| {
            let is_kept = is_free || escape.reading.keeps(square, key, size);
            let cell = context.striped(cell, square, self.lamp());
            let cell = context.guessed(cell, coin.is_none() && self.crossed() == Some(square));
            // The first square in the light tells nothing that is not shown.
            let cell = cell.way_in(is_kept && !is_free && self.lamp().is_none());
            context.darkened(context.paired(cell, square, &heads), is_kept)
        };
        let board = context.floor(
            &crate::model::with_trial(position.board, coin),
            marks,
            &dress,
        );
        match (is_free, coin) {
            (false, _) => board.pairs(&heads, size).on_square(Action::Choose),
            (true, Some(_)) => board.on_square(|_| Action::Continue),
            (true, None) => board.still(),
        }
    }

    pub fn draw(&self) -> Node {
        let (context, escape) = (self.context, self.escape);
        let (is_counting, is_over) = (
            self.counted().is_some(),
            self.is_free() && !escape.is_rewound,
        );
        let is_reading = self.lamp().is_some() && !is_counting;
        let words = match is_over {
            true => super::verdict_and(self.game, context, self.story(false)),
            false => block("").child(status(self.story(false))).key(1),
        };
        let has_missed =
            !self.is_free() && (escape.counting.has_missed || escape.reading.has_missed);
        let buttons = offers([
            (is_counting, context.answer(ODD_LIT, Action::Answer(true))),
            (
                is_counting,
                context.answer(EVEN_DARK, Action::Answer(false)),
            ),
            (is_reading, context.answer(INSIDE, Action::Answer(true))),
            (is_reading, context.answer(OUTSIDE, Action::Answer(false))),
            (
                is_over,
                context.button(SHOW_HER_FLIP, Action::Continue).plain(),
            ),
            (
                is_over,
                context.button(ANOTHER_BOARD, Action::Random).plain(),
            ),
            (
                escape.is_rewound,
                context.button(LET_HER_FLIP, Action::Continue),
            ),
        ]);
        let may_hand_over = is_counting && escape.counting.done >= OWN_LAMPS;
        scene(
            self.wall(),
            self.board(),
            words.class_if(has_missed, "bad"),
            buttons,
        )
        .class_if(is_over, "solved")
        .links(offers([
            (
                may_hand_over,
                context.button(COUNT_REST, Action::Hint).quiet(),
            ),
            (
                escape.first_board.is_some() && !may_hand_over,
                context.button(FIRST_BOARD, Action::Again).quiet(),
            ),
        ]))
    }
}
