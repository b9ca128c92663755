//! `practice`: a board with no help, six fingers to count on, and the clock.

use super::model::{Action, Practice, Stage};
use crate::dom::controls::button;
use crate::dom::readout::{number, status};
use crate::dom::{Node, block, span};
use crate::model::Model;
use crate::prelude::*;
use crate::puzzle::{Board, Size};
use crate::view::board::Marks;
use crate::view::floor::heads_in;
use crate::view::frame::bare;
use crate::view::lamps::Glow;
use crate::view::scene::{offers, scene};
use crate::view::{Context, View};

phrases! {
    in "practice";
    PRACTICE = "Against the clock";
    READY = "The clock starts when you choose your part.";
    START_SECOND = "Find the key";
    START_FIRST = "Flip the coin";
    AS_SECOND = "Count each stripe, then press the key’s square. Press a lamp to note that it is lit.";
    AS_FIRST = "Flip the coin that points your friend to the key. Press a lamp to note that it is lit.";
    IN_TIME = "Right, in {time}!";
    MOVE_UP = "Right, in {time}! You are ready for 64 squares.";
    SLIPPED = "No: it was the ringed square. Press a lamp marked × to see its count.";
    BEST = "Best {time}";
    STREAK = "Streak {count}";
    OTHER_SIZE = "Play on {squares} squares";
}

/// How many wins in a row on the small board earn the large one.
const ENOUGH: usize = 2;

fn clock(seconds: usize) -> Text {
    text!(seconds / 60, ":", seconds % 60 / 10, seconds % 10)
}

impl Practice {
    fn words(&self, context: &Context) -> Text {
        let phrase = match self.stage {
            Stage::Ready => READY,
            Stage::Running if self.is_first_prisoner => AS_FIRST,
            Stage::Running => AS_SECOND,
            _ if !self.is_won() => SLIPPED,
            _ if self.record().streak >= ENOUGH && !self.is_large() => MOVE_UP,
            _ => IN_TIME,
        };
        context.say(phrase).with("time", clock(self.seconds))
    }

    fn wall(&self, context: &Context) -> Node {
        let (record, size) = (self.record(), self.position.size());
        let best = record.best.map_or(text!("–"), clock);
        let scores = block("scores")
            .child(span("", context.say(BEST).with("time", best)))
            .child(number(clock(self.seconds)).part("clock").role("timer"))
            .child(span("", context.say(STREAK).with("count", record.streak)));
        let lamp = |bit| {
            let (glow, is_crossed) = match self.stage {
                Stage::Ready => return context.lamp("div", size, bit, Glow::Unknown),
                Stage::Running => (Glow::of(self.noted, bit), false),
                Stage::Done(square) => (
                    Glow::of(self.position.parity(), bit),
                    (square ^ self.answer()).is_in_region(bit),
                ),
            };
            context
                .crossed(context.lamp("button", size, bit, glow), is_crossed)
                .on_press(Action::Lamp(bit))
        };
        block("wall")
            .child(scores)
            .child(context.lamps(size, self.shown, &lamp))
    }

    fn board(&self, context: &Context) -> Node {
        let (position, is_first) = (&self.position, self.is_first_prisoner);
        let chosen = match self.stage {
            Stage::Ready => {
                let covered = Board::all_tails(position.size());
                return context
                    .floor(&covered, Marks::default(), &|_, cell| cell)
                    .class("covered")
                    .still();
            }
            Stage::Running => None,
            Stage::Done(square) => Some(square),
        };
        let answer = chosen.map(|_| self.answer());
        let marks = Marks {
            target: if is_first {
                Some(position.target)
            } else {
                answer
            },
            parity: answer.filter(|_| !is_first),
            flip: answer.filter(|_| is_first),
        };
        let heads = heads_in(&position.board, self.shown);
        let dress = |square, cell: Node| {
            let cell = context.guessed(
                cell.way_in(chosen.is_none()),
                chosen == Some(square) && !self.is_won(),
            );
            context.paired(context.striped(cell, square, self.shown), square, &heads)
        };
        let board = context.floor(&position.board, marks, &dress);
        match chosen {
            Some(_) => board.pairs(&heads, position.size()).still(),
            None => board.on_square(Action::Choose),
        }
    }
}

impl View for Practice {
    fn draw(&self, context: &Context) -> Node {
        let is_idle = self.stage != Stage::Running;
        let other = if self.is_large() {
            Size::SIXTEEN
        } else {
            Size::CHESSBOARD
        };
        let resize = button(context.say(OTHER_SIZE).with("squares", other.count()));
        let scene = scene(
            self.wall(context),
            self.board(context),
            status(self.words(context)).class_if(self.is_won(), "good"),
            offers([
                (is_idle, context.button(START_SECOND, Action::Start(false))),
                (is_idle, context.button(START_FIRST, Action::Start(true))),
            ]),
        );
        let links = offers([(is_idle, resize.quiet().on_press(Action::Resize(other)))]);
        bare(context, "practice", PRACTICE).child(scene.links(links))
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        match action {
            Action::Lamp(_) => Text::default(),
            _ => self.words(context),
        }
    }
}
