//! One round: what lies on the board, and whose turn it is.

use crate::puzzle::{Position, Square};

/// What a round is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The warden lays the coins and chooses the target.
    Lay,
    /// The first prisoner chooses a coin.
    Flip,
    /// The second prisoner names a square.
    Name,
    /// A guess has come back by link, and waits to meet the target.
    Judge,
    /// The warden watches the first prisoner count the regions,
    Count,
    /// compare the parity with the target,
    Compare,
    /// and flip a coin.
    Flipped,
    /// The round is over.
    Verdict,
}

/// One round. A square that is not known yet, or that a link has left behind, is square 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// The coins as they lie now, and the target.
    pub position: Position,
    /// The coin that the first prisoner turned over.
    pub flip: Option<Square>,
    /// The square that the second prisoner named.
    pub guess: Square,
    /// What the round is waiting for.
    pub stage: Stage,
    /// Friends are playing by links, and not on one device.
    pub is_by_link: bool,
    /// The board is out of sight until the next player takes over.
    pub is_covered: bool,
    /// Tells a game by links from others with the same coins. It is 0 in any other game.
    pub number: usize,
}

impl Round {
    /// A round in which nobody has moved.
    pub fn new(position: &Position) -> Self {
        Self {
            position: *position,
            flip: None,
            guess: Square::FIRST,
            stage: Stage::Lay,
            is_by_link: false,
            is_covered: false,
            number: 0,
        }
    }

    /// Whether the prisoners go free, once the round is over.
    pub fn outcome(&self) -> Option<bool> {
        (self.stage == Stage::Verdict).then_some(self.guess == self.position.target)
    }

    /// Whether a prisoner is looking at the board and has yet to move.
    pub fn awaits_prisoner(&self) -> bool {
        !self.is_covered && matches!(self.stage, Stage::Flip | Stage::Name)
    }

    /// The bits in which the board misses the target: the first prisoner's mistake.
    pub fn misflipped_bits(&self) -> usize {
        self.position.coin_to_flip().number()
    }

    /// The bits in which the guess misses the board's parity: the second prisoner's mistake.
    pub fn misread_bits(&self) -> usize {
        (self.position.parity() ^ self.guess).number()
    }

    /// The bits that lost the round, if it is lost.
    pub fn bits_off(&self) -> usize {
        match self.outcome() {
            Some(false) => self.misflipped_bits() | self.misread_bits(),
            _ => 0,
        }
    }

    pub(super) fn flip_coin(&mut self, coin: Square) {
        self.position.board.flip(coin);
        self.flip = Some(coin);
    }

    pub(super) fn take_back_flip(&mut self) {
        if let Some(coin) = self.flip.take() {
            self.position.board.flip(coin);
        }
    }

    pub(super) fn name(&mut self, guess: Square) {
        self.guess = guess;
        self.stage = Stage::Verdict;
    }

    pub(super) fn hand_over(&mut self, stage: Stage) {
        self.stage = stage;
        self.is_covered = true;
    }

    /// Puts the warden's half of a game by links together with the guess, whichever `self` is.
    /// Returns whether they are halves of one game: their boards must be one flip apart.
    pub(super) fn meet(&mut self, other: &Self) -> bool {
        let (laid, reply) = match (self.stage, other.stage) {
            (Stage::Flip, Stage::Judge) => (&*self, other),
            (Stage::Judge, Stage::Flip) => (other, &*self),
            _ => return false,
        };
        let mut whole = *laid;
        whole.flip_coin(laid.position.parity() ^ reply.position.parity());
        whole.name(reply.guess);
        whole.is_covered = false;
        let is_one_game = laid.is_by_link
            && laid.number == reply.number
            && whole.position.board == reply.position.board;
        if is_one_game {
            *self = whole;
        }
        is_one_game
    }
}
