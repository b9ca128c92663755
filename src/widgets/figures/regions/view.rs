//! `regions`: watch a lamp for each region, then let the lamps find the coin to flip.

use super::doubling_view;
use super::model::{Action, CHOOSING, DOUBLING, Regions};
use crate::dom::grid::Mark;
use crate::dom::phrase::Phrase;
use crate::dom::readout::status;
use crate::dom::{Node, block};
use crate::model::options::Labels;
use crate::prelude::*;
use crate::puzzle::Square;
use crate::view::board::{COIN_BOARD, COIN_GRID, Marks};
use crate::view::frame::stepped;
use crate::view::lamps::Lamps;
use crate::view::scene::{ANOTHER_BOARD, scene};
use crate::view::{Context, View};

phrases! {
    in "regions";
    COUNT_STEP = "Watch the lamps";
    CHOOSE_STEP = "Find the coin";
    DOUBLE_STEP = "Double the board";
    TALLY = "Heads in this stripe: {count}, which is {oddness}.", oddness: crate::view::bits::ODD | crate::view::bits::EVEN;
    SO_LIT = "So its lamp is lit, and the ring is inside.";
    SO_DARK = "So its lamp is dark, and the ring is outside.";
    WATCH = "Press another lamp, or flip a coin.";
    READING = "The lamps spell {bits}. The board points to square {parity}.";
    CANDIDATES = "{count} coins to choose from.";
    MUST_SWITCH = "This lamp is wrong. To switch it, flip a coin…";
    MUST_STAY = "This lamp is right. To keep it so, flip a coin…";
    NOT_SWITCHED = "That would leave it wrong: only a coin in its stripe switches a lamp.";
    NOT_KEPT = "That would spoil it: any coin in its stripe switches a lamp.";
    CHANGE = "Inside its stripe";
    KEEP = "Outside it";
    FOUND_ALOUD = "Only square {square}, {bits}, is left. Flip it, and the board points to {parity}.";
    FOUND = "One coin is left. It lies in every wrong lamp’s stripe, and in no other. Flip it!";
    ARRIVED_ALOUD = "Just the wrong lamps switched. The board points to the target, {target}.";
    ARRIVED = "Just the wrong lamps switched, and the ring found the key!";
}

pub const TITLES: [Phrase; 3] = [COUNT_STEP, CHOOSE_STEP, DOUBLE_STEP];

impl Regions {
    fn board(&self, context: &Context, marks: Marks, dress: &dyn Fn(Square, Node) -> Node) -> Node {
        let (board, parity) = (&self.position.board, self.position.parity());
        context
            .named_board(
                COIN_GRID,
                context.say(COIN_BOARD),
                board,
                marks,
                Labels::Binary,
                dress,
            )
            .trail(self.flipped.map(|coin| parity ^ coin), parity, board.size())
    }

    fn lamps(&self, wanted: Option<Square>) -> Lamps {
        Lamps {
            size: self.position.size(),
            lit: self.position.parity(),
            wanted,
            are_buttons: wanted.is_none(),
        }
    }

    fn tally(&self, context: &Context) -> Text {
        let count = self.position.board.heads_in_region(self.shown);
        let tally = context.say_oddness(TALLY, count);
        let lamp = if count % 2 == 1 { SO_LIT } else { SO_DARK };
        text!(tally, " ", context.say(lamp))
    }

    fn counting(&self, context: &Context) -> Node {
        let (size, parity) = (self.position.size(), self.position.parity());
        let lamps = context.lamps(&self.lamps(None), &|bit, lamp| {
            lamp.state("aria-pressed", bit == self.shown)
                .class_if(bit == self.shown, "current")
                .on_press(Action::Show(bit))
        });
        let marks = Marks {
            parity: Some(parity),
            ..Marks::default()
        };
        let tint = |square, cell: Node| cell.in_region(square, Some(self.shown));
        let words = block("")
            .child(status(self.tally(context)))
            .child(block("soft").text(context.say(WATCH)));
        scene(
            lamps,
            self.board(context, marks, &tint).on_square(Action::Flip),
            words,
            context.coloured_readout(Mark::Parity, parity, size),
        )
    }

