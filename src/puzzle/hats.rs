//! The hat game. Player *p* stands on square *p*, heads is a gold hat, and square 0 stays empty.

use super::{Board, Square, parity};

/// The parity of the hats that `player` can see: all but their own.
pub fn seen_by(hats: &Board, player: Square) -> Square {
    let mut others = *hats;
    others.set(player, false);
    parity(&others)
}

/// Whether a player who sees this parity guesses gold, or `None` for a pass. Everyone bets that
/// the hats do not point to 0.
pub fn guess(seen: Square, player: Square) -> Option<bool> {
    (seen == Square::FIRST || seen == player).then_some(seen == Square::FIRST)
}

/// Whether `player` guesses right, or `None` for a pass.
pub fn is_right(hats: &Board, player: Square) -> Option<bool> {
    guess(seen_by(hats, player), player).map(|is_gold| is_gold == hats.is_heads(player))
}

/// The score over some rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// Rounds in which someone guessed and nobody was wrong.
    pub won: usize,
    /// The other rounds.
    pub lost: usize,
    /// Right guesses.
    pub right: usize,
    /// Wrong guesses.
    pub wrong: usize,
}

impl Tally {
    /// Plays one round with these hats, and returns whether the team wins it.
    pub fn play(&mut self, hats: &Board) -> bool {
        let (right, wrong) = (self.right, self.wrong);
        for number in 1..hats.size().count() {
            match is_right(hats, Square::from(number as u8)) {
                Some(true) => self.right += 1,
                Some(false) => self.wrong += 1,
                None => {}
            }
        }
        let is_won = self.right > right && self.wrong == wrong;
        self.won += usize::from(is_won);
        self.lost += usize::from(!is_won);
        is_won
    }
}
