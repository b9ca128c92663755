//! `regions`: count the heads in each region, then choose which regions to change.

use super::{doubling, stepped};
use crate::dom::fields::{group, toggle};
use crate::dom::grid::Mark;
use crate::dom::readout::status;
use crate::dom::{Node, block, element, span};
use crate::model::figures::regions::{Action, Regions};
use crate::model::options::Labels;
use crate::prelude::*;
use crate::view::bits::{digit, region_map};
use crate::view::board::{COIN_BOARD, COINS, Marks};
use crate::view::{Context, View};

phrases! {
    COUNT_STEP "count-step" = "Count the regions";
    CHOOSE_STEP "choose-step" = "Find the coin";
    DOUBLE_STEP "double-step" = "Double the board";
    TALLY "tally" = "Heads: {count}, {oddness}";
    READING "reading" = "From the top, the regions spell {bits}. The board points to square {parity}.";
    NOW "now" = "Now";
    MISSED "missed" = "Only square {square} fits. It leads to {parity}; to reach {target}, change just the regions whose two bits differ.";
    CHANGE "change" = "Change";
    KEEP "keep" = "Keep";
    AIM "aim" = "Choose for the target";
    CANDIDATES "candidates" = "{count} squares fit your choices so far. Each choice halves them.";
    FOUND "found" = "Only square {square}, {bits}, lies in just the regions to change. Flipping it makes the board point to {parity}.";
    ARRIVED "arrived" = "The board points to the target, {target}.";
}

const REGIONS: &str = "region";
const CHOOSING: usize = 1;
const DOUBLING: usize = 2;

impl Regions {
    fn status(&self, context: &Context) -> Text {
        let (position, size) = (&self.position, self.position.size());
        let (square, count) = (
            self.candidates().next().unwrap_or_default(),
            self.candidates().count(),
        );
        match self.steps.current {
            DOUBLING => doubling::status(&self.doubling, context),
            CHOOSING if count > 1 => context.say(CANDIDATES).with("count", count),
            CHOOSING if position.is_solved() && square.number() > 0 => {
                context.say(ARRIVED).with("target", position.target)
            }
            CHOOSING => context
                .say(if square == position.coin_to_flip() {
                    FOUND
                } else {
                    MISSED
                })
                .with("square", square)
                .with("bits", size.label(square))
                .with("parity", position.parity() ^ square)
                .with("target", position.target),
            _ => context
                .say(READING)
                .with("bits", size.label(position.parity()))
                .with("parity", position.parity()),
        }
    }

    fn tally(&self, context: &Context, bit: usize) -> Text {
        let count = self.position.board.heads_in_region(bit);
        context
            .say(TALLY)
            .with("count", count)
            .with("oddness", context.oddness(count))
    }

    fn region(&self, context: &Context, bit: usize) -> Node {
        let is_choosing = self.steps.current == CHOOSING;
        let row = match is_choosing {
            true => group(context.region_name(bit)),
            false => element("button")
                .attr("type", "button")
                .class("toggle")
                .state("aria-pressed", bit == self.shown)
                .on_press(Action::Show(bit)),
        };
        let name = element("span")
            .class("name")
            .child(span("", context.region_name(bit)))
            .child(span("soft", self.tally(context, bit)).hidden(is_choosing));
        let mut row = row
            .class("region")
            .class_if(
                context
                    .pointed_square(COIN_BOARD)
                    .is_some_and(|square| square.is_in_region(bit)),
                "holds",
            )
            .spot(REGIONS, bit)
            .child(region_map(self.position.size(), bit))
            .child(name)
            .child(digit(bit, self.position.parity().is_in_region(bit)));
        if is_choosing {
            row = row.child(digit(bit, self.position.target.is_in_region(bit)));
            for (change, phrase) in [(true, CHANGE), (false, KEEP)] {
                row = row.child(
                    toggle(context.say(phrase), self.wishes[bit] == Some(change))
                        .on_press(Action::Wish(bit, change)),
                );
            }
        }
        row
    }

    fn board_and_regions(&self, context: &Context) -> Node {
        let (position, size) = (&self.position, self.position.size());
        let is_choosing = self.steps.current == CHOOSING;
        let is_found = is_choosing && self.candidates().count() == 1;
        let marks = Marks {
            target: is_choosing.then_some(position.target),
            parity: Some(position.parity()),
            flip: self.candidates().next().filter(|_| is_found),
        };
        let tinted = context
            .pointed_in(REGIONS)
            .or(Some(self.shown))
            .filter(|_| !is_choosing);
        let board = context.named_board(
            COIN_BOARD,
            context.say(COINS),
            &position.board,
            marks,
            Labels::Binary,
            &|square, cell| {
                cell.in_region(square, tinted)
                    .class_if(is_choosing && !self.is_candidate(square), "faded")
            },
        );
        let target = context.coloured_readout(Mark::Target, position.target, size);
        let readouts = block("readouts")
            .child(context.coloured_readout(Mark::Parity, position.parity(), size))
            .child(target.hidden(!is_choosing));
        let key = block("key soft")
            .child(span("", context.say(NOW)))
            .child(span("target", context.mark_name(Mark::Target)));
        let regions = (0..size.bits()).rev().fold(
            block("list").child(key.hidden(!is_choosing)),
            |list, bit| list.child(self.region(context, bit)),
        );
        let aim = context.button(AIM, Action::AimAtTarget).plain();
        block("columns")
            .child(
                block("stack")
                    .child(board.on_square(Action::Flip))
                    .child(readouts),
            )
            .child(
                block("stack")
                    .child(regions)
                    .child(status(self.status(context)))
                    .child(block("buttons").hidden(!is_choosing).child(aim)),
            )
    }
}

impl View for Regions {
    fn draw(&self, context: &Context) -> Node {
        let body = match self.steps.current {
            DOUBLING => doubling::draw(&self.doubling, context),
            _ => self.board_and_regions(context),
        };
        stepped(
            context,
            "regions",
            &self.steps,
            &[COUNT_STEP, CHOOSE_STEP, DOUBLE_STEP],
            Action::Step,
        )
        .child(body.key(self.steps.current))
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        match *action {
            Action::Show(bit) => text!(context.region_name(bit), ". ", self.tally(context, bit)),
            _ => self.status(context),
        }
    }
}
