//! Four squares, each with a label that says which bits of the message its coin toggles.

use crate::model::sizes::apply_at_one_size;
use crate::model::steps::Steps;
use crate::model::{Model, attributes::Change, deal_anew};
use crate::puzzle::{Board, Chance, Error, Position, Size, Square};

pub const STEPS: [&str; 2] = ["spell", "mend"];

/// "The first two coins spell the target", as labels: the other two coins toggle nothing.
const SPELLING: [u8; 4] = [0b10, 0b01, 0b00, 0b00];

/// The state of the `four-squares` figure.
pub struct FourSquares {
    /// The step that is showing.
    pub steps: Steps,
    /// The warden's coins and target.
    pub position: Position,
    /// The coin that the reader has flipped.
    pub flipped: Option<Square>,
    /// The coins that the reader has tried in this position.
    pub tried: [bool; 4],
    mended: [u8; 4],
}

/// What a reader can do to the figure.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Show a step.
    Step(usize),
    /// Flip this coin in place of any other, or turn it back.
    Try(Square),
    /// Change one bit of a square's label.
    Toggle(Square, usize),
    /// Label each square with its own number.
    OwnNumbers,
    /// Hand the same labels to other squares.
    Shuffle,
    /// Lay a new position, which beats the labels if any does.
    Warden,
}

impl FourSquares {
    /// Whether the reader may change the labels.
    pub fn is_mending(&self) -> bool {
        self.steps.current == 1
    }

    /// The bits that this square's coin toggles.
    pub fn label(&self, square: Square) -> Square {
        let labels = if self.is_mending() {
            &self.mended
        } else {
            &SPELLING
        };
        Square::from(labels[square.number()])
    }

    /// What the warden's coins say once `flipped` is turned over.
    pub fn message(&self, flipped: Option<Square>) -> Square {
        let coins = self.position.board.heads().chain(flipped);
        coins.fold(Square::FIRST, |message, coin| message ^ self.label(coin))
    }

    /// A square whose flip changes just the bits in `difference`.
    pub fn reaches(&self, difference: Square) -> Option<Square> {
        Size::FOUR
            .squares()
            .find(|&square| self.label(square) == difference)
    }

    /// How many of the four differences some flip makes. Each is a quarter of all positions.
    pub fn reach(&self) -> usize {
        Size::FOUR
            .squares()
            .filter_map(|difference| self.reaches(difference))
            .count()
    }

    /// The bits that the flip must change.
    pub fn difference(&self) -> Square {
        self.message(None) ^ self.position.target
    }

    /// Whether the reader has changed the labels.
    pub fn is_rewired(&self) -> bool {
        self.mended != SPELLING
    }

    fn start_over(&mut self) {
        (self.flipped, self.tried) = (None, [false; 4]);
    }
}

fn usual_position() -> Position {
    Position {
        board: Board::all_tails(Size::FOUR),
        target: Square::from(3),
    }
}

impl Model for FourSquares {
    type Action = Action;

    fn new(_: &mut dyn Chance) -> Self {
        Self {
            steps: Steps::default(),
            position: usual_position(),
            flipped: None,
            tried: [false; 4],
            mended: SPELLING,
        }
    }

    fn configure(&mut self, change: &Change, chance: &mut dyn Chance) -> Result<(), Error> {
        let steps = self.steps.changed(change, &STEPS)?;
        let mut position = self.position;
        apply_at_one_size(change, &mut position, &usual_position(), chance)?;
        if position != self.position {
            self.start_over();
        }
        (self.steps, self.position) = (steps, position);
        Ok(())
    }

    fn is_won(&self) -> bool {
        self.reach() == Size::FOUR.count()
    }

    fn apply(&mut self, action: Action, chance: &mut dyn Chance) {
        match action {
            Action::Try(coin) => {
                if let Some(tried) = self.tried.get_mut(coin.number()) {
                    *tried = true;
                    self.flipped = (self.flipped != Some(coin)).then_some(coin);
                }
                return;
            }
            Action::Step(step) => self.steps.go(step, &STEPS),
            Action::Toggle(square, bit)
                if Size::FOUR.contains(square) && bit < Size::FOUR.bits() =>
            {
                self.mended[square.number()] ^= 1 << bit;
                self.tried = [false; 4];
                return;
            }
            Action::Toggle(..) => return,
            Action::OwnNumbers => self.mended = [0, 1, 2, 3],
            Action::Shuffle => {
                // Sattolo's shuffle, so that every label moves.
                for last in 1..4 {
                    self.mended.swap(last, chance.below(last));
                }
            }
            Action::Warden => {
                deal_anew(&mut self.position.board, chance);
                let missing = Size::FOUR
                    .squares()
                    .find(|&difference| self.reaches(difference).is_none());
                self.position.target =
                    self.message(None) ^ missing.unwrap_or(Size::FOUR.random_square(chance));
            }
        }
        self.start_over();
    }
}
