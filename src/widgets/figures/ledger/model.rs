//! The pencil method, one stroke at a time, for the first prisoner and then the second.

use crate::model::attributes::{Change, choice};
use crate::model::{Model, deal_anew};
use crate::puzzle::{Board, Chance, Error, Position, Size, Square};

pub const STEPS: [&str; 1] = ["sum"];

/// How far the working has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The heads are listed in binary.
    List,
    /// This many columns, from the left, are marked odd or even.
    Columns(usize),
    /// The target is written under the parity.
    Target,
    /// Their XOR names the coin.
    Xor,
    /// The coin is flipped, and the second prisoner lists the heads.
    SecondList,
    /// The second prisoner's columns name the target.
    SecondColumns,
}

/// The state of the `ledger` figure.
pub struct Ledger {
    /// The warden's coins and target. The working never changes them.
    pub position: Position,
    /// How many times the reader has stepped forward on this board.
    pub step: usize,
    /// Each new board opens on the finished sum, and not on the bare list.
    opens_on_sum: bool,
}

/// What a reader can do to the figure.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Take the next step.
    Forward,
    /// Take the last step back.
    Back,
    /// Turn over one of the warden's coins, unless it is the second prisoner's turn.
    Flip(Square),
    /// Deal new coins.
    Random,
    /// Deal a board that is short enough to work by hand.
    FiveHeads,
    /// Set all coins to tails.
    Clear,
}

impl Ledger {
    fn start(&mut self) {
        self.step = match self.opens_on_sum {
            true => self.position.size().bits() + 2,
            false => 0,
        };
    }

    /// The number of the last step.
    pub fn last_step(&self) -> usize {
        self.position.size().bits() + 4
    }

    /// What the current step does.
    pub fn stage(&self) -> Stage {
        match (
            self.step,
            self.step.saturating_sub(self.position.size().bits()),
        ) {
            (0, _) => Stage::List,
            (marked, 0) => Stage::Columns(marked),
            (_, 1) => Stage::Target,
            (_, 2) => Stage::Xor,
            (_, 3) => Stage::SecondList,
            _ => Stage::SecondColumns,
        }
    }

    /// The coins as they lie at this step.
    pub fn board(&self) -> Board {
        let mut board = self.position.board;
        if self.stage() >= Stage::SecondList {
            board.flip(self.position.coin_to_flip());
        }
        board
    }

    /// Exactly `count` heads, or as many as there are squares.
    fn deal_heads(&mut self, mut count: usize, chance: &mut dyn Chance) {
        let size = self.position.size();
        for square in size.squares() {
            let is_heads = chance.below(size.count() - square.number()) < count;
            self.position.board.set(square, is_heads);
            count -= usize::from(is_heads);
        }
    }
}

impl Model for Ledger {
    type Action = Action;

    fn new(chance: &mut dyn Chance) -> Self {
        Self {
            position: Position::random(Size::CHESSBOARD, chance),
            step: 0,
            opens_on_sum: false,
        }
    }

    fn configure(&mut self, change: &Change, chance: &mut dyn Chance) -> Result<(), Error> {
        let mut position = self.position;
        change.apply_to(&mut position, Size::CHESSBOARD, chance)?;
        if change.touches("step") {
            self.opens_on_sum = change.read("step", |text| choice(text, &STEPS))?.is_some();
            self.start();
        }
        self.set_position(&position)
    }

    fn apply(&mut self, action: Action, chance: &mut dyn Chance) {
        match action {
            Action::Forward => return self.step = self.last_step().min(self.step + 1),
            Action::Back => return self.step = self.step.saturating_sub(1),
            // The second prisoner sees a board that is not the warden's, and may only look.
            Action::Flip(_) if self.stage() >= Stage::SecondList => return,
            Action::Flip(square) => return self.position.board.flip(square),
            Action::Random => deal_anew(&mut self.position.board, chance),
            Action::FiveHeads => self.deal_heads(5, chance),
            Action::Clear => self.position.board.clear(),
        }
        self.start();
    }

    fn position(&self) -> Option<&Position> {
        Some(&self.position)
    }

    fn set_position(&mut self, position: &Position) -> Result<(), Error> {
        if *position != self.position {
            self.position = *position;
            self.start();
        }
        Ok(())
    }
}
