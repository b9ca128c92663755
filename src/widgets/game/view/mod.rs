//! `<coin-game>`: the whole game, or one scene of the story.

pub mod buttons;
pub mod coach;
pub mod escape;
pub mod friends;
pub mod lessons;
pub mod story;
mod table;
pub mod watch;

use crate::dom::phrase::Phrase;
use crate::dom::readout::status;
use crate::dom::{Node, block};
use crate::game::model::scenes::Scene;
use crate::game::model::{Action, Game, Stage};
use crate::prelude::*;
use crate::view::board::{CLEARED, DEALT};
use crate::view::{Context, View};
use escape::Escape;
use watch::Watch;

phrases! {
    in "game";
    GAME = "The coin game";
    WATCH_STEP = "You be the warden";
    GUESS_STEP = "You try";
    ESCAPE_STEP = "Your escape";
    SHADED = "(shaded)";
    IS_FLIPPED = "(flipped)";
    IS_GUESS = "(named)";
    AIMED = "The key is under square {target}.";
}

/// In the order of the scenes.
pub const TITLES: [Phrase; 3] = [WATCH_STEP, GUESS_STEP, ESCAPE_STEP];

/// The game with its author's words: all that drawing needs, behind one pointer.
struct Play<'a> {
    game: &'a Game,
    context: &'a Context,
}

impl Play<'_> {
    fn announce(&self, action: &Action) -> Text {
        let Game { round, help, .. } = self.game;
        match (action, &help.coach, &help.refusal) {
            _ if self.game.help.held_link.is_some() => self.story(),
            (&Action::Choose(square), ..) if round.stage == Stage::Lay => {
                self.context.flip_news(&round.position.board, square)
            }
            (Action::Aim(_), ..) => self.say(AIMED),
            (Action::Choose(_), ..) if self.game.help.remembered.is_some() => self.say(AIMED),
            (Action::Random, ..) => self.say(DEALT),
            (Action::Clear, ..) => self.say(CLEARED),
            (Action::Hint, ..) if round.outcome().is_none() => self.spoken_lesson(),
            (&Action::Shade(bit), ..) => self.region_news(bit),
            (Action::Leave, ..) if help.is_leaving => self.say(buttons::REALLY_LEAVE),
            (Action::Copied(_), ..) => self.copy_note(),
            (Action::Paste(_), _, Some(refusal)) => self.link_fault(refusal),
            (_, Some(coach), _) => text!(self.working(coach), " ", self.question(coach)),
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
    pub fn brief(&self, context: &Context) -> Text {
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
    pub fn link(&self, context: &Context) -> Option<Text> {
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
            .label(context.say(TITLES[self.scene.map_or(0, Scene::index)]))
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
