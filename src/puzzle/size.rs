//! How many squares a board has.

use super::{Chance, Error, Square, notation};
use crate::prelude::*;
use crate::text::quoted;

/// A number of squares on which the strategy works: a power of two from 2 to 256.
///
/// ```
/// use coin_puzzle::Size;
///
/// let size = Size::new(32)?;
/// assert_eq!((size.columns(), size.rows(), size.bits()), (8, 4, 5));
/// assert!(size.square(32).is_err());
/// assert!(Size::new(36).is_err());
/// # Ok::<(), coin_puzzle::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    bits: u8,
}

impl Size {
    /// Two squares.
    pub const SMALLEST: Self = Self { bits: 1 };
    /// Four squares.
    pub const FOUR: Self = Self { bits: 2 };
    /// Sixteen squares.
    pub const SIXTEEN: Self = Self { bits: 4 };
    /// The 64 squares of the puzzle.
    pub const CHESSBOARD: Self = Self { bits: 6 };
    /// 256 squares.
    pub const LARGEST: Self = Self { bits: 8 };

    /// The size with this many squares.
    pub fn new(squares: usize) -> Result<Self, Error> {
        Self::read(&text!(squares))
    }

    /// Reads a number of squares in decimal.
    pub fn read(text: &str) -> Result<Self, Error> {
        match notation::number(text) {
            Some(squares @ 2..=256) if squares.is_power_of_two() => Ok(Self {
                bits: squares.trailing_zeros() as u8,
            }),
            _ => Err(error!(
                quoted(text),
                " is not a board size; use 2, 4, 8, 16, 32, 64, 128 or 256"
            )),
        }
    }

    /// Every size, smallest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..9).map(|bits| Self { bits })
    }

    /// The number of squares.
    pub fn count(self) -> usize {
        1 << self.bits
    }

    /// The digits in a square's binary label, which is also the number of regions.
    pub fn bits(self) -> usize {
        self.bits.into()
    }

    /// The board's width: it is square, or twice as wide as high.
    pub fn columns(self) -> usize {
        1 << self.bits.div_ceil(2)
    }

    /// The board's height.
    pub fn rows(self) -> usize {
        1 << (self.bits / 2)
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl DoubleEndedIterator<Item = Square> {
        (0..self.count()).map(|number| Square::from(number as u8))
    }

    /// Whether `square` is on a board of this size.
    pub fn contains(self, square: Square) -> bool {
        square.number() < self.count()
    }

    /// The square with this number.
    pub fn square(self, number: usize) -> Result<Square, Error> {
        if number < self.count() {
            Ok(Square::from(number as u8))
        } else {
            Err(self.off_the_board(text!(number)))
        }
    }

    /// Any square, each as likely as the next.
    pub fn random_square(self, chance: &mut dyn Chance) -> Square {
        Square::from((chance.bits() as usize % self.count()) as u8)
    }

    /// The square's binary label, at this size's full width.
    pub fn label(self, square: Square) -> String {
        let digit = |text: Text, bit| text.and_digit(square.number() >> bit & 1);
        (0..self.bits())
            .rev()
            .fold(Text::default(), digit)
            .into_string()
    }

    pub(crate) fn off_the_board(self, square: Text) -> Error {
        error!(
            "square ",
            square,
            " is off the board (0 to ",
            self.count() - 1,
            ")"
        )
    }
}
