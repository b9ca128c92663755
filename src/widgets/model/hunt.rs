//! A reader's way along the lamps, from the left, with a yes or a no for each.

use crate::puzzle::{Size, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hunt {
    /// How many lamps have had the right answer.
    pub done: usize,
    /// The last answer was wrong, so the same lamp is asked again.
    pub has_missed: bool,
}

impl Hunt {
    /// The bit whose lamp is next.
    pub fn lamp(self, size: Size) -> Option<usize> {
        size.bits().checked_sub(self.done + 1)
    }

    /// Says whether `goal` is in the next lamp's stripe.
    pub fn answer(&mut self, is_inside: bool, goal: Square, size: Size) {
        if let Some(bit) = self.lamp(size) {
            self.has_missed = is_inside != goal.is_in_region(bit);
            self.done += usize::from(!self.has_missed);
        }
    }

    /// How many squares fit the answers so far.
    pub fn left(self, size: Size) -> usize {
        size.count() >> self.done
    }

    /// Whether `square` is one of them.
    pub fn keeps(self, square: Square, goal: Square, size: Size) -> bool {
        (square ^ goal).number() < self.left(size)
    }
}
