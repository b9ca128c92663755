//! The menu of players and sizes, and the buttons for each stage.

use super::Play;
use crate::dom::controls::button;
use crate::dom::fields::{group, menu, toggle};
use crate::dom::phrase::Phrase;
use crate::dom::{Node, block};
use crate::game::model::{Action, Game, HINTS, LADDER, Player, Stage};
use crate::puzzle::notation;
use crate::view::board::{CLEAR, RANDOM};

phrases! {
    in "game";
    PLAY_AS = "Play as";
    FIRST_PRISONER = "First prisoner";
    SECOND_PRISONER = "Second prisoner";
    WARDEN = "Warden";
    FRIENDS = "With friends";
    SQUARES = "Squares";
    RUNG = "{squares} squares";
    RUNG_WON = "{squares} squares, won";

    NEXT_HINT = "Hint {hint} of 4";
    COACH = "Coach me";
    NEW_BOARD = "New board";
    AGAIN = "Same board again";
    SHOW_ANSWER = "Show the coin";
    pub SHOW_KEY = "Show the key";
    CONFIRM_TARGET = "Yes, the key was there";
    CLIMB = "Try {squares} squares";
    CALL_PRISONERS = "Call the prisoners";
    NEXT_STEP = "Next step";
    PASS_DEVICE = "Pass this device";
    SEND_LINK = "Send a link";
    I_AM_WARDEN = "I am the warden";
    I_AM_FIRST = "I am the first prisoner";
    I_AM_SECOND = "I am the second prisoner";
    LEAVE = "Leave this game";
    pub REALLY_LEAVE = "Really leave?";
    KEEP_GAME = "Keep this game";
    PLAY_ON = "Play without it";
    OPEN_LINK = "Open the link";
}

impl Play<'_> {
    /// The row above everything else.
    pub(super) fn menu(&self) -> Node {
        let game = self.game;
        let bar = block("menu");
        if game.help.held_link.is_some() {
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
        let names = [FIRST_PRISONER, SECOND_PRISONER, WARDEN, FRIENDS];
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
        let Game { round, help, .. } = self.game;
        let with_friends = self.game.player == Player::Friends;
        let deal = Action::Deal(self.game.size());
        // A new stage has new buttons, so that the focus moves on to where the stage begins. "Next step" stays.
        let mut row = block("").key(match round.stage {
            Stage::Compare | Stage::Flipped => Stage::Count,
            stage => stage,
        } as usize);
        match round.stage {
            Stage::Lay if with_friends => {
                row = self.go_on(row, "", PASS_DEVICE);
                match self.link_page() {
                    Some(_) => self.offer(row, "plain", SEND_LINK, Action::SendLink),
                    None => row,
                }
            }
            Stage::Lay => self.go_on(row, "", CALL_PRISONERS),
            Stage::Flip | Stage::Name => {
                let hint = self.say(NEXT_HINT).with("hint", HINTS.min(help.hints + 1));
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
                let confirm = self.context.button(CONFIRM_TARGET, Action::Continue);
                row.child(confirm.unavailable(help.remembered.is_none()))
            }
            Stage::Count | Stage::Compare | Stage::Flipped => self.go_on(row, "", NEXT_STEP),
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
                    _ => self.right_coin().map(|_| SHOW_ANSWER),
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
        let Game { round, help, .. } = self.game;
        let row = block("buttons");
        let i_am = match round.stage {
            Stage::Flip => I_AM_FIRST,
            Stage::Name => I_AM_SECOND,
            _ => I_AM_WARDEN,
        };
        match help.held_link {
            Some(Ok(_)) => {
                let row = self.go_on(row, "", KEEP_GAME);
                self.offer(row, "plain", OPEN_LINK, Action::Leave)
            }
            Some(Err(_)) if self.is_mid_game_with_friends() => self.go_on(row, "", KEEP_GAME),
            Some(Err(_)) => self.go_on(row, "", PLAY_ON),
            None if !round.is_by_link => self.go_on(row, "", i_am),
            None if help.is_from_link => self.go_on(row, "plain", i_am),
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
