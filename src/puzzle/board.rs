//! The coins on a board.

use super::{Chance, Error, Size, Square, notation};
use crate::prelude::*;

/// One coin on each square, heads or tails.
///
/// ```
/// use coin_puzzle::{Board, Size};
///
/// let board = Board::read("T H
///                          T H", Size::FOUR)?;
/// assert!(board.heads().map(|square| square.number()).eq([1, 3]));
/// assert_eq!(board.to_string(), "0xa");
/// # Ok::<(), coin_puzzle::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    heads: [u32; 8],
}

impl Board {
    /// A board with every coin tails up.
    pub fn all_tails(size: Size) -> Self {
        Self {
            size,
            heads: [0; 8],
        }
    }

    /// A board with every coin tossed.
    ///
    /// ```
    /// use coin_puzzle::{Board, Size, puzzle::SystemChance};
    ///
    /// let board = Board::random(Size::SIXTEEN, &mut SystemChance);
    /// assert!(board.heads().all(|square| square.number() < 16));
    /// ```
    pub fn random(size: Size, chance: &mut dyn Chance) -> Self {
        let mut board = Self::all_tails(size);
        board.toss(chance);
        board
    }

    /// Reads any form of the [`notation`].
    pub fn read(text: &str, size: Size) -> Result<Self, Error> {
        let mut board = Self::all_tails(size);
        notation::read_into(&mut board, text, notation::Source::Anywhere)?;
        Ok(board)
    }

    /// How many squares the board has.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether the coin on `square` is heads up.
    pub fn is_heads(&self, square: Square) -> bool {
        self.heads[square.number() / 32] >> (square.number() % 32) & 1 == 1
    }

    /// The heads-up squares, in reading order.
    pub fn heads(&self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(|&square| self.is_heads(square))
    }

    /// How many heads lie in the region for this bit.
    pub fn heads_in_region(&self, bit: usize) -> usize {
        self.heads()
            .filter(|square| square.is_in_region(bit))
            .count()
    }

    /// Turns over the coin on `square`. A square beyond this board has no coin to turn.
    pub fn flip(&mut self, square: Square) {
        if self.size.contains(square) {
            self.heads[square.number() / 32] ^= 1 << (square.number() % 32);
        }
    }

    /// This board after one [`flip`](Self::flip).
    #[must_use]
    pub fn flipped(mut self, square: Square) -> Self {
        self.flip(square);
        self
    }

    /// Lays the coin on `square` heads up or tails up.
    pub fn set(&mut self, square: Square, heads: bool) {
        if self.is_heads(square) != heads {
            self.flip(square);
        }
    }

    /// Turns a listed square heads up. It is an error to list a square twice.
    pub fn add_head(&mut self, square: Square) -> Result<(), Error> {
        if self.is_heads(square) {
            return Err(error!("square ", square, " is listed twice"));
        }
        self.flip(square);
        Ok(())
    }

    /// Sets every coin to tails.
    pub fn clear(&mut self) {
        self.heads = [0; 8];
    }

    /// Tosses every coin.
    pub fn toss(&mut self, chance: &mut dyn Chance) {
        for word in self.heads.iter_mut().take(self.size.count().div_ceil(32)) {
            *word = chance.bits();
        }
        self.resize(self.size);
    }

    /// Changes the number of squares, dropping the heads that no longer fit.
    pub fn resize(&mut self, size: Size) {
        for number in size.count()..Size::LARGEST.count() {
            self.heads[number / 32] &= !(1 << (number % 32));
        }
        self.size = size;
    }

    /// `0x` and full-width hex, with bit *i* for square *i*.
    pub fn to_hex(&self) -> String {
        self.text().into_string()
    }
}

/// A board shows as hex.
impl Show for &Board {
    fn after(self, text: Text) -> Text {
        (0..self.size.count().div_ceil(4))
            .rev()
            .fold(text.and("0x"), |hex, digit| {
                hex.and_digit(self.heads[digit / 8] as usize >> (digit % 8 * 4) & 15)
            })
    }
}
