//! `two-squares`: a plan that the warden can trap, and one with a spare coin that he cannot.

use super::binary;
use super::model::{Action, CASES, Finding, Plan, TwoSquares, position_of};
use crate::dom::phrase::Phrase;
use crate::dom::readout::status;
use crate::dom::{Node, block, span};
use crate::model::with_trial;
use crate::prelude::*;
use crate::puzzle::Size;
use crate::view::board::Marks;
use crate::view::cast::{Fortune, Line, Room};
use crate::view::frame::staged;
use crate::view::scene::scene;
use crate::view::{Context, View};

phrases! {
    in "two-squares";
    COINS_STEP = "Find a plan";
    BINARY_STEP = "Yes or no";
    COUNT_HEADS_RULE = "I count the heads. Odd means square\u{a0}1, and even square\u{a0}0.";
    READ_COIN_RULE = "I look only at coin\u{a0}1. Heads means square\u{a0}1, and tails square\u{a0}0.";
    TASK = "The key is on square {target}. Flip one coin, to steer your friend’s ring there.";
    ALREADY_RIGHT = "Your friend’s ring is on the key already, but you must flip one coin.";
    FREE = "Your friend points to square {named}, and finds the key!";
    CAUGHT = "Your friend points to square {named}, but the key is on {target}. Try the other coin instead.";
    STUCK = "Trapped. Either flip sends your friend to square {named}, and the key is on {target}.";
    ALL_WON = "This plan always wins. One coin steers the ring, and the other is the spare.";
    MOVE_KEY = "Let the warden start again";
    NEXT_CASE = "Let the warden try again";
    READ_COIN = "Agree on a new plan";
    SPARE = "the spare";
    STEERS = "steers";
}

pub const TITLES: [Phrase; 2] = [COINS_STEP, BINARY_STEP];

const SIZE: Size = Size::SMALLEST;

impl TwoSquares {
    /// Whether the coin that is flipped now frees the prisoners, if one is.
    fn outcome(&self) -> Option<bool> {
        let target = position_of(self.case).target;
        self.flipped
            .map(|coin| self.named(self.case, coin) == target)
    }

    fn status(&self, context: &Context) -> Text {
        let (target, named) = (position_of(self.case).target, self.pointed(self.flipped));
        let phrase = match self.outcome() {
            None if named == target => ALREADY_RIGHT,
            None => TASK,
            Some(true) if self.has_found_both_jobs() => ALL_WON,
            Some(true) => FREE,
            Some(false) if self.finding(self.case) == Finding::Lost => STUCK,
            Some(false) => CAUGHT,
        };
        context
            .say(phrase)
            .with("named", named)
            .with("target", target)
    }

    fn rule(&self, context: &Context) -> Text {
        context.say(match self.plan {
            Plan::CountHeads => COUNT_HEADS_RULE,
            Plan::ReadCoinOne => READ_COIN_RULE,
        })
    }

    /// The one thing to do next. It waits until the case in play is won or lost.
    fn onward(&self, context: &Context) -> Node {
        let (finding, other_target) = (self.finding(self.case), self.case ^ 1);
        // Every flip changes the count, so counting cannot keep a ring that is right already.
        let is_trap =
            self.plan == Plan::CountHeads && self.pointed(None) == position_of(self.case).target;
        match () {
            _ if is_trap => context.button(READ_COIN, Action::Adopt(Plan::ReadCoinOne)),
            _ if self.has_found_both_jobs() => {
                // Three is odd, so this visits every case, and changes both the coins and the key.
                let next = Action::Case((self.case + 3) % CASES);
                return context.button(NEXT_CASE, next).plain();
            }
            _ => context.button(MOVE_KEY, Action::Case(other_target)),
        }
        .unavailable(finding == Finding::Open)
    }

    fn trial(&self, context: &Context) -> Node {
        let position = position_of(self.case);
        let pointed = self.pointed(self.flipped);
        let marks = Marks {
            parity: Some(pointed),
            ..Marks::target(position.target)
        };
        let board = context
            .coin_board(
                &with_trial(position.board, self.flipped),
                marks,
                &|_, cell| cell,
            )
            .class("floor")
            .trail(Some(self.pointed(None)), pointed, SIZE)
            .on_square(Action::Try);
        let jobs = block("jobs")
            .class_if(!self.has_found_both_jobs(), "pending")
            .child(span("", context.say(SPARE)))
            .child(span("", context.say(STEERS)));
        let rule = Line::Prisoner(self.rule(context));
        scene(
            context.cast(Fortune::of(self.outcome()), Room::Practice, Some(rule)),
            block("").child(board).child(jobs),
            status(self.status(context)).class_if(self.outcome() == Some(true), "good"),
            block("").child(self.onward(context)),
        )
    }
}

impl View for TwoSquares {
    fn draw(&self, context: &Context) -> Node {
        let scene = match self.steps.current {
            0 => self.trial(context),
            _ => binary::questions(context, self.asked, Size::CHESSBOARD),
        };
        staged(
            context,
            "two-squares",
            &self.steps,
            &TITLES,
            Action::Step,
            scene,
        )
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        match (self.steps.current, action) {
            (0, Action::Adopt(_)) => text!(self.rule(context), " ", self.status(context)),
            (0, _) => self.status(context),
            _ => binary::summary(context, self.asked, Size::CHESSBOARD),
        }
    }
}
