//! `strategies`: how often each plan wins, and a board on which to watch it lose.

use super::model::{Action, Strategies};
use crate::dom::fields::{group, menu};
use crate::dom::grid::Mark;
use crate::dom::phrase::Phrase;
use crate::dom::readout::{number, readout, status};
use crate::dom::{Node, block, element, span};
use crate::prelude::*;
use crate::puzzle::rivals::{Plan, Rate};
use crate::puzzle::{Size, Square, notation};
use crate::view::bench::{bench, fitted, note};
use crate::view::board::{Marks, RANDOM};
use crate::view::frame::figure;
use crate::view::{Context, View};

phrases! {
    in "strategies";
    STRATEGIES_TITLE = "How often plans win";
    SQUARES = "Squares";
    PLANS = "How often each plan wins";
    PLAN_SPELL = "Spell";
    PLAN_COUNT = "Count";
    PLAN_ADD = "Add";
    PLAN_XOR = "XOR";
    RULE_SPELL = "The first coins, underlined, spell a square in binary. Heads is 1.";
    RULE_COUNT = "Count the heads. Divide by {squares} and keep the remainder.";
    RULE_ADD = "Add up the heads-up squares. Divide by {squares} and keep the remainder.";
    RULE_XOR = "XOR the heads-up squares. That is the parity.";
    PER_CENT = "{whole}.{tenths}%";
    EXACTLY = "{fraction}";
    JUST_UNDER = "≈ {fraction}";
    ALWAYS = "always";
    WINS = "This plan wins {rate} of cases.";
    READING = "Reading";
    ASK_WARDEN = "Ask the warden";
    TRY_ALL = "Try every flip";
    INVITATION = "The board points to {reading}. Press a coin to try for the target, {target}.";
    CHALLENGE = "The warden lays out these coins and names target {target}. Can any flip reach it?";
    UNBEATEN = "No board beats this plan. The warden settles for these coins and target {target}.";
    MISS = "Flip {flip} and the board points to {reading}, not {target}.";
    HIT = "Flip {flip} and the board points to the target, {target}.";
    TRIED = "Tried: {tried} of {squares}.";
    ALL_FAIL = "All {squares} flips miss target {target}. The warden wins.";
    SOME_WORK = "Of {squares} flips, {hits} can reach {target}: the prisoners win.";
    TRIED_FLIP = "flip leads to {reading}";
}

/// Each plan's name and rule, in the order of [`Plan::ALL`].
const PLAN_WORDS: [[Phrase; 2]; 4] = [
    [PLAN_SPELL, RULE_SPELL],
    [PLAN_COUNT, RULE_COUNT],
    [PLAN_ADD, RULE_ADD],
    [PLAN_XOR, RULE_XOR],
];

fn per_cent(context: &Context, rate: Rate) -> Text {
    context
        .say(PER_CENT)
        .with("whole", rate.per_thousand() / 10)
        .with("tenths", rate.per_thousand() % 10)
}

fn fraction(context: &Context, rate: Rate) -> Text {
    let phrase = match rate.is_just_under {
        true => JUST_UNDER,
        false if rate.is_certain() => ALWAYS,
        false => EXACTLY,
    };
    context
        .say(phrase)
        .with("fraction", text!(rate.wins, "/", rate.out_of))
}

impl Strategies {
    /// A phrase, with the size and the target filled in.
    fn say(&self, context: &Context, phrase: Phrase) -> Text {
        context
            .say(phrase)
            .with("squares", self.position.size().count())
            .with("target", self.position.target.number())
    }

    fn rule(&self, context: &Context) -> Text {
        self.say(context, PLAN_WORDS[self.plan as usize][1])
    }

