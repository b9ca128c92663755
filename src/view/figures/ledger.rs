//! `ledger`: the board beside the sheet of paper.

use super::figure;
use crate::dom::grid::Mark;
use crate::dom::readout::{number, status};
use crate::dom::{Node, block, element, span};
use crate::model::figures::ledger::{Action, Ledger, Stage};
use crate::prelude::*;
use crate::puzzle::{Board, Size, Square, parity};
use crate::view::bits::digit;
use crate::view::board::{CLEAR, COIN_BOARD, Marks, RANDOM};
use crate::view::{Context, View};

phrases! {
    TITLE "title" = "With a pencil";
    FIRST "first-prisoner" = "First prisoner, {step}/{steps}";
    SECOND "second-prisoner" = "Second prisoner, {step}/{steps}";
    ROWS "rows" = "The heads-up squares, in binary";
    NO_ROWS "no-rows" = "No heads, so nothing to list.";
    LIST "list" = "List every heads-up square in binary. That makes {count} in all.";
    COLUMN "column" = "Count the 1s in the marked column: {count}. That is {oddness}, so write {digit}.";
    TARGET "write-target" = "The columns give {parity}, where the board points now. Write the target, {target}, underneath.";
    XOR "xor" = "XOR those two lines: 1 where they differ, 0 where they match. That gives {flip}, the coin to flip.";
    SECOND_LIST "second-list" = "Coin {flip} is flipped. The second prisoner comes in, and lists the heads on a clean sheet.";
    SECOND_COLUMNS "second-columns" = "Odd or even, column by column, gives {target}. That is the target. Free!";
    IS_SOLVED "already-solved" = "List the heads in binary. This board already points to the target; flip any coin for a harder case.";
    MORE_ROWS "more-rows" = "{count} rows: scroll to see them all.";
    FEW "five-heads" = "Five heads";
    BACK "back" = "Back";
    FORWARD "forward" = "Next";
}

const ROW: &str = "row";
/// As many as ledger.css has room for.
const ROWS_IN_VIEW: usize = 7;

/// One line of the sheet: a name, the first `written` digits of `square`, and once they all are, its number.
fn line(name: Node, square: Square, size: Size, written: usize, column: Option<usize>) -> Node {
    let mut digits = element("span").class("word").attr("translate", "no");
    for (index, bit) in (0..size.bits()).rev().enumerate() {
        let cell = if index < written {
            digit(bit, square.is_in_region(bit))
        } else {
            span("digit soft", "·")
        };
        digits = digits.child(cell.class_if(column == Some(bit), "marked"));
    }
    block("entry")
        .child(name)
        .child(digits)
        .child(number(if written < size.bits() {
            Text::default()
        } else {
            text!(square)
        }))
}

impl Ledger {
    /// The bit whose column is being counted.
    fn column(&self) -> Option<usize> {
        match self.stage() {
            Stage::Columns(marked) => Some(self.position.size().bits() - marked),
            _ => None,
        }
    }

    fn status(&self, context: &Context) -> Text {
        let position = &self.position;
        let count = match self.column() {
            Some(bit) => position.board.heads_in_region(bit),
            None => position.board.heads().count(),
        };
        let phrase = match self.stage() {
            Stage::List if position.is_solved() => IS_SOLVED,
            Stage::List => LIST,
            Stage::Columns(_) => COLUMN,
            Stage::Target => TARGET,
            Stage::Xor => XOR,
            Stage::SecondList => SECOND_LIST,
            Stage::SecondColumns => SECOND_COLUMNS,
        };
        let counted = context
            .say(phrase)
            .with("count", count)
            .with("oddness", context.oddness(count))
            .with("digit", count % 2);
        counted
            .with("parity", position.parity())
            .with("target", position.target)
            .with("flip", position.coin_to_flip())
    }

