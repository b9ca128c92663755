//! `<coin-game>`: the menu, the board and what stands beside it.

pub mod buttons;
pub mod coach;
pub mod escape;
pub mod friends;
pub mod regions;
pub mod story;
pub mod watch;

use super::board::{CLEARED, DEALT, Marks};
use super::{Context, View};
use crate::dom::grid::Mark;
use crate::dom::readout::status;
use crate::dom::{Node, block};
use crate::model::game::scenes::Scene;
use crate::model::game::{Action, Game, HINTS, Stage};
use crate::prelude::*;
use escape::Escape;
use watch::Watch;

phrases! {
    GAME "game" = "The coin game";
    SHADED "shaded" = "(shaded)";
    IS_FLIPPED "is-flipped" = "(flipped)";
    IS_GUESS "is-guess" = "(named)";
    AIMED "aimed" = "The target is {target}.";
}

/// The game with its author's words: all that drawing needs, behind one pointer.
struct Play<'a> {
    game: &'a Game,
    context: &'a Context,
}

impl Play<'_> {
    /// What the player at the board may see. Every mark and readout comes from here.
    fn marks(&self) -> Marks {
        let round = &self.game.round;
        let (target, parity) = (round.position.target, round.position.parity());
        let hints = self.game.help.hints;
        let (target, parity, flip) = match round.stage {
            Stage::Lay => (Some(target), None, None),
            Stage::Flip => (
                Some(target),
                (hints >= HINTS - 1).then_some(parity),
                (hints == HINTS).then_some(parity ^ target),
            ),
            Stage::Name => (None, (hints == HINTS).then_some(parity), None),
            Stage::Judge => (None, None, None),
            Stage::Compare => (Some(target), Some(parity), Some(parity ^ target)),
            Stage::Count | Stage::Flipped | Stage::Verdict => {
                (Some(target), Some(parity), round.flip)
            }
        };
        Marks {
            target,
            parity,
            flip,
        }
    }

    fn board(&self) -> Node {
        let Game { round, help, .. } = self.game;
        let size = self.game.size();
        let line = help.coach.and_then(|coach| coach.line(size));
        let shows_guess = matches!(round.stage, Stage::Judge | Stage::Verdict);
        let takes_move =
            round.awaits_prisoner() || matches!(round.stage, Stage::Lay | Stage::Judge);
        // A coin that has been turned keeps the ring, but must not be spoken of as the coin to flip.
        let mut marks = self.marks();
        let flipped = marks.flip.take_if(|_| round.flip.is_some());
        let dress = |square, mut cell: Node| {
            if flipped == Some(square) {
                cell = cell.mark(Mark::Flip).label(self.say(IS_FLIPPED));
            }
            let shade = match (line, help.shaded) {
                (Some(line), _) => Some((line.contains(square, size), 0)),
                (None, Some(bit)) => Some((square.is_in_region(bit), bit)),
                (None, None) => None,
            };
            cell = match shade {
                Some((true, bit)) => cell.tinted(bit).label(self.say(SHADED)),
                _ => cell,
            };
            if shows_guess && square == round.guess {
                cell = cell.part("is-guess").label(self.say(IS_GUESS));
            }
            match takes_move && square.number() == 0 {
                true => cell.catches_focus(),
                false => cell,
            }
        };
        let board = self
            .context
            .coin_board(&round.position.board, marks, &dress);
        match takes_move {
            true => board.on_square(Action::Choose),
            false => board.still(),
        }
    }

    fn readouts(&self) -> Node {
        let marks = self.marks();
        let mut row = block("readouts");
        for (mark, square) in [
            (Mark::Target, marks.target),
            (Mark::Parity, marks.parity),
            (Mark::Flip, marks.flip),
        ] {
            // An unknown target keeps the row from collapsing.
            if square.is_some() || matches!(mark, Mark::Target) {
                row = row.child(self.context.readout(mark, square, self.game.size()));
            }
        }
        row
    }

    fn table_top(&self) -> Node {
        let round = &self.game.round;
        let below = match round.stage {
            Stage::Lay => self.coin_buttons(),
            _ => self.readouts(),
        };
        let coins = block("stack").child(self.board()).child(below);
        let mut beside = block("stack");
        if round.stage == Stage::Lay {
            let targets = self
                .context
                .target_board(self.game.size(), round.position.target);
            beside = beside.child(targets.on_square(Action::Aim));
        }
        beside = beside.child(self.buttons());
        beside = match &self.game.help.coach {
            Some(coach) => beside.child(self.coach(coach)),
            None => beside.child(self.regions()),
        };
        block("columns")
            .child(coins)
            .child(beside.child(self.links()))
    }

    fn draw(&self) -> Node {
        let round = &self.game.round;
        let title = match round.outcome() {
            Some(_) => block("title").hidden(true),
            None => block("title").text(self.title()),
        };
        let brief = block("brief")
            .child(title)
            .child(verdict(self.game, self.context))
            .child(status(self.story()));
        // A covered board is not drawn at all, so nothing of it is left for the next player.
        let body = match round.is_covered {
            true => block("stack")
                .key(1)
                .child(self.links())
                .child(self.buttons()),
            false => self.table_top(),
        };
        block("figure game")
            .class_if(round.is_covered, "covered")
            .role("group")
            .label(self.say(GAME))
            .child(self.menu())
            .child(brief)
            .child(body)
    }

    fn announce(&self, action: &Action) -> Text {
        let Game { round, help, .. } = self.game;
        match (action, &help.coach, &help.refusal) {
            (&Action::Choose(square), ..) if round.stage == Stage::Lay => {
                self.context.flip_news(&round.position.board, square)
            }
            (Action::Aim(_), ..) => self.say(AIMED),
            (Action::Random, ..) => self.say(DEALT),
            (Action::Clear, ..) => self.say(CLEARED),
            (Action::Hint, ..) => self.spoken_lesson(),
            (&Action::Shade(bit), ..) => self.region_news(bit),
            (Action::Leave, ..) if help.is_leaving => self.say(buttons::REALLY_LEAVE),
            (Action::Copied(_), ..) => self.copy_note(),
            (Action::Paste(_), _, Some(refusal)) => text!(refusal.message()),
            (_, Some(coach), _) => self.coaching(coach),
            _ => text!(self.title(), " ", self.story(), " ", self.spoken_lesson()),
        }
    }
}

