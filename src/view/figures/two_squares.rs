//! `two-squares`: try a plan on all eight cases.

use super::{binary, stepped};
use crate::dom::fields::{group, toggle};
use crate::dom::readout::status;
use crate::dom::{Node, block, element, span};
use crate::model::figures::two_squares::{Action, CASES, Finding, Plan, TwoSquares, position_of};
use crate::prelude::*;
use crate::puzzle::Size;
use crate::view::board::Marks;
use crate::view::{Context, View};

phrases! {
    COINS_STEP "coins-step" = "Two squares";
    BINARY_STEP "binary-step" = "Yes or no";
    PLAN "plan" = "The plan";
    COUNT "count-heads" = "Count the heads";
    READ "read-coin" = "Read coin 1";
    COUNT_RULE "count-heads-rule" = "An odd number of heads means square 1. An even number means square 0.";
    READ_RULE "read-coin-rule" = "Heads on square 1 means square 1. Tails there means square 0.";
    TASK "task" = "The target is square {target}. Flip one coin.";
    FREE "free" = "The second prisoner names square {named}. Free!";
    CAUGHT "caught" = "The second prisoner names square {named}, but the target is {target}. Try the other coin.";
    STUCK "stuck" = "Either flip names square {named}, but the target is {target}. This plan cannot win here.";
    ALL_WON "all-won" = "All eight cases are won. Coin 1 tells, and coin 0 is the spare.";
    NEXT "next-case" = "Next case";
    LAYOUT "layout" = "Coins";
    TARGET_IS "target-is" = "Target {target}";
    CASE "case" = "{first} and {second}, target {target}: {finding}";
    OPEN "untried" = "try it";
    WON "won" = "flip {coin}";
    LOST "lost" = "no way";
}

impl TwoSquares {
    fn status(&self, context: &Context) -> Text {
        let (target, named) = (
            position_of(self.case).target,
            self.named(self.case, self.flipped.unwrap_or_default()),
        );
        let phrase = match self.finding(self.case) {
            _ if self.flipped.is_none() => TASK,
            Finding::Lost => STUCK,
            _ if named != target => CAUGHT,
            _ if self.wins() == CASES => ALL_WON,
            _ => FREE,
        };
        context
            .say(phrase)
            .with("named", named)
            .with("target", target)
    }

    fn cases(&self, context: &Context) -> Node {
        let mut heading = element("tr").child(element("th").text(context.say(LAYOUT)));
        for target in 0..2usize {
            heading =
                heading.child(element("th").text(context.say(TARGET_IS).with("target", target)));
        }
        let mut table = element("table").child(heading);
        for layout in 0..CASES / 2 {
            let face = |coin: usize| context.face(layout >> coin & 1 == 1);
            let mut row = element("tr").child(element("td").text(text!(face(0), ", ", face(1))));
            for case in layout * 2..layout * 2 + 2 {
                let (class, finding) = match self.finding(case) {
                    Finding::Open => ("untried", context.say(OPEN)),
                    Finding::Won(coin) => ("won", context.say(WON).with("coin", coin)),
                    Finding::Lost => ("lost", context.say(LOST)),
                };
                let name = context
                    .say(CASE)
                    .with("first", face(0))
                    .with("second", face(1))
                    .with("target", case % 2)
                    .with("finding", &finding);
                let choice = toggle(finding, case == self.case).class(class).label(name);
                row = row.child(element("td").child(choice.on_press(Action::Case(case))));
            }
            table = table.child(row);
        }
        table
    }

    fn trial(&self, context: &Context) -> Node {
        let position = position_of(self.case);
        let shown = position.board.with_trial(self.flipped);
        let marks = Marks::target(position.target);
        let mut plans = group(context.say(PLAN));
        for (plan, name) in [(Plan::CountHeads, COUNT), (Plan::ReadCoinOne, READ)] {
            plans = plans
                .child(toggle(context.say(name), plan == self.plan).on_press(Action::Adopt(plan)));
        }
        let rule = if self.plan == Plan::CountHeads {
            COUNT_RULE
        } else {
            READ_RULE
        };
        let board = context.coin_board(&shown, marks, &|_, cell| cell);
        let play = block("stack")
            .child(plans)
            .child(span("soft rule", context.say(rule)))
            .child(board.class("shows-tails").on_square(Action::Try))
            .child(status(self.status(context)));
        let next = context.button(NEXT, Action::Case(self.case + 1));
        block("columns").child(play).child(
            block("stack")
                .child(block("buttons").child(next))
                .child(self.cases(context)),
        )
    }
}

impl View for TwoSquares {
    fn draw(&self, context: &Context) -> Node {
        let body = match self.steps.current {
            0 => self.trial(context),
            _ => binary::questions(context, self.asked, Size::CHESSBOARD),
        };
        stepped(
            context,
            "two-squares",
            &self.steps,
            &[COINS_STEP, BINARY_STEP],
            Action::Step,
        )
        .child(body.key(self.steps.current))
    }

    fn announce(&self, _: &Action, context: &Context) -> Text {
        match self.steps.current {
            0 => self.status(context),
            _ => binary::summary(context, self.asked, Size::CHESSBOARD),
        }
    }
}
