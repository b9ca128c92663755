//! Opening a link or a reloaded page, without losing the game in hand.

use super::link::{self, MARKER};
use super::{Action, Coach, Game, HINTS, Player, Round, Stage};
use crate::prelude::*;
use crate::puzzle::notation;

/// How many numbers a memo has before its code.
const COUNTS: usize = 10;
const WATCHED: [Stage; 3] = [Stage::Count, Stage::Compare, Stage::Flipped];

impl Game {
    /// Takes the `game` attribute. A link that cannot simply open is held for the reader to see.
    pub(super) fn receive(&mut self, text: Option<&str>) {
        self.help.held_link = None;
        match text.map(link::read) {
            None => {}
            Some(Ok(linked)) if self.meet(&linked) => self.start_stage(),
            Some(Ok(linked)) if !self.would_be_lost_to(&linked) => {
                self.open(linked);
                // A bare code comes from `save`, so it is the sender who has come back.
                self.help.is_from_link = text.is_some_and(|text| text.bytes().any(|b| b == b'#'));
            }
            held => self.help.held_link = held,
        }
    }

    /// [`Action::Leave`] opens the link that is held, and [`Action::Continue`] drops it.
    pub(super) fn settle_held_link(&mut self, action: &Action) {
        match (action, &self.help.held_link) {
            (Action::Leave, &Some(Ok(linked))) => self.open(linked),
            (Action::Continue, _) => self.help.held_link = None,
            _ => {}
        }
    }

    /// Settles a waiting game with its other half. Returns whether `other` was that.
    pub(super) fn meet(&mut self, other: &Round) -> bool {
        self.awaits_link() && self.round.meet(other)
    }

    /// Whether friends have done something here that `other` does not hold.
    fn would_be_lost_to(&self, other: &Round) -> bool {
        let round = &self.round;
        let has_work = match round.stage {
            Stage::Verdict => false,
            Stage::Lay => self.help.is_begun,
            _ => !round.is_by_link || round.is_covered || self.awaits_link(),
        };
        let follows_on = other.stage == Stage::Verdict || !self.awaits_link();
        let is_same_game = link::write(other) == self.saved()
            || round.number != 0 && other.number == round.number && follows_on;
        self.player == Player::Friends && has_work && !is_same_game
    }

    fn open(&mut self, linked: Round) {
        self.player = Player::Friends;
        self.round = linked;
        self.start_stage();
        self.help.is_from_link = true;
    }

    /// All that a reload would lose, for [`Self::recall`]. It is empty while a link is held.
    pub fn memo(&self) -> Text {
        let help = &self.help;
        if help.held_link.is_some() {
            return Text::default();
        }
        let mut round = self.round;
        // No code holds the steps that the warden watches, so they are counted, and taken again.
        let watched = WATCHED.iter().position(|&stage| stage == round.stage);
        if watched.is_some() {
            round.take_back_flip();
            round.stage = Stage::Lay;
        }
        let one_more = |number: Option<usize>| number.map_or(0, |number| number + 1);
        let counts: [usize; COUNTS] = [
            self.player as usize,
            self.climbed[0],
            self.climbed[1],
            one_more(watched),
            help.hints,
            one_more(help.shaded),
            usize::from(help.coach.is_some()),
            help.counted.step,
            usize::from(help.is_from_link),
            usize::from(help.is_begun),
        ];
        let counts = (counts.iter()).fold(Text::default(), |all, &count| text!(all, count, " "));
        text!(counts, MARKER, link::write(&round))
    }

    /// Goes back to where a memo was taken. One that cannot be read changes nothing.
    pub fn recall(&mut self, memo: &str) -> Option<()> {
        let mut counts = [0; COUNTS];
        let mut words = memo.split_ascii_whitespace();
        for count in &mut counts {
            *count = notation::number(words.next()?)?;
        }
        let [
            player,
            first,
            second,
            watched,
            hints,
            shaded,
            has_coach,
            coached,
            is_from_link,
            is_begun,
        ] = counts;
        self.open(link::read(memo).ok()?);
        self.player = Player::ALL[player % Player::ALL.len()];
        self.round.is_covered &= self.player == Player::Friends;
        self.climbed = [first, second];
        for _ in 0..watched.min(WATCHED.len()) {
            self.go_on();
        }
        self.help.counted = Coach::after(coached, &self.round.position.board);
        self.help.is_from_link = is_from_link == 1;
        self.help.is_begun = is_begun == 1;
        self.help.hints = hints.min(HINTS);
        self.help.shaded = shaded
            .checked_sub(1)
            .filter(|&bit| bit < self.size().bits());
        self.help.coach = (has_coach == 1).then_some(self.help.counted);
        Some(())
    }
}