    /// What to do next. A screen reader is told the squares too, which the eye finds by their marks.
    fn advice(&self, context: &Context, is_aloud: bool) -> Text {
        let (position, coin) = (&self.position, self.position.coin_to_flip());
        let Some(bit) = self.next_lamp() else {
            let phrase = match (self.has_arrived(), is_aloud) {
                (false, false) => FOUND,
                (false, true) => FOUND_ALOUD,
                (true, false) => ARRIVED,
                (true, true) => ARRIVED_ALOUD,
            };
            return context
                .say(phrase)
                .with("square", coin)
                .with("bits", position.size().label(coin))
                .with("parity", position.target)
                .with("target", position.target);
        };
        match (self.wishes[bit], coin.is_in_region(bit)) {
            (Some(_), is_wrong) => context.say(if is_wrong { NOT_SWITCHED } else { NOT_KEPT }),
            (None, is_wrong) => text!(
                context.say(CANDIDATES).with("count", 2usize << bit),
                " ",
                context.say(if is_wrong { MUST_SWITCH } else { MUST_STAY })
            ),
        }
    }

    fn choosing(&self, context: &Context) -> Node {
        let (position, next) = (&self.position, self.next_lamp());
        let has_arrived = self.has_arrived();
        let lamps = context.lamps(&self.lamps(Some(position.target)), &|bit, lamp| {
            lamp.class_if(next == Some(bit), "current")
        });
        let marks = Marks {
            target: Some(position.target),
            parity: Some(position.parity()),
            flip: (next.is_none() && !has_arrived).then(|| position.coin_to_flip()),
        };
        // Pressing a coin chooses its side of the stripe, until it is the only one left.
        let dress = |square: Square, cell: Node| match next {
            _ if has_arrived => cell,
            _ if !self.is_left(square) => context.ruled_out(cell),
            Some(bit) => cell
                .in_region(square, next)
                .on_press(Action::Wish(bit, square.is_in_region(bit))),
            None => cell.way_in(true).on_press(Action::Flip(square)),
        };
        let side = |phrase, is_inside| {
            let action = Action::Wish(next.unwrap_or_default(), is_inside);
            context
                .button(phrase, action)
                .plain()
                .hidden(next.is_none())
        };
        let another = context.button(ANOTHER_BOARD, Action::Step(CHOOSING));
        let buttons = block("buttons")
            .child(side(CHANGE, true))
            .child(side(KEEP, false))
            .child(another.plain().hidden(!has_arrived));
        let is_miss = next.is_some_and(|bit| self.wishes[bit].is_some());
        let advice = status(self.advice(context, false))
            .class_if(has_arrived, "good")
            .class_if(is_miss, "bad")
            .class_if(next.is_none() && !has_arrived, "alone")
            .catches_focus(true);
        let board = self
            .board(context, marks, &dress)
            .class_if(has_arrived, "still")
            .class_if(!has_arrived && !self.is_left(position.parity()), "narrowed");
        scene(lamps, board, advice, buttons).class_if(has_arrived, "solved")
    }
}

impl View for Regions {
    fn draw(&self, context: &Context) -> Node {
        let body = match self.steps.current {
            DOUBLING => doubling_view::draw(&self.doubling, context),
            CHOOSING => self.choosing(context),
            _ => self.counting(context),
        };
        stepped(context, "regions", &self.steps, &TITLES, Action::Step)
            .child(body.key(self.steps.current))
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        let parity = self.position.parity();
        match (self.steps.current, action) {
            (DOUBLING, _) => doubling_view::status(&self.doubling, context),
            (CHOOSING, _) => self.advice(context, true),
            (_, Action::Show(_)) => self.tally(context),
            _ => context
                .say(READING)
                .with("bits", self.position.size().label(parity))
                .with("parity", parity),
        }
    }
}
