//! `<coin-game step="guess">`: the reader is the second prisoner, with no help.

use crate::dom::{Node, block};
use crate::game::model::{Action, Game};
use crate::prelude::*;
use crate::view::Context;
use crate::view::board::Marks;
use crate::view::cast::{Fortune, Line, Room};
use crate::view::scene::{offers, scene};

phrases! {
    in "game";
    pub WHERE_IS_IT = "Well? Where is my key?";
    pub NOT_THERE = "Ha! Not there.";
    GUESS_TASK = "Your friend has flipped one coin, and left. Press the square that hides the key.";
    GUESS_MISSED = "The key stays hidden. Yet these coins do say where it is.";
    GUESS_SHOWN = "There it is. The coins said so all along.";
    GUESS_FOUND = "Was that luck, or do you know the trick?";
    GUESS_AGAIN = "Guess again";
}

pub fn story(game: &Game, context: &Context) -> Text {
    context.say(match game.round.outcome() {
        None => GUESS_TASK,
        Some(true) => GUESS_FOUND,
        Some(false) if game.help.hints > 0 => GUESS_SHOWN,
        Some(false) => GUESS_MISSED,
    })
}

pub fn draw(game: &Game, context: &Context) -> Node {
    let (round, outcome) = (&game.round, game.round.outcome());
    let (key, is_miss) = (round.position.target, outcome == Some(false));
    let is_shown = outcome == Some(true) || game.help.hints > 0;
    let marks = Marks {
        target: is_shown.then_some(key),
        parity: (outcome == Some(true)).then_some(key),
        flip: None,
    };
    let dress = |square, cell: Node| {
        context
            .guessed(cell, is_miss && square == round.guess)
            .way_in(outcome.is_none())
    };
    let board = context.floor(&round.position.board, marks, &dress);
    let line = match outcome {
        None => Some(WHERE_IS_IT),
        Some(is_free) => (!is_free).then_some(NOT_THERE),
    };
    let show = context.button(super::buttons::SHOW_KEY, Action::Hint);
    let can_retry = is_miss && !is_shown;
    scene(
        context.cast(
            Fortune::of(outcome),
            Room::Second,
            line.map(|line| Line::Warden(context.say(line))),
        ),
        match outcome {
            None => board.on_square(Action::Choose),
            Some(_) => board.still(),
        },
        super::verdict_and(game, context, story(game, context)),
        block("").class("none"),
    )
    .links(offers([
        (
            can_retry,
            context.button(GUESS_AGAIN, Action::Again).quiet(),
        ),
        (can_retry && context.options.hides_answer, show.quiet()),
    ]))
}
