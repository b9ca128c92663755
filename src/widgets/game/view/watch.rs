//! `<coin-game step="watch">`: the reader is the warden, and sees the prisoners win.

use crate::dom::grid::Mark;
use crate::dom::phrase::Phrase;
use crate::dom::{Node, block};
use crate::game::model::scenes::Key;
use crate::game::model::{Action, Game, Stage};
use crate::prelude::*;
use crate::view::Context;
use crate::view::board::{DEALT, Marks};
use crate::view::cast::{Fortune, Line, Room};
use crate::view::scene::{offers, scene};

phrases! {
    in "game";
    WATCH_HIDE = "Press any square to hide the key there.";
    WATCH_PLACED = "Press another square to move the key, or leave it here.";
    WATCH_LAY = "Now turn over any coins that you like, or scramble them all.";
    WATCH_FLIPPED = "She flips one coin. Her friend is far away, and sees nothing.";
    WATCH_COVERED = "She has left, and the key is covered. He sees just these coins.";
    WATCH_FOUND = "He walks straight to your key.";
    KEY_AT = "The key is under square {target}.";
    WATCH_BOAST = "They will never find it.";
    pub WATCH_THIS_ONE = "I flip this one.";
    pub WATCH_LOOKING = "Hmm. Let me see…";
    HIDE_HERE = "Hide it here";
    MOVE_THE_KEY = "Move the key";
    SCRAMBLE = "Scramble";
    SEND_FIRST = "Call a prisoner";
    SEND_SECOND = "Send in her friend";
    ASK_KEY = "Ask him where the key is";
    WATCH_AGAIN = "Hide it again";
}

pub struct Watch<'a> {
    pub game: &'a Game,
    pub context: &'a Context,
    pub key: Key,
}

impl Watch<'_> {
    pub fn story(&self) -> Text {
        self.context.say(match self.game.round.stage {
            Stage::Lay => [WATCH_HIDE, WATCH_PLACED, WATCH_LAY][self.key as usize],
            Stage::Flipped => WATCH_FLIPPED,
            Stage::Name => WATCH_COVERED,
            _ => WATCH_FOUND,
        })
    }

    pub fn announce(&self, action: &Action) -> Text {
        let (context, round) = (self.context, &self.game.round);
        let aimed = context.say(KEY_AT).with("target", round.position.target);
        let flip_news = |coin| context.flip_news(&round.position.board, coin);
        match (action, round.stage) {
            (Action::Random, _) => context.say(DEALT),
            (&Action::Choose(square), _) if self.key == Key::Hidden => flip_news(square),
            (Action::Choose(_), _) | (_, Stage::Verdict) => text!(aimed, " ", self.story()),
            (_, Stage::Flipped) => {
                text!(self.story(), " ", flip_news(round.flip.unwrap_or_default()))
            }
            _ => self.story(),
        }
    }

    fn board(&self) -> Node {
        let (context, round) = (self.context, &self.game.round);
        let marks = Marks {
            target: (self.key != Key::InHand && round.stage != Stage::Name)
                .then_some(round.position.target),
            parity: round.outcome().map(|_| round.guess),
            flip: None,
        };
        let flipped = round.flip.filter(|_| round.stage == Stage::Flipped);
        let dress = |square, cell: Node| match flipped == Some(square) {
            true => cell.mark(Mark::Flip).label(context.say(super::IS_FLIPPED)),
            false => cell,
        };
        let board = context.floor(&round.position.board, marks, &dress);
        match round.stage {
            Stage::Lay => board.on_square(Action::Choose),
            _ => board.still(),
        }
    }

    pub fn draw(&self) -> Node {
        let (context, round) = (self.context, &self.game.round);
        let prisoner = |phrase: Phrase| Some(Line::Prisoner(context.say(phrase)));
        let is_laying = round.stage == Stage::Lay && self.key == Key::Hidden;
        let (room, line, onward) = match round.stage {
            Stage::Lay => (
                Room::Empty,
                Some(Line::Warden(context.say(WATCH_BOAST))),
                if is_laying { SEND_FIRST } else { HIDE_HERE },
            ),
            Stage::Flipped => (Room::First, prisoner(WATCH_THIS_ONE), SEND_SECOND),
            Stage::Name => (Room::Second, prisoner(WATCH_LOOKING), ASK_KEY),
            _ => (Room::Second, None, WATCH_AGAIN),
        };
        let onward = match round.stage {
            Stage::Verdict => context.button(onward, Action::Again).plain(),
            _ => context.button(onward, Action::Continue),
        };
        scene(
            context.cast(Fortune::of(round.outcome()), room, line),
            self.board(),
            super::verdict_and(self.game, context, self.story()),
            block("").child(onward.unavailable(self.key == Key::InHand)),
        )
        .links(offers([
            (is_laying, context.button(SCRAMBLE, Action::Random).quiet()),
            (
                is_laying,
                context.button(MOVE_THE_KEY, Action::Again).quiet(),
            ),
            (!is_laying, context.faces()),
        ]))
    }
}
