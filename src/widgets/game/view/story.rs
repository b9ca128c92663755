//! What the game says at each stage.

use super::Play;
use crate::dom::phrase::Phrase;
use crate::game::model::coach::row_and_column;
use crate::game::model::{Player, Stage};
use crate::prelude::*;
use crate::puzzle::Square;

phrases! {
    in "game";
    PLACE = "row\u{a0}{row}, column\u{a0}{column}";
    YOU_ARE_WARDEN = "You are the warden.";
    YOU_ARE_FIRST = "You are the first prisoner.";
    YOU_ARE_SECOND = "You are the second prisoner.";
    PASS_IT_ON = "Pass it on.";
    SEND_IT_ON = "Send it on.";
    FREE = "The prisoners go free!";
    CAUGHT = "The prisoners are caught.";

    LAY = "Hide the key on the small board, and turn over any coins that you like.";
    FLIP_ONE = "The key is at {target}. Flip one coin, so that the board points to it.";
    NAME_IT = "Your friend has flipped one coin, and left. Press the square that the board points to.";
    JUDGE = "The second prisoner names {guess}. Press the square where you hid the key.";
    COUNT = "She counts the heads in each stripe, and an odd count lights its lamp. The lamps point to {parity}.";
    COMPARE = "She compares the lamps with your key. The ringed coin lies in every wrong lamp’s stripe, and in no other.";
    NO_DIFFERENCE = "No lamp is wrong. The top left coin lies in no stripe, so it is safe to flip.";
    HAS_FLIPPED = "She flips the coin at {flip}, and leaves. Now the lamps point to your key.";
    NAMED = "He names {guess}. The key was at {target}.";
    YOU_NAMED = "You named {guess}. The key was at {target}.";
    OTHER_GAME = "A game is still waiting here. This link would take its place.";

    PASS_TO_WARDEN = "Give this device to the warden. Prisoners, look away.";
    PASS_TO_FIRST = "Give this device to the first prisoner. The second prisoner must not look.";
    PASS_TO_SECOND = "Give this device to the second prisoner. Say nothing.";
    SEND_TO_FIRST = "Send this link to the first prisoner only. Keep this page open for the guess.";
    SEND_TO_SECOND = "Send this link to the second prisoner. It holds only the coins.";
    SEND_TO_WARDEN = "You named {guess}. Send this link to the warden for the verdict.";
}

impl Play<'_> {
    pub(super) fn say(&self, phrase: Phrase) -> Text {
        self.filled(self.context.say(phrase))
    }

    /// A square as the game names it, in the crib's terms.
    pub(super) fn place(&self, square: Square) -> Text {
        let (row, column) = row_and_column(square, self.game.size());
        self.context
            .say(PLACE)
            .with("row", row)
            .with("column", column)
    }

    /// Fills in the round's squares. An author's wording cannot ask for a secret one.
    pub(super) fn filled(&self, wording: Text) -> Text {
        let round = &self.game.round;
        let mut text = wording.with("guess", self.place(round.guess));
        if round.is_covered {
            return text;
        }
        let marks = self.marks();
        let flipped = round.flip.filter(|_| marks.target.is_some());
        for (name, square) in [
            ("target", marks.target),
            ("parity", marks.parity),
            ("flip", flipped.or(marks.flip)),
        ] {
            if let Some(square) = square {
                text = text.with(name, self.place(square));
            }
        }
        text
    }

    pub(super) fn title(&self) -> Text {
        let round = &self.game.round;
        self.say(match (round.stage, round.outcome()) {
            _ if round.is_covered && round.is_by_link => SEND_IT_ON,
            _ if round.is_covered => PASS_IT_ON,
            (_, Some(true)) => FREE,
            (_, Some(false)) => CAUGHT,
            (Stage::Flip, _) => YOU_ARE_FIRST,
            (Stage::Name, _) => YOU_ARE_SECOND,
            _ => YOU_ARE_WARDEN,
        })
    }

    pub(super) fn story(&self) -> Text {
        let round = &self.game.round;
        match &self.game.help.held_link {
            Some(Ok(_)) => return self.say(OTHER_GAME),
            Some(Err(damage)) => return self.link_fault(damage),
            None if self.keeps_key_back() => return Text::default(),
            None => {}
        }
        self.say(match (round.stage, round.is_covered, round.is_by_link) {
            (Stage::Flip, true, true) => SEND_TO_FIRST,
            (Stage::Name, true, true) => SEND_TO_SECOND,
            (_, true, true) => SEND_TO_WARDEN,
            (Stage::Flip, true, _) => PASS_TO_FIRST,
            (Stage::Name, true, _) => PASS_TO_SECOND,
            (_, true, _) => PASS_TO_WARDEN,
            (Stage::Lay, ..) => LAY,
            (Stage::Flip, ..) => FLIP_ONE,
            (Stage::Name, ..) => NAME_IT,
            (Stage::Judge, ..) => JUDGE,
            (Stage::Count, ..) => COUNT,
            (Stage::Compare, ..) if round.position.is_solved() => NO_DIFFERENCE,
            (Stage::Compare, ..) => COMPARE,
            (Stage::Flipped, ..) => HAS_FLIPPED,
            (Stage::Verdict, ..) if self.game.player == Player::Second => YOU_NAMED,
            (Stage::Verdict, ..) => NAMED,
        })
    }
}
