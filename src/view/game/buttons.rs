//! The menu of players and sizes, and the buttons for each stage.

use super::Play;
use crate::dom::controls::button;
use crate::dom::fields::{group, menu, toggle};
use crate::dom::phrase::Phrase;
use crate::dom::{Node, block};
use crate::model::game::{Action, Game, HINTS, LADDER, Player, Stage};
use crate::puzzle::notation;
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
    SHOW_COIN "show-answer" = "Show the coin";
    SHOW_KEY "show-answer" = "Show the key";
    CONFIRM "confirm-target" = "Yes, the key was there";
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
    STAY "keep-game" = "Keep this game";
    PLAY_ON "keep-game" = "Play without it";
    OPEN_OTHER "open-link" = "Open the link";
}

impl Play<'_> {
    /// The row above everything else.
    pub(super) fn menu(&self) -> Node {
        let game = self.game;
        let bar = block("menu");
        if game.aside.held_link.is_some() {
            return bar.key(3);
        }
        if self.is_mid_game_with_friends() {
            // One stray press would end everyone's game. This asks twice, with a new button in the same place.
            let is_leaving = game.help.is_leaving;
            let leave = self.say(if is_leaving { REALLY_LEAVE } else { LEAVE });
            let leave = button(leave).quiet().class_if(is_leaving, "bad");
            let leave = leave.key(is_leaving.into()).on_press(Action::Leave);
            return bar.key(1).catches_focus(is_leaving).child(leave);
        }
        if game.round.is_by_link {
            return self.sending(bar.key(2));
        }
        let names = [FIRST, SECOND, WARDEN, FRIENDS];
        let mut names = names.iter().map(|&name| self.say(name));
        let players = menu(self.say(PLAY_AS), &mut names, game.player as usize);
        let mut ladder = group(self.say(SQUARES));
        for &size in &LADDER {
            let is_won = game.has_climbed(size);
            let name = self.say(if is_won { RUNG_WON } else { RUNG });
            let rung = toggle(text!(size.count()), size == game.size())
                .class_if(is_won, "won")
                .label(name.with("squares", size.count()));
            ladder = ladder.child(match size == game.size() {
                true => rung,
                false => rung.on_press(Action::Deal(size)),
            });
        }
        bar.child(players.on_enter(play_as)).child(ladder)
    }

    pub(super) fn buttons(&self) -> Node {
        let Game {
            round, help, aside, ..
        } = self.game;
        let with_friends = self.game.player == Player::Friends;
        let deal = Action::Deal(self.game.size());
        // A new stage has new buttons, so that the focus moves on to where the stage begins. "Next step" stays.
        let mut row = block("buttons").key(match round.stage {
            Stage::Compare | Stage::Flipped => Stage::Count,
            stage => stage,
        } as usize);
        match round.stage {
            Stage::Lay if with_friends => {
                row = self.go_on(row, "", PASS);
                match self.link_page() {
                    Some(_) => self.offer(row, "plain", SEND, Action::SendLink),
                    None => row,
                }
            }
            Stage::Lay => self.go_on(row, "", CALL),
            Stage::Flip | Stage::Name => {
                let hint = self.say(HINT).with("hint", HINTS.min(help.hints + 1));
                let hint = button(hint)
                    .plain()
                    .unavailable(help.hints == HINTS && help.coach.is_none());
                let coach = toggle(self.say(COACH), help.coach.is_some());
                row = row
                    .child(hint.on_press(Action::Hint))
                    .child(coach.on_press(Action::ToggleCoach));
                match with_friends {
                    true => row,
                    false => self.offer(row, "plain", NEW_BOARD, deal),
                }
            }
            Stage::Judge => {
                let confirm = self.context.button(CONFIRM, Action::Continue);
                row.child(confirm.unavailable(aside.remembered.is_none()))
            }
            Stage::Count | Stage::Compare | Stage::Flipped => self.go_on(row, "", NEXT),
            Stage::Verdict => {
                let is_lost = round.outcome() == Some(false);
                if let Some(size) = self.game.next_rung() {
                    let climb = button(self.say(CLIMB).with("squares", size.count()));
                    row = row.child(climb.on_press(Action::Deal(size)));
                } else if !with_friends && (is_lost || self.game.player == Player::Warden) {
                    row = self.offer(row, "", AGAIN, Action::Again);
                }
                let show = match self.game.player {
                    Player::Second => is_lost.then_some(SHOW_KEY),
                    _ => self.right_coin().map(|_| SHOW_COIN),
                };
                if let Some(show) = show {
                    let show = self.context.button(show, Action::Hint).plain();
                    row = row.child(show.unavailable(help.hints == HINTS));
                }
                self.offer(row, "plain", NEW_BOARD, deal)
            }
        }
    }

    /// The buttons on a screen with no board.
    pub(super) fn cover_buttons(&self) -> Node {
        let Game { round, aside, .. } = self.game;
        let row = block("buttons");
        let i_am = match round.stage {
            Stage::Flip => I_AM_FIRST,
            Stage::Name => I_AM_SECOND,
            _ => I_AM_WARDEN,
        };
        match aside.held_link {
            Some(Ok(_)) => {
                let row = self.go_on(row, "", STAY);
                self.offer(row, "plain", OPEN_OTHER, Action::Leave)
            }
            Some(Err(_)) if self.is_mid_game_with_friends() => self.go_on(row, "", STAY),
            Some(Err(_)) => self.go_on(row, "", PLAY_ON),
            None if !round.is_by_link => self.go_on(row, "", i_am),
            None if aside.is_from_link => self.go_on(row, "plain", i_am),
            None => row,
        }
    }

    /// The warden's buttons for all the coins at once.
    pub(super) fn coin_buttons(&self, column: Node) -> Node {
        column
            .child(self.context.button(RANDOM, Action::Random).plain())
            .child(self.context.button(CLEAR, Action::Clear).plain())
    }

    fn is_mid_game_with_friends(&self) -> bool {
        self.game.player == Player::Friends
            && !matches!(self.game.round.stage, Stage::Lay | Stage::Verdict)
    }

    fn go_on(&self, row: Node, class: &str, phrase: Phrase) -> Node {
        self.offer(row, class, phrase, Action::Continue)
    }

    /// Adds a button.
    pub(super) fn offer(&self, row: Node, class: &str, phrase: Phrase, action: Action) -> Node {
        row.child(button(self.say(phrase)).class(class).on_press(action))
    }
}

fn play_as(index: &str) -> Action {
    let player = notation::number(index).and_then(|index| Player::ALL.get(index));
    player.map_or(Action::Look, |&player| Action::Play(player))
}
