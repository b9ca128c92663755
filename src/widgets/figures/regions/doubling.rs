//! How a plan for one board becomes a plan for a board twice its size.

use crate::puzzle::{Chance, Position, Size, Square};

/// A board whose second half is wired just as its first is.
pub struct Doubling {
    pub position: Position,
    /// The second half has a lamp of its own.
    pub has_new_lamp: bool,
    /// The one coin that is turned over.
    pub tried: Option<Square>,
}

impl Doubling {
    /// A board of the next size up, from 8 squares to 64 and round again, on which an old lamp is wrong.
    pub fn after(last: Size, chance: &mut dyn Chance) -> Self {
        let size = Size::new(if last < Size::CHESSBOARD {
            2 * last.count()
        } else {
            8
        });
        let mut position = Position::random(size.unwrap_or(last), chance);
        if position
            .coin_to_flip()
            .number()
            .is_multiple_of(position.size().count() / 2)
        {
            position.board.flip(Square::from(1));
        }
        Self {
            position,
            has_new_lamp: false,
            tried: None,
        }
    }

    /// The bits that have a lamp.
    pub fn wired(&self) -> usize {
        (self.position.size().count() >> usize::from(!self.has_new_lamp)) - 1
    }

    /// The bits that are wrong, now that a coin is turned.
    pub fn wrong(&self) -> Option<usize> {
        Some((self.position.coin_to_flip() ^ self.tried?).number() & self.wired())
    }

    pub fn is_won(&self) -> bool {
        self.has_new_lamp && self.wrong() == Some(0)
    }
}
