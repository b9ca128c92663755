//! One square of a board.

use crate::prelude::*;

/// A square, counted from 0 at the top left in reading order.
///
/// [`Size::square`](super::Size::square) checks a number against a board. The XOR of two squares
/// of one board is on that board too.
///
/// ```
/// use coin_puzzle::Square;
///
/// let coin = Square::from(57) ^ Square::from(11);
/// assert_eq!(format!("{coin} is {coin:06b}"), "50 is 110010");
/// assert_eq!(coin.chess_name().as_deref(), Some("c2"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// Square 0. It lies in no region, so flipping its coin leaves the parity alone.
    pub const FIRST: Self = Self(0);

    /// The square's number.
    pub fn number(self) -> usize {
        self.0.into()
    }

    /// Whether the square's number has this bit set.
    pub fn is_in_region(self, bit: usize) -> bool {
        bit < 8 && self.0 >> bit & 1 == 1
    }

    /// The square's name on a chessboard, from a8 for 0 to h1 for 63.
    pub fn chess_name(self) -> Option<String> {
        let (row, column) = (self.number() / 8, self.number() % 8);
        let name = || Text::default().and_digit(10 + column).and_digit(8 - row);
        (row < 8).then(|| name().into_string())
    }
}

impl From<u8> for Square {
    fn from(number: u8) -> Self {
        Self(number)
    }
}

impl From<Square> for u8 {
    fn from(square: Square) -> Self {
        square.0
    }
}

impl core::ops::BitXor for Square {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl core::ops::BitXorAssign for Square {
    fn bitxor_assign(&mut self, other: Self) {
        self.0 ^= other.0;
    }
}

impl Show for Square {
    fn after(self, text: Text) -> Text {
        text.and(self.number())
    }
}
