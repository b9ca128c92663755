//! `any-size`: a chart of which sizes work under a rule, and a board of the chosen size.

use super::model::{Action, AnySize, FEWEST, RULES, SIZE_COUNT};
use crate::dom::fields::{choices, menu, toggle};
use crate::dom::grid::{Grid, Mark};
use crate::dom::phrase::Phrase;
use crate::dom::readout::status;
use crate::dom::{Node, block, span};
use crate::prelude::*;
use crate::puzzle::rules::{Verdict, fair_share};
use crate::puzzle::{Square, notation, parity};
use crate::view::bench::{bench, fitted};
use crate::view::board::{COIN_BOARD, COIN_GRID, Marks, RANDOM, TARGET};
use crate::view::frame::figure;
use crate::view::odd_boards::{OddBoard, no_coin};
use crate::view::{Context, View};

phrases! {
    in "any-size";
    ANY_SIZE_TITLE = "Any number of squares";
    RULE = "Flips";
    EXACTLY_ONE = "Exactly one";
    AT_MOST_ONE = "At most one";
    AT_MOST_TWO = "At most two";
    SIZES = "Number of squares";
    POSSIBLE = "possible";
    IMPOSSIBLE = "impossible";
    NOT_SHOWN = "not shown here";
    SIZE_VERDICT = "{squares} squares: {verdict}.", verdict: POSSIBLE | IMPOSSIBLE | NOT_SHOWN;
    WHY_POWER_OF_TWO = "{squares} is a power of two, so parity XOR target is always a square.";
    WHY_FROM_ONE = "Number the squares from 1. Parity XOR target is a square, or it is 0 and you flip nothing.";
    WHY_SPLIT = "If parity XOR target is off the board, split it into its top bit and the rest. Both are squares.";
    WHY_INDIVISIBLE = "Each target needs exactly 1 board in {squares}. But the number of boards is a power of two, and {squares} does not divide it.";
    WHY_TOO_FEW = "Some target gets at most {share} of the {boards} boards. A full search finds no {share} that have every board within one flip.";
    WHY_NOT_SHOWN = "This figure has neither a strategy nor a proof that there is none.";
    FLIP_NONE = "You win: the board points to the target, {target}.";
    FLIP_ONE = "{parity} XOR {target} is {difference}. Flip {difference}.";
    FLIP_TWO = "{parity} XOR {target} is {difference}, which is off the board. Flip {top} and {rest}.";
    NO_PLAN = "We have no strategy to play here.";
}

const RULE_NAMES: [Phrase; 3] = [EXACTLY_ONE, AT_MOST_ONE, AT_MOST_TWO];
/// Each kind of verdict: its class and its name.
const KINDS: [(&str, Phrase); 3] = [
    ("works", POSSIBLE),
    ("impossible", IMPOSSIBLE),
    ("not-shown", NOT_SHOWN),
];

fn kind(verdict: Verdict) -> &'static (&'static str, Phrase) {
    match verdict {
        Verdict::NotShown => &KINDS[2],
        _ if verdict.works() => &KINDS[0],
        _ => &KINDS[1],
    }
}

fn headline(context: &Context, squares: usize, verdict: Verdict) -> Text {
    context
        .say_with(SIZE_VERDICT, "verdict", kind(verdict).1)
        .with("squares", squares)
}

impl AnySize {
    fn reason(&self, context: &Context) -> Text {
        let squares = self.squares;
        let reason = match self.verdict() {
            Verdict::PowerOfTwo => context.say(WHY_POWER_OF_TWO),
            Verdict::NumberFromOne => context.say(WHY_FROM_ONE),
            Verdict::Split => context.say(WHY_SPLIT),
            Verdict::Indivisible => context.say(WHY_INDIVISIBLE),
            Verdict::TooFewBoards => context
                .say(WHY_TOO_FEW)
                .with("share", fair_share(squares))
                .with("boards", 1_usize << squares),
            Verdict::NotShown => context.say(WHY_NOT_SHOWN),
        };
        reason.with("squares", squares)
    }

    fn is_won(&self) -> bool {
        self.verdict().works() && parity(&self.board) == self.target
    }

