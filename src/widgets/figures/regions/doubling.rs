//! How a plan for one board becomes a plan for a board twice its size.

use crate::puzzle::{Board, Chance, Position, Size, Square, parity};

/// A board seen as two halves.
pub struct Doubling {
    /// The whole board and its target.
    pub position: Position,
    /// The size of each half, from 2 to 32.
    pub half: Size,
}

impl Doubling {
    /// The sizes that a half can have.
    pub fn halves() -> impl Iterator<Item = Size> {
        Size::all().take(5)
    }

    /// Random coins and target on two halves of this size, with a pair of heads that cancel
    /// and a flip still to make.
    pub fn deal(half: Size, chance: &mut dyn Chance) -> Self {
        let whole = Size::all()
            .find(|&size| size > half)
            .unwrap_or(Size::LARGEST);
        let mut position = Position::random(whole, chance);
        position.board.set(Square::FIRST, true);
        position.board.set(Square::from(half.count() as u8), true);
        if position.is_solved() {
            position.board.flip(Square::from(1));
        }
        Self { position, half }
    }

    /// The square of the whole board at `place` in the first half or the second.
    pub fn square(&self, place: Square, in_second: bool) -> Square {
        place ^ Square::from((self.half.count() * usize::from(in_second)) as u8)
    }

    /// The halves laid one over the other: heads where just one of them has heads.
    pub fn overlay(&self) -> Board {
        self.position
            .board
            .heads()
            .fold(Board::all_tails(self.half), |overlay, square| {
                overlay.flipped(self.place(square))
            })
    }

    /// How many heads the second half has. Odd or even, this is the new bit.
    pub fn second_half_heads(&self) -> usize {
        self.position.board.heads_in_region(self.half.bits())
    }

    /// The place that the smaller board's plan would flip in the overlay.
    pub fn place_to_flip(&self) -> Square {
        parity(&self.overlay()) ^ self.place(self.position.target)
    }

    /// Whether the new bit is wrong, so that the flip must be in the second half.
    pub fn flips_second_half(&self) -> bool {
        (self.second_half_heads() % 2 == 1) != self.position.target.is_in_region(self.half.bits())
    }

    fn place(&self, square: Square) -> Square {
        self.square(square, square.is_in_region(self.half.bits()))
    }
}
