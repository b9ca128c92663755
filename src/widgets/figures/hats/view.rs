//! `hats`: the reader sees every hat but their own, and guesses or passes.

use super::model::{Action, Hats, RUN};
use crate::dom::controls::button;
use crate::dom::readout::status;
use crate::dom::{Node, block, element, span};
use crate::model::Model;
use crate::prelude::*;
use crate::puzzle::hats::seen_by;
use crate::puzzle::{Square, parity};
use crate::view::cast::{PAWN, piece};
use crate::view::frame::alone;
use crate::view::scene::{offers, scene};
use crate::view::{Context, View};

phrases! {
    in "hats";
    HATS_TITLE = "The hat game";
    PLAYERS = "Players";
    PLAYER = "Player {player}";
    YOU = "You";
    GOLD = "Gold";
    SILVER = "Silver";
    PASS = "Pass";
    SAYS = "Says: {words}";
    HATS_SEEN = "The gold hats that you see";
    ALL_HATS = "All the gold hats, with yours";
    YOUR_TURN = "A gold hat switches the lamps shown under it. The others have a plan. What do you say?";
    HAT_PLAN = "If one colour of your own hat would leave every lamp dark, say the other. If not, pass.";
    TEAM_WON = "Someone was right, and nobody was wrong. You all go free!";
    TEAM_WRONG = "One wrong guess sinks you all.";
    TEAM_SILENT = "Everyone passed, so you all lose.";
    ROUNDS_WON = "You have won {won} of {rounds}";
    RUN_RESULT = "The plan won {won} of {rounds} rounds. Its {wrong} wrong guesses were all bunched in the rest.";
    NEXT_ROUND = "Next round";
    TELL_PLAN = "Tell me the plan";
    PLAY_RUN = "Play {rounds} rounds";
}

impl Hats {
    fn words(&self, context: &Context) -> Text {
        let (tally, has_run) = self.tally;
        let phrase = match self.said {
            _ if has_run => RUN_RESULT,
            None if self.knows_plan => HAT_PLAN,
            None => YOUR_TURN,
            _ if self.is_won() => TEAM_WON,
            _ if self.was_anyone(false) => TEAM_WRONG,
            _ => TEAM_SILENT,
        };
        (context
            .say(phrase)
            .with("won", tally.won)
            .with("rounds", tally.won + tally.lost))
        .with("wrong", tally.wrong)
    }

    fn player(&self, context: &Context, player: Square) -> Node {
        let (is_reader, is_gold) = (player == self.reader(), self.hats.is_heads(player));
        let colour = |is_gold| context.say(if is_gold { GOLD } else { SILVER });
        let (class, hat) = match is_reader && self.said.is_none() {
            true => ("is-unseen", text!("?")),
            false => (
                if is_gold { "is-gold" } else { "is-silver" },
                colour(is_gold),
            ),
        };
        let verdict = self.verdict_on(player);
        let said = verdict.map(|is_right| colour(is_right == is_gold));
        let name = context
            .say(if is_reader { YOU } else { PLAYER })
            .with("player", player);
        let mut spoken = text!(&name, " (", self.hats.size().label(player), "): ", hat);
        if let Some(said) = &said {
            spoken = text!(spoken, ". ", context.say(SAYS).with("words", said));
        }
        let wire = |bit| {
            element("i")
                .coloured(bit)
                .class_if(player.is_in_region(bit), "is-wired")
        };
        let wires = (0..self.hats.size().bits()).rev().map(wire);
        let pawn = piece(if is_reader { "second" } else { "first" }, &PAWN).child(
            element("svg:path")
                .class("hat")
                .attr("d", "M-14-67 0-94 14-67q-14 6-28 0z"),
        );
        block("player")
            .class(class)
            .role("img")
            .label(spoken)
            .child(pawn)
            .child(wires.fold(block("wires"), Node::child))
            .child(span("", if is_reader { name } else { text!(player) }))
            .child(
                span("says", said.unwrap_or_default()).class_if(verdict == Some(false), "is-wrong"),
            )
    }
}

impl View for Hats {
    fn draw(&self, context: &Context) -> Node {
        let size = self.hats.size();
        let mood = match self.said {
            None => "is-open",
            Some(_) => {
                if self.is_won() {
                    "is-good"
                } else {
                    "is-bad"
                }
            }
        };
        let team = block("team wall")
            .class(mood)
            .part("players")
            .role("group")
            .label(context.say(PLAYERS))
            .attr("data-players", self.players());
        let players = size
            .squares()
            .skip(1)
            .map(|player| self.player(context, player));
        let score = context
            .say(ROUNDS_WON)
            .with("won", self.score[0])
            .with("rounds", self.score[1]);
        let (caption, lit) = match self.said {
            None => (HATS_SEEN, seen_by(&self.hats, self.reader())),
            Some(_) => (ALL_HATS, parity(&self.hats)),
        };
        let wall = block("wall")
            .child(block("soft").text(context.say(caption)))
            .child(context.lamps_of(lit, size, None))
            .child(
                block("")
                    .part("score")
                    .text(score)
                    .class_if(self.score[1] == 0, "pending"),
            );
        let is_open = self.said.is_none();
        let say = |phrase, choice| (is_open, context.button(phrase, Action::Say(choice)).plain());
        let scene = scene(
            wall,
            block("steady").child(players.fold(team, Node::child)),
            status(self.words(context)).class_if(self.is_won(), "good"),
            offers([
                say(GOLD, Some(true)),
                say(SILVER, Some(false)),
                say(PASS, None),
                (!is_open, context.button(NEXT_ROUND, Action::Deal)),
            ]),
        );
        let link = match self.knows_plan {
            true => (
                !is_open,
                button(context.say(PLAY_RUN).with("rounds", RUN)).on_press(Action::Run),
            ),
            false => (
                is_open && self.score[1] > 0,
                context.button(TELL_PLAN, Action::Learn),
            ),
        };
        alone(context, "hats", HATS_TITLE, scene, link)
    }

    fn announce(&self, _: &Action, context: &Context) -> Text {
        self.words(context)
    }
}
