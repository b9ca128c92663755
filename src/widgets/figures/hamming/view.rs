//! `hamming`: the board as it is sent, as it arrives, and as it is mended.

use super::model::{Action, Hamming, LENGTHS};
use crate::dom::fields::{choices, toggle};
use crate::dom::grid::Mark;
use crate::dom::phrase::Phrase;
use crate::dom::readout::{number, status};
use crate::dom::{Node, block, element, span};
use crate::prelude::*;
use crate::puzzle::hamming::{Diagnosis, is_check, is_data};
use crate::puzzle::{Board, Square, parity};
use crate::view::bench::{bench, fitted, note};
use crate::view::board::{COIN_GRID, Marks, RANDOM};
use crate::view::frame::figure;
use crate::view::odd_boards::{OddBoard, no_coin};
use crate::view::{Context, View};

phrases! {
    in "hamming";
    HAMMING_TITLE = "Mend a message";
    CODE = "Code";
    CODE_LENGTH = "({coins}, {data})";
    USE_SQUARE_ZERO = "Use square 0";
    SENT = "Sent: write here";
    RECEIVED = "Received: damage it";
    MESSAGE = "Message";
    DECODED = "Mended";
    UNDAMAGE = "Undo";
    IS_CHECK = "check coin";
    IS_DAMAGED = "damaged";
    CHECKS = "Framed check coins make the board point to 0.";
    EVENS = "Square 0 makes the number of heads even.";
    HEAD_COUNT = "Heads: {count}, {oddness}.", oddness: crate::view::bits::ODD | crate::view::bits::EVEN;
    CLEAN = "The board points to 0, so the receiver finds no damage.";
    BLAME = "The board points to {parity}, so that coin is flipped back.";
    BEYOND_REPAIR = "The board points to {parity}, but one error would make that odd. Caught: ask for it again.";
    READ_RIGHT = "The message is right.";
    FOOLED = "Fooled: {count} coins were damaged.";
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

/// A board's message in digits, under the name of what it is.
fn digits(context: &Context, part: &str, digits: Text) -> Node {
    block("message")
        .child(span("unseen", context.say(MESSAGE)))
        .child(number(digits).class("bits").part(part))
}

/// One leg of the journey: a board, and beside it a heading and whatever is in `side`.
fn leg(context: &Context, heading: Phrase, board: Node, side: [Node; 2]) -> Node {
    let [first, second] = side;
    let side = block("side small")
        .child(context.heading(heading))
        .child(first)
        .child(second);
    block("leg").child(board).child(side)
}

impl Hamming {
    fn report(&self, context: &Context) -> Text {
        let received = self.received();
        let mut report = Text::default();
        if self.uses_square_zero {
            let count = received.heads().count();
            report = context.say_oddness(HEAD_COUNT, count).and(" ");
        }
        let finding = match self.diagnosis() {
            Diagnosis::Clean => CLEAN,
            Diagnosis::Blame(_) => BLAME,
            Diagnosis::BeyondRepair => BEYOND_REPAIR,
        };
        report = report.and(context.say(finding).with("parity", parity(&received)));
        match self.mended() {
            Some(mended) => {
                let outcome = context.say(if mended == self.sent {
                    READ_RIGHT
                } else {
                    FOOLED
                });
                text!(
                    report,
                    " ",
                    outcome.with("count", self.damage.heads().count())
                )
            }
            None => report,
        }
    }

    /// The sent board or the received one, which alone has a parity worth marking.
    fn coins(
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
                    context.say(IS_CHECK),
                    ")"
                ));
            }
            if parity.is_some() && self.damage.is_heads(square) {
                cell = cell
                    .part("is-damaged")
                    .label(text!("(", context.say(IS_DAMAGED), ")"))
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
        let drawn = coins.draw(context, context.say(heading), &|_| marks, &dress);
        fitted(drawn.on_square(action), coins.rows())
    }

    /// What the receiver ends with. It is only a picture, so that it can be small.
    fn mended_picture(&self, context: &Context, decoded: &Text) -> Node {
        let (size, received) = (self.sent.size(), self.received());
        let board = self.mended().unwrap_or(received);
        let mut picture = block("mended")
            .class_if(self.mended().is_none(), "refused")
            .class_if(context.options.shows_tails, "shows-tails")
            .role("img")
            .label(text!(context.say(DECODED), " ", decoded))
            .attr("style", text!("--columns:", size.columns()));
        for square in size.squares() {
            let is_heads = board.is_heads(square);
            let is_gap = square == Square::FIRST && !self.uses_square_zero;
            let cell = block("")
                .class_if(is_gap, "gap")
                .class_if(is_heads != received.is_heads(square), "turned")
                .class_if(is_heads != self.sent.is_heads(square), "spoilt")
                .attr("data-label", square);
            picture = picture.child(if is_gap { cell } else { cell.coin(is_heads) });
        }
        fitted(picture, size.rows())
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
        let mut codes = choices(context.say(CODE)).class("segments");
        for length in LENGTHS {
            let name = context
                .say(CODE_LENGTH)
                .with("coins", length)
                .with("data", length - length.count_ones() as usize);
            let code = toggle(name, length + 1 == size.count());
            codes = codes.child(code.on_press(Action::Resize(length)));
        }
        let zero = toggle(context.say(USE_SQUARE_ZERO), self.uses_square_zero);
        let codes = codes.child(zero.on_press(Action::ToggleSquareZero));
        let sender = leg(
            context,
            SENT,
            self.coins(
                context,
                ("sent-board", SENT),
                &self.sent,
                None,
                Action::Write,
            ),
            [
                digits(context, "message", message(&self.sent)),
                context.button(RANDOM, Action::Random).plain(),
            ],
        );
        let points_to = Some(parity(&received));
        let undamage = context
            .button(UNDAMAGE, Action::Undamage)
            .plain()
            .unavailable(self.damage.heads().count() == 0);
        let receiver = leg(
            context,
            RECEIVED,
            self.coins(
                context,
                (COIN_GRID, RECEIVED),
                &received,
                points_to,
                Action::Damage,
            ),
            [context.readout(Mark::Parity, points_to, size), undamage],
        );
        let decoded = match self.mended() {
            Some(mended) => message(&mended),
            None => text!("?"),
        };
        let mender = leg(
            context,
            DECODED,
            self.mended_picture(context, &decoded),
            [digits(context, "decoded", decoded), block("")],
        );
        let journey = block("journey")
            .class_if(size.count() > LENGTHS[1], "long")
            .child(sender)
            .child(receiver)
            .child(mender);
        figure(context, "hamming", HAMMING_TITLE).child(
            bench("")
                .child(codes)
                .child(note("checks soft", self.checks_note(context)))
                .child(journey)
                .child(status(self.report(context))),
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