/// "The prisoners go free!", or the opposite, once the round is over.
fn verdict(game: &Game, context: &Context) -> Node {
    let verdict = block("title").part("verdict");
    match game.round.outcome() {
        Some(is_free) => verdict
            .attr("data-outcome", if is_free { "free" } else { "caught" })
            .text(Play { game, context }.title()),
        None => verdict.hidden(true),
    }
}

/// A scene's words.
fn verdict_and(game: &Game, context: &Context, story: Text) -> Node {
    block("").child(verdict(game, context)).child(status(story))
}

/// The whole game, or one of its scenes.
enum Showing<'a> {
    Play(Play<'a>),
    Watch(Watch<'a>),
    Escape(Escape<'a>),
}

impl Game {
    fn showing<'a>(&'a self, context: &'a Context) -> Showing<'a> {
        let game = self;
        let escape = |heeded| {
            Showing::Escape(Escape {
                game,
                context,
                heeded,
            })
        };
        match self.scene {
            None => Showing::Play(Play { game, context }),
            Some(Scene::Watch { is_key_hidden }) => Showing::Watch(Watch {
                game,
                context,
                is_key_hidden,
            }),
            Some(Scene::Guess) => escape(None),
            Some(Scene::Escape { heeded }) => escape(Some(heeded)),
        }
    }

    /// The title and the story, which tell the reader how the round stands.
    pub(crate) fn brief(&self, context: &Context) -> Text {
        let play = Play {
            game: self,
            context,
        };
        let story = match self.showing(context) {
            Showing::Play(play) => play.story(),
            Showing::Watch(watch) => return watch.story(),
            Showing::Escape(escape) if self.round.outcome().is_none() => return escape.story(true),
            Showing::Escape(escape) => escape.story(true),
        };
        text!(play.title(), " ", story)
    }

    /// The link to send on, once there is one.
    pub(crate) fn link(&self, context: &Context) -> Option<Text> {
        let game = self;
        Play { game, context }.link()
    }
}

impl View for Game {
    fn draw(&self, context: &Context) -> Node {
        let scene = match self.showing(context) {
            Showing::Play(play) => return play.draw(),
            Showing::Watch(watch) => watch.draw(),
            Showing::Escape(escape) => escape.draw(),
        };
        block("figure story")
            .class_if(self.round.outcome() == Some(true), "solved")
            .key(1)
            .role("group")
            .label(context.say(GAME))
            .child(scene)
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        match self.showing(context) {
            Showing::Play(play) => play.announce(action),
            Showing::Watch(watch) => watch.announce(action),
            Showing::Escape(_) => self.brief(context),
        }
    }
}
