//! `any-size`: the reader meets a board that one flip cannot win, and bargains for a second.

use super::model::{Action, AnySize};
use crate::dom::grid::Grid;
use crate::dom::phrase::Phrase;
use crate::dom::readout::status;
use crate::dom::{Node, block};
use crate::model::Model;
use crate::model::options::Labels;
use crate::prelude::*;
use crate::puzzle::rules::{Rule, Verdict};
use crate::puzzle::{Square, parity};
use crate::view::board::{COIN_BOARD, COIN_GRID, Marks};
use crate::view::frame::alone;
use crate::view::scene::{offers, scene};
use crate::view::{Context, View};

phrases! {
    in "any-size";
    ANY_SIZE_TITLE = "Any number of squares";
    EXACTLY_ONE = "Exactly one flip, as ever.";
    AT_MOST_ONE = "Very well: one flip, or none.";
    AT_MOST_TWO = "Bah. Up to two flips, then.";
    MATCH_LAMPS = "Make the lamps match. A coin switches the lamps that add up to its number.";
    STILL_WRONG = "Not yet. The lamps that are still wrong are worth {wrong}.";
    OFF_THE_BOARD = "No one coin will do. At the start the wrong lamps were worth {difference}, and the last coin is {last}.";
    FLIP_ONE = "The wrong lamps are worth {difference}, so flip that coin.";
    FLIP_TWO = "The wrong lamps are worth {difference}, which is {top} and {rest}. Flip both.";
    WON_ALWAYS = "They match! Under this rule, you can always win on {squares} squares.";
    WON_BY_LUCK = "They match, but by luck. On {squares} squares, no plan always wins under this rule.";
    WON_THIS_TIME = "They match, but by luck. On {squares} squares, the lamps do not always win.";
    NO_COIN = "no coin";
    BARGAIN = "Bargain with him";
    SHOW_COINS = "Show me which";
    ANOTHER_SIZE = "Another size";
}

/// In the order of the rules.
const OFFERS: [Phrase; 3] = [EXACTLY_ONE, AT_MOST_ONE, AT_MOST_TWO];

impl AnySize {
    fn words(&self, context: &Context) -> Text {
        let [top, rest] = self.plan().unwrap_or_default();
        let phrase = match (self.is_won(), self.verdict) {
            (true, verdict) if verdict.works() => WON_ALWAYS,
            (true, Verdict::NotShown) => WON_THIS_TIME,
            (true, _) => WON_BY_LUCK,
            _ if self.is_helped && rest.is_some() => FLIP_TWO,
            _ if self.is_helped => FLIP_ONE,
            _ if self.flipped.is_empty() => MATCH_LAMPS,
            _ if self.plan().is_none() => OFF_THE_BOARD,
            _ => STILL_WRONG,
        };
        (context
            .say(phrase)
            .with("squares", self.squares)
            .with("last", self.last()))
        .with("wrong", parity(&self.shown()) ^ self.target)
        .with("difference", self.difference())
        .with("top", top.unwrap_or_default())
        .with("rest", rest.unwrap_or_default())
    }

    /// It is as nearly square as it can be. Where squares count from 1, the first place is a gap.
    fn coins(&self, context: &Context) -> Node {
        let (shown, count) = (self.shown(), self.last() + 1);
        let columns = match count == shown.size().count() {
            true => shown.size().columns(),
            false => (count - 1).isqrt() + 1,
        };
        // Part of a chessboard, laid out afresh, has no chess names.
        let labels = context
            .options
            .labels
            .filter(|&labels| labels != Labels::Chess || count == 64);
        let plan = self.plan().filter(|_| self.is_helped).unwrap_or_default();
        let grid = Grid {
            part: COIN_GRID,
            count,
            columns,
        };
        let board = grid.draw(context.say(COIN_BOARD), &|square: Square, cell| {
            if !self.has(square) {
                return cell.class("gap").label(context.say(NO_COIN));
            }
            let is_flipped = self.flipped.contains(&square);
            let marks = Marks {
                target: Some(self.target),
                parity: Some(parity(&shown)),
                flip: Some(square).filter(|_| plan.contains(&Some(square)) && !is_flipped),
            };
            let face = Some(shown.is_heads(square));
            let cell = context.dressed(
                cell,
                square,
                face,
                marks,
                shown.size(),
                labels.unwrap_or_default(),
            );
            cell.class_if(is_flipped, "left-over")
        });
        board.class("floor").on_square(Action::Flip)
    }
}

impl View for AnySize {
    fn draw(&self, context: &Context) -> Node {
        let (is_won, is_stuck) = (self.is_won(), self.plan().is_none());
        let outcome = (is_won || (is_stuck && !self.flipped.is_empty())).then_some(is_won);
        let squares = [parity(&self.shown()), self.target];
        let wall = block("wall tall-wall")
            .child(context.taunt(outcome, context.say(OFFERS[self.rule as usize])))
            .child(context.lamps_to_match(squares, self.board.size(), None, [0, usize::MAX]));
        let bargain = context.button(BARGAIN, Action::Bargain);
        let scene = scene(
            wall,
            block("steady").child(self.coins(context)),
            status(self.words(context)).class_if(is_won, "good"),
            offers([
                (
                    is_stuck,
                    bargain.unavailable(self.flipped.is_empty() && self.rule == Rule::ExactlyOne),
                ),
                (is_won, context.button(ANOTHER_SIZE, Action::Deal).plain()),
            ]),
        );
        let help = context.button(SHOW_COINS, Action::Help);
        alone(
            context,
            "any-size",
            ANY_SIZE_TITLE,
            scene,
            (!(is_won || is_stuck || self.is_helped), help),
        )
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        let news = match *action {
            Action::Flip(square) if !self.has(square) => context.say(NO_COIN),
            Action::Flip(square) => context.flip_news(&self.shown(), square),
            _ => context.say(OFFERS[self.rule as usize]),
        };
        text!(news, " ", self.words(context))
    }
}
