//! `four-squares`: the plan that sticks, and the labels that mend it.

use super::stepped;
use crate::dom::fields::{group, toggle};
use crate::dom::readout::status;
use crate::dom::{Node, block, element, span};
use crate::model::figures::four_squares::{Action, FourSquares};
use crate::prelude::*;
use crate::puzzle::{Size, Square};
use crate::view::bits::{bits, bits_and_number};
use crate::view::board::Marks;
use crate::view::pieces::{line, row};
use crate::view::{Context, View};

phrases! {
    SPELL_STEP "spell-step" = "Spell the target";
    MEND_STEP "mend-step" = "Mend the plan";
    SAYS "coins-say" = "The coins say";
    WANTED "wanted" = "The target is";
    TASK "task" = "Flip one coin, so that the coins say {target}.";
    ALREADY "already-right" = "The coins already say {target}, but you must flip one. Find a spare.";
    FREE "free" = "Flipping coin {coin} makes the coins say {named}, the target. Free!";
    CAUGHT "caught" = "Flipping coin {coin} makes the coins say {named}, not {target}. Try another.";
    STUCK "stuck" = "Stuck. All four flips are tried, and none makes the coins say {target}.";
    COIN "coin" = "Coin";
    RESULT "result" = "Flip it, and the coins say";
    TOGGLES "toggles" = "Bits that it toggles";
    LEFT "left-bit" = "Coin {coin}, left bit: {digit}";
    RIGHT "right-bit" = "Coin {coin}, right bit: {digit}";
    DIFFERENCES "differences" = "Differences that one flip can make";
    BY_COIN "by-coin" = "coin {coin}";
    MISSING "out-of-reach" = "out of reach";
    GAPS "gaps" = "{count} of the 4 differences are in reach, so the warden can still win.";
    COMPLETE "complete" = "All 4 differences are in reach. This plan always wins.";
    WARDEN "warden" = "Warden’s turn";
    OWN "own-numbers" = "Own numbers";
    SHUFFLE "shuffle" = "Shuffle";
}

const SIZE: Size = Size::FOUR;

impl FourSquares {
    fn status(&self, context: &Context) -> Text {
        let (target, named) = (self.position.target, self.message(self.flipped));
        let phrase = match self.flipped {
            None if named == target => ALREADY,
            None => TASK,
            _ if named == target => FREE,
            _ if self.tried == [true; 4] && self.reaches(self.message(None) ^ target).is_none() => {
                STUCK
            }
            _ => CAUGHT,
        };
        context
            .say(phrase)
            .with("coin", self.flipped.unwrap_or_default())
            .with("named", named)
            .with("target", target)
    }

    fn verdict(&self, context: &Context) -> Text {
        context
            .say(if self.reach() == SIZE.count() {
                COMPLETE
            } else {
                GAPS
            })
            .with("count", self.reach())
    }

    fn trial(&self, context: &Context) -> Node {
        let board = self.position.board.with_trial(self.flipped);
        let marks = Marks::target(self.position.target);
        let reading = |phrase, square| line(context.say(phrase), bits_and_number(square, SIZE));
        block("stack")
            .child(
                context
                    .coin_board(&board, marks, &|_, cell| cell)
                    .class("shows-tails")
                    .on_square(Action::Try),
            )
            .child(
                block("lines")
                    .child(reading(SAYS, self.message(self.flipped)))
                    .child(reading(WANTED, self.position.target)),
            )
            .child(status(self.status(context)))
            .child(block("buttons").child(context.button(WARDEN, Action::Warden).plain()))
    }

    /// One row for each coin: what trying it showed, or while mending, its label.
    fn coins(&self, context: &Context) -> Node {
        let heading = if self.is_mending() { TOGGLES } else { RESULT };
        let mut table = element("table").child(row(
            "th",
            [span("", context.say(COIN)), span("", context.say(heading))],
        ));
        for (coin, is_tried) in SIZE.squares().zip(self.tried) {
            let cell = match is_tried {
                _ if self.is_mending() => self.label_switches(context, coin),
                true => bits_and_number(self.message(Some(coin)), SIZE),
                false => span("soft", "?"),
            };
            table = table.child(row("td", [span("", coin), cell]));
        }
        table
    }

    fn label_switches(&self, context: &Context, coin: Square) -> Node {
        let mut switches = block("group");
        for (bit, name) in [(1, LEFT), (0, RIGHT)] {
            let is_set = self.label(coin).is_in_region(bit);
            let switch = toggle(text!(usize::from(is_set)), is_set)
                .class("switch")
                .coloured(bit);
            switches = switches.child(
                switch
                    .label(
                        context
                            .say(name)
                            .with("coin", coin)
                            .with("digit", usize::from(is_set)),
                    )
                    .on_press(Action::Toggle(coin, bit)),
            );
        }
        switches
    }

    fn differences(&self, context: &Context) -> Node {
        let mut chips = group(context.say(DIFFERENCES)).class("differences");
        for difference in SIZE.squares() {
            let reach = match self.reaches(difference) {
                Some(coin) => span("good", context.say(BY_COIN).with("coin", coin)),
                None => span("bad", context.say(MISSING)),
            };
            chips = chips.child(
                block("chip")
                    .child(bits(difference.number(), SIZE.bits()))
                    .child(reach),
            );
        }
        let shortcuts = block("buttons")
            .child(context.button(SHUFFLE, Action::Shuffle).plain())
            .child(context.button(OWN, Action::OwnNumbers).plain());
        block("stack")
            .child(context.heading(DIFFERENCES))
            .child(chips)
            .child(block("rule").part("verdict").text(self.verdict(context)))
            .child(shortcuts)
    }
}

impl View for FourSquares {
    fn draw(&self, context: &Context) -> Node {
        let mut plan = block("stack").child(self.coins(context));
        if self.is_mending() {
            plan = plan.child(self.differences(context));
        }
        stepped(
            context,
            "four-squares",
            &self.steps,
            &[SPELL_STEP, MEND_STEP],
            Action::Step,
        )
        .child(block("columns").child(self.trial(context)).child(plan))
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        match action {
            Action::Toggle(..) | Action::OwnNumbers | Action::Shuffle => self.verdict(context),
            _ => self.status(context),
        }
    }
}