    fn status(&self, context: &Context) -> Text {
        let (size, tried) = (self.position.size(), self.tried_count());
        let reading = self.plan.read(&self.shown());
        let hits = self.plan.winning_flips(&self.position);
        let verdict = if hits == 0 { ALL_FAIL } else { SOME_WORK };
        let is_finished = tried == size.count();
        let status = match self.trial {
            Some(coin) => {
                let is_hit = reading == self.position.target;
                let outcome = context.say(if is_hit { HIT } else { MISS });
                let tally = self.say(context, if is_finished { verdict } else { TRIED });
                text!(outcome, " ", tally)
                    .with("flip", coin.number())
                    .with("target", self.position.target.number())
            }
            None if is_finished => self.say(context, verdict),
            None if !self.is_challenge => self.say(context, INVITATION),
            None => self.say(context, if hits == 0 { CHALLENGE } else { UNBEATEN }),
        };
        status
            .with("reading", reading.number())
            .with("tried", tried)
            .with("hits", hits)
    }

    fn sizes(&self, context: &Context) -> Node {
        let mut counts = (1..Size::CHESSBOARD.bits() + 1).map(|bits| text!(1_usize << bits));
        menu(
            context.say(SQUARES),
            &mut counts,
            self.position.size().bits() - 1,
        )
        .on_enter(|index| Action::Resize(notation::number(index).unwrap_or(0).wrapping_add(1)))
    }

    fn league_table(&self, context: &Context) -> Node {
        let mut table = group(context.say(PLANS)).class("plans");
        for &plan in &Plan::ALL {
            let rate = plan.rate(self.position.size());
            let figures = element("span")
                .class("rate small")
                .part("rate")
                .child(number(per_cent(context, rate)))
                .child(span("soft", text!(" ", fraction(context, rate))));
            let share = text!("--share:", rate.per_thousand(), "/1000");
            let name = span("meter", context.say(PLAN_WORDS[plan as usize][0]));
            table = table.child(
                element("button")
                    .attr("type", "button")
                    .part("button")
                    .class("toggle")
                    .state("aria-pressed", plan == self.plan)
                    .on_press(Action::Choose(plan))
                    .child(name.attr("style", share))
                    .child(figures),
            );
        }
        table
    }

    /// Notes on a tried coin where its flip led.
    fn dress(&self, context: &Context, coin: Square, cell: Node) -> Node {
        let is_read = self.plan == Plan::Spell && coin.number() < self.position.size().bits();
        let cell = cell
            .class_if(is_read, "spelling")
            .class_if(self.trial == Some(coin), "on-trial");
        let Some(reading) = self.outcome(coin) else {
            return cell;
        };
        let note = context.say(TRIED_FLIP).with("reading", reading.number());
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
        let (board, size) = (&self.shown(), self.position.size());
        let marks = Marks {
            target: Some(self.position.target),
            parity: Some(self.plan.read(board)),
            flip: None,
        };
        let coins = context.coin_board(board, marks, &|coin, cell| self.dress(context, coin, cell));
        let reading = readout(Mark::Parity, context.say(READING), marks.parity, size);
        let readouts = block("readouts small")
            .child(reading)
            .child(context.readout(Mark::Target, marks.target, size));
        let picture = block("picture")
            .child(fitted(coins.on_square(Action::Try), size.rows()))
            .child(readouts);
        let deal = block("deal")
            .child(self.sizes(context))
            .child(context.button(RANDOM, Action::Random).quiet());
        let buttons = block("buttons")
            .child(context.button(ASK_WARDEN, Action::AskWarden))
            .child(context.button(TRY_ALL, Action::TryAll).plain());
        figure(context, "strategies", STRATEGIES_TITLE).child(
            bench("mirrored")
                .child(deal)
                .child(self.league_table(context))
                .child(note("plan", self.rule(context)).part("rule"))
                .child(picture)
                .child(status(self.status(context)))
                .child(buttons),
        )
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        let status = self.status(context);
        match action {
            Action::Choose(_) | Action::Resize(_) => {
                let rate = per_cent(context, self.plan.rate(self.position.size()));
                let wins = context.say(WINS).with("rate", rate);
                text!(self.rule(context), " ", wins, " ", status)
            }
            _ => status,
        }
    }
}
