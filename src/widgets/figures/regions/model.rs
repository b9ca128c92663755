//! The regions of a board, and the one square that lies in any chosen set of them.

use super::doubling::Doubling;
use crate::model::match_above;
use crate::model::steps::Steps;
use crate::model::{Model, attributes::Change, deal_anew};
use crate::puzzle::{Chance, Error, Position, Size, Square};

pub const STEPS: [&str; 3] = ["count", "choose", "double"];
pub const CHOOSING: usize = 1;
pub const DOUBLING: usize = 2;

/// The state of the `regions` figure.
pub struct Regions {
    /// The step that is showing.
    pub steps: Steps,
    /// The coins and the target.
    pub position: Position,
    /// The region that is tinted on the board.
    pub shown: usize,
    /// For each region, whether the reader wants its bit changed, if they have said.
    pub wishes: [Option<bool>; 8],
    /// The last step, which has a board of its own.
    pub doubling: Doubling,
    /// The coin that the reader has just turned over.
    pub flipped: Option<Square>,
}

/// What a reader can do to the figure.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Show a step. Asked for again once its coin is found and flipped, it deals new coins.
    Step(usize),
    /// Turn over a coin.
    Flip(Square),
    /// Tint a region.
    Show(usize),
    /// Ask for a region's bit to be changed or kept, or take that back.
    Wish(usize, bool),
    /// Deal two halves of this size.
    Double(Size),
    /// Turn over a coin in one of the halves.
    FlipInHalf(Square, bool),
}

impl Regions {
    /// The highest bit for which the reader has yet to make the wish that leads to the target.
    pub fn next_lamp(&self) -> Option<usize> {
        let coin = self.position.coin_to_flip();
        (0..self.position.size().bits())
            .rev()
            .find(|&bit| !self.has_arrived() && self.wishes[bit] != Some(coin.is_in_region(bit)))
    }

    /// Whether this square fits every wish before the next lamp's.
    pub fn is_left(&self, square: Square) -> bool {
        match_above([square, self.position.coin_to_flip()], self.next_lamp())
    }

    /// Whether the reader's flip has just made the board point to the target.
    pub fn has_arrived(&self) -> bool {
        self.flipped.is_some() && self.position.is_solved()
    }
}

impl Model for Regions {
    type Action = Action;

    fn new(chance: &mut dyn Chance) -> Self {
        Self {
            steps: Steps::default(),
            position: Position::random(Size::CHESSBOARD, chance),
            shown: Size::CHESSBOARD.bits() - 1,
            wishes: [None; 8],
            doubling: Doubling::deal(Size::SMALLEST, chance),
            flipped: None,
        }
    }

    fn configure(&mut self, change: &Change, chance: &mut dyn Chance) -> Result<(), Error> {
        let steps = self.steps.changed(change, &STEPS)?;
        let mut position = self.position;
        change.apply_to(&mut position, Size::CHESSBOARD, chance)?;
        self.steps = steps;
        self.set_position(&position)
    }

    fn apply(&mut self, action: Action, chance: &mut dyn Chance) {
        let bits = self.position.size().bits();
        match action {
            Action::Step(step) => {
                if (step, self.steps.current) == (CHOOSING, CHOOSING) && self.has_arrived() {
                    deal_anew(&mut self.position.board, chance);
                }
                self.steps.go(step, &STEPS);
                self.flipped = None;
            }
            Action::Flip(square) if self.position.size().contains(square) => {
                self.position.board.flip(square);
                (self.flipped, self.wishes) = (Some(square), [None; 8]);
            }
            Action::Show(bit) if bit < bits => self.shown = bit,
            Action::Wish(bit, change) if bit < bits => {
                let wish = &mut self.wishes[bit];
                *wish = (*wish != Some(change)).then_some(change);
            }
            Action::Double(half) if half < Size::CHESSBOARD => {
                self.doubling = Doubling::deal(half, chance)
            }
            Action::FlipInHalf(place, in_second) if self.doubling.half.contains(place) => {
                let square = self.doubling.square(place, in_second);
                self.doubling.position.board.flip(square);
            }
            _ => {}
        }
    }

    fn position(&self) -> Option<&Position> {
        Some(&self.position)
    }

    fn set_position(&mut self, position: &Position) -> Result<(), Error> {
        if position.size() != self.position.size() {
            self.shown = position.size().bits() - 1;
        }
        if *position != self.position {
            (self.flipped, self.wishes) = (None, [None; 8]);
        }
        self.position = *position;
        Ok(())
    }
}
