//! `ledger`: the board and the sheet of paper.

use super::model::{Action, Ledger, Stage};
use crate::dom::grid::Mark;
use crate::dom::readout::{number, status};
use crate::dom::{Node, block, element, span};
use crate::prelude::*;
use crate::puzzle::{Board, Size, Square, parity};
use crate::view::bits::digit;
use crate::view::board::{CLEAR, COIN_GRID, Marks, RANDOM};
use crate::view::frame::figure;
use crate::view::{Context, View};

phrases! {
    in "ledger";
    TITLE = "With a pencil";
    pub SUM_STEP = "The finished sum";
    FIRST_PRISONER = "First prisoner, {step}/{steps}";
    SECOND_PRISONER = "Second prisoner, {step}/{steps}";
    ROWS = "The heads-up squares, in binary";
    NO_ROWS = "No heads, so nothing to list.";
    LIST = "List every heads-up square in binary. That makes {count} in all.";
    COLUMN = "Count the 1s that are marked: {count}. That is {oddness}, so write {digit}.", oddness: crate::view::bits::ODD | crate::view::bits::EVEN;
    WRITE_TARGET = "The columns give {parity}, where the board points. Write the target, {target}, underneath.";
    XOR = "XOR those two lines: write 1 where they differ. That gives {flip}, the coin to flip.";
    SECOND_LIST = "Coin {flip} is flipped. The second prisoner touches nothing, and lists the heads afresh.";
    SECOND_COLUMNS = "Odd or even, column by column, gives {target}. That is the target. Free!";
    ALREADY_SOLVED = "List the heads in binary. They already point to the target: flip a coin for a harder case.";
    HANDS_OFF = "The second prisoner only looks. Go back to change the coins.";
    MORE_ROWS = "{count} rows: scroll to see them all.";
    FIVE_HEADS = "Five heads";
    BACK = "Back";
    FORWARD = "Next";
}

const ROW: &str = "row";
/// As many as style.css has room for in one large list, and in each of several small ones.
const LARGE_ROWS: usize = 7;
const SMALL_ROWS: usize = 11;
/// How many small characters fit across the sheet.
const SHEET_WIDTH: usize = 42;

/// One line of the sheet: a name, the first `written` digits of `square`, and once they all are, its number.
fn line(name: Node, square: Square, size: Size, written: usize, column: Option<usize>) -> Node {
    let mut digits = element("span").class("word").attr("translate", "no");
    for (index, bit) in (0..size.bits()).rev().enumerate() {
        let cell = if index < written {
            digit(bit, square.is_in_region(bit)).class_if(square.is_in_region(bit), "one")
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
            Stage::List if position.is_solved() => ALREADY_SOLVED,
            Stage::List => LIST,
            Stage::Columns(_) => COLUMN,
            Stage::Target => WRITE_TARGET,
            Stage::Xor => XOR,
            Stage::SecondList => SECOND_LIST,
            Stage::SecondColumns => SECOND_COLUMNS,
        };
        context
            .say_oddness(phrase, count)
            .with("digit", count % 2)
            .with("parity", position.parity())
            .with("target", position.target)
            .with("flip", position.coin_to_flip())
    }

    /// Every head in binary. A long list is cut into several, side by side, so that all is in view.
    fn rows(&self, context: &Context, board: &Board, lit: Option<Square>) -> Node {
        let (size, count) = (board.size(), board.heads().count());
        let most = SHEET_WIDTH / (size.bits() + 1);
        let lists = match count > LARGE_ROWS {
            true => count.div_ceil(SMALL_ROWS).max(2).min(most),
            false => 1,
        };
        let down = count.div_ceil(lists).max(1);
        let mut rows = block("lists")
            .class_if(lists > 1, "small")
            .class_if(lists * (size.bits() + 5) > SHEET_WIDTH, "bare")
            .class_if(self.column().is_some(), "counting")
            .attr("style", text!("--down:", down));
        for square in board.heads() {
            let row = line(span("", ""), square, size, size.bits(), self.column());
            rows = rows.child(
                row.attr("tabindex", "-1")
                    .class_if(lit == Some(square), "lit")
                    .spot(ROW, square.number()),
            );
        }
        let remark = context.say(if count == 0 { NO_ROWS } else { MORE_ROWS });
        let remark = block("small soft").text(remark.with("count", count));
        block("rows")
            .role("group")
            .label(context.say(ROWS))
            .attr("tabindex", "0")
            .child(remark.hidden(count > 0 && down <= SMALL_ROWS))
            .child(rows)
    }

    fn sheet(&self, context: &Context, board: &Board, lit: Option<Square>) -> Node {
        let (size, stage, all) = (board.size(), self.stage(), board.size().bits());
        let marked = match stage {
            Stage::List | Stage::SecondList => 0,
            Stage::Columns(marked) => marked,
            _ => all,
        };
        let mut sheet = block("sheet").child(self.rows(context, board, lit));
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
        let coins = coins.class_if(stage >= Stage::SecondList, "still");
        let deal = block("side")
            .child(context.button(FIVE_HEADS, Action::FiveHeads).plain())
            .child(context.button(RANDOM, Action::Random).plain())
            .child(context.button(CLEAR, Action::Clear).plain());
        let whose = context.say(if stage < Stage::SecondList {
            FIRST_PRISONER
        } else {
            SECOND_PRISONER
        });
        let stepper = block("buttons stepper")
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
                "small soft progress",
                whose
                    .with("step", self.step + 1)
                    .with("steps", self.last_step() + 1),
            ));
        let picture = block("picture")
            .child(
                block("fit")
                    .attr("style", text!("--rows:", board.size().rows()))
                    .child(coins.on_square(Action::Flip)),
            )
            .child(deal);
        let lit = pointed_row.or(context.pointed_square(COIN_GRID));
        figure(context, "ledger", TITLE).child(
            block("bench")
                .class_if(stage == Stage::SecondColumns, "solved")
                .child(picture)
                .child(self.sheet(context, board, lit))
                .child(status(self.status(context)))
                .child(stepper),
        )
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        match *action {
            Action::Flip(_) if self.stage() >= Stage::SecondList => context.say(HANDS_OFF),
            Action::Flip(square) => text!(
                context.flip_news(&self.position.board, square),
                " ",
                self.status(context)
            ),
            _ => self.status(context),
        }
    }
}
