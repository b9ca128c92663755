//! The coach for doing it in your head.

use super::Play;
use crate::dom::phrase::Phrase;
use crate::dom::readout::number;
use crate::dom::{Node, block, span};
use crate::game::model::coach::{Coach, Line, row_and_column};
use crate::game::model::{Action, Stage};
use crate::prelude::*;
use crate::puzzle::Square;

phrases! {
    in "game";
    COLUMN = "Column";
    ROW = "Row";
    SO_FAR = "So far:";
    SAY_ODD = "Odd";
    SAY_EVEN = "Even";
    COACH_METHOD = "XOR the numbers of the columns with an odd count of heads. Then do the same for the rows.";
    COACH_ASK = "{line} {number}: is its count of heads odd or even?", line: ROW | COLUMN;
    COACH_MISSED = "Not quite. {line} {number} has {count}.", line: ROW | COLUMN;
    COACH_ODD = "{line} {number} is odd: {before} XOR {number} = {after} ({working}).", line: ROW | COLUMN;
    COACH_EVEN = "{line} {number} is even, so it adds nothing.", line: ROW | COLUMN;
    COACH_POINTS = "The board points to {place}.";
    COACH_NAME = "Press that square.";
    COACH_TARGET = "The key is at {place}.";
    COACH_FLIP = "XOR them, and flip the coin at {place}.";
}

impl Play<'_> {
    /// What the last answer did, and the totals.
    pub(super) fn coach_notes(&self, coach: &Coach) -> Node {
        let mut totals = block("totals").child(span("", self.say(SO_FAR)));
        for &(name, total) in &[(COLUMN, coach.column), (ROW, coach.row)] {
            totals = totals.child(span("", self.say(name))).child(number(total));
        }
        block("soft")
            .child(block("").text(self.working(coach)))
            .child(totals.hidden(coach.step == 0))
    }

    /// The question, and the buttons that answer it.
    pub(super) fn coach(&self, coach: &Coach) -> Node {
        let mut answers = block("answers");
        if coach.line(self.game.size()).is_some() {
            answers = self.offer(answers, "choice", SAY_ODD, Action::Answer(true));
            answers = self.offer(answers, "choice", SAY_EVEN, Action::Answer(false));
        }
        block("coach")
            .child(block("").part("coach").text(self.question(coach)))
            .child(answers)
    }

    /// Numbers a column above its first cell, and a row beside its own.
    pub(super) fn with_axes(&self, mut cell: Node, square: Square) -> Node {
        let (row, column) = row_and_column(square, self.game.size());
        for (class, across, along) in [("axis over", row, column), ("axis beside", column, row)] {
            if across == 0 {
                cell = cell.child(block(class).attr("data-label", along));
            }
        }
        cell.label(text!("(", self.place(square), ")"))
    }

    pub(super) fn working(&self, coach: &Coach) -> Text {
        let round = &self.game.round;
        let size = self.game.size();
        let line = coach.line(size);
        let done = coach
            .step
            .checked_sub(1)
            .and_then(|step| Line::at(step, size));
        match (line, done) {
            (Some(line), _) if coach.has_missed => self.about(line, COACH_MISSED),
            (_, None) => self.say(COACH_METHOD),
            (_, Some(done)) if done.heads(&round.position.board) % 2 == 1 => {
                let after = if done.is_row { coach.row } else { coach.column };
                let (before, added) = (in_parts(after ^ done.number), in_parts(done.number));
                let working = text!(before, " XOR ", added, " = ", in_parts(after));
                self.about(done, COACH_ODD)
                    .with("working", working)
                    .with("before", after ^ done.number)
                    .with("after", after)
            }
            (_, Some(done)) => self.about(done, COACH_EVEN),
        }
    }

    /// The next line to count, or where the counting has led.
    pub(super) fn question(&self, coach: &Coach) -> Text {
        let (round, size) = (&self.game.round, self.game.size());
        if let Some(line) = coach.line(size) {
            return self.about(line, COACH_ASK);
        }
        let about = |phrase, square| self.say(phrase).with("place", self.place(square));
        let pointed = Square::from((coach.row * size.columns() + coach.column) as u8);
        let (points, key) = (about(COACH_POINTS, pointed), round.position.target);
        match round.stage {
            Stage::Name => text!(points, " ", self.say(COACH_NAME)),
            _ => text!(
                points,
                " ",
                about(COACH_TARGET, key),
                " ",
                about(COACH_FLIP, key ^ pointed)
            ),
        }
    }

    fn about(&self, line: Line, phrase: Phrase) -> Text {
        let name = if line.is_row { ROW } else { COLUMN };
        self.filled(self.context.say_with(phrase, "line", name))
            .with("number", line.number)
            .with("count", line.heads(&self.game.round.position.board))
    }
}

/// 5 as `4+1`, so that the reader can see pairs cancel.
fn in_parts(number: usize) -> Text {
    let parts = [8, 4, 2, 1].into_iter().filter(|part| number & part != 0);
    let sum = parts.fold(Text::default(), |sum, part| sum.and_item("+", part));
    if number == 0 { text!(number) } else { sum }
}