    /// The plan, except that a board which points to the target needs no more flips.
    fn flips_left(&self) -> Option<[Option<Square>; 2]> {
        match self.is_won() {
            true => Some([None; 2]),
            false => self.plan(),
        }
    }

    fn advice(&self, context: &Context) -> Text {
        let advice = match self.flips_left() {
            None => context.say(NO_PLAN),
            Some([None, _]) => context.say(FLIP_NONE),
            Some([_, None]) => context.say(FLIP_ONE),
            Some([Some(top), Some(rest)]) => {
                context.say(FLIP_TWO).with("top", top).with("rest", rest)
            }
        };
        let parity = parity(&self.board);
        advice
            .with("parity", parity)
            .with("target", self.target)
            .with("difference", parity ^ self.target)
    }

    fn chart(&self, context: &Context) -> Node {
        let grid = Grid {
            part: "sizes",
            count: SIZE_COUNT,
            columns: 11,
        };
        let chart = grid.draw(context.say(SIZES), &|index, cell| {
            let squares = FEWEST + index.number();
            let verdict = self.verdicts[index.number()];
            cell.class(kind(verdict).0)
                .attr("data-label", squares)
                .state("aria-selected", squares == self.squares)
                .label(headline(context, squares, verdict))
        });
        let mut legend = block("legend small");
        for (class, name) in &KINDS {
            legend = legend.child(span(class, context.say(*name)));
        }
        block("chart")
            .child(chart.on_square(|index| Action::Resize(FEWEST + index.number())))
            .child(legend)
    }

    fn coins(&self, context: &Context) -> Node {
        let (size, count, plan) = (self.board.size(), self.last() + 1, self.flips_left());
        let parity = plan.map(|_| parity(&self.board));
        let [one, other] = plan.unwrap_or_default();
        let marks = |square| Marks {
            target: Some(self.target),
            parity,
            flip: if one == Some(square) { one } else { other },
        };
        let board = OddBoard {
            part: COIN_GRID,
            board: &self.board,
            first: self.first(),
            count,
        };
        let coins = board.draw(context, context.say(COIN_BOARD), &marks, &|_, cell| cell);
        let targets = menu(
            context.say(TARGET),
            &mut (self.first()..count).map(Show::text),
            self.target.number() - self.first(),
        )
        // A menu whose options change may lose its choice.
        .key(self.squares);
        let aim = |index: &str| Action::Aim(notation::number(index).unwrap_or(usize::MAX));
        let readouts = block("readouts small")
            .child(context.readout(Mark::Parity, parity, size))
            .child(context.readout(Mark::Target, Some(self.target), size));
        let side = block("side")
            .child(readouts)
            .child(targets.on_enter(aim))
            .child(context.button(RANDOM, Action::Random).plain());
        block("picture")
            .child(fitted(coins.on_square(Action::Flip), board.rows()))
            .child(side)
    }
}

impl View for AnySize {
    fn draw(&self, context: &Context) -> Node {
        let mut rules = choices(context.say(RULE)).class("segments");
        for index in 0..RULES.len() {
            let (rule, name) = (RULES[index], context.say(RULE_NAMES[index]));
            rules = rules.child(toggle(name, rule == self.rule).on_press(Action::Allow(rule)));
        }
        let headline = headline(context, self.squares, self.verdict());
        let verdict = block("reason")
            .part("reason")
            .child(span(kind(self.verdict()).0, text!(headline, " ")))
            .child(span("", self.reason(context)));
        figure(context, "any-size", ANY_SIZE_TITLE).child(
            bench("mirrored")
                .class_if(self.is_won(), "solved")
                .child(rules)
                .child(self.chart(context))
                .child(verdict)
                .child(self.coins(context))
                .child(status(self.advice(context))),
        )
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        let news = match *action {
            Action::Resize(_) | Action::Allow(_) => text!(
                headline(context, self.squares, self.verdict()),
                " ",
                self.reason(context)
            ),
            Action::Flip(square) if square.number() < self.first() => no_coin(context),
            Action::Flip(square) => context.flip_news(&self.board, square),
            Action::Aim(_) | Action::Random => return self.advice(context),
        };
        text!(news, " ", self.advice(context))
    }
}
