//! `strategies`: the reader backs a plan, and the warden lays the board that beats it.

use super::model::{Action, Strategies};
use crate::dom::Node;
use crate::dom::grid::Mark;
use crate::dom::phrase::Phrase;
use crate::dom::readout::{number, status};
use crate::model::Model;
use crate::prelude::*;
use crate::puzzle::Square;
use crate::puzzle::rivals::Plan;
use crate::view::board::Marks;
use crate::view::cast::{Fortune, Line, Room};
use crate::view::frame::alone;
use crate::view::scene::{offers, scene};
use crate::view::{Context, View};

phrases! {
    in "strategies";
    STRATEGIES_TITLE = "Other plans";
    RULE_SPELL = "I read the shaded coins as a number in binary.";
    RULE_COUNT = "I count the heads. At {squares} I start again from 0.";
    RULE_ADD = "I add up the heads’ squares. At {squares} I start again from 0.";
    RULE_XOR = "I read the lamps, as in the story.";
    INVITATION = "Press a coin to see where this plan sends your friend. Would you bet on it?";
    CHALLENGE = "The warden has heard, and lays this board. Can any one flip reach the key?";
    MISS = "That flip sends him to {reading}, and the key is on {target}. Try another.";
    HIT = "That flip sends him to the key. But will there always be one?";
    ALL_FAIL = "Every flip misses. On random boards this plan wins {wins} times in {cases}.";
    ALL_FAIL_UNDER = "Every flip misses. On random boards this plan wins just under {wins} in {cases}.";
    UNBEATEN = "No two flips lead to one square, so the warden can never beat this plan.";
    TRIED_FLIP = "flip leads to {reading}";
    BACK_PLAN = "Bet on this plan";
    TRY_ALL = "Try every flip";
    NEXT_PLAN = "Another plan";
}

/// In the order of [`Plan::ALL`].
const RULES: [Phrase; 4] = [RULE_SPELL, RULE_COUNT, RULE_ADD, RULE_XOR];

impl Strategies {
    fn rule(&self, context: &Context) -> Text {
        context
            .say(RULES[self.plan as usize])
            .with("squares", self.position.size().count())
    }

    fn is_lost(&self) -> bool {
        self.is_exhausted() && self.plan.winning_flips(&self.position) == 0
    }

    fn words(&self, context: &Context) -> Text {
        let (reading, rate) = (
            self.plan.read(&self.shown()),
            self.plan.rate(self.position.size()),
        );
        let phrase = match self.trial {
            _ if self.is_won() => UNBEATEN,
            _ if self.is_lost() && rate.is_just_under => ALL_FAIL_UNDER,
            _ if self.is_lost() => ALL_FAIL,
            Some(_) if reading == self.position.target => HIT,
            Some(_) => MISS,
            None if self.is_challenge => CHALLENGE,
            None => INVITATION,
        };
        (context
            .say(phrase)
            .with("reading", reading)
            .with("target", self.position.target))
        .with("wins", rate.wins)
        .with("cases", rate.out_of)
    }

    /// Notes on a tried coin where its flip led.
    fn dress(&self, context: &Context, coin: Square, mut cell: Node) -> Node {
        if self.plan == Plan::Spell && coin.number() < self.position.size().bits() {
            cell = cell.tinted(0);
        }
        let Some(reading) = self.outcome(coin) else {
            return cell;
        };
        let note = context.say(TRIED_FLIP).with("reading", reading);
        let cell = cell
            .part("tried")
            .label(text!("– ", note))
            .child(number(text!("→", reading)));
        match reading == self.position.target {
            true => cell.mark(Mark::Flip),
            false => cell,
        }
    }
}

impl View for Strategies {
    fn draw(&self, context: &Context) -> Node {
        let marks = Marks {
            parity: Some(self.plan.read(&self.shown())),
            ..Marks::target(self.position.target)
        };
        let board = context.coin_board(&self.shown(), marks, &|coin, cell| {
            self.dress(context, coin, cell)
        });
        let is_over = self.is_challenge && (self.is_won() || self.is_lost());
        let fortune = Fortune::of(is_over.then(|| self.is_won()));
        let next = || context.button(NEXT_PLAN, Action::NextPlan);
        let scene = scene(
            context.cast(
                fortune,
                Room::Practice,
                Some(Line::Prisoner(self.rule(context))),
            ),
            board.class("floor").on_square(Action::Try),
            status(self.words(context)).class_if(self.is_won(), "good"),
            offers([
                (
                    !self.is_challenge,
                    context.button(BACK_PLAN, Action::AskWarden),
                ),
                (
                    self.is_challenge && !is_over,
                    context.button(TRY_ALL, Action::TryAll).plain(),
                ),
                (is_over, next().class_if(self.is_won(), "plain")),
            ]),
        );
        alone(
            context,
            "strategies",
            STRATEGIES_TITLE,
            scene,
            (!is_over, next()),
        )
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        match action {
            Action::NextPlan => text!(self.rule(context), " ", self.words(context)),
            _ => self.words(context),
        }
    }
}
