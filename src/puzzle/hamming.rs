//! Hamming's code: send only boards that point to 0, and one damaged coin points at itself.

use super::{Board, Square, parity};

/// What the receiver makes of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Diagnosis {
    /// It looks undamaged.
    Clean,
    /// Flipping this coin back makes it look undamaged.
    Blame(Square),
    /// It is damaged, and no one coin explains how.
    BeyondRepair,
}

/// Whether `square` lies in just one region, so that its coin can set that bit of the parity.
pub fn is_check(square: Square) -> bool {
    square.number().is_power_of_two()
}

/// Whether `square` carries a digit of the message.
pub fn is_data(square: Square) -> bool {
    square != Square::FIRST && !is_check(square)
}

/// Sets the check coins so that the board points to 0. If it is used, square 0 makes the number of
/// heads even.
pub fn encode(board: &mut Board, uses_square_zero: bool) {
    let wrong = parity(board);
    for bit in 0..board.size().bits() {
        if wrong.is_in_region(bit) {
            board.flip(Square::from(1 << bit));
        }
    }
    board.set(Square::FIRST, false);
    board.set(Square::FIRST, uses_square_zero && has_odd_heads(board));
}

/// Judges a board from its coins alone.
pub fn diagnose(board: &Board, uses_square_zero: bool) -> Diagnosis {
    match parity(board) {
        square if uses_square_zero && has_odd_heads(board) => Diagnosis::Blame(square),
        Square::FIRST => Diagnosis::Clean,
        _ if uses_square_zero => Diagnosis::BeyondRepair,
        square => Diagnosis::Blame(square),
    }
}

fn has_odd_heads(board: &Board) -> bool {
    board.heads().count() % 2 == 1
}
