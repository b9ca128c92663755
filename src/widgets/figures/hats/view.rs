//! `hats`: the players in their hats, beside the score over many rounds.

use super::model::{Action, Hats, RECENT, RUN, TEAMS};
use crate::dom::controls::button;
use crate::dom::fields::{choices, toggle};
use crate::dom::grid::Grid;
use crate::dom::phrase::Phrase;
use crate::dom::readout::status;
use crate::dom::{Node, block, element};
use crate::prelude::*;
use crate::puzzle::hats::{Tally, guess, is_right, seen_by};
use crate::puzzle::{Square, parity};
use crate::view::bench::{bench, fitted, note};
use crate::view::frame::figure;
use crate::view::{Context, View};

phrases! {
    in "hats";
    HATS_TITLE = "The hat game";
    HAT_RULES = "Each player sees every hat but their own. All at once, they guess their own or pass. The team wins if someone guesses and nobody is wrong.";
    PLAYERS = "Players";
    CHOOSE_PLAYER = "Choose a player to look through their eyes";
    GOLD = "gold";
    BLUE = "blue";
    UNSEEN_HAT = "hat unseen";
    PASSES = "passes";
    GUESSES_RIGHT = "guesses right";
    GUESSES_WRONG = "guesses wrong";
    DEAL = "Deal";
    DEAL_LOSS = "Deal a loss";
    TEAM_WINS = "The gold hats XOR to {parity}. Only player {parity} speaks, guesses {colour} and is right. The team wins.", colour: GOLD | BLUE;
    TEAM_LOSES = "The gold hats XOR to 0. All {wrong} players speak, and all are wrong. The team loses.";
    PLAYER_SEES = "To player {player}, the hats XOR to {blue} if their own is blue, and to {gold} if it is gold.";
    PLAYER_GUESSES = "They bet against 0, and guess {colour}.", colour: GOLD | BLUE;
    PLAYER_PASSES = "Neither is 0, so they pass.";
    PLAY_ROUNDS = "Play {rounds} rounds";
    DECIMAL = "{whole}.{tenths}";
    EXACT_CHANCE = "The exact chance of a win is {players}/{outcomes}, or {percent}%.";
    SCORE = "The team won {won} of {rounds} rounds, or {percent}%.";
    RIGHT_TOTAL = "{right} right guesses in {won} rounds.";
    WRONG_TOTAL = "{wrong} wrong guesses in {lost} rounds.";
    AVERAGE_TOTAL = "Each total averages about {average}.";
    RECENT_ROUNDS = "The last {rounds} rounds: right above, wrong below.";
}

/// A percentage, rounded to one decimal place.
fn percent(context: &Context, part: usize, whole: usize) -> Text {
    let twentieths = (part as u64 * 2000).checked_div(whole as u64).unwrap_or(0);
    let tenths = (twentieths as usize).div_ceil(2);
    let decimal = context.say(DECIMAL).with("whole", tenths / 10);
    decimal.with("tenths", tenths % 10)
}

fn colour(is_gold: bool) -> Phrase {
    if is_gold { GOLD } else { BLUE }
}

/// The grid counts from 0, and the players from 1.
fn player_at(index: Square) -> Square {
    Square::from((index.number() + 1) as u8)
}

impl Hats {
    fn story(&self, context: &Context) -> Text {
        let Some(player) = self.viewer else {
            let (mut round, parity) = (Tally::default(), parity(&self.hats));
            let outcome = if round.play(&self.hats) {
                TEAM_WINS
            } else {
                TEAM_LOSES
            };
            return context
                .say_with(outcome, "colour", colour(self.hats.is_heads(parity)))
                .with("parity", parity)
                .with("wrong", round.wrong);
        };
        let seen = seen_by(&self.hats, player);
        let sight = context
            .say(PLAYER_SEES)
            .with("player", player)
            .with("blue", seen)
            .with("gold", seen ^ player);
        let choice = match guess(seen, player) {
            Some(is_gold) => context.say_with(PLAYER_GUESSES, "colour", colour(is_gold)),
            None => context.say(PLAYER_PASSES),
        };
        text!(sight, " ", choice)
    }

