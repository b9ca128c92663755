//! The coach for doing it in your head.

use super::Play;
use crate::dom::phrase::Phrase;
use crate::dom::readout::number;
use crate::dom::{Node, block, span};
use crate::game::model::coach::{Coach, Line, row_and_column};
use crate::game::model::{Action, Stage};
use crate::prelude::*;
use crate::puzzle::Square;
use crate::text::binary;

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
    COACH_POINTS = "The board points to row {row}, column {column}.";
    COACH_NAME = "Press that square.";
    COACH_TARGET = "The key is in row {row}, column {column}.";
    COACH_FLIP = "XOR them, and flip the coin in row {row}, column {column}.";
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
            answers = self.offer(answers, "", SAY_ODD, Action::Answer(true));
            answers = self.offer(answers, "", SAY_EVEN, Action::Answer(false));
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
        cell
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
                let bits = |number| binary(number, size.bits().div_ceil(2));
                let working = text!(
                    bits(after ^ done.number),
                    " XOR ",
                    bits(done.number),
                    " = ",
                    bits(after)
                );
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
        let points = self.place(Text::default(), COACH_POINTS, coach.row, coach.column);
        if round.stage == Stage::Name {
            return points.and(self.say(COACH_NAME));
        }
        let (row, column) = row_and_column(round.position.target, size);
        let aim = self.place(points, COACH_TARGET, row, column);
        self.place(aim, COACH_FLIP, row ^ coach.row, column ^ coach.column)
    }

    fn about(&self, line: Line, phrase: Phrase) -> Text {
        let name = if line.is_row { ROW } else { COLUMN };
        self.filled(self.context.say_with(phrase, "line", name))
            .with("number", line.number)
            .with("count", line.heads(&self.game.round.position.board))
    }

    fn place(&self, text: Text, phrase: Phrase, row: usize, column: usize) -> Text {
        let sentence = self.say(phrase).with("row", row).with("column", column);
        text!(text, sentence, " ")
    }
}
