//! The fixed deal that `any-size`, `hamming` and `hats` open with.

use crate::puzzle::Board;

/// Lays out the coins that a figure opens with. They never vary, so Reset finds them again.
/// Square 0 is tails.
pub fn lay_out_example(board: &mut Board) {
    let mut coins: u32 = 0x9d46_b1ca;
    board.toss(&mut || {
        let next = coins.rotate_left(11);
        core::mem::replace(&mut coins, next)
    });
}
