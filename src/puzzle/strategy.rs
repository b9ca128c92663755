//! The prisoners' plan.

use super::{Board, Square};
use core::ops::BitXor;

/// The square that this board points to: the XOR of its heads-up squares.
///
/// ```
/// use coin_puzzle::{Board, Size, parity};
///
/// let board = Board::read("T H T T
///                          T T H T
///                          T T T T
///                          T T T T", Size::SIXTEEN)?;
/// assert_eq!(parity(&board).number(), 1 ^ 6);
/// println!("The board points to {}.", parity(&board));
/// # Ok::<(), coin_puzzle::Error>(())
/// ```
pub fn parity(board: &Board) -> Square {
    board.heads().fold(Square::FIRST, Square::bitxor)
}

/// The one coin whose flip makes `board` point to `target`, a square of that board.
///
/// ```
/// use coin_puzzle::{Board, coin_to_flip, parity};
///
/// let board: Board = "b6 f6 g4 e3 h2".parse()?;
/// for target in board.size().squares() {
///     let coin = coin_to_flip(&board, target);
///     assert_eq!(parity(&board.flipped(coin)), target);
/// }
/// # Ok::<(), coin_puzzle::Error>(())
/// ```
pub fn coin_to_flip(board: &Board, target: Square) -> Square {
    parity(board) ^ target
}