    fn sheet(&self, context: &Context, board: &Board, lit: Option<Square>) -> Node {
        let (size, stage, all) = (board.size(), self.stage(), board.size().bits());
        let mut rows = block("rows")
            .role("group")
            .label(context.say(ROWS))
            .attr("tabindex", "0");
        for square in board.heads() {
            let row = line(span("", ""), square, size, all, self.column());
            rows = rows.child(
                row.attr("tabindex", "-1")
                    .class_if(lit == Some(square), "lit")
                    .spot(ROW, square.number()),
            );
        }
        if board.heads().next().is_none() {
            rows = rows.child(span("soft", context.say(NO_ROWS)));
        }
        let marked = match stage {
            Stage::List | Stage::SecondList => 0,
            Stage::Columns(marked) => marked,
            _ => all,
        };
        let count = board.heads().count();
        let more = block("soft")
            .class_if(count <= ROWS_IN_VIEW, "pending")
            .text(context.say(MORE_ROWS).with("count", count));
        let mut sheet = block("sheet").child(more).child(rows);
        for (mark, square, written) in [
            (Mark::Parity, parity(board), marked),
            (
                Mark::Target,
                self.position.target,
                if matches!(stage, Stage::Target | Stage::Xor) {
                    all
                } else {
                    0
                },
            ),
            (
                Mark::Flip,
                self.position.coin_to_flip(),
                if stage == Stage::Xor { all } else { 0 },
            ),
        ] {
            let name = element("span")
                .child(mark.icon())
                .child(span("", context.mark_name(mark)));
            let is_parity = matches!(mark, Mark::Parity);
            let total = line(
                name,
                square,
                size,
                written,
                self.column().filter(|_| is_parity),
            );
            sheet = sheet.child(
                total
                    .class("readout")
                    .class(mark.name())
                    .class_if(!is_parity && stage >= Stage::SecondList, "pending"),
            );
        }
        sheet
    }
}

impl View for Ledger {
    fn draw(&self, context: &Context) -> Node {
        let (position, board, stage) = (&self.position, &self.board(), self.stage());
        let has_parity = self.step >= board.size().bits() && stage != Stage::SecondList;
        let marks = Marks {
            target: (stage != Stage::SecondList).then_some(position.target),
            parity: has_parity.then(|| parity(board)),
            flip: matches!(stage, Stage::Xor | Stage::SecondList).then(|| position.coin_to_flip()),
        };
        let pointed_row = context.pointed_square(ROW);
        let coins = context.coin_board(board, marks, &|square, cell| {
            cell.in_region(square, self.column())
                .class_if(pointed_row == Some(square), "lit")
        });
        let deal = block("buttons")
            .child(context.button(FEW, Action::FiveHeads).plain())
            .child(context.button(RANDOM, Action::Random).plain())
            .child(context.button(CLEAR, Action::Clear).plain());
        let whose = context.say(if stage < Stage::SecondList {
            FIRST
        } else {
            SECOND
        });
        let stepper = block("buttons")
            .child(
                context
                    .button(BACK, Action::Back)
                    .plain()
                    .unavailable(self.step == 0),
            )
            .child(
                context
                    .button(FORWARD, Action::Forward)
                    .unavailable(self.step == self.last_step()),
            )
            .child(span(
                "soft progress",
                whose
                    .with("step", self.step + 1)
                    .with("steps", self.last_step() + 1),
            ));
        let working = block("stack")
            .child(self.sheet(
                context,
                board,
                pointed_row.or(context.pointed_square(COIN_BOARD)),
            ))
            .child(status(self.status(context)))
            .child(stepper);
        figure(context, "ledger", TITLE).child(
            block("columns")
                .child(
                    block("stack")
                        .child(coins.on_square(Action::Flip))
                        .child(deal),
                )
                .child(working),
        )
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        match *action {
            Action::Flip(square) => text!(
                square,
                ", ",
                context.face(self.position.board.is_heads(square)),
                ". ",
                self.status(context)
            ),
            _ => self.status(context),
        }
    }
}
