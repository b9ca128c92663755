//! What every widget's state has in common, as plain Rust.

pub mod attributes;
pub mod options;

#[cfg(feature = "explainer")]
pub mod example;
#[cfg(feature = "explainer")]
pub mod hunt;
#[cfg(feature = "explainer")]
pub mod odd_boards;
#[cfg(feature = "explainer")]
pub mod sizes;
#[cfg(feature = "explainer")]
pub mod steps;

use crate::puzzle::{Board, Chance, Error, Position};
use attributes::Change;

/// The state of one widget.
pub trait Model: 'static {
    /// What a reader can do to it.
    type Action: Clone + 'static;

    /// The state when no attribute is given.
    fn new(chance: &mut dyn Chance) -> Self;

    /// Applies the changed attributes together. On an error, nothing changes.
    fn configure(&mut self, change: &Change, chance: &mut dyn Chance) -> Result<(), Error>;

    /// Carries out a reader's action. One that makes no sense in this state does nothing.
    fn apply(&mut self, action: Self::Action, chance: &mut dyn Chance);

    /// Whether the reader has done what a scene asks.
    fn is_won(&self) -> bool {
        false
    }

    /// Tells the time, in tenths of a second. Returns whether a clock is running.
    fn tick(&mut self, _now: u32) -> bool {
        false
    }

    /// The coins and the target, for a widget that shows them to scripts.
    fn position(&self) -> Option<&Position> {
        None
    }

    /// Takes a position whole, if it has a [`Self::position`].
    fn set_position(&mut self, _position: &Position) -> Result<(), Error> {
        Ok(())
    }

    /// Deals new coins for a script, and keeps the target.
    fn randomize(&mut self, chance: &mut dyn Chance) {
        if let Some(mut position) = self.position().copied() {
            deal_anew(&mut position.board, chance);
            drop(self.set_position(&position));
        }
    }
}

/// Tosses every coin, but never leaves the board as it was: a button that does nothing looks broken.
pub fn deal_anew(board: &mut Board, chance: &mut dyn Chance) {
    let before = *board;
    board.toss(chance);
    if *board == before {
        board.flip(before.size().random_square(chance));
    }
}

/// `board` with the coin on trial turned over, if there is one.
#[cfg(feature = "explainer")]
pub fn with_trial(board: Board, coin: Option<crate::puzzle::Square>) -> Board {
    coin.map_or(board, |coin| board.flipped(coin))
}
