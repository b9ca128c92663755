//! `hamming`: the board that is sent, beside the board that arrives.

use super::figure;
use super::odd_boards::{OddBoard, no_coin};
use crate::dom::fields::{group, toggle};
use crate::dom::grid::Mark;
use crate::dom::phrase::Phrase;
use crate::dom::readout::{number, status};
use crate::dom::{Node, block, element, span};
use crate::model::figures::hamming::{Action, Hamming, LENGTHS};
use crate::prelude::*;
use crate::puzzle::hamming::{Diagnosis, is_check, is_data};
use crate::puzzle::{Board, Square, parity};
use crate::view::board::{COIN_BOARD, Marks, RANDOM};
use crate::view::{Context, View};

phrases! {
    TITLE "hamming-title" = "A message that mends itself";
    CODE "code" = "Code";
    LENGTH "code-length" = "{coins} coins, {data} of data";
    USE_ZERO "use-square-zero" = "Use square 0";
    SENT "sent" = "Sent: flip the data coins";
    RECEIVED "received" = "Received: damage any coin";
    MESSAGE "message" = "Message";
    DECODED "decoded" = "Mended";
    UNDAMAGE "undamage" = "Undo";
    CHECK "is-check" = "check coin";
    DAMAGED "is-damaged" = "damaged";
    CHECKS "checks" = "The framed check coins set themselves, so that the board points to 0.";
    EVENS "evens" = "Square 0 makes the number of heads even.";
    COUNT "head-count" = "The number of heads is {count}, which is {oddness}.";
    CLEAN "clean" = "The board points to 0, so the receiver finds no damage.";
    BLAME "blame" = "The board points to {parity}, so the receiver flips that coin back.";
    BEYOND_REPAIR "beyond-repair" = "The board points to {parity}, but one damaged coin would leave an odd number. Caught: the receiver asks for the message again.";
    RIGHT "read-right" = "The message is right.";
    FOOLED "fooled" = "Fooled: {count} coins were damaged, and the message is wrong.";
}

/// The data coins, as digits in reading order.
fn message(board: &Board) -> Text {
    let mut digits = Text::default();
    for square in board.size().squares() {
        if is_data(square) {
            digits = digits.and_digit(board.is_heads(square).into());
        }
    }
    digits
}

fn message_line(name: Text, part: &str, digits: Text) -> Node {
    block("message")
        .child(span("soft", name))
        .child(number(digits).class("bits").part(part))
}

impl Hamming {
    fn report(&self, context: &Context) -> Text {
        let received = self.received();
        let mut report = Text::default();
        if self.uses_square_zero {
            let count = received.heads().count();
            report = context
                .say(COUNT)
                .with("count", count)
                .with("oddness", context.oddness(count))
                .and(" ");
        }
        let finding = match self.diagnosis() {
            Diagnosis::Clean => CLEAN,
            Diagnosis::Blame(_) => BLAME,
            Diagnosis::BeyondRepair => BEYOND_REPAIR,
        };
        report = report.and(context.say(finding).with("parity", parity(&received)));
        match self.mended() {
            Some(mended) => {
                let outcome = context.say(if mended == self.sent { RIGHT } else { FOOLED });
                text!(
                    report,
                    " ",
                    outcome.with("count", self.damage.heads().count())
                )
            }
            None => report,
        }
    }

    /// A board under its heading. Only the received one has a parity worth marking.
    fn side(
        &self,
        context: &Context,
        (part, heading): (&'static str, Phrase),
        board: &Board,
        parity: Option<Square>,
        action: fn(Square) -> Action,
    ) -> Node {
        let marks = Marks {
            parity,
            ..Marks::default()
        };
        let dress = |square: Square, mut cell: Node| {
            if !is_data(square) {
                let bit = is_check(square).then(|| square.number().trailing_zeros() as usize);
                cell = cell.class("check").in_region(square, bit).label(text!(
                    "(",
                    context.say(CHECK),
                    ")"
                ));
            }
            if parity.is_some() && self.damage.is_heads(square) {
                cell = cell
                    .part("is-damaged")
                    .label(text!("(", context.say(DAMAGED), ")"))
                    .child(element("i").class("badge wrong"));
            }
            cell
        };
        let coins = OddBoard {
            part,
            board,
            first: usize::from(!self.uses_square_zero),
            count: board.size().count(),
        };
        let name = context.say(heading);
        block("stack").child(block("heading").text(&name)).child(
            coins
                .draw(context, name, &|_| marks, &dress)
                .on_square(action),
        )
    }

    fn checks_note(&self, context: &Context) -> Text {
        match self.uses_square_zero {
            true => text!(context.say(CHECKS), " ", context.say(EVENS)),
            false => context.say(CHECKS),
        }
    }
}

impl View for Hamming {
    fn draw(&self, context: &Context) -> Node {
        let (size, received) = (self.sent.size(), self.received());
        let mut codes = group(context.say(CODE));
        for length in LENGTHS {
            let name = context
                .say(LENGTH)
                .with("coins", length)
                .with("data", length - length.count_ones() as usize);
            let code = toggle(name, length + 1 == size.count());
            codes = codes.child(code.on_press(Action::Resize(length)));
        }
        let zero = toggle(context.say(USE_ZERO), self.uses_square_zero);
        let sender = self
            .side(
                context,
                ("sent-board", SENT),
                &self.sent,
                None,
                Action::Write,
            )
            .child(message_line(
                context.say(MESSAGE),
                "message",
                message(&self.sent),
            ))
            .child(block("note soft").text(self.checks_note(context)));
        let decoded = match self.mended() {
            Some(mended) => message(&mended),
            None => text!("?"),
        };
        let points_to = Some(parity(&received));
        let receiver = self
            .side(
                context,
                (COIN_BOARD, RECEIVED),
                &received,
                points_to,
                Action::Damage,
            )
            .child(message_line(context.say(DECODED), "decoded", decoded))
            .child(
                context
                    .readout(Mark::Parity, points_to, size)
                    .class("spread"),
            );
        let undamage = context
            .button(UNDAMAGE, Action::Undamage)
            .quiet()
            .unavailable(self.damage.heads().count() == 0);
        figure(context, "hamming", TITLE)
            .class_if(size.count() > LENGTHS[1], "long")
            .child(codes)
            .child(block("columns").child(sender).child(receiver))
            .child(status(self.report(context)))
            .child(
                block("buttons")
                    .child(zero.on_press(Action::ToggleSquareZero))
                    .child(context.button(RANDOM, Action::Random))
                    .child(undamage),
            )
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        match *action {
            Action::Write(square) if !is_data(square) => self.checks_note(context),
            Action::Write(_) | Action::Random | Action::Resize(_) => text!(
                context.say(MESSAGE),
                " ",
                message(&self.sent),
                ". ",
                self.report(context)
            ),
            Action::Damage(Square::FIRST) if !self.uses_square_zero => no_coin(context),
            _ => self.report(context),
        }
    }
}
