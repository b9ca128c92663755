//! The menu of players and sizes, and the buttons for each stage.

use super::Play;
use crate::dom::controls::button;
use crate::dom::fields::{choices, group, toggle};
use crate::dom::phrase::Phrase;
use crate::dom::{Node, block};
use crate::model::game::{Action, Game, HINTS, LADDER, Player, Stage};
use crate::view::board::{CLEAR, RANDOM};

phrases! {
    PLAY_AS "play-as" = "Play as";
    FIRST "first-prisoner" = "First prisoner";
    SECOND "second-prisoner" = "Second prisoner";
    WARDEN "warden" = "Warden";
    FRIENDS "friends" = "With friends";
    SQUARES "squares" = "Squares";
    RUNG "rung" = "{squares} squares";
    RUNG_WON "rung-won" = "{squares} squares, won";

    HINT "next-hint" = "Hint {hint} of 4";
    COACH "coach" = "Coach me";
    NEW_BOARD "new-board" = "New board";
    AGAIN "again" = "Same board again";
    CLIMB "climb" = "Try {squares} squares";
    CALL "call-prisoners" = "Call the prisoners";
    NEXT "next-step" = "Next step";
    PASS "pass-device" = "Pass this device";
    SEND "send-link" = "Send a link";
    I_AM_WARDEN "i-am-warden" = "I am the warden";
    I_AM_FIRST "i-am-first" = "I am the first prisoner";
    I_AM_SECOND "i-am-second" = "I am the second prisoner";
    LEAVE "leave" = "Leave this game";
    pub REALLY_LEAVE "really-leave" = "Really leave?";
}

impl Play<'_> {
    pub(super) fn menu(&self) -> Node {
        let game = self.game;
        let mut players = group(self.say(PLAY_AS)).class("players");
        for (player, &name) in Player::ALL.iter().zip(&[FIRST, SECOND, WARDEN, FRIENDS]) {
            let choice = toggle(self.say(name), *player == game.player);
            players = players.child(choice.on_press(Action::Play(*player)));
        }
        let mut ladder = choices(self.say(SQUARES));
        for &size in &LADDER {
            let is_won = game.has_climbed(size);
            let name = self.say(if is_won { RUNG_WON } else { RUNG });
            ladder = ladder.child(
                toggle(text!(size.count()), size == game.size())
                    .class_if(is_won, "won")
                    .label(name.with("squares", size.count()))
                    .on_press(Action::Deal(size)),
            );
        }
        // One stray tap here would end everyone's game.
        block("menu")
            .hidden(self.is_mid_game_with_friends())
            .child(players)
            .child(ladder)
    }

    pub(super) fn buttons(&self) -> Node {
        let Game { round, help, .. } = self.game;
        let with_friends = self.game.player == Player::Friends;
        let deal = Action::Deal(self.game.size());
        // A new stage has new buttons, so that the focus moves on to where the stage begins.
        let mut row = block("buttons").key(round.stage as usize);
        row = match round.stage {
            _ if round.is_covered && round.is_by_link => row,
            Stage::Lay if round.is_covered => self.lead(row, I_AM_WARDEN, Action::Continue),
            Stage::Flip if round.is_covered => self.lead(row, I_AM_FIRST, Action::Continue),
            Stage::Name if round.is_covered => self.lead(row, I_AM_SECOND, Action::Continue),
            Stage::Lay => {
                row = self.lead(
                    row,
                    if with_friends { PASS } else { CALL },
                    Action::Continue,
                );
                if with_friends && self.link_page().is_some() {
                    row = self.lead(row, SEND, Action::SendLink);
                }
                row
            }
            Stage::Flip | Stage::Name => {
                let hint = self.say(HINT).with("hint", HINTS.min(help.hints + 1));
                let hint = button(hint)
                    .plain()
                    .unavailable(help.hints == HINTS && help.coach.is_none());
                let coach = toggle(self.say(COACH), help.coach.is_some());
                row.child(hint.on_press(Action::Hint))
                    .child(coach.on_press(Action::ToggleCoach))
            }
            Stage::Judge => row,
            Stage::Count | Stage::Compare | Stage::Flipped => {
                self.lead(row, NEXT, Action::Continue)
            }
            Stage::Verdict => match self.game.next_rung() {
                Some(size) => row.child(
                    button(self.say(CLIMB).with("squares", size.count()))
                        .catches_focus()
                        .on_press(Action::Deal(size)),
                ),
                None if with_friends => row,
                None if round.outcome() == Some(false) || self.game.player == Player::Warden => {
                    self.lead(row, AGAIN, Action::Again)
                }
                None => row,
            },
        };
        match round.stage {
            _ if self.is_mid_game_with_friends() => {
                let leave = if help.is_leaving { REALLY_LEAVE } else { LEAVE };
                self.offer(row, "quiet", leave, Action::Leave)
            }
            Stage::Verdict => self.offer(row, "plain", NEW_BOARD, deal),
            Stage::Flip | Stage::Name => self.offer(row, "quiet", NEW_BOARD, deal),
            _ => row,
        }
    }

    /// The warden's buttons for all the coins at once.
    pub(super) fn coin_buttons(&self) -> Node {
        let row = self.offer(block("buttons"), "plain", RANDOM, Action::Random);
        self.offer(row, "plain", CLEAR, Action::Clear)
    }

    fn is_mid_game_with_friends(&self) -> bool {
        let round = &self.game.round;
        self.game.player == Player::Friends
            && (round.is_covered || !matches!(round.stage, Stage::Lay | Stage::Verdict))
    }

    /// Adds the button that moves the game on.
    fn lead(&self, row: Node, phrase: Phrase, action: Action) -> Node {
        self.offer(row, "", phrase, action)
    }

    /// Adds a button. The focus goes to the first of them when the board has no use for it.
    pub(super) fn offer(&self, row: Node, class: &str, phrase: Phrase, action: Action) -> Node {
        let button = button(self.say(phrase)).class(class).catches_focus();
        row.child(button.on_press(action))
    }
}
