//! The target board and the coin board.

use crate::model::{Model, attributes::Change, deal_anew};
use crate::prelude::*;
use crate::puzzle::{Chance, Error, Position, Size, Square};

/// How many changes Undo reaches back.
pub const UNDO_DEPTH: usize = 200;

/// The state of `<coin-puzzle>`.
pub struct TwoBoards {
    /// The coins and the target.
    pub position: Position,
    /// The reader has asked for an answer that the author hid.
    pub is_revealed: bool,
    earlier: Vec<Position>,
    is_laying_heads: bool,
}

/// What a reader can do to the two boards.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Choose the target.
    Aim(Square),
    /// Turn over a coin.
    Flip(Square),
    /// Begin a drag, by turning over this coin. The whole drag is one change.
    Drag(Square),
    /// Drag on to this coin, which is laid the same way up.
    DragOver(Square),
    /// Deal new coins.
    Random,
    /// Set all coins to tails.
    Clear,
    /// Go back one change.
    Undo,
    /// Show a hidden answer, or hide it again.
    ToggleAnswer,
}

impl TwoBoards {
    /// Whether there is a change to go back over.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    fn move_to(&mut self, next: &Position) {
        if *next != self.position {
            if self.earlier.len() == UNDO_DEPTH {
                self.earlier.remove(0);
            }
            self.earlier.push(self.position);
        }
        self.position = *next;
    }
}

impl Model for TwoBoards {
    type Action = Action;

    fn new(chance: &mut dyn Chance) -> Self {
        Self {
            position: Position::random(Size::CHESSBOARD, chance),
            is_revealed: false,
            earlier: Vec::new(),
            is_laying_heads: true,
        }
    }

    fn configure(&mut self, change: &Change, chance: &mut dyn Chance) -> Result<(), Error> {
        let mut next = self.position;
        change.apply_to(&mut next, Size::CHESSBOARD, chance)?;
        self.move_to(&next);
        if change.is_opening() {
            self.earlier.clear();
        }
        Ok(())
    }

    fn apply(&mut self, action: Action, chance: &mut dyn Chance) {
        let mut next = self.position;
        match action {
            Action::Aim(square) if next.size().contains(square) => next.target = square,
            Action::Aim(_) => {}
            Action::Flip(square) => next.board.flip(square),
            Action::Drag(square) => {
                next.board.flip(square);
                self.is_laying_heads = next.board.is_heads(square);
            }
            Action::DragOver(square) => {
                return self.position.board.set(square, self.is_laying_heads);
            }
            Action::Random => {
                deal_anew(&mut next.board, chance);
                // New coins are a new question.
                self.is_revealed = false;
            }
            Action::Clear => next.board.clear(),
            Action::Undo => {
                self.position = self.earlier.pop().unwrap_or(next);
                return;
            }
            Action::ToggleAnswer => self.is_revealed ^= true,
        }
        self.move_to(&next);
    }

    fn position(&self) -> Option<&Position> {
        Some(&self.position)
    }

    fn set_position(&mut self, position: &Position) -> Result<(), Error> {
        self.move_to(position);
        Ok(())
    }

    fn randomize(&mut self, chance: &mut dyn Chance) {
        self.apply(Action::Random, chance);
    }
}
