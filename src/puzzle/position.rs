//! What the first prisoner sees.

use super::{Board, Chance, Size, Square, coin_to_flip, parity};

/// The warden's coins and target.
///
/// ```
/// use coin_puzzle::{Position, Size, puzzle::SystemChance};
///
/// let mut position = Position::random(Size::CHESSBOARD, &mut SystemChance);
/// position.board.flip(position.coin_to_flip());
/// assert!(position.is_solved());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The coins.
    pub board: Board,
    /// The square that the second prisoner must name.
    pub target: Square,
}

impl Position {
    /// Tossed coins and any target.
    pub fn random(size: Size, chance: &mut dyn Chance) -> Self {
        Self {
            board: Board::random(size, chance),
            target: size.random_square(chance),
        }
    }

    /// How many squares the board has.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The square that the board points to.
    pub fn parity(&self) -> Square {
        parity(&self.board)
    }

    /// The coin that makes the board point to the target.
    pub fn coin_to_flip(&self) -> Square {
        coin_to_flip(&self.board, self.target)
    }

    /// Whether the board points to the target.
    pub fn is_solved(&self) -> bool {
        self.parity() == self.target
    }

    /// Drops the heads that do not fit `size`, and moves such a target to square 0.
    pub fn resize(&mut self, size: Size) {
        self.board.resize(size);
        if !size.contains(self.target) {
            self.target = Square::FIRST;
        }
    }
}
