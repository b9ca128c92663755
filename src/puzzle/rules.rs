//! Other numbers of squares and of flips.

use super::Square;

/// How many coins the first prisoner flips.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// The puzzle's own rule.
    ExactlyOne,
    /// They may decline to flip.
    AtMostOne,
    /// None, one or two.
    AtMostTwo,
}

/// What we can show about a number of squares under a rule, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The usual plan works.
    PowerOfTwo,
    /// It works with the squares numbered from 1, and declining in place of square 0.
    NumberFromOne,
    /// It works if a flip that is off the board is split into two that are on it.
    Split,
    /// Impossible: the targets would need equal shares of the boards, which do not divide.
    Indivisible,
    /// Impossible: no target can do with a [`fair_share`] of the boards.
    TooFewBoards,
    /// We have neither a strategy nor a proof.
    NotShown,
}

/// The most squares whose boards fit, one bit each, in the search's `u64`.
const LARGEST_SEARCH: usize = 6;

impl Verdict {
    /// The verdict on two squares or more.
    pub fn on(squares: usize, rule: Rule) -> Self {
        match rule {
            _ if squares.is_power_of_two() => Self::PowerOfTwo,
            Rule::ExactlyOne => Self::Indivisible,
            Rule::AtMostTwo => Self::Split,
            Rule::AtMostOne if (squares + 1).is_power_of_two() => Self::NumberFromOne,
            Rule::AtMostOne
                if squares <= LARGEST_SEARCH && !can_reach_all(squares, fair_share(squares)) =>
            {
                Self::TooFewBoards
            }
            Rule::AtMostOne => Self::NotShown,
        }
    }

    /// Whether we have a strategy.
    pub fn works(self) -> bool {
        matches!(self, Self::PowerOfTwo | Self::NumberFromOne | Self::Split)
    }
}

/// The coins whose flips change the parity by `difference`, on a board that ends at square `last`,
/// where the verdict is that it [`works`](Verdict::works).
pub fn flips(difference: Square, last: usize, rule: Rule) -> [Option<Square>; 2] {
    match difference.number() {
        0 if rule != Rule::ExactlyOne => [None, None],
        number if number <= last => [Some(difference), None],
        number => {
            // Some square has this top bit, so the bit alone is a square, and the rest is smaller.
            let top = Square::from(1 << number.ilog2());
            [Some(top), Some(difference ^ top)]
        }
    }
}

/// However the boards of a few squares are shared out, some target gets no more than this.
pub fn fair_share(squares: usize) -> usize {
    (1 << squares) / squares
}

/// Whether some `count` boards have every board within one flip of them. For 1 to 6 squares.
pub fn can_reach_all(squares: usize, count: usize) -> bool {
    let every_board = u64::MAX >> (64 - (1 << squares));
    // The cube looks the same from every corner, so the first choice may as well be all tails.
    count > 0
        && can_reach(
            every_board & !within_one_flip(0, squares),
            squares,
            count - 1,
        )
}

fn can_reach(unreached: u64, squares: usize, count: usize) -> bool {
    if unreached == 0 || unreached.count_ones() as usize > count * (squares + 1) {
        return unreached == 0;
    }
    // One of the choices must reach the first board that is left.
    let mut choices = within_one_flip(unreached.trailing_zeros(), squares);
    while choices != 0 {
        let reached = within_one_flip(choices.trailing_zeros(), squares);
        if can_reach(unreached & !reached, squares, count - 1) {
            return true;
        }
        choices &= choices - 1;
    }
    false
}

/// A set of boards, with bit *b* for the board whose coins spell *b*.
fn within_one_flip(board: u32, squares: usize) -> u64 {
    (0..squares).fold(1 << board, |set, coin| set | 1 << (board ^ 1 << coin))
}
