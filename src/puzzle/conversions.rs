//! The standard traits.

use super::notation::{self, Source};
use super::{Board, Error, Size, Square};
use crate::prelude::*;
use core::fmt::{self, Binary, Display, Formatter};
use core::str::FromStr;

impl Text {
    pub fn into_string(self) -> String {
        *self.0
    }
}

/// The square's number.
impl Display for Square {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.number(), formatter)
    }
}

impl Binary for Square {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        Binary::fmt(&self.number(), formatter)
    }
}

/// A square of the chessboard: `11`, `001011` or `d7`. For another size, use [`notation::square`].
impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        notation::square(text, Size::CHESSBOARD)
    }
}

impl From<Square> for usize {
    fn from(square: Square) -> Self {
        square.number()
    }
}

/// The chessboard.
impl Default for Size {
    fn default() -> Self {
        Self::CHESSBOARD
    }
}

/// The number of squares.
impl Display for Size {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.count(), formatter)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text)
    }
}

impl TryFrom<usize> for Size {
    type Error = Error;

    fn try_from(squares: usize) -> Result<Self, Error> {
        Self::new(squares)
    }
}

impl From<Size> for usize {
    fn from(size: Size) -> Self {
        size.count()
    }
}

/// A chessboard of tails.
impl Default for Board {
    fn default() -> Self {
        Self::all_tails(Size::default())
    }
}

/// As [`Board::to_hex`].
impl Display for Board {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.text())
    }
}

/// A chessboard, in any form of the [`notation`]. Hex must have all 16 digits, so that a smaller
/// board, printed, is not taken for this one. For another size, use [`Board::read`].
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut board = Self::default();
        notation::read_into(&mut board, text, Source::Link)?;
        Ok(board)
    }
}

/// A chessboard, with bit *i* for square *i*.
///
/// ```
/// use coin_puzzle::Board;
///
/// let board = Board::from(0b1010);
/// assert!(board.heads().map(usize::from).eq([1, 3]));
/// assert_eq!(u64::try_from(board), Ok(0b1010));
/// ```
impl From<u64> for Board {
    fn from(bits: u64) -> Self {
        let mut board = Self::default();
        for square in board.size().squares() {
            board.set(square, bits >> square.number() & 1 == 1);
        }
        board
    }
}

/// Bit *i* for square *i*. It fails for a board of more than 64 squares.
impl TryFrom<Board> for u64 {
    type Error = Error;

    fn try_from(board: Board) -> Result<Self, Error> {
        match board.size().count() {
            ..=64 => Ok(board.heads().map(|square| 1 << square.number()).sum()),
            squares => Err(error!(squares, " squares do not fit in 64 bits")),
        }
    }
}
