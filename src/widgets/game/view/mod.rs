//! `<coin-game>`: the whole game, or one scene of the story.

pub mod buttons;
pub mod coach;
pub mod escape;
pub mod friends;
pub mod guess;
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
use crate::view::frame::bare;
use crate::view::{Context, View};
use escape::Escaping;
use watch::Watch;

phrases! {
    in "game";
    GAME = "The coin game";
    WATCH_STEP = "You be the warden";
    GUESS_STEP = "You try";
    ESCAPE_STEP = "Your escape";
    SHADED = "(shaded)";
    IS_FLIPPED = "(flipped)";
    AIMED = "The key is at {target}.";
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
    Guess,
    Escape(Escaping<'a>),
}

impl Game {
    fn showing<'a>(&'a self, context: &'a Context) -> Showing<'a> {
        let game = self;
        match &self.scene {
            None => Showing::Play(Play { game, context }),
            &Some(Scene::Watch(key)) => Showing::Watch(Watch { game, context, key }),
            Some(Scene::Guess) => Showing::Guess,
            Some(Scene::Escape(escape)) => Showing::Escape(Escaping {
                game,
                context,
                escape,
            }),
        }
    }

    /// The title and the story, which tell the reader how the round stands.
    pub fn brief(&self, context: &Context) -> Text {
        let story = match self.showing(context) {
            Showing::Play(play) => play.story(),
            Showing::Watch(watch) => return watch.story(),
            Showing::Guess => guess::story(self, context),
            Showing::Escape(escape) => escape.story(true),
        };
        let game = self;
        match self.scene.is_some() && self.round.outcome().is_none() {
            true => story,
            false => text!(Play { game, context }.title(), " ", story),
        }
    }

    /// The link to send on, once there is one.
    pub fn link(&self, context: &Context) -> Option<Text> {
        let game = self;
        Play { game, context }.link()
    }
}

impl View for Game {
    fn draw(&self, context: &Context) -> Node {
        let (title, scene) = match self.showing(context) {
            Showing::Play(play) => return play.draw(),
            Showing::Watch(watch) => (WATCH_STEP, watch.draw()),
            Showing::Guess => (GUESS_STEP, guess::draw(self, context)),
            Showing::Escape(escape) => (ESCAPE_STEP, escape.draw()),
        };
        bare(context, "story", title).key(1).child(scene)
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        match self.showing(context) {
            Showing::Play(play) => play.announce(action),
            Showing::Watch(watch) => watch.announce(action),
            _ => self.brief(context),
        }
    }
}
