//! A message in coins, the damage done to it, and what the receiver makes of it.

use crate::model::example::lay_out_example;
use crate::model::odd_boards::size_to_hold;
use crate::model::sizes::read_squares;
use crate::model::{Model, attributes::Change};
use crate::puzzle::hamming::{Diagnosis, diagnose, encode, is_data};
use crate::puzzle::{Board, Chance, Error, Size, Square};

/// The coins in each code on offer, not counting square 0.
pub const LENGTHS: [usize; 2] = [7, 63];

/// The state of the `hamming` figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hamming {
    /// The message with its check coins.
    pub sent: Board,
    /// Heads wherever a coin was turned over on the way.
    pub damage: Board,
    /// Square 0 holds a coin that makes the number of heads even.
    pub uses_square_zero: bool,
    /// The long code's coins, which keep the digits that the short code has no room for.
    long_message: Board,
}

/// What a reader can do to the `hamming` figure.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Change to the code with this many coins, and keep the message.
    Resize(usize),
    /// Turn over a coin of the message.
    Write(Square),
    /// Damage a coin, or take that damage back.
    Damage(Square),
    /// Start or stop using square 0.
    ToggleSquareZero,
    /// Deal a new message.
    Random,
    /// Take back all the damage.
    Undamage,
}

impl Hamming {
    /// The coins as they arrive.
    pub fn received(&self) -> Board {
        let mut board = self.sent;
        for square in self.damage.heads() {
            board.flip(square);
        }
        board
    }

    /// What the receiver concludes.
    pub fn diagnosis(&self) -> Diagnosis {
        diagnose(&self.received(), self.uses_square_zero)
    }

    /// The board that the receiver believes was sent, unless they give up.
    pub fn mended(&self) -> Option<Board> {
        match self.diagnosis() {
            Diagnosis::Clean => Some(self.received()),
            Diagnosis::Blame(square) => Some(self.received().flipped(square)),
            Diagnosis::BeyondRepair => None,
        }
    }

    fn resize(&mut self, length: usize, starts_afresh: bool) {
        let size = size_to_hold(length);
        if size != self.sent.size() {
            self.sent.resize(size);
            self.damage = Board::all_tails(size);
            if starts_afresh {
                lay_out_example(&mut self.sent);
            }
        }
    }

    /// Changes the code and keeps the message, of which the short code shows the first digits.
    fn change_code(&mut self, length: usize) {
        if length + 1 == self.sent.size().count() {
            return;
        }
        for square in self.sent.size().squares() {
            self.long_message.set(square, self.sent.is_heads(square));
        }
        self.sent = self.long_message;
        self.sent.resize(size_to_hold(length));
        self.damage = Board::all_tails(self.sent.size());
    }

    fn settle(&mut self) {
        encode(&mut self.sent, self.uses_square_zero);
        if !self.uses_square_zero {
            self.damage.set(Square::FIRST, false);
        }
    }
}

impl Model for Hamming {
    type Action = Action;

    fn new(_: &mut dyn Chance) -> Self {
        let blank = Board::all_tails(size_to_hold(LENGTHS[0]));
        let mut figure = Self {
            sent: blank,
            damage: blank,
            uses_square_zero: false,
            long_message: Board::all_tails(Size::CHESSBOARD),
        };
        lay_out_example(&mut figure.long_message);
        lay_out_example(&mut figure.sent);
        figure.settle();
        figure
    }

    fn configure(&mut self, change: &Change, _: &mut dyn Chance) -> Result<(), Error> {
        let mut next = *self;
        if change.touches("squares") {
            let is_allowed = |squares| matches!(squares, 7 | 8 | 63 | 64);
            let squares = read_squares(change, LENGTHS[0], is_allowed, "7, 8, 63 or 64")?;
            next.resize(squares - 1, change.is_opening());
        }
        if change.touches_coins() && !change.lay_out(&mut next.sent)? {
            lay_out_example(&mut next.sent);
        }
        next.settle();
        *self = next;
        Ok(())
    }

    fn apply(&mut self, action: Action, chance: &mut dyn Chance) {
        match action {
            Action::Resize(length) if LENGTHS.contains(&length) => self.change_code(length),
            Action::Write(square) if is_data(square) => self.sent.flip(square),
            Action::Resize(_) | Action::Write(_) => {}
            Action::Damage(square) => self.damage.flip(square),
            Action::ToggleSquareZero => self.uses_square_zero ^= true,
            Action::Random => {
                let before = self.sent;
                self.sent.toss(chance);
                self.settle();
                if self.sent == before {
                    // Square 3 holds the first digit of every message.
                    self.sent.flip(Square::from(3));
                }
            }
            Action::Undamage => self.damage.clear(),
        }
        self.settle();
    }
}
