//! The table of regions, which the hints fill in and the verdict shows whole.

use super::Play;
use crate::dom::fields::toggle;
use crate::dom::phrase::Phrase;
use crate::dom::{Node, block, element};
use crate::model::game::{Action, Game, HINTS, Player, Stage};
use crate::prelude::*;
use crate::puzzle::Square;
use crate::view::bits::{digit, region_map};
use crate::view::board::{FLIP, PARITY, TARGET};

phrases! {
    REGIONS "regions" = "Region";
    COUNTS "counts" = "Heads";
    GUESS "guess" = "Named";
    REGION_SHADED "region-shaded" = "Region {bit} is shaded.";
    REGION_COUNT "region-count" = "Heads in region {bit}: {count}, {oddness}.";
    PLAN "plan" = "The plan: a board points to the XOR of its heads-up squares.";
    PLAN_FOR_TWO "plan-for-two" = "The plan: the board points to 1 if coin 1 is heads, and to 0 if it is tails.";
    HINT_REGIONS "hint-regions" = "Each region gives one bit of the parity. Choose a region to shade it, and count its heads.";
    HINT_COUNTS "hint-counts" = "An odd count of heads gives 1, and an even count gives 0.";
    HINT_PARITY "hint-parity" = "The board points to {parity}. Find the coin that lies in just the regions where parity and target differ.";
    HINT_BITS "hint-bits" = "The parity is {bits} in binary. Which square is that?";
    HINT_FLIP "hint-flip" = "Flip coin {flip}.";
    HINT_NAME "hint-name" = "The board points to {parity}.";
    MISFLIPPED "misflipped" = "The flip left the board pointing to {parity}. It is off in {bits}.";
    RIGHT_COIN "right-coin" = "Coin {flip} was flipped; the right one was {right}.";
    MISREAD "misread" = "The board points to {parity}, not {guess}. The guess is off in {bits}. Count again in the regions marked ✗.";
    BIT "bit" = "bit {bit}";
}

impl Play<'_> {
    pub(super) fn regions(&self) -> Node {
        let Game { round, help, .. } = self.game;
        let shown = match round.stage {
            Stage::Lay | Stage::Judge => 0,
            Stage::Flip | Stage::Name => help.hints,
            _ => HINTS,
        };
        let lesson = block("").part("hint").text(self.lesson());
        if shown == 0 {
            let is_silent = self.lesson().is_empty();
            return block("stack soft").hidden(is_silent).child(lesson);
        }
        let (size, position, marks) = (self.game.size(), &round.position, self.marks());
        let mut table = element("table").child(self.row(REGIONS, "th", &|bit| {
            toggle(text!(bit), help.shaded == Some(bit))
                .label(self.context.region_name(bit))
                .child(region_map(size, bit))
                .on_press(Action::Shade(bit))
        }));
        if shown >= 2 {
            table = table.child(self.row(COUNTS, "td", &|bit| {
                element("span").text(position.board.heads_in_region(bit))
            }));
        }
        let is_over = round.stage == Stage::Verdict;
        let has_guess = is_over && round.misread_bits() != 0;
        let rows: [(Phrase, Option<Square>); 4] = [
            (PARITY, (shown >= 3).then(|| position.parity())),
            (TARGET, marks.target),
            (
                FLIP,
                marks.flip.filter(|_| !is_over && round.flip.is_none()),
            ),
            (GUESS, has_guess.then_some(round.guess)),
        ];
        for &(name, square) in &rows {
            if let Some(square) = square {
                let cell = |bit| digit(bit, square.is_in_region(bit));
                table = table.child(self.row(name, "td", &cell));
            }
        }
        let is_reading = is_over && self.game.player != Player::Second;
        block("stack")
            .child(table.class_if(is_reading, "reading"))
            .child(lesson)
    }

    /// One cell for each bit, highest first, so that a row reads as a binary number.
    fn row(&self, name: Phrase, tag: &'static str, cell: &dyn Fn(usize) -> Node) -> Node {
        let bits_off = self.game.round.bits_off();
        let heading = element("th").attr("scope", "row").text(self.say(name));
        let mut row = element("tr").child(heading);
        for bit in (0..self.game.size().bits()).rev() {
            let is_off = bits_off >> bit & 1 == 1;
            row = row.child(element(tag).class_if(is_off, "off").child(cell(bit)));
        }
        row
    }

    /// The plan, the latest hint, or what went wrong.
    fn lesson(&self) -> Text {
        let Game { round, help, .. } = self.game;
        if round.bits_off() != 0 {
            let off = round.misflipped_bits();
            let mut lesson = self.blame(Text::default(), MISFLIPPED, off);
            if let Some(coin) = round.flip.filter(|_| off != 0) {
                lesson = text!(
                    lesson,
                    self.say(RIGHT_COIN).with("right", coin.number() ^ off),
                    " "
                );
            }
            return self.blame(lesson, MISREAD, round.misread_bits());
        }
        let is_first = round.stage == Stage::Flip;
        self.say(match help.hints {
            _ if !round.awaits_prisoner() => return Text::default(),
            0 if self.game.size().bits() == 1 => PLAN_FOR_TWO,
            0 => PLAN,
            1 => HINT_REGIONS,
            2 => HINT_COUNTS,
            3 if is_first => HINT_PARITY,
            3 => {
                let bits = self.game.size().label(round.position.parity());
                return self.say(HINT_BITS).with("bits", bits);
            }
            _ if is_first => HINT_FLIP,
            _ => HINT_NAME,
        })
    }

    /// The lesson, then the counts that a sighted reader would now take from the table.
    pub(super) fn spoken_lesson(&self) -> Text {
        let Game { round, help, .. } = self.game;
        let mut text = self.lesson();
        for bit in (0..self.game.size().bits()).rev() {
            if help.hints == 2 || round.bits_off() >> bit & 1 == 1 {
                let count = round.position.board.heads_in_region(bit);
                let phrase = self.say(REGION_COUNT).with("bit", bit).with("count", count);
                text = text!(
                    text,
                    " ",
                    phrase.with("oddness", self.context.oddness(count))
                );
            }
        }
        text
    }

    pub(super) fn region_news(&self, bit: usize) -> Text {
        match self.game.help.shaded {
            Some(_) => self.say(REGION_SHADED).with("bit", bit),
            None => Text::default(),
        }
    }

    fn blame(&self, lesson: Text, phrase: Phrase, bits: usize) -> Text {
        let mut list = Text::default();
        for bit in (0..self.game.size().bits()).rev() {
            if bits >> bit & 1 == 1 {
                list = list.and_item(", ", self.say(BIT).with("bit", bit));
            }
        }
        match bits {
            0 => lesson,
            _ => text!(lesson, self.say(phrase).with("bits", list), " "),
        }
    }
}
