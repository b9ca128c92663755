//! Opening a link or a reloaded page, without losing the game in hand.

use super::link::{self, MARKER, Numbered};
use super::{Action, Game, Player, Stage};
use crate::prelude::*;
use crate::puzzle::notation;
use crate::text::slice;

/// How many bits a prisoner's ladder takes: one for each size, up to 256 squares.
const LADDER_BITS: usize = 9;

impl Game {
    /// Takes the `game` attribute. A link that cannot simply open is held for the reader to see.
    pub(super) fn receive(&mut self, text: Option<&str>) {
        self.aside.held_link = None;
        match text.map(link::read_numbered) {
            None => {}
            Some(Ok(linked)) if self.meet(&linked) => self.start_stage(),
            Some(Ok(linked)) if !self.would_be_lost_to(&linked) => self.open(linked),
            held => self.aside.held_link = held,
        }
    }

    /// [`Action::Leave`] opens the link that is held, and [`Action::Continue`] drops it.
    pub(super) fn settle_held_link(&mut self, action: &Action) {
        match (action, &self.aside.held_link) {
            (Action::Leave, &Some(Ok(linked))) => self.open(linked),
            (Action::Continue, _) => self.aside.held_link = None,
            _ => {}
        }
    }

    /// Settles a waiting game with its other half. Returns whether `other` was that.
    pub(super) fn meet(&mut self, (other, number): &Numbered) -> bool {
        self.awaits_link() && *number == self.number && self.round.meet(other)
    }

    fn would_be_lost_to(&self, &(other, number): &Numbered) -> bool {
        let is_its_verdict = number != 0 && other.stage == Stage::Verdict;
        self.awaits_link() && !(number == self.number && (other == self.round || is_its_verdict))
    }

    fn open(&mut self, linked: Numbered) {
        self.player = Player::Friends;
        (self.round, self.number) = linked;
        self.start_stage();
        self.aside.is_from_link = true;
    }

    /// The player, the ladder and the round, for [`Self::recall`]. It is empty while a link is held.
    pub(crate) fn memo(&self) -> Text {
        if self.aside.held_link.is_some() {
            return Text::default();
        }
        let mut round = self.round;
        // No code holds the steps that the warden watches, so they are watched again.
        if matches!(round.stage, Stage::Count | Stage::Compare | Stage::Flipped) {
            round.take_back_flip();
            round.stage = Stage::Lay;
        }
        let ladders = self.climbed[1] << LADDER_BITS | self.climbed[0];
        let code = link::write_numbered(&round, self.number);
        text!(ladders << 2 | self.player as usize, MARKER, code)
    }

    /// Goes back to where a memo was taken. One that cannot be read changes nothing.
    pub(crate) fn recall(&mut self, memo: &str) -> Option<()> {
        let digits = memo.bytes().take_while(u8::is_ascii_digit).count();
        let place = notation::number(slice(memo, 0, digits))?;
        self.open(link::read_numbered(memo).ok()?);
        self.player = Player::ALL[place & 3];
        self.round.is_covered &= self.player == Player::Friends;
        let ladders = place >> 2;
        self.climbed = [ladders % (1 << LADDER_BITS), ladders >> LADDER_BITS];
        Some(())
    }
}
