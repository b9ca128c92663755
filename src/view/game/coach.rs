//! The coach for doing it in your head.

use super::Play;
use crate::dom::phrase::Phrase;
use crate::dom::readout::number;
use crate::dom::{Node, block, span};
use crate::model::game::coach::{Coach, Line, row_and_column};
use crate::model::game::{Action, Stage};
use crate::prelude::*;
use crate::text::binary;

phrases! {
    COLUMN "column" = "Column";
    ROW "row" = "Row";
    SO_FAR "so-far" = "So far:";
    SAY_ODD "say-odd" = "Odd";
    SAY_EVEN "say-even" = "Even";
    METHOD "coach-method" = "Number the columns and rows from 0. XOR the numbers of those with an odd count of heads. Column 0 and row 0 add nothing.";
    ASK "coach-ask" = "{line} {number}: is its count of heads odd or even?";
    MISSED "coach-missed" = "Not quite. {line} {number} has {count}.";
    WAS_ODD "coach-odd" = "{line} {number} is odd: {before} XOR {number} = {after} ({working}).";
    WAS_EVEN "coach-even" = "{line} {number} is even, so skip it.";
    POINTS "coach-points" = "The board points to row {row}, column {column}.";
    NAME_THAT "coach-name" = "Choose that square.";
    AIM "coach-target" = "The target is in row {row}, column {column}.";
    FLIP_THAT "coach-flip" = "XOR the two rows, then the two columns: flip the coin in row {row}, column {column}.";
}

impl Play<'_> {
    pub(super) fn coach(&self, coach: &Coach) -> Node {
        let size = self.game.size();
        let mut totals = block("buttons totals").child(span("soft", self.say(SO_FAR)));
        for &(name, total) in &[(COLUMN, coach.column), (ROW, coach.row)] {
            totals = totals
                .child(span("soft", self.say(name)))
                .child(number(total));
        }
        let mut answers = block("buttons").hidden(coach.line(size).is_none());
        answers = self.offer(answers, "", SAY_ODD, Action::Answer(true));
        answers = self.offer(answers, "", SAY_EVEN, Action::Answer(false));
        block("stack coach")
            .child(block("coaching").part("coach").text(self.coaching(coach)))
            .child(block("menu").child(answers).child(totals))
    }

    /// What the last answer did, and what to do next.
    pub(super) fn coaching(&self, coach: &Coach) -> Text {
        let round = &self.game.round;
        let size = self.game.size();
        let line = coach.line(size);
        let done = coach
            .step
            .checked_sub(1)
            .and_then(|step| Line::at(step, size));
        let last = match (line, done) {
            (Some(line), _) if coach.has_missed => self.about(line, MISSED),
            (_, None) => self.say(METHOD),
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
                self.about(done, WAS_ODD)
                    .with("working", working)
                    .with("before", after ^ done.number)
                    .with("after", after)
            }
            (_, Some(done)) => self.about(done, WAS_EVEN),
        };
        if let Some(line) = line {
            return text!(last, "\n", self.about(line, ASK));
        }
        let points = self.place(last.and("\n"), POINTS, coach.row, coach.column);
        if round.stage == Stage::Name {
            return points.and(self.say(NAME_THAT));
        }
        let (row, column) = row_and_column(round.position.target, size);
        let aim = self.place(points, AIM, row, column);
        self.place(aim, FLIP_THAT, row ^ coach.row, column ^ coach.column)
    }

    fn about(&self, line: Line, phrase: Phrase) -> Text {
        self.say(phrase)
            .with("line", self.say(if line.is_row { ROW } else { COLUMN }))
            .with("number", line.number)
            .with("count", line.heads(&self.game.round.position.board))
    }

    fn place(&self, text: Text, phrase: Phrase, row: usize, column: usize) -> Text {
        let sentence = self.say(phrase).with("row", row).with("column", column);
        text!(text, sentence, " ")
    }
}