    fn player(&self, context: &Context, player: Square, cell: Node) -> Node {
        let (is_viewer, is_gold) = (self.viewer == Some(player), self.hats.is_heads(player));
        let cell = cell
            .attr("data-label", player)
            .state("aria-selected", is_viewer);
        if is_viewer {
            return cell.label(text!(player, ", ", context.say(UNSEEN_HAT)));
        }
        let cell = cell.class("hat").attr_if(is_gold, "part", "heads");
        let spoken = text!(player, ", ", context.say(colour(is_gold)));
        if self.viewer.is_some() {
            // Everyone speaks at once, so a player has heard nothing.
            return cell.label(spoken);
        }
        let (class, deed) = match is_right(&self.hats, player) {
            Some(true) => ("badge right", GUESSES_RIGHT),
            Some(false) => ("badge wrong", GUESSES_WRONG),
            None => ("", PASSES),
        };
        cell.child(element("i").class(class))
            .label(text!(spoken, ", ", context.say(deed)))
    }

    fn team(&self, context: &Context) -> Node {
        let count = self.players();
        let grid = Grid {
            part: "players",
            count,
            columns: match count {
                7 => 4,
                15 => 5,
                _ => count.min(8),
            },
        };
        let players = grid.draw(context.say(PLAYERS), &|index, cell| {
            self.player(context, player_at(index), cell)
        });
        let players = players.on_square(|index| Action::Look(player_at(index)));
        block("picture")
            .child(fitted(players, count.div_ceil(grid.columns)))
            .child(note("soft", context.say(CHOOSE_PLAYER)))
    }

    fn score(&self, context: &Context) -> Text {
        let (players, won) = (self.players(), self.tally.won);
        let exact = context
            .say(EXACT_CHANCE)
            .with("players", players)
            .with("outcomes", players + 1)
            .with("percent", percent(context, players, players + 1));
        match won + self.tally.lost {
            0 => exact,
            rounds => {
                let score = context.say(SCORE).with("won", won).with("rounds", rounds);
                text!(
                    exact,
                    " ",
                    score.with("percent", percent(context, won, rounds))
                )
            }
        }
    }

    fn right_total(&self, context: &Context) -> Text {
        let total = context.say(RIGHT_TOTAL).with("right", self.tally.right);
        total.with("won", self.tally.won)
    }

    fn wrong_total(&self, context: &Context) -> Text {
        let total = context.say(WRONG_TOTAL).with("wrong", self.tally.wrong);
        total.with("lost", self.tally.lost)
    }

    fn many_rounds(&self, context: &Context) -> Node {
        let mut chart = block("rounds").attr("style", text!("--players:", self.players()));
        let rounds = self.tally.won + self.tally.lost;
        if rounds > 0 {
            for age in (0..RECENT).rev() {
                let is_lost = self.recent_losses >> age & 1 == 1;
                chart = chart.child(element("i").class_if(is_lost, "lost"));
            }
        }
        // One round in n + 1 has n wrong guesses, and each of the others has one right guess.
        let average = rounds - rounds / (self.players() + 1);
        let totals = block("")
            .class_if(rounds == 0, "pending")
            .part("guesses")
            .child(block("good").text(self.right_total(context)))
            .child(chart)
            .child(block("bad").text(self.wrong_total(context)))
            .child(block("").text(context.say(AVERAGE_TOTAL).with("average", average)));
        let caption = block("soft").text(context.say(RECENT_ROUNDS).with("rounds", RECENT));
        // The rules keep the chart's place until there is something to chart.
        let rules = block("soft rules").text(context.say(HAT_RULES));
        block("tally small")
            .child(block("score").part("score").text(self.score(context)))
            .child(caption.class_if(rounds == 0, "pending"))
            .child(totals)
            .child(rules.hidden(rounds > 0))
    }
}

impl View for Hats {
    fn draw(&self, context: &Context) -> Node {
        let mut teams = choices(context.say(PLAYERS)).class("segments");
        for players in TEAMS {
            let team = toggle(text!(players), players == self.players());
            teams = teams.child(team.on_press(Action::Resize(players)));
        }
        let play = button(context.say(PLAY_ROUNDS).with("rounds", RUN)).on_press(Action::Run);
        let buttons = block("buttons")
            .child(context.button(DEAL, Action::Deal))
            .child(context.button(DEAL_LOSS, Action::DealLoss).plain())
            .child(play.plain());
        figure(context, "hats", HATS_TITLE).child(
            bench("")
                .child(teams)
                .child(self.team(context))
                .child(status(self.story(context)))
                .child(buttons)
                .child(self.many_rounds(context)),
        )
    }

    fn announce(&self, action: &Action, context: &Context) -> Text {
        match action {
            Action::Run => text!(
                self.score(context),
                " ",
                self.right_total(context),
                " ",
                self.wrong_total(context)
            ),
            _ => self.story(context),
        }
    }
}
